//! The puzzles.

use super::game::outcome;
use super::{Phrase, Tone};
use crate::coach::puzzle::Level;
use crate::solver::Outcome;

pub const INTRO: &str =
    "Few cells win here. Find one, and play it out against the perfect opponent.";
pub const SOLVED: &str = "Solved";
pub const NEXT: &str = "Next puzzle";

pub fn title(daily: bool) -> Phrase {
    Tone::Strong.of(if daily { "Daily puzzle" } else { "Puzzle" })
}

pub fn standing(streak: usize, level: Level) -> Phrase {
    Tone::Faint.of(format!("streak {streak} · level {level}"))
}

pub fn task(left: Outcome) -> String {
    format!("Your move: {}", outcome(left))
}

pub fn result(slipped: bool, streak: usize) -> String {
    match slipped {
        true => "That was with help. A streak needs a first try.".to_owned(),
        false => format!("At the first try! Your streak is {streak}."),
    }
}
