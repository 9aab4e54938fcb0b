//! The layout of a screen with a board: a header, the board, and panels under it. It depends on
//! nothing but the room and the board's size, so the board stays put as text comes and goes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::{BoardView, FRAMED, Grid, Surface, WIDEST};

/// Under a board this wide, the panels line up with its ends.
const ALIGNED: u16 = 100;

/// What gets the room when there is not enough for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Board,
    /// There is no header then.
    Panels,
}

pub struct Stage {
    pub header: Rect,
    pub panels: Rect,
}

impl Stage {
    /// Draws `board` in its place, and returns the other places.
    pub fn set(
        surface: &mut Surface,
        area: Rect,
        mut board: BoardView,
        emphasis: Emphasis,
    ) -> Self {
        // Each height of tile, and the rows that it has to leave for the panels.
        let (header, tiles, most) = match emphasis {
            Emphasis::Board => (1 + u16::from(area.height > 20), [(7, 15), (5, 12), (3, 3)], 16),
            Emphasis::Panels => (0, [(7, 24), (5, 20), (3, 16)], 24),
        };
        let grid = |tile| board.grid(Rect { height: tile + Grid::TRIM, ..area });
        let fits = |&(tile, panels): &(u16, u16)| {
            let tallest = match grid(tile).width {
                1 => 3,
                2..5 => 5,
                _ => 7,
            };
            header + tile + Grid::TRIM + panels <= area.height && tile <= tallest
        };
        let tile = tiles.into_iter().find(fits).map_or(1, |(tile, _)| tile);
        let panels = area.height.saturating_sub(header + tile + Grid::TRIM).min(most);
        let gap = u16::from(panels > 10 && emphasis == Emphasis::Board);
        // A short screen lends the brackets' row to the text while there are none.
        let lent =
            u16::from(panels < 3 && board.figure.is_none_or(|figure| !figure.has_brackets()));
        let rows = tile + Grid::TRIM;
        // It stands a little above the middle.
        let y = area.y + area.height.saturating_sub(header + rows + panels) / 3;
        let [header, place, panels] =
            Rect { y, ..area }.layout(&Layout::vertical([header, rows, panels]));

        let width =
            Some(grid(tile).frame().width).filter(|&board| board >= ALIGNED).unwrap_or(WIDEST);
        let sides = Margin::new((area.width.saturating_sub(width) / 2).max(1), 0);
        let panels =
            Rect { y: panels.y + gap - lent, height: panels.height - gap + lent, ..panels };
        board.row_below = gap > 0;
        surface.show(&board, place);
        Self {
            header: Rect { height: header.height.min(1), ..header }.inner(sides),
            panels: panels.inner(sides),
        }
    }
}

/// `area` without a panel of `width` at its right, and that panel. There is none unless the rest
/// keeps its `least` width and its frame.
pub fn beside(area: Rect, width: u16, least: u16) -> (Rect, Option<Rect>) {
    if area.width <= width + least || area.height < FRAMED {
        return (area, None);
    }
    let [rest, panel] = area.layout(&Layout::horizontal([Fill(1), Length(width)]).spacing(1));
    (rest, Some(panel))
}
