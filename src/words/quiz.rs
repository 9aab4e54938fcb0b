//! The lessons' questions.

use super::guide::{runs_text, values_text};
use super::phrase::{as_example, as_task};
use super::{Phrase, Tone};
use crate::coach::{AnswerFeedback, ListedMove, Medium, QuestionKind, Quiz, RunLengths};
use crate::text::{capitalised, with_count};

pub fn question_title(quiz: &Quiz) -> String {
    let runs = runs_text(&RunLengths::of_board(quiz.board())).to_string();
    match quiz.question().by {
        QuestionKind::Moves => format!("Every move in {runs}"),
        QuestionKind::Columns => capitalised(&runs),
    }
}

pub fn question_text(quiz: &Quiz) -> String {
    match quiz.single_run_length() {
        Some(len) => format!("What is a run of {len} worth?"),
        None => "What is the total?".to_owned(),
    }
}

/// What a question opens with: its text, and any example.
pub fn introduction(quiz: &Quiz, medium: Medium) -> Vec<Phrase> {
    let question = quiz.question();
    let mut phrases = vec![question.text.for_medium(medium).into()];
    phrases.extend(question.example.as_deref().map(as_example));
    phrases
}

pub fn task_text(quiz: &Quiz) -> Phrase {
    as_task(match quiz.question().by {
        QuestionKind::Moves => "give the smallest value that no move leaves.",
        QuestionKind::Columns => "give the total of these runs.",
    })
}

/// How to work out the answer to the open question.
pub fn hint_text(quiz: &Quiz) -> &'static str {
    match quiz.question().by {
        QuestionKind::Moves => {
            "Does a move leave value 0? Does one leave value 1? Stop at the first value that is missing."
        }
        QuestionKind::Columns => {
            "Split each value into parts of 4, 2 and 1. Equal parts cancel in pairs. Add up the rest."
        }
    }
}

/// "runs of 1 and 3", or "no run".
pub fn what_move_leaves(listed_move: &ListedMove) -> Phrase {
    if listed_move.runs_after.lengths().is_empty() {
        "no run".into()
    } else {
        runs_text(&listed_move.runs_after)
    }
}

/// A sentence on what a `listed_move` move leaves, and what that is worth.
pub fn move_with_value(listed_move: &ListedMove) -> Phrase {
    let start = Tone::Cell.phrase(format!("Cell {}", listed_move.cut.cell))
        + " leaves "
        + what_move_leaves(listed_move);
    let total = Tone::Strong.phrase(listed_move.runs_after.total());
    if listed_move.runs_after.lengths().is_empty() {
        start + ", which is value " + total + "."
    } else if listed_move.runs_after.lengths().len() == 1 {
        start + ", worth " + total + "."
    } else {
        start
            + ", worth "
            + values_text(&listed_move.runs_after)
            + ", which cancel to value "
            + total
            + "."
    }
}

/// Says that an answer was right and what it shows, or explains the mistake.
pub fn answer_feedback(quiz: &Quiz, feedback: &AnswerFeedback, medium: Medium) -> Phrase {
    let why = match feedback {
        AnswerFeedback::Right(answer) => {
            let right = match quiz.single_run_length() {
                Some(len) => format!("Right: a run of {len} is worth {answer}. "),
                None => format!("Right: the total is {answer}. "),
            };
            return Tone::Good.phrase(right) + quiz.question().moral.for_medium(medium);
        }
        AnswerFeedback::LeftByMove(listed_move) => {
            Tone::Bad.phrase(format!("A move leaves value {}. ", listed_move.runs_after.total()))
                + move_with_value(listed_move)
        }
        AnswerFeedback::NotSmallest { given, gap } => {
            Tone::Bad.phrase(format!("No move leaves value {given}, but start counting from 0. "))
                + format!("Does any move leave value {gap}?")
        }
        AnswerFeedback::Column { column, count } => wrong_column_feedback(*column, *count),
        AnswerFeedback::PlainSum => {
            Tone::Bad.phrase("That is ordinary adding. ") + "Equal parts cancel in pairs."
        }
        AnswerFeedback::TooLarge => {
            Tone::Bad.phrase("A total is made of 4, 2 and 1, so it is never more than 7.")
        }
    };
    why + " Try again."
}

/// Explains a `part` of the sum that the answer got wrong. It is in `count` of the values.
fn wrong_column_feedback(part: u16, count: usize) -> Phrase {
    if count == 0 {
        return Tone::Bad.phrase(format!("No value has the part {part}. ")) + "So do not add it.";
    }
    let so = if count.is_multiple_of(2) {
        format!("They cancel, so do not add {part}.")
    } else {
        format!("One is left over, so add {part}.")
    };
    Tone::Bad.phrase(format!("The part {part} comes {}. ", with_count(count, "time"))) + so
}
