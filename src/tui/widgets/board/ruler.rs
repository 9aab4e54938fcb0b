//! The cells' numbers, on one row.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::Grid;
use super::ink::put;
use crate::game::{Cell, number};
use crate::tui::widgets::Look;

/// Every number if they all fit, else the first, every fifth and the cursor's.
pub struct Ruler<'a> {
    pub look: Look<'a>,
    pub grid: &'a Grid,
    /// The cells that must be numbered, the cursor's first.
    pub named: &'a [(Cell, Style)],
}

impl Widget for &Ruler<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let grid = self.grid;
        let named = self.named.iter().map(|&(cell, style)| (cell.index(), style));
        let named = named.filter(|(index, _)| grid.shown.contains(index));
        let all_fit = grid.pitch() > digits(grid.shown.end - 1);
        let wanted = |&index: &usize| all_fit || index == 0 || number(index).is_multiple_of(5);
        let others = grid.shown.clone().filter(wanted).map(|index| (index, self.look.quiet()));
        let mut taken: Vec<Range<u16>> = Vec::new();
        for (index, style) in named.chain(others) {
            let width = digits(index);
            let x = grid.centre(index, width).min(area.right().saturating_sub(width));
            if taken.iter().all(|other| x > other.end || x + width < other.start) {
                put(buffer, x, area.y, &number(index).to_string(), style);
                taken.push(x..x + width);
            }
        }
    }
}

fn digits(index: usize) -> u16 {
    1 + u16::from(number(index) >= 10)
}
