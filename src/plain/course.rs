//! The lessons and the puzzles, one after another. They record what the full screen would.

use super::console::aside;
use super::exercise::Reply;
use super::{Console, PlayError};
use crate::coach::guide::Taught;
use crate::coach::lesson::{Course, Lesson, Work};
use crate::coach::puzzle::Request;
use crate::profile::{Exercise, Profile, Puzzle};
use crate::text::sentence;
use crate::words::line_mode::{self as said, Place};
use crate::words::{lesson, puzzle};

impl Console<'_> {
    /// Takes the lessons from the one with this `number`, else from the first that is still to do.
    pub fn lessons(&mut self, number: Option<usize>) -> Result<(), PlayError> {
        let first = number.map_or(self.profile.progress().next_lesson(), |number| number - 1);
        for (index, lesson) in Course::get().lessons.iter().enumerate().skip(first) {
            self.profile.begin_lesson(index);
            aside(format!("{}: {}.", lesson::step(index), lesson.title));
            if self.take(lesson)? == Reply::Passed
                && let Some(board) = self.work().map(|work| work.board())
            {
                self.profile.save().unwrap_or_else(aside);
                aside(format!("{}. {}", lesson::WELL_DONE, lesson::filled(&lesson.moral, board)));
                self.wait(board)?;
            }
        }
        Ok(())
    }

    fn work(&self) -> Option<Work> {
        self.profile.lesson().map(|open| open.work.clone())
    }

    /// Until the lesson is passed or skipped.
    fn take(&mut self, lesson: &Lesson) -> Result<Reply, PlayError> {
        if let Some(drill) = self.profile.drill(Exercise::Lesson) {
            aside(said::how_to(Place::Drill));
            self.open(drill)?;
        } else {
            aside(said::how_to(Place::Quiz));
        }
        while let Some(work) = self.work().filter(|work| !work.is_solved()) {
            let board = work.board();
            match &work {
                Work::Drill(play, drill) => {
                    // What the full screen draws on the board.
                    if !board.has_three_on_offer() {
                        said::position(board, lesson.taught).into_iter().for_each(aside);
                    }
                    lesson::text(play, board, drill.moves() > 0, false).into_iter().for_each(aside);
                }
                Work::Quiz(quiz) => said::question(quiz).into_iter().for_each(aside),
            }
            self.ask()?;
            loop {
                let reply = match &work {
                    Work::Drill(..) => self.try_move(Exercise::Lesson, lesson.taught)?,
                    Work::Quiz(quiz) => self.try_answer(quiz)?,
                };
                match reply {
                    Reply::Passed => break,
                    Reply::Stayed => {}
                    Reply::Skipped => return Ok(Reply::Skipped),
                }
            }
            self.profile.next_question();
        }
        Ok(Reply::Passed)
    }

    /// Plays the puzzle of `request`, and then practice puzzles until the player quits.
    pub fn puzzles(&mut self, request: Request) -> Result<(), PlayError> {
        self.profile.open_puzzle(request);
        aside(said::how_to(Place::Drill));
        while let Some(puzzle) = self.profile.puzzle() {
            introduce(puzzle, &self.profile);
            self.open(&puzzle.drill)?;
            let mut reply = Reply::Passed;
            while let Some(puzzle) = self.profile.puzzle().filter(|_| reply != Reply::Skipped) {
                if puzzle.drill.is_solved() {
                    conclude(puzzle, &self.profile);
                    self.wait(puzzle.drill.game().board())?;
                    break;
                }
                if reply == Reply::Passed {
                    aside(sentence(puzzle::task(puzzle.drill.outcome())));
                    self.ask()?;
                }
                reply = self.try_move(Exercise::Puzzle, Taught::Everything)?;
                self.profile.save().unwrap_or_else(aside);
            }
            self.profile.next_puzzle();
        }
        Ok(())
    }
}

fn introduce(puzzle: &Puzzle, profile: &Profile) {
    let date = puzzle.request.date();
    aside(sentence(date.map_or_else(|| said::practice(puzzle.level), puzzle::daily_title)));
    if puzzle.is_done(profile.progress()) {
        conclude(puzzle, profile);
    } else if !puzzle.counts() {
        aside(puzzle::NOT_COUNTED);
    }
}

fn conclude(puzzle: &Puzzle, profile: &Profile) {
    let progress = profile.progress();
    let day = puzzle.result(progress);
    let Some(line) = puzzle::to_share(puzzle.request, &day, profile.today()) else {
        let result = puzzle::result(day.slips.is_empty(), progress.puzzle_streak);
        return aside(format!("Solved. {result}"));
    };
    let days = puzzle::days_in_a_row(progress.days.in_a_row(profile.today()));
    aside(format!("{}. {days}.", puzzle::solved(&day)));
    aside(said::to_share(&line));
}
