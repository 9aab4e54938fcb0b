//! The board: its frame, the tiles, the cursor and the signs on them.

mod frame;
mod grid;
mod ink;
mod overlay;
mod ruler;

pub use grid::Grid;
use ink::{draw_text, fill_area, middle_row};
use overlay::OverlayView;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};
use ruler::Ruler;

use super::{FAINT, Hotspots, Look, to_u16};
use crate::coach::Overlay;
use crate::game::{Cell, Game};
use crate::settings::{Command, Role};
use crate::solver::{Analysis, Outcome};
use crate::text::width;
use crate::tui::Action;
use crate::words::guide::outcome_symbol;

pub struct BoardView<'a> {
    look: Look<'a>,
    game: &'a Game,
    pub cursor: Option<Cell>,
    pub overlay: Option<Overlay>,
    /// With these, each empty cell says what it leads to.
    pub analysis: Option<&'a Analysis>,
    /// An empty cell to cross out: a move that loses.
    pub crossed_out: Option<Cell>,
    /// How many of the winning three are lit, if not all.
    pub lit_winning_cells: Option<usize>,
}

impl<'a> BoardView<'a> {
    /// A finished game shows no cursor.
    pub fn new(look: Look<'a>, game: &'a Game, cursor: Option<Cell>) -> Self {
        let cursor = if game.board().is_over() { None } else { cursor };
        Self {
            look,
            game,
            cursor,
            overlay: None,
            analysis: None,
            crossed_out: None,
            lit_winning_cells: None,
        }
    }

    /// The cell that has to be in view.
    fn cell_to_keep_visible(&self) -> Cell {
        self.cursor.or(self.game.moves().last().copied()).unwrap_or(Cell::FIRST)
    }

    pub fn grid_in(&self, area: Rect) -> Grid {
        let cells = self.game.board().size().get();
        Grid::fit(area, cells, self.marker_width(), self.cell_to_keep_visible().index())
    }

    fn marker_width(&self) -> u16 {
        to_u16(self.look.markers().map(width).into_iter().max().unwrap_or(1))
    }

    /// Draws what an empty `cell` shows, if anything: a cross for a losing move, the player's empty
    /// marker, or a dot.
    fn draw_empty_cell(&self, grid: &Grid, cell: Cell, buffer: &mut Buffer) {
        let look = self.look;
        let [marker, _] = look.markers();
        let y = middle_row(grid.frame_area());
        let first_column = Position::new(grid.cell_interior(cell.index()).x, y);
        let is_shaded = buffer.cell(first_column).is_some_and(|drawn| drawn.symbol() != " ");
        let is_tiny = grid.height == 1 && grid.width < 3;
        let is_in_a_piece = self.overlay.and_then(|overlay| overlay.cut).is_some_and(|cut| {
            grid.height == 1 && cut.pieces().iter().any(|piece| piece.contains(cell.index()))
        });
        let (text, style) = if self.crossed_out == Some(cell) {
            (look.sign_unlike_mark(["×", "/"]), look.bold_style(Role::Bad))
        } else if (is_shaded && is_tiny) || is_in_a_piece {
            // A marker would hide all of the shading, or a piece's length.
            return;
        } else if marker != " " {
            (marker, look.quiet_style())
        } else if grid.has_dividers() {
            return;
        } else {
            // Without dividers, blank cells could not be counted.
            (look.sign_unlike_mark([".", "_"]), look.quiet_style())
        };
        draw_text(buffer, grid.centred_x(cell.index(), to_u16(width(text))), y, text, style);
    }

    /// Marks take their owner's colour. At the end the three are joined in the winner's, and the
    /// rest fade.
    fn draw_marked_cell(&self, grid: &Grid, cell: Cell, buffer: &mut Buffer) {
        let mut three = self.game.board().completed_cells();
        three.truncate(self.lit_winning_cells.unwrap_or(usize::MAX));
        let mut area = grid.cell_interior(cell.index());
        let owner = self.game.moves_with_boards().find(|ply| ply.cell == cell).map(|ply| ply.side);
        let style = match (self.game.winner(), owner) {
            (Some(winner), _) if three.contains(&cell) => self.look.side_style(winner).bold(),
            (Some(_), _) if self.lit_winning_cells.is_none() => FAINT,
            (_, Some(side)) => self.look.side_style(side).bold(),
            (_, None) => self.look.bold_style(Role::Frame),
        };
        let joins_the_next = three.contains(&cell) && three.last() != Some(&cell);
        if joins_the_next {
            area.width = grid.cell_pitch();
        }
        fill_area(buffer, area, " ", style.reversed());
        let [_, used] = self.look.markers();
        let x = grid.centred_x(cell.index(), to_u16(width(used)));
        draw_text(buffer, x, middle_row(area), used, style.reversed());
    }

