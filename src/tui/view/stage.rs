//! The layout of a screen with a board: a header, the board, and panels under it. It depends on
//! nothing but the room and the board's size, so the board stays put as text comes and goes.

use ratatui::layout::Rect;

use super::area::{WIDEST, below, centred, raised, take, top};
use super::canvas::Canvas;
use super::panel::FRAMED;
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::widgets::{BoardView, Grid};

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
    /// The blank row above the panels, if there is one.
    gap: u16,
}

impl Stage {
    /// Draws `board` in its place, and returns the other places.
    pub fn set(canvas: &mut Canvas, area: Rect, board: &BoardView, emphasis: Emphasis) -> Self {
        // Each height of tile, and the rows that it has to leave for the panels.
        let (header, heights, most) = match emphasis {
            Emphasis::Board => (1 + u16::from(area.height >= 19), [(7, 15), (5, 12), (3, 3)], 16),
            Emphasis::Panels => (0, [(7, 24), (5, 20), (3, 16)], 24),
        };
        let fits = |&(height, panels): &(u16, u16)| {
            let rows = height + Grid::TRIM;
            let tallest = match board.grid(top(area, rows)).width {
                1 => 3,
                2..5 => 5,
                _ => 7,
            };
            header + rows + panels <= area.height && height <= tallest
        };
        let rows = heights.into_iter().find(fits).map_or(1, |(height, _)| height) + Grid::TRIM;
        let panels = area.height.saturating_sub(header + rows).min(most);
        let mut rest = below(area, area.height.saturating_sub(header + rows + panels) / 3);
        let [header, place, panels] = [header, rows, panels].map(|rows| take(&mut rest, rows));
        let grid = Self::place(canvas, place, board);

        let gap = u16::from(panels.height >= 9 && emphasis == Emphasis::Board);
        // A short screen lends the brackets' row to the text while there are none.
        let lent = panels.height < 3 && board.figure.is_none();
        let panels = raised(below(panels, gap), lent.into());
        let width = Some(grid.frame().width).filter(|&board| board >= ALIGNED).unwrap_or(WIDEST);
        Self { header: centred(top(header, 1), width), panels: centred(panels, width), gap }
    }

    /// Gives up the gap if the panels need more `rows` than they have.
    pub fn make_room(&mut self, rows: u16) {
        if rows > self.panels.height {
            self.panels = raised(self.panels, std::mem::take(&mut self.gap));
        }
    }

    /// The width that the panels keep beside one of `width`, if that is at least `least`.
    pub fn left_beside(&self, width: u16, least: u16) -> Option<u16> {
        self.panels
            .width
            .checked_sub(width + 1)
            .filter(|&rest| rest >= least && self.panels.height >= FRAMED)
    }

    /// Takes a panel of `width` off the right of the others, if that leaves them `least`.
    pub fn beside(&mut self, width: u16, least: u16) -> Option<Rect> {
        self.panels.width = self.left_beside(width, least)?;
        Some(Rect { x: self.panels.right() + 1, width, ..self.panels })
    }

    /// Draws `board` so that it can be clicked.
    fn place(canvas: &mut Canvas, area: Rect, board: &BoardView) -> Grid {
        let grid = board.grid(area);
        canvas.render(board, area);
        canvas.map.cursor = board.focus_at(&grid);
        canvas.map.board = area;
        let (frame, cells) = (grid.frame(), board.game().board().cells());
        let before = Rect { x: area.x, width: frame.x - area.x, ..frame };
        let after = Rect { x: frame.right(), width: area.right() - frame.right(), ..frame };
        canvas.on_click(before, Action::Command(Command::Left));
        canvas.on_click(after, Action::Command(Command::Right));
        for cell in cells.filter(|cell| grid.shown.contains(&cell.index())) {
            let column =
                Rect::new(grid.inside(cell.index()).x, area.y, grid.pitch(), frame.height + 1);
            canvas.on_click(column, Action::Click(cell));
        }
        grid
    }
}
