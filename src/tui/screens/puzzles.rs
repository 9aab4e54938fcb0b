//! The puzzle to practise on and the daily one, of which one shows.

use ratatui::layout::Rect;

use super::exercise::{Event, Exercise};
use super::review::ReviewScreen;
use super::{Effect, Focus, Screen};
use crate::coach::guide::Taught;
use crate::coach::progress::Practice;
use crate::coach::puzzle::{Level, Request};
use crate::game::{Game, Side};
use crate::opponent::Opponent;
use crate::session::{Aid, Record};
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::view::{self, Canvas, Status};
use crate::words::{puzzle as words, share};

pub struct Puzzle {
    pub request: Request,
    pub level: Level,
    pub exercise: Exercise,
    /// A daily counts only on its own day, and at the first try.
    pub counts: bool,
}

pub struct PuzzlesScreen {
    pub open: Puzzle,
    /// The one of the other kind, as it was left.
    other: Option<Puzzle>,
}

impl Puzzle {
    fn new(request: Request, cx: &Context) -> Self {
        let progress = &cx.stored.stats.progress;
        let counts =
            request.date().is_none_or(|date| date == cx.today() && progress.daily(date).is_none());
        let game = Game::new(request.generate(progress), Side::Player);
        let exercise = Exercise::new(game, Taught::Everything, request.seed());
        Self { request, level: request.level(progress), exercise, counts }
    }

    fn record(&self, solved: bool) -> Option<Effect> {
        let (level, date) = (self.level, self.request.date());
        let practice = Practice::Puzzle { level, solved, daily: date.is_some(), date };
        self.counts.then_some(Effect::Practise(practice))
    }

    /// The position without the moves that solve it; for a finished daily, only how it went.
    fn to_share(&self, cx: &Context) -> String {
        let (drill, progress) = (&self.exercise.drill, &cx.stored.stats.progress);
        match self.request.date().map(|date| (date, progress.daily(date))) {
            Some((date, first_try)) if drill.is_solved() || first_try == Some(true) => {
                let run = if date == cx.today() { progress.run_of_days(date) } else { 0 };
                share::daily(date, first_try.unwrap_or(!self.exercise.slipped), run)
            }
            _ => drill.game().rewound(0).code(),
        }
    }

    /// The next to practise on: at the same level after a skip, else at the player's own.
    fn next(&self, cx: &Context) -> Self {
        let (level, seed) = match self.request {
            Request::Practice { level, seed } => (level, seed),
            Request::Daily { .. } => (None, cx.game.session.seed()),
        };
        let level = level.filter(|_| !self.exercise.slipped && !self.exercise.drill.is_solved());
        let after =
            |steps| Self::new(Request::Practice { level, seed: seed.wrapping_add(steps) }, cx);
        let is_new =
            |next: &Self| next.exercise.drill.game().start() != self.exercise.drill.game().start();
        Some(after(1)).filter(is_new).unwrap_or_else(|| after(2))
    }
}

impl PuzzlesScreen {
    pub fn new(request: Request, cx: &Context) -> Self {
        Self { open: Puzzle::new(request, cx), other: None }
    }

    fn command(&mut self, command: Command, cx: &Context) -> Option<Vec<Effect>> {
        let drill = &self.open.exercise.drill;
        Some(vec![match command {
            Command::Puzzles => {
                self.switch(cx);
                return Some(Vec::new());
            }
            Command::Copy => Effect::Share(self.open.to_share(cx)),
            Command::Guide => Effect::ShowGuide(!cx.guide),
            Command::Review if drill.is_solved() => Effect::open(ReviewScreen::new(Record {
                game: drill.game().clone(),
                opponent: Opponent::Perfect,
                aid: Some(Aid::Position),
                people: None,
            })),
            Command::Review => Effect::warn(words::FINISH_FIRST),
            _ => return None,
        }])
    }

    pub fn is_daily(&self) -> bool {
        self.open.request.date().is_some()
    }

    /// From practice to today's daily, or back.
    fn switch(&mut self, cx: &Context) {
        let kept =
            self.other.take().filter(|it| it.request.date().is_none_or(|day| day == cx.today()));
        let other = kept.unwrap_or_else(|| match self.is_daily() {
            true => self.open.next(cx),
            false => Puzzle::new(Request::Daily { level: Level::DAILY, date: cx.today() }, cx),
        });
        self.other = Some(std::mem::replace(&mut self.open, other));
    }
}

impl Screen for PuzzlesScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Option<Vec<Effect>> {
        let Some((event, mut effects)) = self.open.exercise.update(action) else {
            let Action::Command(command) = action else { return None };
            return self.command(*command, cx);
        };
        match event {
            // It counts as missed from its first slip, so that leaving does not save the streak.
            Event::Slipped => effects.extend(self.open.record(false)),
            Event::Solved if !self.open.exercise.slipped => effects.extend(self.open.record(true)),
            Event::Solved | Event::Nothing => {}
            Event::Left if self.is_daily() => self.switch(cx),
            Event::Left => self.open = self.open.next(cx),
        }
        Some(effects)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        view::puzzles::draw(canvas, area, self, cx)
    }

    fn focus(&self) -> Focus {
        Focus::Page
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let mut offers = self.open.exercise.offers();
        offers.extend(self.open.exercise.drill.is_solved().then_some(Command::Review.into()));
        offers.push(Offer::new(
            Command::Puzzles,
            if self.is_daily() { words::PRACTICE } else { words::DAILY },
        ));
        offers.push(Command::Copy.into());
        offers
    }
}