    /// Draws a sign under each mark that says whose it is, and a triangle under the last one.
    fn draw_owner_signs(&self, grid: &Grid, buffer: &mut Buffer) {
        for ply in
            self.game.moves_with_boards().filter(|ply| grid.visible.contains(&ply.cell.index()))
        {
            let badge = self.look.side_badge(ply.side);
            let sign =
                if self.game.moves().last() == Some(&ply.cell) { "▲" } else { &badge.content };
            let x = grid.centred_x(ply.cell.index(), 1);
            draw_text(buffer, x, grid.frame_area().bottom() - 1, sign, badge.style);
        }
    }

    /// Writes into each empty cell whether it wins or loses, and in how many moves if there is
    /// room.
    fn draw_analysis(&self, grid: &Grid, analysis: &Analysis, buffer: &mut Buffer) {
        for cell in self.game.board().cells().filter(|cell| grid.visible.contains(&cell.index())) {
            let Some(outcome) = analysis.outcome_of(cell) else { continue };
            let mut text = self.look.sign_unlike_mark([outcome_symbol(outcome), "*"]).to_owned();
            if grid.width >= 3 && outcome != Outcome::GIVES_THREE_AWAY {
                text += &outcome.own_moves().to_string();
            }
            let x = grid.centred_x(cell.index(), to_u16(width(&text)));
            draw_text(
                buffer,
                x,
                middle_row(grid.frame_area()),
                &text,
                self.look.outcome_style(outcome),
            );
        }
    }
}

impl Widget for &BoardView<'_> {
    /// Draws the board in layers: the numbers, the walls, the guide, the cells, the cursor, the
    /// owners' signs and the analysis.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let grid = self.grid_in(area);
        let board = self.game.board();
        let mover = self.game.turn();
        let cursor_style = look.side_style(mover).bold();

        let mut named = Vec::new();
        if let Some(cursor) = self.cursor {
            named.push((cursor, cursor_style));
        }
        if let Some(reply) = self.overlay.and_then(|overlay| overlay.tried?.reply) {
            named.push((reply, look.side_style(mover.other()).bold()));
        }
        Ruler { look, grid: &grid, always_numbered: &named }.render(area, buffer);
        frame::draw_cell_walls(look, &grid, board, buffer);
        if let Some(mut overlay) = self.overlay {
            // Cells of one row have no room for both the pieces and the answers.
            if grid.height == 1 && self.analysis.is_some() {
                overlay.cut = None;
            }
            OverlayView { look, grid: &grid, overlay, mover }.render(area, buffer);
        }
        for cell in board.cells().filter(|cell| grid.visible.contains(&cell.index())) {
            if board.is_marked(cell) {
                self.draw_marked_cell(&grid, cell, buffer);
            } else {
                self.draw_empty_cell(&grid, cell, buffer);
            }
        }
        if let Some(cursor) = self.cursor {
            frame::draw_cursor(look, &grid, board, cursor, cursor_style, buffer);
        }
        self.draw_owner_signs(&grid, buffer);
        if let Some(analysis) = self.analysis {
            self.draw_analysis(&grid, analysis, buffer);
        }
    }
}

/// The board to be played on: its cells take clicks, and the terminal's cursor is on its own.
impl StatefulWidget for &BoardView<'_> {
    type State = Hotspots;

    /// Draws the board, and notes where the terminal's cursor goes. A click on a cell chooses it,
    /// and one beside the board moves the cursor.
    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        Widget::render(self, area, buffer);
        let grid = self.grid_in(area);
        if let Some(cursor) = self.cursor {
            let x = grid.centred_x(cursor.index(), self.marker_width());
            hotspots.cursor = Position::new(x, middle_row(grid.frame_area()));
        }
        hotspots.board = area;
        let frame = grid.frame_area();
        let left_of_frame = Rect { x: area.x, width: frame.x - area.x, ..frame };
        let right_of_frame =
            Rect { x: frame.right(), width: area.right() - frame.right(), ..frame };
        hotspots.add_click_target(left_of_frame, Command::Left);
        hotspots.add_click_target(right_of_frame, Command::Right);
        for cell in self.game.board().cells().filter(|cell| grid.visible.contains(&cell.index())) {
            let column = Rect::new(
                grid.cell_interior(cell.index()).x,
                area.y,
                grid.cell_pitch(),
                frame.height + 1,
            );
            hotspots.add_click_target(column, Action::ClickCell(cell));
        }
    }
}
