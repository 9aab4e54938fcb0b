//! The layout of a screen with a board: a header, the board, and panels under it. It depends on
//! nothing but the room and the board's size, so the board stays put as text comes and goes.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};

use super::{BoardView, FRAMED, Grid, MARGIN, WIDEST};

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
    pub board: Rect,
    pub panels: Rect,
}

impl Stage {
    pub fn new(area: Rect, board: &BoardView, emphasis: Emphasis) -> Self {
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
        let lent = u16::from(panels < 3 && board.figure.is_none());
        let rows = [
            Fill(1),
            Length(header),
            Length(tile + Grid::TRIM),
            Length(gap),
            Length(panels - gap),
            Fill(2),
        ];
        let [_, header, place, _, panels, _] = area.layout(&Layout::vertical(rows));
        let panels = Rect { y: panels.y - lent, height: panels.height + lent, ..panels };

        let width =
            Some(grid(tile).frame().width).filter(|&board| board >= ALIGNED).unwrap_or(WIDEST);
        let Rect { x, width, .. } = area.inner(MARGIN).centered_horizontally(Max(width));
        let header = Rect { x, width, height: header.height.min(1), ..header };
        Self { header, board: place, panels: Rect { x, width, ..panels } }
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
