//! The question before an unfinished game is discarded. It opens on the harmless answer.

use super::{Choice, Effect, Focus, Screen, navigate};
use crate::settings::Command;
use crate::store::SaveName;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::view::{self, Canvas, Status};
use crate::words::keys::SELECT;
use ratatui::layout::Rect;

pub struct Discard {
    /// No, and then yes.
    pub row: usize,
    name: SaveName,
}

impl Discard {
    pub fn new(name: SaveName) -> Self {
        Self { row: 0, name }
    }
}

impl Screen for Discard {
    fn update(&mut self, action: &Action, _: &Context) -> Option<Vec<Effect>> {
        let yes = || vec![Effect::Close, Effect::Discard(self.name.clone())];
        if *action == Action::Yes {
            return Some(yes());
        }
        Some(match navigate(&mut self.row, 2, action)? {
            Choice::Moved => Vec::new(),
            Choice::Made if self.row == 0 => vec![Effect::Close],
            Choice::Made => yes(),
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        view::dialogs::discard(canvas, area, self);
        let _ = cx;
        Status::default()
    }

    fn focus(&self) -> Focus {
        Focus::Question
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::choosing(), Offer::new(Command::Place, SELECT)]
    }
}
