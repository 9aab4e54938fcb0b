//! The lessons' questions.

use super::guide::{joined, runs_of, values};
use super::{Phrase, Tone};
use crate::coach::guide::Cut;
use crate::coach::quiz::{Asks, Marking, Quiz};
use crate::coach::sum::{Sum, Trap};
use crate::text::{capital, count};

pub const HEADINGS: [&str; 3] = ["Move", "Leaves", "Worth"];
pub const TABLE: &str = "Your table";
pub const ANSWER: &str = "answer";

pub fn title(quiz: &Quiz) -> String {
    match quiz.asks {
        Asks::Value => format!("Every move in a run of {}", quiz.run()),
        Asks::Total => capital(&runs_of(&Sum::of(quiz.board())).to_string()),
    }
}

pub fn question(quiz: &Quiz) -> String {
    match quiz.asks {
        Asks::Value => format!("What is a run of {} worth?", quiz.run()),
        Asks::Total => "What is the total?".to_owned(),
    }
}

/// How to answer, with the moves `drawn` as a table or only said.
pub fn rule(quiz: &Quiz, drawn: bool) -> Phrase {
    Tone::Strong.of(match quiz.asks {
        Asks::Value if drawn => "A run is worth the smallest number, from 0, that is missing under \"Worth\". Which is it?",
        Asks::Value => "A run is worth the smallest number, from 0, that no move in it leaves.",
        Asks::Total => "What is the total?",
    })
}

pub fn hint(quiz: &Quiz) -> &'static str {
    match quiz.asks {
        Asks::Value => {
            "Does a move leave a 0? Then does one leave a 1? Stop at the first that none leaves."
        }
        Asks::Total => "Count the dots in each column. Add up the columns that have an odd number.",
    }
}

/// "1 and 3", or "nothing".
pub fn leaves(cut: Cut) -> Phrase {
    if cut.remains().is_empty() {
        "nothing".into()
    } else {
        joined(Tone::Run, cut.pieces().lengths())
    }
}

/// Why two pieces are worth 0.
pub fn cancelling(cut: Cut) -> &'static str {
    match (cut.remains().len(), cut.pieces().trap()) {
        (..2, _) => "",
        (_, Trap::EqualPairs) => "twins cancel",
        _ => "both 1: they cancel",
    }
}

pub fn mirrored(quiz: &Quiz) -> String {
    format!("The other {} mirror these.", count(quiz.run() / 2, "move"))
}

/// A move as a sentence.
pub fn worth(cut: Cut) -> Phrase {
    let start = Tone::Cell.of(format!("Cell {}", cut.cell)) + " leaves " + leaves(cut) + ", worth ";
    match cut.remains().len() {
        2 => start + values(&cut.pieces()) + format!(", which cancel to {}.", cut.pieces().total()),
        _ => start + Tone::Strong.of(cut.pieces().total()) + ".",
    }
}

pub fn marked(quiz: &Quiz, marking: Marking) -> Phrase {
    let why = match marking {
        Marking::Right(answer) => {
            let right = match quiz.asks {
                Asks::Value => format!("Right: a run of {} is worth {answer}. ", quiz.run()),
                Asks::Total => format!("Right: the total is {answer}. "),
            };
            return Tone::Good.of(right) + quiz.question.moral.as_str();
        }
        Marking::Present(given, cut) => {
            Tone::Bad.of(format!("{given} is not missing. ")) + worth(cut)
        }
        Marking::NotSmallest { given, gap } => {
            Tone::Bad.of(format!("{given} is missing, but is not the smallest. "))
                + format!("Does any move leave a {gap}?")
        }
        Marking::Column { column, dots } => {
            let so = match dots {
                0 => "So the total has none there.",
                _ if dots.is_multiple_of(2) => "They cancel, so the total has none there.",
                _ => "One is left over, so the total has it.",
            };
            Tone::Bad.of(format!("Look under {column}: {}. ", count(dots, "dot"))) + so
        }
        Marking::TooLarge => Tone::Bad.of("4, 2 and 1 make no more than 7."),
    };
    why + " Try again."
}
