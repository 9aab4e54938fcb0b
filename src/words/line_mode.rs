//! What line mode says on standard error. Its standard output is a fixed format, and not here.

use super::guide::ON_OFFER;
use super::quiz;
use crate::coach::guide::{Figure, Taught};
use crate::coach::puzzle::Level;
use crate::coach::quiz::{Asks, Quiz};
use crate::coach::sum::{COLUMNS, Sum};
use crate::game::{Board, BoardSize, Cell, number};
use crate::solver::Run;
use crate::text::{list, quoted};

pub const ASK_GUIDE: &str = "type guide";
pub const HINT_AGAIN: &str = "Type hint again for the cell.";
pub const UNDONE: &str = "Undone.";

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
pub enum Unclear<'a> {
    NotText,
    TooLong,
    Empty,
    NothingToUndo,
    NothingToSkip,
    TooLarge,
    NotANumber(&'a str),
}

pub fn how_to(place: Place) -> &'static str {
    match place {
        Place::Game => "Type a cell number, guide, hint, undo, board, help, or q to quit.",
        Place::Drill => "Type a cell number, hint, next to skip, help, or q to quit.",
        Place::Quiz => "Type a number, hint, next to skip, help, or q to quit.",
        Place::Solved => "Type next to go on, or q to quit.",
    }
}

/// The words that can be typed there.
pub fn help(place: Place) -> Vec<&'static str> {
    let moving = [
        "A number marks that cell.",
        "guide says which cells are safe, and what follows from that.",
        "guide and a number says what a mark on that cell would leave.",
        "hint gives the idea, and the second time the cell.",
    ];
    let own = match place {
        Place::Game => [&moving[..], &["undo takes back your move."]].concat(),
        Place::Drill => [&moving[..], &["next skips this one."]].concat(),
        Place::Quiz => vec![
            "A number answers.",
            "guide says the question again.",
            "hint says how to work it out.",
            "next skips this lesson.",
        ],
        Place::Solved => vec!["next goes on."],
    };
    [
        own,
        vec![
            "board prints the board, and says which cells are marked.",
            "help lists these words.",
            "q quits.",
        ],
    ]
    .concat()
}

pub fn refusal(why: Unclear, place: Place, size: BoardSize) -> String {
    let why = match why {
        Unclear::NotText => "That line is not UTF-8 text",
        Unclear::TooLong => "That line is too long",
        Unclear::Empty => "That line is empty",
        Unclear::NothingToUndo => "There is nothing to undo",
        Unclear::NothingToSkip => "Only lessons and puzzles have a next",
        Unclear::TooLarge => "That number is off the board",
        Unclear::NotANumber(text) => &format!("{} is not a number", quoted(text)),
    };
    match place {
        Place::Game | Place::Drill => format!("{why}; type a cell from 1 to {size}."),
        Place::Quiz => format!("{why}; type your answer, or help."),
        Place::Solved => how_to(place).to_owned(),
    }
}

/// The position in words, for a screen reader.
pub fn describe(board: Board) -> String {
    let marked = list(board.cells().filter(|&cell| board.is_marked(cell)), "and");
    let marks =
        if marked.is_empty() { "all empty".to_owned() } else { format!("marked at {marked}") };
    format!("The board has {} cells, {marks}.", board.size())
}

/// What the full screen draws of the method, as far as that is `taught`.
pub fn position(board: Board, taught: Taught) -> Vec<String> {
    let total = Sum::of(board).total();
    let total = (taught == Taught::Everything).then(|| format!("Total {total} ({}).", dots(total)));
    runs(board, taught).into_iter().chain(total).collect()
}

/// That, with the rest of the guide.
pub fn guide(board: Board, taught: Taught) -> Vec<String> {
    if board.has_three_on_offer() {
        return vec![ON_OFFER.to_owned()];
    }
    let (shaded, table) = (list(board.unsafe_cells(), "and"), Sum::of(board).table());
    let values =
        Vec::from_iter(table.iter().map(|(len, value)| format!("{len}={value}"))).join(", ");
    let more = [
        (taught == Taught::Everything).then(|| "Leave a total of 0, and you win.".to_owned()),
        (taught >= Taught::Values && !table.is_empty())
            .then(|| format!("Values by length: {values}.")),
        (taught >= Taught::Cuts && !table.is_empty())
            .then(|| "Type guide and a number for what that cell would leave.".to_owned()),
    ];
    let shaded = (!shaded.is_empty()).then(|| format!("Not safe: {shaded}."));
    shaded.into_iter().chain(position(board, taught)).chain(more.into_iter().flatten()).collect()
}

/// A question, with what its picture shows.
pub fn question(quiz: &Quiz) -> Vec<String> {
    let (text, question) = (quiz.question.text.clone(), quiz::question(quiz));
    if quiz.asks == Asks::Total {
        return [runs(quiz.board(), Taught::Everything), vec![text, question]].concat();
    }
    let moves = quiz.moves().into_iter().map(|cut| quiz::worth(cut).to_string());
    let rest = [quiz::mirrored(quiz), quiz::rule(quiz, false).to_string(), question];
    [text, format!("{}:", quiz::title(quiz))].into_iter().chain(moves).chain(rest).collect()
}

pub fn practice(level: Level) -> String {
    format!("Puzzle at level {level}")
}

pub fn to_share(line: &str) -> String {
    format!("To share: {line}")
}

fn runs(board: Board, taught: Taught) -> Vec<String> {
    let runs = Figure::new(board, Cell::FIRST, taught).runs();
    let run = |(run, value): (&Run, u16)| {
        let start = format!("Run of {} on {}", run.len, cells(*run));
        match taught {
            Taught::Everything => format!("{start}: value {value} ({}).", dots(value)),
            Taught::Values => format!("{start}: value {value}."),
            _ => format!("{start}."),
        }
    };
    match taught {
        Taught::Rules => Vec::new(),
        _ if runs.is_empty() => vec!["No cell is safe.".to_owned()],
        Taught::SafeCells => vec![format!("Safe: {}.", list(runs.into_iter().map(cells), "and"))],
        _ => runs.iter().zip(Sum::of(board).values()).map(run).collect(),
    }
}

fn cells(run: Run) -> String {
    match (number(run.start), run.end()) {
        (first, last) if first == last => format!("cell {first}"),
        (first, last) => format!("cells {first} to {last}"),
    }
}

fn dots(value: u16) -> String {
    let columns = Vec::from_iter(COLUMNS.into_iter().filter(|column| value & column != 0));
    match columns.len() {
        0 => "no dot".to_owned(),
        1 => format!("a dot under {value}"),
        _ => format!("dots under {}", list(columns, "and")),
    }
}
