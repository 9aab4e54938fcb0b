//! Which rungs are won.

use crate::game::Side;
use crate::session::{Aid, Purpose, Record, Rung};

/// How often each rung was won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder([usize; Rung::COUNT]);

/// What a won game did on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Climb {
    /// It was the first win of this rung.
    Won(Rung),
    /// That, and no rung is left.
    Completed,
    AlreadyWon,
    NotCounted(Aid),
}

impl Ladder {
    /// The rung that this game was a win on, whatever it was played for and with whatever help.
    pub fn rung_of(record: &Record) -> Option<Rung> {
        (record.game.winner() == Some(Side::Player)).then(|| Rung::of(record.setup()))?
    }

    pub(super) fn add(&mut self, record: &Record) {
        if let Some(rung) = Self::rung_of(record).filter(|_| record.aid.is_none()) {
            self.0[rung.index()] += 1;
        }
    }

    pub fn has_won(&self, rung: Rung) -> bool {
        self.0[rung.index()] > 0
    }

    pub fn won(&self) -> usize {
        Rung::all().filter(|&rung| self.has_won(rung)).count()
    }

    /// The first rung from `from` on that is still open, going round.
    pub fn open_rung(&self, from: Rung) -> Option<Rung> {
        Rung::all().cycle().skip(from.index()).take(Rung::COUNT).find(|&rung| !self.has_won(rung))
    }

    /// For a game that has been added. One that was not played for the ladder is news only if it
    /// won a rung all the same.
    pub fn climb(&self, record: &Record, purpose: Purpose) -> Option<Climb> {
        let rung = Self::rung_of(record)?;
        match (record.aid, self.0[rung.index()]) {
            (None, 1) if self.won() == Rung::COUNT => Some(Climb::Completed),
            (None, 1) => Some(Climb::Won(rung)),
            _ if purpose != Purpose::Rung(rung) => None,
            (Some(aid), 0) => Some(Climb::NotCounted(aid)),
            (_, wins) => (wins > 0).then_some(Climb::AlreadyWon),
        }
    }
}
