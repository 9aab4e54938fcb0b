//! The board's geometry: how large the cells can be, and which of them show.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::tui::widgets::extent;

/// The lines that stand between and around the cells, as far as there are columns for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Walls {
    All,
    /// Forty cells have 41 walls, and the usual terminal has 80 columns. The last one is left out
    /// until the cursor needs it.
    AllButLast,
    AllButFirst,
    Ends,
    None,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// A cell's inside.
    pub width: u16,
    pub height: u16,
    /// The indices of the cells that show.
    pub shown: Range<usize>,
    walls: Walls,
    /// Where the inside of the first cell that shows begins.
    left: u16,
    top: u16,
}

impl Grid {
    /// The rows beside the cells' own: the ruler, two of frame, and one for signs underneath.
    pub const TRIM: u16 = 4;

    /// The widest cells that fit `area` and hold a `marker` of this width. If even the narrowest
    /// do not, the row scrolls to keep `focus` in view.
    pub fn fit(area: Rect, cells: usize, marker: u16, focus: usize) -> Self {
        let height = area.height.saturating_sub(Self::TRIM).max(1);
        let shaped =
            |width, walls| Self { width, height, shown: 0..cells, walls, left: 0, top: area.y + 2 };
        // A marker is centred only if the same space is left on both sides.
        let wide = (1..=height + 1).rev().map(|side| shaped(marker + 2 * side, Walls::All));
        let margins = if area.width > 100 { 8 } else { 0 };
        let wide = wide.filter(|grid| grid.span() + margins <= area.width);
        let all_but_one = if focus + 1 == cells { Walls::AllButFirst } else { Walls::AllButLast };
        let narrow = [Walls::All, all_but_one, Walls::Ends, Walls::None];
        let narrow = narrow.map(|walls| shaped(marker, walls));
        let mut shapes = wide.chain([shaped(2, Walls::All)]).chain(narrow);
        let mut grid = shapes.find(|grid| grid.span() <= area.width).unwrap_or_else(|| {
            // Two columns a side are kept for the signs that there is more.
            let count = usize::from(area.width.saturating_sub(5) / (marker + 1)).clamp(1, cells);
            let first = focus.saturating_sub(count / 2).min(cells - count);
            Self { shown: first..first + count, ..shaped(marker, Walls::All) }
        });
        let first_wall = matches!(grid.walls, Walls::All | Walls::AllButLast | Walls::Ends);
        grid.left = area.x + area.width.saturating_sub(grid.span()) / 2 + u16::from(first_wall);
        grid
    }

    /// The inside of the cell at `index`, or of the nearest one that shows.
    pub fn inside(&self, index: usize) -> Rect {
        let index = index.clamp(self.shown.start, self.shown.end - 1);
        let x = self.left + extent(index - self.shown.start) * self.pitch();
        Rect::new(x, self.top, self.width, self.height)
    }

    /// Where text of `width` starts, to be in the middle of the cell at `index`.
    pub fn centre(&self, index: usize, width: u16) -> u16 {
        self.inside(index).x + self.width.saturating_sub(width) / 2
    }

    /// The column of the wall before the cell at `index`, which may be one past the last.
    pub fn wall(&self, index: usize) -> Option<u16> {
        let (first, last) = (index == self.shown.start, index == self.shown.end);
        let stands = match self.walls {
            Walls::All => true,
            Walls::AllButLast => !last,
            Walls::AllButFirst => !first,
            Walls::Ends => first || last,
            Walls::None => false,
        };
        stands.then(|| if last { self.inside(index).right() } else { self.inside(index).x - 1 })
    }

    pub fn has_dividers(&self) -> bool {
        matches!(self.walls, Walls::All | Walls::AllButLast | Walls::AllButFirst)
    }

    /// From one cell to the next.
    pub fn pitch(&self) -> u16 {
        self.width + u16::from(self.has_dividers())
    }

    /// The cells with their frame.
    pub fn frame(&self) -> Rect {
        let x = self.wall(self.shown.start).unwrap_or(self.left);
        Rect::new(x, self.top - 1, self.span(), self.height + 2)
    }

    fn span(&self) -> u16 {
        let outer = match self.walls {
            Walls::Ends => 2,
            Walls::All => 1,
            Walls::AllButLast | Walls::AllButFirst | Walls::None => 0,
        };
        extent(self.shown.len()) * self.pitch() + outer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forty_cells_fit_80_columns_with_any_marker() {
        for marker in [1, 2] {
            let grid = Grid::fit(Rect::new(0, 0, 80, 7), 40, marker, 0);
            assert_eq!((grid.shown.clone(), grid.height), (0..40, 3));
            assert!(grid.frame().right() <= 80);
        }
    }

    #[test]
    fn the_focus_always_shows_inside_the_area() {
        for (width, cells, marker) in
            (30..130).flat_map(|w| (5..=40).map(move |n| (w, n, 1 + w % 2)))
        {
            for focus in 0..cells {
                let grid = Grid::fit(Rect::new(0, 0, width, 9), cells, marker, focus);
                assert!(grid.shown.contains(&focus) && grid.frame().right() <= width);
                assert!(grid.inside(cells).right() <= grid.frame().right());
            }
        }
    }
}
