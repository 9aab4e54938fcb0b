//! The opponents, and how each chooses its move.

use std::fmt::{self, Display};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::game::{Board, Cell};
use crate::solver::analyse;

/// `strong` sees this many plies ahead.
const STRONG_HORIZON: u8 = 6;

/// Who plays the other side. It prints as its name in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Any empty cell.
    Random,
    /// A winning cell if there is one, else any safe cell, else any cell.
    Careful,
    /// As `Perfect` when best play ends the game within 6 plies, else as `Careful`.
    Strong,
    /// The fastest win. When lost, the longest defence that is hardest to answer.
    Perfect,
    /// A second person, who chooses for themselves.
    Human,
}

impl Opponent {
    /// The levels of the computer, from the weakest.
    pub(crate) const COMPUTERS: [Self; 4] =
        [Self::Random, Self::Careful, Self::Strong, Self::Perfect];

    pub(crate) const ALL: [Self; 5] =
        [Self::Random, Self::Careful, Self::Strong, Self::Perfect, Self::Human];

    /// This opponent's move, or `None` for a person or a finished game. `seed` breaks ties: the
    /// same seed and board give the same move.
    pub fn choose(self, board: Board, seed: u64) -> Option<Cell> {
        // The board is part of the seed, so undoing or resuming does not change the reply.
        let mut rng = seeded_generator(next_seed(seed) ^ board.mark_bits());
        self.candidate_cells(board).choose(&mut rng).copied()
    }

    /// The cells that this opponent finds equally good. It picks one of them at random.
    fn candidate_cells(self, board: Board) -> Vec<Cell> {
        if board.is_over() {
            return Vec::new();
        }
        match self {
            Self::Human => Vec::new(),
            Self::Random => board.empty_cells(),
            Self::Careful => [board.completing_cells(), board.safe_cells(), board.empty_cells()]
                .into_iter()
                .find(|cells| !cells.is_empty())
                .unwrap_or_default(),
            Self::Strong => match analyse(board).outcome() {
                Some(end) if end.plies() <= STRONG_HORIZON => Self::Perfect.candidate_cells(board),
                _ => Self::Careful.candidate_cells(board),
            },
            Self::Perfect => analyse(board).strongest_moves(),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Careful => "careful",
            Self::Strong => "strong",
            Self::Perfect => "perfect",
            Self::Human => "human",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opponent| opponent.name() == name)
    }
}

impl Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The one generator that rand promises to keep the same on every system and in every release.
pub fn seeded_generator(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// The seed for whatever follows the game or puzzle of `seed`.
pub fn next_seed(seed: u64) -> u64 {
    seeded_generator(seed).next_u64()
}

/// A seed that differs from launch to launch. Unlike the system's generator, it cannot fail.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}
