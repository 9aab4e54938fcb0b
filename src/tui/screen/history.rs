//! The statistics, with a row for each recent game.

use super::{Step, navigate};
use crate::store::Stats;
use crate::tui::action::Action;

#[derive(Debug)]
pub struct History {
    pub row: usize,
    pub stats: Stats,
}

impl History {
    pub fn update(&mut self, action: &Action) -> Step {
        match navigate(&mut self.row, self.stats.recent.len(), action) {
            Some(true) => Step::Review(self.stats.recent[self.row].record.clone()),
            Some(false) => Step::Stay,
            None => Step::Pass,
        }
    }
}
