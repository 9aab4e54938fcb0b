//! A row of text whose parts can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Hotspots, to_u16};
use crate::tui::Action;

#[derive(Clone, Default)]
pub struct ClickableLine<'a>(Vec<Part<'a>>);

#[derive(Clone)]
struct Part<'a> {
    span: Span<'a>,
    width: u16,
    action: Option<Action>,
}

impl<'a> ClickableLine<'a> {
    pub fn with_text(self, text: impl Into<Span<'a>>) -> Self {
        self.with_part(text.into(), None)
    }

    pub fn with_link(self, text: impl Into<Span<'a>>, action: impl Into<Action>) -> Self {
        self.with_part(text.into(), Some(action.into()))
    }

    pub fn followed_by(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn width(&self) -> u16 {
        self.0.iter().map(|part| part.width).sum()
    }

    fn with_part(mut self, span: Span<'a>, action: Option<Action>) -> Self {
        self.0.push(Part { width: to_u16(span.width()), span, action });
        self
    }
}

impl StatefulWidget for ClickableLine<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let mut x = area.x;
        for Part { span, width, action } in self.0 {
            let place = Rect { x, width, height: 1, ..area }.intersection(area);
            span.render(place, buffer);
            if let Some(action) = action {
                hotspots.add_click_target(place, action);
            }
            x = place.right();
        }
    }
}
