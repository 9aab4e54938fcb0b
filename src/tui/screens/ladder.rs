//! Choosing a rung of the ladder.

use super::{Effect, Focus, Screen};
use crate::session::{Purpose, Rung};
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::view::{self, Canvas, Status};
use crate::words::keys::{PLAY, word};
use ratatui::layout::Rect;

pub struct LadderScreen {
    pub rung: Rung,
}

impl LadderScreen {
    /// The rungs stand in rows of this many.
    pub const ACROSS: usize = 6;

    /// On the rung that is being played, else on the first that is still open.
    pub fn new(cx: &Context) -> Self {
        let rung = match cx.game.session.plan().purpose {
            Purpose::Rung(rung) => rung,
            _ => cx.stored.stats.open_rung(Rung::FIRST).unwrap_or(Rung::FIRST),
        };
        Self { rung }
    }
}

impl Screen for LadderScreen {
    fn update(&mut self, action: &Action, _: &Context) -> Option<Vec<Effect>> {
        let at = self.rung.index();
        let wanted = match action {
            Action::Command(Command::Left) => at.checked_sub(1),
            Action::Command(Command::Right) => Some(at + 1),
            Action::Command(Command::Up) => at.checked_sub(Self::ACROSS),
            Action::Command(Command::Down) => Some(at + Self::ACROSS),
            Action::Command(Command::First) => Some(0),
            Action::Command(Command::Last) => Some(Rung::COUNT - 1),
            Action::Command(Command::Place) => Some(at),
            Action::Pick(index) => Some(*index),
            _ => return None,
        };
        self.rung = wanted.and_then(|index| Rung::all().nth(index)).unwrap_or(self.rung);
        let chosen = matches!(action, Action::Command(Command::Place) | Action::Pick(_));
        Some(Vec::from_iter(chosen.then(|| Effect::Propose(self.rung.into()))))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        view::ladder::draw(canvas, area, self, &cx.stored.stats)
    }

    fn focus(&self) -> Focus {
        Focus::Rows
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let commands = vec![Command::Left, Command::Right, Command::Up, Command::Down];
        vec![Offer { commands, word: word(Command::Down) }, Offer::new(Command::Place, PLAY)]
    }
}
