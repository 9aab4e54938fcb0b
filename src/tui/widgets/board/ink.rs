//! Putting the board's signs into the buffer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

/// Writes `text` in place of whatever is there, if that is on the screen.
pub fn draw_text(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.contains(Position::new(x, y)) {
        buffer.set_string(x, y, text, Style::reset().patch(style));
    }
}

/// Writes one of our own signs, if that place is on the screen.
pub fn draw_sign(buffer: &mut Buffer, x: u16, y: u16, sign: char, style: Style) {
    if let Some(cell) = buffer.cell_mut((x, y)) {
        cell.reset();
        cell.set_char(sign).set_style(style);
    }
}

/// Covers `area` with a sign that is one column wide.
pub fn fill_area(buffer: &mut Buffer, area: Rect, sign: &str, style: Style) {
    let sign = sign.chars().next().unwrap_or(' ');
    for at in area.positions() {
        draw_sign(buffer, at.x, at.y, sign, style);
    }
}

pub fn middle_row(area: Rect) -> u16 {
    area.y + area.height / 2
}
