//! The lessons, and after them the real game.

use super::{Plan, Step, navigate};
use crate::coach::lesson::Course;
use crate::coach::progress::Progress;
use crate::game::Side;
use crate::opponent::Opponent;
use crate::session::Setup;
use crate::tui::action::Action;

#[derive(Debug)]
pub struct Lessons {
    pub row: usize,
}

impl Lessons {
    /// On the first lesson that is still to do.
    pub fn new(progress: &Progress) -> Self {
        let lessons = Course::get().lessons.iter();
        Self {
            row: lessons.take_while(|lesson| progress.lessons_done.contains(&lesson.id)).count(),
        }
    }

    pub fn update(&mut self, action: &Action) -> Step {
        match navigate(&mut self.row, Course::get().lessons.len() + 1, action) {
            Some(true) => Self::go_to(self.row),
            Some(false) => Step::Stay,
            None => Step::Pass,
        }
    }

    pub fn go_to(index: usize) -> Step {
        let course = Course::get();
        let setup =
            Setup { start: course.final_game, first: Side::Player, opponent: Opponent::Perfect };
        if index < course.lessons.len() {
            Step::Lesson(index)
        } else {
            Step::Propose(Plan { setup, table: true })
        }
    }
}
