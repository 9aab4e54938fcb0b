//! Making puzzles: a shape that is as deep and as narrow as asked, and one of its placements.
//!
//! Only raw numbers are drawn, because rand's own sampling may change between releases, and what a
//! seed or a date gives must not.

use std::cell::OnceCell;
use std::fmt::{self, Display};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::shape::Shape;
use super::sum::{Sum, Trap};
use crate::game::{Board, BoardSize};
use crate::opponent::{generator, next_seed};
use crate::solver::{is_won, outcome, winning_share};

const YEAR: usize = 366;
/// With fewer shapes than days, the daily goes through them this many times, placed anew.
const ROUNDS: usize = 32;

/// 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

/// What a player is ready for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Only the easiest puzzles that pairing solves.
    Pairing,
    Level(Level),
}

/// Which puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Without a level, the player's own.
    Practice { level: Option<Level>, seed: u64 },
    /// The one that everyone gets on a date.
    Daily { level: Level, date: Date },
}

impl Request {
    /// The daily of `date`, at its own level.
    pub fn daily(date: Date) -> Self {
        Self::Daily { level: Level::DAILY, date }
    }

    pub fn level(self, skill: Skill) -> Level {
        match (self, skill) {
            (Self::Practice { level: Some(level), .. } | Self::Daily { level, .. }, _)
            | (_, Skill::Level(level)) => level,
            (_, Skill::Pairing) => Level::EASIEST,
        }
    }

    pub fn date(self) -> Option<Date> {
        match self {
            Self::Practice { .. } => None,
            Self::Daily { date, .. } => Some(date),
        }
    }

    /// A position of two or more runs that the mover wins in `level.moves()`, where at most a
    /// third of the safe cells win.
    pub fn generate(self, skill: Skill) -> Board {
        let level = self.level(skill);
        let mut shapes = shapes(level);
        if matches!(self, Self::Practice { level: None, .. }) && skill == Skill::Pairing {
            shapes.retain(|shape| shape.packed().is_some_and(can_be_paired));
        }
        let seed = self.seed();
        let board = match self {
            Self::Daily { .. } if shapes.len() <= YEAR => round(&days(&shapes), seed).copied(),
            // One seed or day after another goes through all the shapes before any comes again.
            _ => round(&shapes, seed).and_then(|shape| {
                round(&Vec::from_iter(shape.placements()), next_seed(seed)).copied()
            }),
        };
        // Every level has shapes, and every shape a placement.
        board.unwrap_or(Board::empty(BoardSize::DEFAULT))
    }

    /// It decides the opponent's replies too.
    pub fn seed(self) -> u64 {
        match self {
            Self::Practice { seed, .. } => seed,
            Self::Daily { date, .. } => day_number(date),
        }
    }
}

/// The shapes of a level, in an order that looks random and never changes.
fn shapes(level: Level) -> Vec<Shape> {
    thread_local! {
        static FOUND: [OnceCell<Vec<Shape>>; Level::HARDEST.0 as usize] = Default::default();
    }
    FOUND.with(|found| found[usize::from(level.0 - 1)].get_or_init(|| find_shapes(level)).clone())
}

fn find_shapes(level: Level) -> Vec<Shape> {
    let fits = |board: Board| {
        let is_narrow = |(winning, safe)| winning * 3 <= safe;
        is_won(board)
            && outcome(board).own_moves() == level.moves()
            && is_narrow(winning_share(board))
    };
    let mut shapes = Shape::all();
    shapes.retain(|shape| shape.packed().is_some_and(fits));
    shuffle(&mut shapes, 0);
    shapes
}

fn can_be_paired(board: Board) -> bool {
    board
        .safe_cells()
        .into_iter()
        .any(|cell| Sum::of(board.marked(cell)).trap() == Trap::EqualPairs)
}

/// The positions that the days go round: all different, and more than a year's worth.
fn days(shapes: &[Shape]) -> Vec<Board> {
    let placed = |(seed, shape): (u64, &Shape)| {
        let mut boards: Vec<Board> = shape.placements().collect();
        shuffle(&mut boards, seed);
        boards
    };
    let placed: Vec<Vec<Board>> = (0..).zip(shapes).map(placed).collect();
    let days =
        (0..ROUNDS).flat_map(|round| placed.iter().filter_map(move |boards| boards.get(round)));
    days.copied().collect()
}

/// Whose daily it is at `time`. The day turns at midnight UTC, for everyone at once.
pub fn day_of(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

fn day_number(date: Date) -> u64 {
    date.duration_since(Date::MIN).as_hours().unsigned_abs() / 24
}

/// The item at `place`, counting round and round.
fn round<T>(items: &[T], place: u64) -> Option<&T> {
    items.get(place.checked_rem(items.len() as u64)? as usize)
}

fn shuffle<T>(items: &mut [T], seed: u64) {
    let mut rng = generator(seed);
    (1..items.len()).for_each(|at| items.swap(at, (rng.next_u64() % (at as u64 + 1)) as usize));
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::civil::date;

    use super::*;
    use crate::solver::{Outcome, analyse};

    fn practice(level: Option<u8>, seed: u64) -> Board {
        Request::Practice { level: level.map(Level), seed }.generate(Skill::Pairing)
    }

    #[test]
    fn each_level_has_its_number_of_shapes() {
        assert_eq!(
            [1, 2, 3, 4, 5].map(|level| shapes(Level(level)).len()),
            [19, 140, 445, 467, 118]
        );
    }

    #[test]
    fn every_level_is_as_deep_and_narrow_as_promised_and_varies() {
        for level in 1..=5 {
            let boards: Vec<Board> = (0..100).map(|seed| practice(Some(level), seed)).collect();
            for &board in &boards {
                let analysis = analyse(board);
                assert_eq!(analysis.outcome(), Some(Outcome::Win(2 * level + 3)), "{board}");
                assert!(analysis.winning_moves().len() * 3 <= board.safe_cells().len(), "{board}");
                assert!(Sum::of(board).lengths().len() >= 2, "{board}");
            }
            assert!(boards.windows(2).all(|pair| pair[0] != pair[1]));
            assert!(HashSet::<&Board>::from_iter(&boards).len() >= 75, "{level}");
        }
    }

    #[test]
    fn a_beginners_puzzles_are_solved_by_pairing() {
        for board in (0..20).map(|seed| practice(None, seed)) {
            let mut left =
                analyse(board).winning_moves().into_iter().map(|it| Sum::of(board.marked(it)));
            assert!(left.any(|sum| sum.trap() == Trap::EqualPairs), "{board}");
        }
    }

    #[test]
    fn no_daily_comes_again_within_a_year() {
        for shapes in (1..=5).map(|level| shapes(Level(level))).filter(|it| it.len() <= YEAR) {
            let days = days(&shapes);
            assert!(days.len() > YEAR && HashSet::<&Board>::from_iter(&days).len() == days.len());
        }
        assert_eq!(day_number(date(2027, 1, 1)), day_number(date(2026, 12, 31)) + 1);
    }

    #[test]
    fn the_daily_puzzle_never_changes_for_a_date() {
        let on = |day| {
            Request::Daily { level: Level::DAILY, date: date(2026, 12, day) }
                .generate(Skill::Pairing)
        };
        assert_eq!(on(25).to_string(), "....O..........................O");
        assert_ne!(on(25), on(26));
    }
}
