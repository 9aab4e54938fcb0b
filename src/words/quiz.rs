//! The lessons' questions.

use super::guide::{runs_of, values};
use super::{Phrase, Tone};
use crate::coach::{Listed, Marking, Medium, Quiz, Sum, Way};
use crate::text::{capitalised, with_count};

pub fn title(quiz: &Quiz) -> String {
    let runs = runs_of(&Sum::of(quiz.board())).to_string();
    match quiz.question().by {
        Way::Moves => format!("Every move in {runs}"),
        Way::Columns => capitalised(&runs),
    }
}

pub fn question(quiz: &Quiz) -> String {
    match quiz.only_run() {
        Some(len) => format!("What is a run of {len} worth?"),
        None => "What is the total?".to_owned(),
    }
}

pub fn task(quiz: &Quiz, medium: Medium) -> Phrase {
    Tone::Strong.of(match (quiz.question().by, medium) {
        (Way::Moves, Medium::Drawn) => {
            "Count 0, 1, 2 and on. Answer with the first number that is missing under Value."
        }
        (Way::Moves, Medium::Spoken) => {
            "Count 0, 1, 2 and on. Answer with the first value that no move leaves."
        }
        (Way::Columns, _) => "What is the total?",
    })
}

pub fn hint(quiz: &Quiz, medium: Medium) -> &'static str {
    match (quiz.question().by, medium) {
        (Way::Moves, _) => {
            "Does a move leave value 0? Does one leave value 1? Stop at the first value that is missing."
        }
        (Way::Columns, Medium::Drawn) => {
            "Where a column has an odd number of dots, take the number above it. Add those numbers."
        }
        (Way::Columns, Medium::Spoken) => {
            "Split each value into 4, 2 and 1. Equal parts cancel in pairs. Add up the rest."
        }
    }
}

/// "runs of 1 and 3", or "nothing".
pub fn leaves(listed: &Listed) -> Phrase {
    if listed.leaves.lengths().is_empty() { "nothing".into() } else { runs_of(&listed.leaves) }
}

/// "The other 2 moves are mirror images of these."
pub fn mirrored(quiz: &Quiz) -> String {
    let others = quiz.board().safe_cells().len() - quiz.moves().len();
    format!("The other {} are mirror images of these.", with_count(others, "move"))
}

pub fn worth(listed: &Listed) -> Phrase {
    let start = Tone::Cell.of(format!("Cell {}", listed.cut.cell)) + " leaves " + leaves(listed);
    let total = Tone::Strong.of(listed.leaves.total());
    if listed.leaves.lengths().len() < 2 {
        start + ", worth " + total + "."
    } else {
        start + ", worth " + values(&listed.leaves) + ", which cancel to value " + total + "."
    }
}

pub fn marked(quiz: &Quiz, marking: &Marking, medium: Medium) -> Phrase {
    let why = match marking {
        Marking::Right(answer) => {
            let right = match quiz.only_run() {
                Some(len) => format!("Right: a run of {len} is worth {answer}. "),
                None => format!("Right: the total is {answer}. "),
            };
            return Tone::Good.of(right) + quiz.question().moral.get(medium);
        }
        Marking::Present(listed) => {
            Tone::Bad.of(format!("A move leaves value {}. ", listed.leaves.total())) + worth(listed)
        }
        Marking::NotSmallest { given, gap } => {
            Tone::Bad.of(format!("No move leaves value {given}, but start counting from 0. "))
                + format!("Does any move leave value {gap}?")
        }
        Marking::Column { column, dots } => wrong_column(*column, *dots, medium),
        Marking::PlainSum => {
            let pair =
                if medium == Medium::Drawn { "two dots in a column" } else { "two of a kind" };
            Tone::Bad.of("That is ordinary adding. ")
                + format!("Equal parts cancel: {pair} make none.")
        }
        Marking::TooLarge => {
            Tone::Bad.of("A total is made of 4, 2 and 1, so it is never more than 7.")
        }
    };
    why + " Try again."
}

fn wrong_column(column: u16, dots: usize, medium: Medium) -> Phrase {
    let count = match medium {
        Medium::Drawn => format!("Look under {column}: {}. ", with_count(dots, "dot")),
        Medium::Spoken => format!("Among the parts, {column} comes {}. ", with_count(dots, "time")),
    };
    let so = if dots == 0 {
        format!("So do not add {column}.")
    } else if dots.is_multiple_of(2) {
        format!("They cancel, so do not add {column}.")
    } else {
        format!("One is left over, so add {column}.")
    };
    Tone::Bad.of(count) + so
}
