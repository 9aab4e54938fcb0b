//! The board as the settings would show it.

use ratatui::layout::Rect;
use ratatui::widgets::Clear;

use crate::game::{Board, Game, Side};
use crate::settings::Settings;
use crate::tui::widgets::{
    BoardView, Grid, Look, MARGIN, Panel, Surface, draw_titled_frame, tallest_tile_height,
};

/// Draws a sample game with these `settings` in a frame, if `area` has room for one.
pub fn draw_preview(surface: &mut Surface, area: Rect, settings: &Settings) {
    const MOVES: [usize; 2] = [2, 5];
    const CURSOR: usize = 3;
    let empty = Board::empty(settings.start.size());
    let Ok(game) = Game::replay(empty, Side::Player, &MOVES) else { return };
    let board = BoardView::new(Look { settings }, &game, game.board().cell(CURSOR).ok());
    let room_for_tile = area.height.saturating_sub(Grid::ROWS_AROUND_CELLS + Panel::FRAME_ROWS);
    if room_for_tile == 0 {
        return;
    }
    let height = tallest_tile_height(&board, area, room_for_tile)
        + Grid::ROWS_AROUND_CELLS
        + Panel::FRAME_ROWS;
    let mut inside = draw_titled_frame(surface, Rect { height, ..area }, "Preview");
    // The longest rows need the columns of the frame's sides, as they do in a game.
    if !board.grid_in(inside).has_dividers() {
        inside = Rect { y: inside.y, height: inside.height, ..area.outer(MARGIN) };
        surface.render(Clear, inside);
    }
    surface.render(&board, inside);
}
