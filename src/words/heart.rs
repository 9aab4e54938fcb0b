//! The lesson that asks for values from memory.

use super::guide::{runs_of, values};
use super::{Phrase, Tone};
use crate::coach::heart::{LONGEST_SHORT, Reach, Recall, Round};
use crate::coach::sum::Sum;
use crate::game::BoardSize;
use crate::solver::nim_value;
use crate::text::capital;

pub const NO_HINT: &str = "Guess if you have to. A miss shows the value, and is asked again.";

pub fn title(reach: Reach) -> String {
    match reach {
        Reach::Short => format!("Runs of 1 to {LONGEST_SHORT}, and those worth 0"),
        Reach::Long => format!("Runs of {} to {}", LONGEST_SHORT + 1, BoardSize::MAX),
    }
}

/// "5 of 10".
pub fn place(round: &Round) -> String {
    format!("{} of {}", round.number(), round.count())
}

pub fn question(round: &Round) -> String {
    format!("What is a run of {} worth?", round.asked())
}

/// The value that was asked for, and after a miss its neighbours'. `None` until there is an answer.
pub fn marked(round: &Round) -> Option<Phrase> {
    let fact = format!("a run of {} is worth {}.", round.asked(), nim_value(round.asked()));
    match round.recall() {
        Recall::Open => None,
        Recall::Right => Some(Tone::Good.of(format!("Right: {fact}"))),
        Recall::Missed => {
            let beside = Sum::of_lengths(round.neighbours());
            let are = if beside.lengths().len() == 1 { "is" } else { "are" };
            let runs = capital(&runs_of(&beside).to_string());
            let start = Tone::Bad.of(format!("No: {fact}")) + format!(" {runs} {are} worth ");
            Some(start + values(&beside) + ". It will come again.")
        }
    }
}

/// How a finished round went.
pub fn result(round: &Round) -> &'static str {
    match (round.has_miss(), round.reach()) {
        (false, Reach::Short) => "A clean round! The longer runs are next.",
        (false, Reach::Long) => "A clean round!",
        (true, Reach::Short) => "A round with no miss opens the longer runs.",
        (true, Reach::Long) => "Another round will bring other runs.",
    }
}

/// What the round after this one is.
pub fn sequel(round: &Round) -> &'static str {
    if round.next_reach() == round.reach() { "another round" } else { "longer runs" }
}
