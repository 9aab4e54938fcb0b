//! The board as `--plain` prints it. Scripts read this, so it never changes.

use crate::game::Board;
use crate::settings::{Marker, Settings};
use crate::text::{pad, width};

/// Two lines of ruler, for the tens and the units, and the framed row.
pub fn drawing(board: Board, settings: &Settings) -> String {
    let [empty, used] = settings.markers().map(Marker::as_str);
    let columns = width(empty).max(width(used));
    let mut tens = String::new();
    let mut units = String::new();
    let mut row = String::from("#");
    for cell in board.cells() {
        tens += &format!(" {:<columns$}", cell.number() / 10);
        units += &format!(" {:<columns$}", cell.number() % 10);
        row += &pad(if board.is_marked(cell) { used } else { empty }, columns);
        row += "#";
    }
    let frame = "#".repeat(board.size().get() * (columns + 1) + 1);
    [tens.trim_end(), units.trim_end(), &frame, &row, &frame].join("\n")
}
