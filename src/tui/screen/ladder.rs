//! Choosing a rung of the ladder.

use super::{Offer, Screen, Step};
use crate::session::Rung;
use crate::settings::Command;
use crate::store::Stats;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::words::keys::{PLAY, word};

#[derive(Debug)]
pub struct LadderScreen {
    pub rung: Rung,
}

impl LadderScreen {
    /// The rungs stand in rows of this many.
    pub const ACROSS: usize = 6;

    /// On the first rung that is still open.
    pub fn new(stats: &Stats) -> Self {
        Self { rung: stats.open_rung(Rung::FIRST).unwrap_or(Rung::FIRST) }
    }
}

impl Screen for LadderScreen {
    fn update(&mut self, action: &Action, _: &mut Context) -> Step {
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
            _ => return Step::Pass,
        };
        self.rung = wanted.and_then(|index| Rung::all().nth(index)).unwrap_or(self.rung);
        match action {
            Action::Command(Command::Place) | Action::Pick(_) => Step::Propose(self.rung.into()),
            _ => Step::Stay,
        }
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let commands = vec![Command::Left, Command::Right, Command::Up, Command::Down];
        vec![Offer { commands, word: word(Command::Down) }, Offer::new(Command::Place, PLAY)]
    }
}
