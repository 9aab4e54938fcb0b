//! The game itself.

use crate::solver::Outcome;

/// The rules, a paragraph a line. The first is the goal.
pub const RULES: &str = include_str!("../../assets/rules.txt");

/// "win in 3".
pub fn outcome(outcome: Outcome) -> String {
    format!("{} in {}", if outcome.is_win() { "win" } else { "loss" }, outcome.own_moves())
}
