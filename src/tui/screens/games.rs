//! The statistics, with a row for each unfinished game and then for each recent one.

use super::discard::Discard;
use super::review::ReviewScreen;
use super::{Choice, Effect, Focus, Screen, navigate};
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::view::{self, Canvas, Status};
use crate::words::keys::word;
use crate::words::saved::{CONTINUE, DISCARD};
use ratatui::layout::Rect;

#[derive(Default)]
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
    cx.stored.unfinished.len() + cx.stored.stats.recent.len()
}

impl Screen for GamesScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Option<Vec<Effect>> {
        let (before, unfinished) = (self.row(cx), &cx.stored.unfinished);
        if *action == Command::Reset.into() {
            return Some(vec![Effect::open(Discard::new(unfinished.get(before)?.name.clone()))]);
        }
        self.row = before;
        Some(match (navigate(&mut self.row, count(cx), action)?, unfinished.get(self.row)) {
            // A first click only goes to an unfinished game, which may be one to discard.
            (Choice::Made, Some(game)) if self.row == before => {
                vec![Effect::Continue(game.name.clone())]
            }
            (Choice::Made, None) => {
                let game = &cx.stored.stats.recent[self.row - unfinished.len()];
                vec![Effect::open(ReviewScreen::new(game.record.clone()))]
            }
            _ => Vec::new(),
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        view::games::draw(canvas, area, self, cx)
    }

    fn focus(&self) -> Focus {
        Focus::Rows
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let (place, discard) =
            (|word| Offer::new(Command::Place, word), Offer::new(Command::Reset, DISCARD));
        match cx.stored.unfinished.get(self.row(cx)) {
            Some(_) => vec![Offer::choosing(), place(CONTINUE), discard],
            None if count(cx) == 0 => Vec::new(),
            None => vec![Offer::choosing(), place(word(Command::Review))],
        }
    }
}
