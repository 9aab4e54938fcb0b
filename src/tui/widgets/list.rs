//! A table with a chosen row, which it keeps in view.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState};

use super::surface::ScrollArrows;
use super::{Hotspots, Look};
use crate::settings::Command;
use crate::tui::Action;

/// The columns before each row, which point at the chosen one.
pub const POINTER_WIDTH: u16 = 2;

pub struct Listing<'a, F> {
    pub look: Look<'a>,
    /// The indices of its rows. They may be part of a longer list, which then has the chosen one.
    pub rows: Range<usize>,
    /// Makes the row of an index. It is asked only for those that show.
    pub row: F,
    pub widths: &'a [Constraint],
    pub chosen: usize,
}

impl<F> Listing<'_, F> {
    /// The indices of the rows that fit `area`.
    pub fn visible_rows(&self, area: Rect) -> Range<usize> {
        ListWindow { look: self.look, rows: self.rows.clone(), chosen: self.chosen }
            .visible_rows(area)
    }
}

impl<'r, F: Fn(usize) -> Row<'r>> StatefulWidget for Listing<'_, F> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { look, rows, row, widths, chosen } = self;
        let window = ListWindow { look, rows, chosen };
        let selected = window.visible_rows(area).position(|index| index == chosen);
        let table = Table::new(window.visible_rows(area).map(row), widths)
            .row_highlight_style(look.chosen_style().not_dim())
            .highlight_symbol("› ")
            .highlight_spacing(HighlightSpacing::Always);
        table.render(area, buffer, &mut TableState::new().with_selected(selected));
        window.render(area, buffer, hotspots);
    }
}

/// The part of a list that shows, with its clicks, its cursor and its arrows.
pub struct ListWindow<'a> {
    pub look: Look<'a>,
    pub rows: Range<usize>,
    pub chosen: usize,
}

impl ListWindow<'_> {
    /// The rows that fit `area`, with the chosen one as near the middle as it can be.
    pub fn visible_rows(&self, area: Rect) -> Range<usize> {
        let height = usize::from(area.height).min(self.rows.len());
        let centred = self.chosen.saturating_sub(height / 2);
        let first = centred.clamp(self.rows.start, self.rows.end - height);
        first..first + height
    }
}

impl StatefulWidget for ListWindow<'_> {
    type State = Hotspots;

    /// Draws the visible rows as a table with the chosen one highlighted, and makes each row
    /// clickable.
    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let shown = self.visible_rows(area);
        let above = (shown.start > self.rows.start).then_some(Command::Up);
        let below = (shown.end < self.rows.end).then_some(Command::Down);
        ScrollArrows { look: self.look, above, below }.render(area, buffer, hotspots);
        for (row, index) in area.rows().zip(shown) {
            hotspots.add_click_target(row, Action::ClickRow(index));
            if index == self.chosen {
                hotspots.cursor = row.as_position();
            }
        }
    }
}
