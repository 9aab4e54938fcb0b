//! What a game starts from, and what it is for.

use serde::{Deserialize, Serialize};

use super::{MessageId, Rung};
use crate::game::{Board, Game, Side};
use crate::opponent::Opponent;
use crate::solver::mover_wins;

/// What a game starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub start: Board,
    pub first: Side,
    pub opponent: Opponent,
}

impl Setup {
    pub fn of(game: &Game, opponent: Opponent) -> Self {
        Self { start: game.start(), first: game.first_mover(), opponent }
    }

    /// Who wins with best play.
    pub fn favourite(self) -> Side {
        if mover_wins(self.start) { self.first } else { self.first.other() }
    }

    /// Whether a computer that plays its best beats the player from here.
    pub fn is_lost(self) -> bool {
        self.opponent != Opponent::Human && self.favourite() == Side::Opponent
    }

    pub fn swapped(self) -> Self {
        Self { first: self.first.other(), ..self }
    }

    pub fn is_person(self, side: Side) -> bool {
        side == Side::Player || self.opponent == Opponent::Human
    }
}

/// What a game is for. That decides its header, its aids and the game that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// One of a series against the same opponent.
    Free(Score),
    /// The real game that ends the course.
    Lessons,
    Rung(Rung),
    /// A game against a friend who is far away.
    Message(MessageId),
}

/// The games that each side has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score([u32; 2]);

impl Score {
    pub fn of(self, side: Side) -> u32 {
        self.0[side as usize]
    }

    pub fn add(&mut self, winner: Side) {
        self.0[winner as usize] = self.of(winner).saturating_add(1);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub setup: Setup,
    pub purpose: Purpose,
}

impl Plan {
    pub fn is_free(self) -> bool {
        matches!(self.purpose, Purpose::Free(_))
    }
}

impl From<Setup> for Plan {
    fn from(setup: Setup) -> Self {
        Self { setup, purpose: Purpose::Free(Score::default()) }
    }
}

impl From<Rung> for Plan {
    fn from(rung: Rung) -> Self {
        Self { setup: rung.setup(), purpose: Purpose::Rung(rung) }
    }
}
