//! Wrapped text that scrolls where it does not fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget, Wrap};

use super::surface::More;
use super::{Hotspots, Look, extent};
use crate::settings::Command;

pub struct Prose<'a> {
    pub look: Look<'a>,
    pub lines: Vec<Line<'a>>,
}

pub fn wrapped<'a>(lines: &[Line<'a>]) -> Paragraph<'a> {
    Paragraph::new(lines.to_vec()).wrap(Wrap { trim: false })
}

/// The rows that `lines` take when wrapped.
pub fn height(lines: &[Line], width: u16) -> u16 {
    let rows = |line: &Line| match line.width() <= width.into() {
        true => 1,
        false => wrapped(std::slice::from_ref(line)).line_count(width),
    };
    extent(lines.iter().map(rows).sum())
}

impl StatefulWidget for Prose<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { look, mut lines } = self;
        let rows = height(&lines, area.width);
        if rows <= area.height && usize::from(rows) == lines.len() {
            return Text::from(lines).render(area, buffer);
        }
        let mut hidden = rows.saturating_sub(area.height);
        if hidden > 0 {
            // The blank lines are the first to go.
            lines.retain(|line| line.width() > 0);
            hidden = height(&lines, area.width).saturating_sub(area.height.max(1));
        }
        if usize::from(hidden) > hotspots.scroll.limit {
            (hotspots.scroll.limit, hotspots.scroll.page) = (hidden.into(), area.height.into());
        }
        let first = extent(hotspots.scroll.wanted).min(hidden);
        wrapped(&lines).scroll((first, 0)).render(area, buffer);
        let above = (first > 0).then_some(Command::PageUp);
        More { look, above, below: (first < hidden).then_some(Command::PageDown) }
            .render(area, buffer, hotspots);
    }
}
