//! The puzzles, one after another. They record what the full screen would.

use std::io;

use super::Console;
use super::coach::Step;
use super::word::Word;
use crate::coach::guide::Taught;
use crate::coach::puzzle::Request;
use crate::profile::{Exercise, Puzzle};
use crate::text::sentence;
use crate::words;
use crate::words::line_mode::{self, Place};

impl Console {
    /// Opens the puzzle of `request`. Practice puzzles follow it.
    pub(super) fn open_puzzles(&mut self, request: Request) -> io::Result<()> {
        self.profile.open_puzzle(request);
        self.turn_to_puzzle()
    }

    /// Turns to the puzzle that the profile has open.
    pub(super) fn turn_to_puzzle(&mut self) -> io::Result<()> {
        self.exercise = Some(Exercise::Puzzle);
        if self.profile.is_new_to_puzzles() {
            self.say_all(words::game::in_brief())?;
            self.say(if self.speaks() {
                "Type guide for the method, or learn for the lessons."
            } else {
                line_mode::WAY_IN
            })?;
        }
        self.say_how_to()?;
        self.introduce_puzzle()
    }

    pub(super) fn in_puzzle(&mut self, word: &Word) -> io::Result<()> {
        if *word == Word::Next {
            self.profile.next_puzzle();
            return self.introduce_puzzle();
        }
        if self.place() == Place::Solved {
            return self.refuse(line_mode::how_to(Place::Solved));
        }
        match self.in_drill(Exercise::Puzzle, word, Taught::Everything.into())? {
            Step::Forward => self.present_puzzle(),
            Step::Stayed => Ok(()),
        }
    }

    /// Whether the open puzzle takes no more moves. `--plain` lets a daily that is kept be played again.
    pub(super) fn is_puzzle_over(&self) -> bool {
        let Some(puzzle) = self.profile.puzzle() else { return false };
        puzzle.drill.is_solved() || (self.speaks() && puzzle.is_done(self.profile.progress()))
    }

    fn introduce_puzzle(&self) -> io::Result<()> {
        let Some(puzzle) = self.profile.puzzle() else { return Ok(()) };
        match puzzle.request.date() {
            Some(date) => self.say(sentence(words::puzzle::daily_title(date)))?,
            None => self.say(format!("Puzzle at level {}.", puzzle.level))?,
        }
        if self.is_puzzle_over() {
            return self.present_puzzle();
        }
        if puzzle.is_done(self.profile.progress()) {
            self.say_result(puzzle)?;
        } else if !puzzle.counts() {
            self.say(words::puzzle::NOT_COUNTED)?;
        }
        self.open_drill(&puzzle.drill)?;
        self.present_puzzle()
    }

    /// Says what the open puzzle asks now, or how it went.
    fn present_puzzle(&self) -> io::Result<()> {
        let Some(puzzle) = self.profile.puzzle() else { return Ok(()) };
        if self.is_puzzle_over() {
            self.say_result(puzzle)?;
            return self.say(line_mode::how_to(Place::Solved));
        }
        self.say(sentence(words::puzzle::task(puzzle.drill.outcome())))?;
        self.prompt(self.profile.settings().player_name.as_str())
    }

    fn say_result(&self, puzzle: &Puzzle) -> io::Result<()> {
        let progress = self.profile.progress();
        let today = self.profile.today();
        let day = puzzle.result(progress);
        let Some(line) = words::puzzle::to_share(puzzle.request, &day, today) else {
            let result = words::puzzle::result(day.slips.is_empty(), progress.puzzle_streak);
            return self.say(format!("Solved. {result}"));
        };
        let days = words::puzzle::days_in_a_row(progress.days.in_a_row(today));
        self.say(format!("{}. {days}.", words::puzzle::solved(&day)))?;
        if self.speaks() {
            self.say("Type code for the line to share.")
        } else {
            self.say(format!("To share: {line}"))
        }
    }
}
