//! The analysis: what each cell leads to.

use crate::solver::Outcome;

/// What taking a cell does for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Wins,
    Loses,
    /// The reply completes three.
    GivesAway,
}

impl Prospect {
    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(_) => Self::Wins,
            Outcome::Loss(2) => Self::GivesAway,
            Outcome::Loss(_) => Self::Loses,
        }
    }
}
