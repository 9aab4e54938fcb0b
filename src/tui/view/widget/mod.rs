//! The widgets that every screen shares.

mod board;
mod figure;
mod grid;
mod moves;
mod players;
mod ruler;
mod sum;

pub use board::BoardView;
pub use grid::Grid;
pub use moves::{Moves, strip};
pub use players::Players;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
pub use sum::ColumnSum;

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

/// Covers `area` with a sign that is one column wide.
fn fill(buffer: &mut Buffer, area: Rect, sign: &str, style: Style) {
    let sign = sign.chars().next().unwrap_or(' ');
    area.positions().for_each(|at| dot(buffer, at.x, at.y, sign, style));
}
