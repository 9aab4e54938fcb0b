//! The puzzles, one after another. They record what the full screen would.

use super::{Console, Input, NotHere, Subject, Word};
use crate::profile::Exercise;
use crate::text::as_sentence;
use crate::words;

impl Console {
    /// Makes the open puzzle the subject, and says its name, its position and its task.
    pub(super) fn show_puzzle(&mut self) {
        self.subject = Subject::Exercise(Exercise::Puzzle);
        self.say_rules_to_a_newcomer();
        let Some(puzzle) = self.profile.puzzle() else { return };
        match puzzle.request.date() {
            Some(date) => self.voice.say(as_sentence(words::puzzle::daily_title(date))),
            None => self.voice.say(format!("Puzzle at level {}.", puzzle.level)),
        }
        if !self.is_puzzle_over() {
            if !puzzle.is_counted() {
                self.voice.say(words::puzzle::NOT_COUNTED);
            }
            self.say_drill_position();
        }
        self.say_puzzle_task();
    }

    pub(super) fn handle_in_puzzle(&mut self, input: &Input) -> Result<(), NotHere> {
        if *input == Input::Word(Word::Next) {
            self.profile.go_to_next_puzzle();
            self.show_puzzle();
            Ok(())
        } else if self.is_puzzle_over() {
            Err(NotHere)
        } else {
            self.handle_in_drill(Exercise::Puzzle, input)
        }
    }

    /// Whether the open puzzle takes no more moves.
    pub(super) fn is_puzzle_over(&self) -> bool {
        let Some(puzzle) = self.profile.puzzle() else { return false };
        puzzle.drill.is_solved() || puzzle.is_done(self.profile.progress())
    }

    /// Says what the open puzzle asks now, or how it went.
    pub(super) fn say_puzzle_task(&mut self) {
        if self.is_puzzle_over() {
            self.say_puzzle_result();
            self.voice.say(self.activity().what_to_type());
        } else if let Some(puzzle) = self.profile.puzzle() {
            self.voice.say(as_sentence(words::puzzle::task_text(puzzle.drill.outcome())));
            self.voice.prompt_for_move(self.profile.settings().player_name.as_str());
        }
    }

    /// Says how the finished puzzle went, and for a daily how to share it.
    fn say_puzzle_result(&mut self) {
        let Some(puzzle) = self.profile.puzzle() else { return };
        let progress = self.profile.progress();
        let day = puzzle.result(progress);
        if !puzzle.is_daily() {
            let result =
                words::puzzle::practice_result_text(day.slips.is_empty(), progress.puzzle_streak);
            self.voice.say(format!("Solved. {result}"));
            return;
        }
        let days = words::puzzle::days_in_a_row_text(progress.days.streak(self.profile.today()));
        let solved = as_sentence(words::puzzle::solved_text(day.slips.len()));
        self.voice.say(format!("{solved} {}", days.unwrap_or_default()).trim_end());
        if self.voice.is_screen_reader {
            self.voice.say("Type code or copy for a line to share.");
        } else {
            self.voice
                .say(format!("To share: {}", words::puzzle::text_to_share(puzzle, &self.profile)));
        }
    }
}
