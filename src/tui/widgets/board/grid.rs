//! The board's geometry: how large the cells can be, and which of them show.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::tui::widgets::to_u16;

/// The rows above the cells' own: the ruler and the frame.
const ROWS_ABOVE: u16 = 2;
/// On a wider screen, a board does not reach from edge to edge.
const WIDE_SCREEN: u16 = 100;
const WIDE_SCREEN_MARGINS: u16 = 8;
/// Two columns a side for the signs that there is more, and the last wall.
const SCROLL_SIGNS_AND_WALL: u16 = 5;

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
    pub visible: Range<usize>,
    walls: Walls,
    /// Where the inside of the first cell that shows begins.
    left: u16,
    top: u16,
}

impl Grid {
    /// The rows beside the cells' own: the ruler, two of frame, and one for signs underneath.
    pub const ROWS_AROUND_CELLS: u16 = 4;

    /// The widest cells that fit `area` and hold a `marker_width` of this width. If even the narrowest
    /// do not, the row scrolls to keep the cell at index `focus` in view.
    pub fn fit(area: Rect, cells: usize, marker_width: u16, focus: usize) -> Self {
        let mut grid = Self::fit_without_scrolling(area, cells, marker_width, focus)
            .unwrap_or_else(|| Self::fit_with_scrolling(area, cells, marker_width, focus));
        grid.left = area.x + area.width.saturating_sub(grid.total_width()) / 2;
        if matches!(grid.walls, Walls::All | Walls::AllButLast | Walls::Ends) {
            grid.left += 1;
        }
        grid
    }

    fn new(area: Rect, shown: Range<usize>, width: u16, walls: Walls) -> Self {
        let height = area.height.saturating_sub(Self::ROWS_AROUND_CELLS).max(1);
        Self { width, height, visible: shown, walls, left: 0, top: area.y + ROWS_ABOVE }
    }

    /// A grid in which every cell shows, if any fits.
    fn fit_without_scrolling(
        area: Rect,
        cells: usize,
        marker_width: u16,
        focus: usize,
    ) -> Option<Self> {
        let grid = |width, walls| Self::new(area, 0..cells, width, walls);
        let margins = if area.width > WIDE_SCREEN { WIDE_SCREEN_MARGINS } else { 0 };
        // A marker is centred only with the same padding on both sides. The most is about square.
        let most_padding = grid(marker_width, Walls::All).height + 1;
        for padding in (1..=most_padding).rev() {
            let padded = grid(marker_width + 2 * padding, Walls::All);
            if padded.total_width() + margins <= area.width {
                return Some(padded);
            }
        }
        let all_but_one = if focus + 1 == cells { Walls::AllButFirst } else { Walls::AllButLast };
        let narrow = [
            grid(2, Walls::All),
            grid(marker_width, Walls::All),
            grid(marker_width, all_but_one),
            grid(marker_width, Walls::Ends),
            grid(marker_width, Walls::None),
        ];
        narrow.into_iter().find(|grid| grid.total_width() <= area.width)
    }

    fn fit_with_scrolling(area: Rect, cells: usize, marker_width: u16, focus: usize) -> Self {
        let room = area.width.saturating_sub(SCROLL_SIGNS_AND_WALL);
        let count = usize::from(room / (marker_width + 1)).clamp(1, cells);
        let first = focus.saturating_sub(count / 2).min(cells - count);
        Self::new(area, first..first + count, marker_width, Walls::All)
    }

    /// The inside of the cell at `index`, or of the nearest one that shows.
    pub fn cell_interior(&self, index: usize) -> Rect {
        let index = index.clamp(self.visible.start, self.visible.end - 1);
        let x = self.left + to_u16(index - self.visible.start) * self.cell_pitch();
        Rect::new(x, self.top, self.width, self.height)
    }

    /// Where text of `width` starts, to be in the middle of the cell at `index`.
    pub fn centred_x(&self, index: usize, width: u16) -> u16 {
        self.cell_interior(index).x + self.width.saturating_sub(width) / 2
    }

    /// The column of the wall before the cell at `index`, which may be one past the last.
    pub fn wall_x(&self, index: usize) -> Option<u16> {
        let first = index == self.visible.start;
        let last = index == self.visible.end;
        let stands = match self.walls {
            Walls::All => true,
            Walls::AllButLast => !last,
            Walls::AllButFirst => !first,
            Walls::Ends => first || last,
            Walls::None => false,
        };
        if !stands {
            return None;
        }
        let inside = self.cell_interior(index);
        Some(if last { inside.right() } else { inside.x - 1 })
    }

    pub fn has_dividers(&self) -> bool {
        matches!(self.walls, Walls::All | Walls::AllButLast | Walls::AllButFirst)
    }

    /// From one cell to the next.
    pub fn cell_pitch(&self) -> u16 {
        if self.has_dividers() { self.width + 1 } else { self.width }
    }

    /// The cells with their frame.
    pub fn frame_area(&self) -> Rect {
        let x = self.wall_x(self.visible.start).unwrap_or(self.left);
        Rect::new(x, self.top - 1, self.total_width(), self.height + 2)
    }

    /// The width of the cells that show, with their walls.
    fn total_width(&self) -> u16 {
        let outer = match self.walls {
            Walls::Ends => 2,
            Walls::All => 1,
            Walls::AllButLast | Walls::AllButFirst | Walls::None => 0,
        };
        to_u16(self.visible.len()) * self.cell_pitch() + outer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forty_cells_fit_80_columns_with_any_marker() {
        for marker_width in [1, 2] {
            let grid = Grid::fit(Rect::new(0, 0, 80, 7), 40, marker_width, 0);
            assert_eq!((grid.visible.clone(), grid.height), (0..40, 3));
            assert!(grid.frame_area().right() <= 80);
        }
    }

    #[test]
    fn the_focus_always_shows_inside_the_area() {
        for (width, cells, marker_width) in
            (30..130).flat_map(|w| (5..=40).map(move |n| (w, n, 1 + w % 2)))
        {
            for focus in 0..cells {
                let grid = Grid::fit(Rect::new(0, 0, width, 9), cells, marker_width, focus);
                assert!(grid.visible.contains(&focus) && grid.frame_area().right() <= width);
                assert!(grid.cell_interior(cells).right() <= grid.frame_area().right());
            }
        }
    }
}
