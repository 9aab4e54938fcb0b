//! What line mode says on standard error. Its standard output is a fixed format, and not here.

use crate::game::{Board, BoardSize};
use crate::text::{list, quoted};

pub const HOW_TO: &str = "Type a cell number, guide, hint, undo, or q to quit.";
pub const ASK_GUIDE: &str = "type guide";
pub const HINT_AGAIN: &str = "Type hint again for the cell.";
pub const UNDONE: &str = "Undone.";

/// Why a line is no move.
pub enum Unclear<'a> {
    NotText,
    TooLong,
    Empty,
    NothingToUndo,
    TooLarge,
    NotANumber(&'a str),
}

pub fn refusal(why: Unclear, size: BoardSize) -> String {
    let why = match why {
        Unclear::NotText => "That line is not UTF-8 text",
        Unclear::TooLong => "That line is too long",
        Unclear::Empty => "That line is empty",
        Unclear::NothingToUndo => "There is nothing to undo",
        Unclear::TooLarge => "That number is off the board",
        Unclear::NotANumber(text) => &format!("{} is not a number", quoted(text)),
    };
    format!("{why}; type a cell from 1 to {size}.")
}

/// The position in words, for a screen reader.
pub fn describe(board: Board) -> String {
    let marked = list(board.cells().filter(|&cell| board.is_marked(cell)), "and");
    let marks =
        if marked.is_empty() { "all empty".to_owned() } else { format!("marked at {marked}") };
    format!("The board has {} cells, {marks}.", board.size())
}
