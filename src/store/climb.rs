//! What a won game did on the ladder.

use super::Stats;
use crate::game::Side;
use crate::session::{Aid, Purpose, Record, Rung};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Climb {
    /// It was the first win of this rung.
    Won(Rung),
    /// That, and no rung is left.
    Completed,
    AlreadyWon,
    NotCounted(Aid),
}

impl Climb {
    /// `stats` has to have the game. One that was not played for the ladder is news only if it won
    /// a rung all the same.
    pub fn of(record: &Record, purpose: Purpose, stats: &Stats) -> Option<Self> {
        let rung =
            Rung::of(record.setup()).filter(|_| record.game.winner() == Some(Side::Player))?;
        match (record.aid, stats.wins_on(rung)) {
            (None, 1) if stats.rungs_won() == Rung::COUNT => Some(Self::Completed),
            (None, 1) => Some(Self::Won(rung)),
            _ if purpose != Purpose::Rung(rung) => None,
            (Some(aid), 0) => Some(Self::NotCounted(aid)),
            _ => Some(Self::AlreadyWon),
        }
    }
}
