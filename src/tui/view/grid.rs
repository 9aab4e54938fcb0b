//! The board's geometry: how large the cells can be, and which of them show.

use std::ops::Range;

use ratatui::layout::Rect;

use super::canvas::columns;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// A cell's inside.
    pub width: u16,
    pub height: u16,
    pub dividers: bool,
    /// Whether there is a column for a line at each end.
    pub ends: bool,
    /// The indices of the cells that show.
    pub shown: Range<usize>,
    /// Two where a number does not fit over its cell, and has its tens above its units.
    pub ruler_rows: u16,
    /// The column of the first cell that shows.
    left: u16,
}

impl Grid {
    /// The largest cells that fit `area` and hold a `marker` of this width. If even the smallest
    /// do not, the row scrolls to keep `focus` in view.
    pub fn fit(area: Rect, cells: usize, marker: u16, focus: usize) -> Self {
        let shaped = |width: u16, dividers, ends| {
            let tall = if width < 5 { 1 } else { (width / 2) | 1 };
            let ruler_rows = if cells >= 10 && width + u16::from(dividers) < 3 { 2 } else { 1 };
            Self { width, height: tall, dividers, ends, shown: 0..cells, ruler_rows, left: 0 }
        };
        // A marker is centred only if the same space is left on both sides.
        let roomy = (2..8).rev().map(|side| shaped(marker + 2 * side, true, true));
        let flat = [marker + 2, 2, marker].map(|width| shaped(width, true, true));
        let bare = [
            shaped(marker, true, false),
            shaped(marker, false, true),
            shaped(marker, false, false),
        ];
        let roomy =
            roomy.filter(|grid| grid.rows() <= area.height && grid.span() + 8 <= area.width.into());
        let fitting = roomy.chain(flat).chain(bare).find(|grid| grid.span() <= area.width.into());
        let mut grid = fitting.unwrap_or_else(|| {
            let grid = shaped(marker, true, true);
            // Two columns a side are kept for the signs that there is more.
            let count = usize::from(area.width.saturating_sub(5) / grid.pitch()).clamp(1, cells);
            let first = focus.saturating_sub(count / 2).min(cells - count);
            Self { shown: first..first + count, ..grid }
        });
        grid.left =
            area.x + area.width.saturating_sub(columns(grid.span())) / 2 + u16::from(grid.ends);
        grid
    }

    /// The ruler, the framed cells and the row of signs under them.
    pub fn rows(&self) -> u16 {
        self.ruler_rows + self.height + 3
    }

    /// The first column inside the cell at `index`, or inside the nearest one that shows.
    pub fn x(&self, index: usize) -> u16 {
        let index = index.clamp(self.shown.start, self.shown.end - 1);
        self.left + columns(index - self.shown.start) * self.pitch()
    }

    /// Where text of `width` starts, to be in the middle of the cell at `index`.
    pub fn centre(&self, index: usize, width: u16) -> u16 {
        self.x(index) + self.width.saturating_sub(width) / 2
    }

    fn pitch(&self) -> u16 {
        self.width + u16::from(self.dividers)
    }

    fn span(&self) -> usize {
        self.shown.len() * usize::from(self.pitch()) + 2 * usize::from(self.ends)
            - usize::from(self.dividers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forty_cells_fit_80_columns_with_any_marker() {
        for marker in [1, 2] {
            let grid = Grid::fit(Rect::new(0, 0, 80, 8), 40, marker, 0);
            assert_eq!(grid.shown, 0..40);
            assert!(grid.x(39) + grid.width <= 80);
        }
    }

    #[test]
    fn the_focus_always_shows_inside_the_area() {
        for (width, cells, marker) in
            (30..130).flat_map(|w| (5..=40).map(move |n| (w, n, 1 + w % 2)))
        {
            for focus in 0..cells {
                let grid = Grid::fit(Rect::new(0, 0, width, 9), cells, marker, focus);
                assert!(grid.shown.contains(&focus) && grid.x(cells) + grid.width <= width);
            }
        }
    }
}
