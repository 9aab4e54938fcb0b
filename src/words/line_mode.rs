//! What line mode says of itself: how to use it, and why a line was no good.

use crate::game::Board;
use crate::text::{capital, list, quoted, sentence};

pub const TYPE_HELP: &str = "Type help for the words.";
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
    /// It is a word for another place.
    NotHere,
    TooLarge,
    NotANumber(String),
    /// What follows a word is wrong. This says why, as a clause.
    Argument(String),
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

/// The words for a screen reader, briefly.
pub fn spoken_help(place: Place) -> [&'static str; 2] {
    let here = match place {
        Place::Game => {
            "A number marks that cell. To look: board, last, runs, guide, values, hint, analysis. \
             This game: undo, redo, review, code."
        }
        Place::Drill => {
            "A number tries that cell. To look: board, last, runs, guide, values, hint. To skip: next."
        }
        Place::Quiz => "A number answers. To hear it again: guide. For help: hint. To skip: next.",
        Place::Solved => "To go on: next. To look back: board, review, code.",
    };
    [here, "Elsewhere: new, swap, ladder, resume, open, learn, puzzle, daily, stats, set. q quits."]
}

/// Why a line was no good, for a screen reader.
pub fn spoken_refusal(why: &Unclear) -> String {
    match why {
        Unclear::NotANumber(text) => {
            format!("{} is not one of the words. {TYPE_HELP}", quoted(text))
        }
        Unclear::Argument(_) => sentence(cause(why)),
        _ => format!("{}. {TYPE_HELP}", cause(why)),
    }
}

fn cause(why: &Unclear) -> String {
    match why {
        Unclear::NotText => "That line is not UTF-8 text".to_owned(),
        Unclear::TooLong => "That line is too long".to_owned(),
        Unclear::Empty => "That line is empty".to_owned(),
        Unclear::NotHere => "That word does nothing here".to_owned(),
        Unclear::TooLarge => "That number is too large".to_owned(),
        Unclear::NotANumber(text) => format!("{} is not a number", quoted(text)),
        Unclear::Argument(clause) => capital(clause),
    }
}

pub fn refusal(why: &Unclear, place: Place, board: Option<Board>) -> String {
    let why = cause(why);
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
