//! A puzzle or a lesson, being played out.

use super::Step;
use super::lessons::Lessons;
use super::picker::{Picked, Picker};
use crate::coach::drill::{Attempt, Drill};
use crate::coach::lesson::{Course, Lesson};
use crate::coach::progress::Practice;
use crate::coach::puzzle::{self, Level, Request};
use crate::game::{Board, Cell};
use crate::opponent::next_seed;
use crate::settings::Command;
use crate::text::sentence;
use crate::tui::action::Action;
use crate::tui::context::{Context, Message};

#[derive(Clone, Copy, Debug)]
pub enum Exercise {
    Puzzle { level: Level, daily: bool },
    Lesson { index: usize, lesson: &'static Lesson },
}

#[derive(Debug)]
pub struct PracticeScreen {
    pub exercise: Exercise,
    pub drill: Drill,
    pub picker: Picker,
    pub feedback: Option<Message>,
    /// There was a wrong move or a hint.
    pub slipped: bool,
}

impl PracticeScreen {
    pub fn puzzle(Request { level, seed, daily }: Request, cx: &mut Context) -> Self {
        let level = level.unwrap_or(cx.progress.puzzle_level);
        // The puzzles after the daily one should not be everybody's too.
        if !daily {
            cx.seed = seed;
        }
        Self::new(Exercise::Puzzle { level, daily }, puzzle::generate(level, seed), seed)
    }

    /// A new puzzle at the player's level.
    pub fn next_request(cx: &Context) -> Request {
        Request { level: None, seed: next_seed(cx.seed), daily: false }
    }

    pub fn lesson(index: usize, cx: &mut Context) -> Option<Self> {
        let lesson = Course::get().lessons.get(index)?;
        cx.seed = next_seed(cx.seed);
        Some(Self::new(Exercise::Lesson { index, lesson }, lesson.position, cx.seed))
    }

    fn new(exercise: Exercise, start: Board, seed: u64) -> Self {
        let (drill, picker) = (Drill::new(start, seed), Picker::at(Cell::FIRST));
        Self { exercise, drill, picker, feedback: None, slipped: false }
    }

    pub fn update(&mut self, action: &Action, cx: &mut Context) -> Step {
        let board = self.drill.game().board();
        match (self.picker.update(action, board, cx), action) {
            (Some(Picked::Chosen(_)), _) if self.drill.is_solved() => return self.next(cx),
            (Some(Picked::Chosen(cell)), _) => self.attempt(cell, cx),
            (Some(Picked::Moved), _) => {}
            (None, Action::Command(Command::NewGame)) => return self.next(cx),
            (None, Action::Command(Command::Hint)) if !self.drill.is_solved() => {
                self.feedback = self.picker.hint(board);
                self.slip(cx);
            }
            (None, Action::Command(Command::Puzzles))
                if matches!(self.exercise, Exercise::Puzzle { .. }) => {}
            (None, _) => return Step::Pass,
        }
        Step::Stay
    }

    fn attempt(&mut self, cell: Cell, cx: &mut Context) {
        match self.drill.attempt(cell) {
            Err(error) => cx.warn(sentence(error)),
            Ok(attempt) => {
                if let Attempt::Wrong(_) = attempt {
                    self.slip(cx);
                }
                self.feedback = Some(attempt.into());
            }
        }
        match self.exercise {
            _ if !self.drill.is_solved() => {}
            Exercise::Lesson { lesson, .. } => {
                cx.practise(Practice::Lesson { id: lesson.id.clone() })
            }
            Exercise::Puzzle { .. } if self.slipped => {}
            Exercise::Puzzle { level, daily } => {
                cx.practise(Practice::Puzzle { level, solved: true, daily })
            }
        }
    }

    /// A puzzle counts as missed from its first slip, so that leaving does not save the streak.
    fn slip(&mut self, cx: &mut Context) {
        if let (Exercise::Puzzle { level, daily }, false) = (self.exercise, self.slipped) {
            cx.practise(Practice::Puzzle { level, solved: false, daily });
        }
        self.slipped = true;
    }

    fn next(&mut self, cx: &mut Context) -> Step {
        match self.exercise {
            Exercise::Lesson { index, .. } => Lessons::go_to(index + 1),
            Exercise::Puzzle { level, daily } => {
                let skipped = !daily && !self.slipped && !self.drill.is_solved();
                *self = Self::puzzle(
                    Request { level: skipped.then_some(level), ..Self::next_request(cx) },
                    cx,
                );
                Step::Stay
            }
        }
    }
}
