//! The help, which only scrolls.

use super::{Effect, Focus, Screen};
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::view::{self, Canvas, Status};
use crate::words::keys::SCROLL;
use ratatui::layout::Rect;

pub struct Help;

impl Screen for Help {
    fn update(&mut self, action: &Action, _: &Context) -> Option<Vec<Effect>> {
        (*action == Command::Help.into()).then(|| vec![Effect::Close])
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        let _ = cx;
        canvas.clear(area);

        view::help::draw(canvas, area)
    }

    fn focus(&self) -> Focus {
        Focus::Page
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::down(SCROLL)]
    }
}
