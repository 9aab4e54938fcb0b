//! The layout of a screen with a board: a header, the board, and panels under it. It depends on
//! nothing but the room and the board's size, so the board stays put as text comes and goes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{BoardView, Grid, MARGIN, MIN_FRAMED_HEIGHT};
use crate::coach::Overlay;

/// A taller layout has an empty row under its header. That of an 80×24 screen has 19 rows.
const SHORT_STAGE: u16 = 18;
/// Panels with fewer rows than this borrow the brackets' row, while there are no brackets.
const CRAMPED_PANELS: u16 = 3;

/// What gets the room when there is not enough for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Board,
    /// There is no header then.
    Panels,
}

/// A height of tile, and what it asks for.
struct Tile {
    height: u16,
    /// A narrower tile of this height would look like a stick.
    least_width: u16,
    /// The rows that it has to leave for the panels.
    leaves: u16,
}

/// The tallest first. If none of them fits, a tile is one row high.
const TILES: [Tile; 2] =
    [Tile { height: 5, least_width: 2, leaves: 12 }, Tile { height: 3, least_width: 1, leaves: 3 }];
/// The rows that any tile has to leave for the panels, with the emphasis on them.
const EMPHASISED_PANELS: u16 = 17;

pub struct BoardLayout {
    pub header: Rect,
    pub board: Rect,
    pub panels: Rect,
}

impl BoardLayout {
    /// Divides `area` into a header, the board with the tallest cells that fit, and the panels.
    pub fn lay_out(area: Rect, board: &BoardView, emphasis: Emphasis) -> Self {
        let header_rows = match emphasis {
            Emphasis::Board if area.height > SHORT_STAGE => 2,
            Emphasis::Board => 1,
            Emphasis::Panels => 0,
        };
        let under_header = Rect { height: area.height - header_rows, ..area };
        let board_rows = tile_height(under_header, board, emphasis) + Grid::ROWS_AROUND_CELLS;
        let panel_rows = under_header.height.saturating_sub(board_rows);
        let rows = Layout::vertical([header_rows, board_rows, panel_rows]);
        let [mut header, board_area, mut panels] = area.layout(&rows);

        header.height = header.height.min(1);
        if panel_rows < CRAMPED_PANELS && !board.overlay.is_some_and(Overlay::has_brackets) {
            panels.y -= 1;
            panels.height += 1;
        }
        Self { header: header.inner(MARGIN), board: board_area, panels: panels.inner(MARGIN) }
    }
}

/// The height of the tallest tile with which the board and the panels fit into `area`.
fn tile_height(area: Rect, board: &BoardView, emphasis: Emphasis) -> u16 {
    for tile in TILES {
        let panel_rows = match emphasis {
            Emphasis::Board => tile.leaves,
            Emphasis::Panels => EMPHASISED_PANELS,
        };
        if tile.height + Grid::ROWS_AROUND_CELLS + panel_rows <= area.height {
            return tallest_tile_height(board, area, tile.height);
        }
    }
    1
}

/// The greatest height, up to `most`, that suits the tiles of a board as wide as `area`.
pub fn tallest_tile_height(board: &BoardView, area: Rect, most: u16) -> u16 {
    for tile in TILES {
        let width =
            board.grid_in(Rect { height: tile.height + Grid::ROWS_AROUND_CELLS, ..area }).width;
        if tile.height <= most && width >= tile.least_width {
            return tile.height;
        }
    }
    1
}

/// `area` without a panel of `width` at its right, and that panel. There is none unless the rest
/// keeps its `least` width and its frame.
pub fn split_off_right_panel(area: Rect, width: u16, least: u16) -> (Rect, Option<Rect>) {
    if area.width <= width + least || area.height < MIN_FRAMED_HEIGHT {
        return (area, None);
    }
    let [rest, panel] = area.layout(&Layout::horizontal([Fill(1), Length(width)]).spacing(1));
    (rest, Some(panel))
}
