//! The lessons, and after them the real game.

use ratatui::layout::Rect;

use super::exercise::{Event, Exercise};
use super::{Choice, Effect, Focus, Screen, navigate};
use crate::coach::guide::Taught;
use crate::coach::lesson::{Course, Lesson};
use crate::coach::progress::{Practice, Progress};
use crate::game::Side;
use crate::opponent::{Opponent, next_seed};
use crate::session::{Plan, Purpose, Setup};
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::view::{self, Canvas, Status};
use crate::words::keys::OPEN;
use crate::words::lesson::NO_GUIDE;

pub struct LessonsScreen {
    /// One past the last lesson is the real game.
    pub row: usize,
    /// The lesson of that row, once it is opened.
    pub open: Option<(&'static Lesson, Exercise)>,
    /// Each lesson opens with the parts of the guide that it needs.
    pub guide: bool,
    /// It decides the replies in the latest lesson.
    seed: u64,
}

impl LessonsScreen {
    /// On the first lesson that is still to do.
    pub fn new(progress: &Progress, seed: u64) -> Self {
        let lessons = Course::get().lessons.iter();
        Self {
            row: lessons.take_while(|lesson| progress.has_done(lesson)).count(),
            open: None,
            guide: true,
            seed,
        }
    }

    fn begin(&mut self, row: usize) -> Vec<Effect> {
        let course = Course::get();
        self.seed = next_seed(self.seed);
        (self.row, self.guide) = (row, true);
        self.open =
            course.lessons.get(row).map(|it| (it, Exercise::new(it.start(), it.taught, self.seed)));
        let setup =
            Setup { start: course.final_game, first: Side::Player, opponent: Opponent::Perfect };
        if self.open.is_some() {
            return Vec::new();
        }
        vec![Effect::Propose(Plan { setup, purpose: Purpose::Lessons })]
    }
}

impl Screen for LessonsScreen {
    fn update(&mut self, action: &Action, _: &Context) -> Option<Vec<Effect>> {
        let Some((lesson, exercise)) = &mut self.open else {
            return Some(match navigate(&mut self.row, Course::get().lessons.len() + 1, action)? {
                Choice::Made => self.begin(self.row),
                Choice::Moved => Vec::new(),
            });
        };
        let Some((event, mut effects)) = exercise.update(action) else {
            match action {
                Action::Command(Command::Guide) if lesson.taught == Taught::Rules => {
                    return Some(vec![Effect::warn(NO_GUIDE)]);
                }
                Action::Command(Command::Guide) => self.guide = !self.guide,
                Action::Command(Command::Back) => self.open = None,
                _ => return None,
            }
            return Some(Vec::new());
        };
        match event {
            Event::Solved => {
                effects.push(Effect::Practise(Practice::Lesson { id: lesson.id.clone() }))
            }
            Event::Left => return Some(self.begin(self.row + 1)),
            Event::Slipped | Event::Nothing => {}
        }
        Some(effects)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        view::lessons::draw(canvas, area, self, cx)
    }

    fn focus(&self) -> Focus {
        if self.open.is_some() { Focus::Page } else { Focus::Rows }
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        match &self.open {
            Some((_, exercise)) => exercise.offers(),
            None => vec![Offer::choosing(), Offer::new(Command::Place, OPEN)],
        }
    }
}
