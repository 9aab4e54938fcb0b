//! The statistics, with a row for each unfinished game and then for each recent one.

use super::{Offer, Screen, Step, navigate};
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::words::keys::word;
use crate::words::saved::{CONTINUE, DISCARD};

#[derive(Debug, Default)]
pub struct GamesScreen {
    row: usize,
}

impl GamesScreen {
    /// The chosen row. The lists may have shrunk since it was chosen.
    pub fn row(&self, cx: &Context) -> usize {
        self.row.min(count(cx).saturating_sub(1))
    }
}

fn count(cx: &Context) -> usize {
    cx.unfinished.len() + cx.stats.recent.len()
}

impl Screen for GamesScreen {
    fn update(&mut self, action: &Action, cx: &mut Context) -> Step {
        let before = self.row(cx);
        self.row = before;
        let chosen = navigate(&mut self.row, count(cx), action);
        match (chosen, cx.unfinished.get(self.row)) {
            // A first click only goes to an unfinished game, which may be one to discard.
            (Some(true), Some(game)) if self.row == before => Step::Continue(game.clone()),
            (Some(true), None) => {
                Step::Review(cx.stats.recent[self.row - cx.unfinished.len()].record.clone())
            }
            (Some(_), _) => Step::Stay,
            (None, Some(game)) if *action == Command::Reset.into() => {
                Step::AskToDiscard(game.clone())
            }
            (None, _) => Step::Pass,
        }
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let (place, discard) =
            (|word| Offer::new(Command::Place, word), Offer::new(Command::Reset, DISCARD));
        match cx.unfinished.get(self.row(cx)) {
            Some(_) => vec![Offer::choosing(), place(CONTINUE), discard],
            None if count(cx) == 0 => Vec::new(),
            None => vec![Offer::choosing(), place(word(Command::Review))],
        }
    }
}
