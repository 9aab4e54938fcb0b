//! A row of text whose parts can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Map, extent};
use crate::tui::action::Action;

#[derive(Clone, Default)]
pub struct Links<'a>(Vec<(Span<'a>, Option<Action>)>);

impl<'a> Links<'a> {
    pub fn text(mut self, text: impl Into<Span<'a>>) -> Self {
        self.0.push((text.into(), None));
        self
    }

    pub fn link(mut self, text: impl Into<Span<'a>>, action: impl Into<Action>) -> Self {
        self.0.push((text.into(), Some(action.into())));
        self
    }

    pub fn width(&self) -> u16 {
        extent(self.0.iter().map(|(span, _)| span.width()).sum())
    }
}

impl StatefulWidget for Links<'_> {
    type State = Map;

    fn render(self, area: Rect, buffer: &mut Buffer, map: &mut Map) {
        let mut x = area.x;
        for (span, action) in self.0 {
            let place =
                Rect { x, width: extent(span.width()), height: 1, ..area }.intersection(area);
            span.render(place, buffer);
            action.into_iter().for_each(|action| map.on_click(place, action));
            x = place.right();
        }
    }
}
