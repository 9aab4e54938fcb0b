//! The lessons, and after them the real game.

use super::exercise::{Event, Exercise};
use super::{Offer, Screen, Step, navigate};
use crate::coach::guide::Taught;
use crate::coach::lesson::{Course, Lesson};
use crate::coach::progress::{Practice, Progress};
use crate::game::Side;
use crate::opponent::{Opponent, next_seed};
use crate::session::{Plan, Purpose, Setup};
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::words::keys::OPEN;
use crate::words::lesson::NO_GUIDE;

#[derive(Debug)]
pub struct LessonsScreen {
    /// One past the last lesson is the real game.
    pub row: usize,
    /// The lesson of that row, once it is opened.
    pub open: Option<(&'static Lesson, Exercise)>,
    /// Each lesson opens with the parts of the guide that it needs.
    pub guide: bool,
}

impl LessonsScreen {
    /// On the first lesson that is still to do.
    pub fn new(progress: &Progress) -> Self {
        let lessons = Course::get().lessons.iter();
        Self {
            row: lessons.take_while(|lesson| progress.has_done(lesson)).count(),
            open: None,
            guide: true,
        }
    }

    fn begin(&mut self, row: usize, cx: &mut Context) -> Step {
        let course = Course::get();
        cx.seed = next_seed(cx.seed);
        (self.row, self.guide) = (row, true);
        self.open =
            course.lessons.get(row).map(|it| (it, Exercise::new(it.start(), it.taught, cx.seed)));
        let setup =
            Setup { start: course.final_game, first: Side::Player, opponent: Opponent::Perfect };
        if self.open.is_some() {
            return Step::Stay;
        }
        Step::Propose(Plan { setup, purpose: Purpose::Lessons })
    }
}

impl Screen for LessonsScreen {
    fn update(&mut self, action: &Action, cx: &mut Context) -> Step {
        let Some((lesson, exercise)) = &mut self.open else {
            return match navigate(&mut self.row, Course::get().lessons.len() + 1, action) {
                Some(true) => self.begin(self.row, cx),
                Some(false) => Step::Stay,
                None => Step::Pass,
            };
        };
        match exercise.update(action, cx) {
            Some(Event::Solved) => cx.practise(Practice::Lesson { id: lesson.id.clone() }),
            Some(Event::Left) => return self.begin(self.row + 1, cx),
            Some(Event::Slipped | Event::Nothing) => {}
            None if *action == Command::Guide.into() => match lesson.taught {
                Taught::Rules => cx.warn(NO_GUIDE),
                _ => self.guide = !self.guide,
            },
            None if *action == Command::Back.into() => self.open = None,
            None => return Step::Pass,
        }
        Step::Stay
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        match &self.open {
            Some((_, exercise)) => exercise.offers(),
            None => vec![Offer::choosing(), Offer::new(Command::Place, OPEN)],
        }
    }

    fn has_rows(&self) -> bool {
        self.open.is_none()
    }
}
