//! The widgets that every screen shares.

mod board;
mod grid;
mod moves;
mod players;
mod ruler;

pub use board::BoardView;
pub use grid::Grid;
pub use moves::{Moves, strip};
pub use players::Players;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

/// Writes `text` in place of whatever is there, if that is on the screen.
fn put(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.contains(Position::new(x, y)) {
        buffer.set_string(x, y, text, Style::reset().patch(style));
    }
}

/// As `put`, for one of our own signs. A board has hundreds, and they need no measuring.
fn dot(buffer: &mut Buffer, x: u16, y: u16, sign: char, style: Style) {
    if let Some(cell) = buffer.cell_mut((x, y)) {
        cell.reset();
        cell.set_char(sign).set_style(style);
    }
}
