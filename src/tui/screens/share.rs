//! A code or a result that was just copied. It stays on show, for a terminal that cannot copy.

use super::{Effect, Focus, Screen};
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::view::{self, Canvas, Status};
use ratatui::layout::Rect;

pub struct Share {
    pub text: String,
    /// The mouse is left to the terminal until the next key.
    pub selecting: bool,
}

impl Share {
    pub fn new(text: String) -> Self {
        Self { text, selecting: false }
    }
}

impl Screen for Share {
    fn update(&mut self, action: &Action, _: &Context) -> Option<Vec<Effect>> {
        Some(match action {
            Action::Pick(_) => {
                self.selecting = true;
                Vec::new()
            }
            Action::Command(Command::Back | Command::Place) => vec![Effect::Close],
            _ => vec![Effect::Close, Effect::Run(action.clone())],
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        view::share::draw(canvas, area, self);
        let _ = cx;
        Status::default()
    }

    fn focus(&self) -> Focus {
        if self.selecting { Focus::Selection } else { Focus::Rows }
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        Vec::new()
    }
}
