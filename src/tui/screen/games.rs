//! The statistics, with a row for each recent game.

use super::{Offer, Screen, Step, navigate};
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::words::keys::word;

#[derive(Debug, Default)]
pub struct GamesScreen {
    pub row: usize,
}

impl Screen for GamesScreen {
    fn update(&mut self, action: &Action, cx: &mut Context) -> Step {
        match navigate(&mut self.row, cx.stats.recent.len(), action) {
            Some(true) => Step::Review(cx.stats.recent[self.row].record.clone()),
            Some(false) => Step::Stay,
            None => Step::Pass,
        }
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let offers = vec![Offer::choosing(), Offer::new(Command::Place, word(Command::Review))];
        if cx.stats.recent.is_empty() { Vec::new() } else { offers }
    }
}
