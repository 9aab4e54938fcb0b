//! The question before an unfinished game is discarded. It opens on the harmless answer.

use super::{Offer, Screen, Step, navigate};
use crate::settings::Command;
use crate::store::Unfinished;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::words::keys::SELECT;

#[derive(Debug)]
pub struct Discard {
    /// No, and then yes.
    pub row: usize,
    pub game: Unfinished,
}

impl Screen for Discard {
    fn update(&mut self, action: &Action, _: &mut Context) -> Step {
        match (navigate(&mut self.row, 2, action), action) {
            (Some(true), _) if self.row == 0 => Step::Close,
            (Some(true), _) | (_, Action::Yes) => Step::Discard(self.game.clone()),
            (Some(false), _) => Step::Stay,
            (None, _) => Step::Pass,
        }
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::choosing(), Offer::new(Command::Place, SELECT)]
    }
}
