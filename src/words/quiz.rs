//! The lessons' questions.

use super::guide::{runs_of, values};
use super::{Phrase, Tone};
use crate::coach::{Listed, Marking, Medium, Quiz, Sum, Way};
use crate::text::{capital, count};

pub fn title(quiz: &Quiz) -> String {
    let runs = runs_of(&Sum::of(quiz.board())).to_string();
    match quiz.question().by {
        Way::Moves => format!("Every move in {runs}"),
        Way::Columns => capital(&runs),
    }
}

pub fn question(quiz: &Quiz) -> String {
    match quiz.only_run() {
        Some(len) => format!("What is a run of {len} worth?"),
        None => "What is the total?".to_owned(),
    }
}

pub fn task(quiz: &Quiz) -> Phrase {
    Tone::Strong.of(match (quiz.question().by, quiz.only_run()) {
        (Way::Moves, Some(_)) => {
            "A run is worth the smallest value, from 0, that no move leaves. Which is it?"
        }
        (Way::Moves, None) => "Which is the smallest value, from 0, that no move leaves?",
        (Way::Columns, _) => "What is the total?",
    })
}

pub fn hint(quiz: &Quiz, medium: Medium) -> &'static str {
    match (quiz.question().by, medium) {
        (Way::Moves, _) => {
            "Does a move leave value 0? Does one leave value 1? Stop at the first that none leaves."
        }
        (Way::Columns, Medium::Drawn) => {
            "Count the dots in each column. Add up the columns that have an odd number."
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

/// "The other 2 moves mirror these."
pub fn mirrored(quiz: &Quiz) -> String {
    let others = quiz.board().safe_cells().len() - quiz.moves().len();
    format!("The other {} mirror these.", count(others, "move"))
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
            Tone::Bad.of(format!("No move leaves value {given}, but it is not the smallest. "))
                + format!("Does any leave value {gap}?")
        }
        Marking::Column { column, dots } => wrong_column(*column, *dots, medium),
        Marking::PlainSum => {
            let pair =
                if medium == Medium::Drawn { "two dots in a column" } else { "two of a kind" };
            Tone::Bad.of("That is the plain sum. ")
                + format!("Equal parts cancel: {pair} make none.")
        }
        Marking::TooLarge => Tone::Bad.of("Values 4, 2 and 1 build no more than 7."),
    };
    why + " Try again."
}

fn wrong_column(column: u16, dots: usize, medium: Medium) -> Phrase {
    let count = match medium {
        Medium::Drawn => format!("Look under {column}: {}. ", count(dots, "dot")),
        Medium::Spoken => format!("Among the parts, {column} comes {}. ", count(dots, "time")),
    };
    let so = if dots == 0 {
        "So the total has none."
    } else if dots.is_multiple_of(2) {
        "They cancel, so the total has none."
    } else {
        "One is left over, so the total has it."
    };
    Tone::Bad.of(count) + so
}
