//! Wrapped text that scrolls where it does not fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget, Wrap};

use super::surface::ScrollArrows;
use super::{Hotspots, Look, to_u16};
use crate::settings::Command;

pub struct Prose<'a> {
    pub look: Look<'a>,
    pub lines: Vec<Line<'a>>,
}

pub fn wrapped_paragraph<'a>(lines: &[Line<'a>]) -> Paragraph<'a> {
    Paragraph::new(lines.to_vec()).wrap(Wrap { trim: false })
}

/// The rows that `lines` take when wrapped.
pub fn wrapped_height(lines: &[Line], width: u16) -> u16 {
    let rows = |line: &Line| {
        // Wrapping is slow, and most lines need none.
        if line.width() <= width.into() {
            1
        } else {
            wrapped_paragraph(std::slice::from_ref(line)).line_count(width)
        }
    };
    to_u16(lines.iter().map(rows).sum())
}

impl StatefulWidget for Prose<'_> {
    type State = Hotspots;

    /// Draws the lines wrapped. If they do not fit, it draws the part that is scrolled to, with
    /// arrows, and notes how far it can scroll.
    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { look, mut lines } = self;
        let rows = wrapped_height(&lines, area.width);
        let is_wrapped = usize::from(rows) > lines.len();
        if rows <= area.height && !is_wrapped {
            Text::from(lines).render(area, buffer);
            return;
        }
        let mut hidden = rows.saturating_sub(area.height);
        if hidden > 0 {
            // The blank lines are the first to go.
            lines.retain(|line| line.width() > 0);
            hidden = wrapped_height(&lines, area.width).saturating_sub(area.height.max(1));
        }
        // Of several texts in a frame, the one with the most to scroll sets the limit.
        if usize::from(hidden) > hotspots.scroll.limit {
            hotspots.scroll.limit = hidden.into();
            hotspots.scroll.page = area.height.into();
        }
        let first = to_u16(hotspots.scroll.offset).min(hidden);
        wrapped_paragraph(&lines).scroll((first, 0)).render(area, buffer);
        let above = (first > 0).then_some(Command::PageUp);
        let below = (first < hidden).then_some(Command::PageDown);
        ScrollArrows { look, above, below }.render(area, buffer, hotspots);
    }
}
