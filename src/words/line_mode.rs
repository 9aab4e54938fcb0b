//! What line mode says of itself: how to use it, and why a line was no good.

use crate::game::Board;
use crate::text::{list, quoted};

pub const NO_BOARD: &str = "This lesson has no board.";
pub const WAY_IN: &str = "The word guide gives the method, and the command learn teaches it.";

/// What a line is being read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Game,
    /// A lesson's or a puzzle's position.
    Drill,
    Quiz,
    /// After either, until the player goes on.
    Solved,
}

/// Why a line is no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unclear {
    NotText,
    TooLong,
    Empty,
    NothingToUndo,
    /// It is a word for another place.
    NotHere,
    TooLarge,
    NotANumber(String),
}

pub fn how_to(place: Place) -> &'static str {
    match place {
        Place::Game => "Type a cell number, runs, guide, hint, undo, board, help, or q to quit.",
        Place::Drill => "Type a cell number, hint, next to skip, help, or q to quit.",
        Place::Quiz => "Type a number, hint, next to skip, help, or q to quit.",
        Place::Solved => "Type next to go on, or q to quit.",
    }
}

/// The words that can be typed there.
pub fn help(place: Place) -> Vec<&'static str> {
    let mut lines = match place {
        Place::Game | Place::Drill => vec![
            "A number marks that cell.",
            "runs says where the runs of safe cells are, and guide adds their values.",
            "Either with a number says what a mark on that cell would leave.",
            "hint gives the idea, and the second time the cell.",
        ],
        Place::Quiz => vec![
            "A number answers.",
            "guide says the question again.",
            "hint says how to work it out.",
        ],
        Place::Solved => Vec::new(),
    };
    lines.push(match place {
        Place::Game => "undo takes back your move.",
        Place::Drill | Place::Quiz => "next skips this one.",
        Place::Solved => "next goes on.",
    });
    lines.push("board prints the board, and says which cells are marked.");
    lines.push("help lists these words.");
    lines.push("q quits.");
    lines
}

pub fn refusal(why: &Unclear, place: Place, board: Option<Board>) -> String {
    let why = match why {
        Unclear::NotText => "That line is not UTF-8 text",
        Unclear::TooLong => "That line is too long",
        Unclear::Empty => "That line is empty",
        Unclear::NothingToUndo => "There is nothing to undo",
        Unclear::NotHere => "That word does nothing here",
        Unclear::TooLarge => "That number is too large",
        Unclear::NotANumber(text) => &format!("{} is not a number", quoted(text)),
    };
    match (place, board) {
        (Place::Game | Place::Drill, Some(board)) => {
            format!("{why}; type a cell from 1 to {}.", board.size())
        }
        (Place::Solved, _) => how_to(place).to_owned(),
        _ => format!("{why}; type your answer, or help."),
    }
}

/// The position in words.
pub fn describe(board: Board) -> String {
    let marked = list(board.cells().filter(|&cell| board.is_marked(cell)), "and");
    let marks =
        if marked.is_empty() { "all empty".to_owned() } else { format!("marked at {marked}") };
    format!("The board has {} cells, {marks}.", board.size())
}
