//! Making puzzles: random positions, drawn until one is as deep and as narrow as asked.

use std::fmt::{self, Display};

use jiff::civil::Date;
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::game::{Board, BoardSize};
use crate::opponent::generator;
use crate::solver::{analyse, winning_share};

/// 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl Level {
    pub const EASIEST: Self = Self(1);
    pub const DAILY: Self = Self(3);
    pub const HARDEST: Self = Self(5);

    /// How many of their own moves the player needs.
    pub fn moves(self) -> usize {
        usize::from(self.0) + 2
    }

    pub fn harder(self) -> Self {
        Self::try_from(self.0 + 1).unwrap_or(self)
    }

    pub fn easier(self) -> Self {
        Self::try_from(self.0 - 1).unwrap_or(self)
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::EASIEST
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(level: u8) -> Result<Self, Self::Error> {
        let allowed = (Self::EASIEST.0..=Self::HARDEST.0).contains(&level);
        allowed.then_some(Self(level)).ok_or("a level is 1 to 5")
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Which puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// Without one, the player's own level.
    pub level: Option<Level>,
    pub seed: u64,
    pub daily: bool,
}

impl Request {
    /// The puzzle that everyone gets on `date`.
    pub fn daily(date: Date, level: Option<Level>) -> Self {
        let digits =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        Self { level: level.or(Some(Level::DAILY)), seed: digits.unsigned_abs(), daily: true }
    }
}

/// A position that the mover wins in `level.moves()`, where at most a third of the safe cells win.
pub fn generate(level: Level, seed: u64) -> Board {
    let mut rng = generator(seed);
    // rand's own sampling may change between releases, and the daily puzzle must not.
    let mut below = |bound: usize| (rng.next_u64() % bound as u64) as usize;
    loop {
        let Ok(size) = BoardSize::new(below(BoardSize::MAX.get()) + 1) else { continue };
        let mut board = Board::empty(size);
        for _ in 0..below(5) {
            let safe = board.safe_cells();
            if !safe.is_empty() {
                board = board.marked(safe[below(safe.len())]);
            }
        }
        let (winning, safe) = winning_share(board);
        let deep = || analyse(board).outcome().is_some_and(|end| end.own_moves() == level.moves());
        if winning > 0 && winning * 3 <= safe && deep() {
            return board;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::solver::Outcome;

    #[test]
    fn every_level_is_as_deep_and_narrow_as_promised_and_varies() {
        for level in 1..=5 {
            let boards: HashSet<Board> =
                (0..100).map(|seed| generate(Level(level), seed)).collect();
            for &board in &boards {
                let analysis = analyse(board);
                assert_eq!(analysis.outcome(), Some(Outcome::Win(2 * level + 3)), "{board}");
                assert!(analysis.winning_moves().len() * 3 <= board.safe_cells().len(), "{board}");
            }
            let sizes: HashSet<_> = boards.iter().map(|board| board.size()).collect();
            assert!(boards.len() >= 30 && sizes.len() >= 5, "{level}: {} {sizes:?}", boards.len());
        }
    }

    #[test]
    fn the_daily_puzzle_never_changes_for_a_date() {
        let on = |day| {
            generate(Level::DAILY, Request::daily(jiff::civil::date(2027, 1, day), None).seed)
        };
        assert_eq!(on(1).to_string(), "......O...O...............O..........O");
        assert_ne!(on(1), on(2));
    }
}
