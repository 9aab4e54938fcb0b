//! The layout of a screen with a board: a header, the board, and panels under it. It depends on
//! nothing but the room and the board's size, so the board stays put as text comes and goes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::{BoardView, FRAMED, Grid, WIDEST};
use crate::coach::Figure;

/// Under a board this wide, the panels line up with its ends.
const ALIGNED_WIDTH: u16 = 100;
/// A taller stage has an empty row under its header. That of an 80×24 screen has 19 rows.
const SHORT_STAGE: u16 = 18;
/// Panels with fewer rows than this borrow the brackets' row, while there are no brackets.
const CRAMPED_PANELS: u16 = 3;

/// What gets the room when there is not enough for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Board,
    /// The stage has no header then.
    Panels,
}

/// A height of tile, and what it asks for.
struct Tile {
    height: u16,
    /// A narrower tile of this height would look like a stick.
    least_width: u16,
    /// The rows that it has to leave for the panels, with the emphasis on the board and on them.
    leaves: u16,
    leaves_with_emphasis: u16,
}

/// The tallest first. If none of them fits, a tile is one row high.
const TILES: [Tile; 3] = [
    Tile { height: 7, least_width: 5, leaves: 15, leaves_with_emphasis: 24 },
    Tile { height: 5, least_width: 2, leaves: 12, leaves_with_emphasis: 20 },
    Tile { height: 3, least_width: 1, leaves: 3, leaves_with_emphasis: 16 },
];

pub struct Stage {
    pub header: Rect,
    pub board: Rect,
    pub panels: Rect,
}

impl Stage {
    pub fn lay_out(area: Rect, board: &BoardView, emphasis: Emphasis) -> Self {
        let (header_rows, most_panel_rows) = match emphasis {
            Emphasis::Board if area.height > SHORT_STAGE => (2, 16),
            Emphasis::Board => (1, 16),
            Emphasis::Panels => (0, 24),
        };
        let under_header = Rect { height: area.height - header_rows, ..area };
        let board_rows = tile_height(under_header, board, emphasis) + Grid::TRIM;
        let panel_rows = under_header.height.saturating_sub(board_rows).min(most_panel_rows);
        // The stage stands a little above the middle.
        let top = area.y + under_header.height.saturating_sub(board_rows + panel_rows) / 3;
        let rows = Layout::vertical([header_rows, board_rows, panel_rows]);
        let [mut header, board_area, mut panels] = Rect { y: top, ..area }.layout(&rows);

        header.height = header.height.min(1);
        if panel_rows < CRAMPED_PANELS && !board.figure.is_some_and(Figure::has_brackets) {
            panels.y -= 1;
            panels.height += 1;
        }
        let board_width = board.grid(board_area).frame().width;
        let width = if board_width >= ALIGNED_WIDTH { board_width } else { WIDEST };
        let sides = Margin::new((area.width.saturating_sub(width) / 2).max(1), 0);
        Self { header: header.inner(sides), board: board_area, panels: panels.inner(sides) }
    }
}

/// The height of the tallest tile with which the board and the panels fit into `area`.
fn tile_height(area: Rect, board: &BoardView, emphasis: Emphasis) -> u16 {
    for tile in TILES {
        let panel_rows = match emphasis {
            Emphasis::Board => tile.leaves,
            Emphasis::Panels => tile.leaves_with_emphasis,
        };
        if tile.height + Grid::TRIM + panel_rows <= area.height {
            return tallest_tile(board, area, tile.height);
        }
    }
    1
}

/// The greatest height, up to `most`, that suits the tiles of a board as wide as `area`.
pub fn tallest_tile(board: &BoardView, area: Rect, most: u16) -> u16 {
    for tile in TILES {
        let width = board.grid(Rect { height: tile.height + Grid::TRIM, ..area }).width;
        if tile.height <= most && width >= tile.least_width {
            return tile.height;
        }
    }
    1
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
