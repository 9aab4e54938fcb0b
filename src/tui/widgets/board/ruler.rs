//! The cells' numbers, on one row.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::Grid;
use super::ink::draw_text;
use crate::game::{Cell, number_of_index};
use crate::tui::widgets::Look;

/// Every number if they all fit, else the first, every fifth and the cursor's.
pub struct Ruler<'a> {
    pub look: Look<'a>,
    pub grid: &'a Grid,
    /// The cells that must be numbered, the cursor's first.
    pub always_numbered: &'a [(Cell, Style)],
}

impl Widget for &Ruler<'_> {
    /// Writes the cells' numbers above the board, and leaves out those that have no room.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let grid = self.grid;
        let mut numbered: Vec<(usize, Style)> = Vec::new();
        for &(cell, style) in self.always_numbered {
            if grid.visible.contains(&cell.index()) {
                numbered.push((cell.index(), style));
            }
        }
        let all_fit = grid.cell_pitch() > number_width(grid.visible.end - 1);
        for index in grid.visible.clone() {
            if all_fit || index == 0 || number_of_index(index).is_multiple_of(5) {
                numbered.push((index, self.look.quiet_style()));
            }
        }

        // A number is left out if it would touch one that came before it in that list.
        let mut taken: Vec<Range<u16>> = Vec::new();
        for (index, style) in numbered {
            let width = number_width(index);
            let x = grid.centred_x(index, width).min(area.right().saturating_sub(width));
            let is_clear = taken.iter().all(|other| x > other.end || x + width < other.start);
            if is_clear {
                draw_text(buffer, x, area.y, &number_of_index(index).to_string(), style);
                taken.push(x..x + width);
            }
        }
    }
}

fn number_width(index: usize) -> u16 {
    if number_of_index(index) < 10 { 1 } else { 2 }
}
