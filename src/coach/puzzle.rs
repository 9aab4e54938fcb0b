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
use super::sum::{LosingPattern, RunLengths};
use crate::game::{Board, BoardSize};
use crate::opponent::{next_seed, seeded_generator};
use crate::solver::{best_outcome, count_winning_and_safe_cells, mover_wins};

const HOURS_A_DAY: u64 = 24;
/// The most days in a year.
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
    pub fn moves_to_win(self) -> usize {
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
        if allowed { Ok(Self(level)) } else { Err("a level is 1 to 5") }
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a player is ready for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skill {
    pub level: Level,
    /// Whether they get puzzles that pairing does not solve.
    pub knows_values: bool,
}

/// Which puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRequest {
    /// Without a level, the player's own.
    Practice { level: Option<Level>, seed: u64 },
    /// The one that everyone gets on a date.
    Daily { level: Level, date: Date },
}

impl PuzzleRequest {
    pub fn daily(date: Date) -> Self {
        Self::Daily { level: Level::DAILY, date }
    }

    pub fn level(self, skill: Skill) -> Level {
        match self {
            Self::Practice { level: Some(level), .. } | Self::Daily { level, .. } => level,
            Self::Practice { level: None, .. } => skill.level,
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
    pub fn generate_board(self, skill: Skill) -> Board {
        let level = self.level(skill);
        let mut shapes = shapes_of_level(level);
        if matches!(self, Self::Practice { level: None, .. }) && !skill.knows_values {
            shapes.retain(|shape| shape.shortest_board().is_some_and(can_be_won_by_twins));
        }
        let seed = self.seed();
        let board = if self.date().is_some() && shapes.len() <= YEAR {
            item_wrapping_at(&daily_boards(&shapes), seed).copied()
        } else {
            board_for_seed(&shapes, seed)
        };
        // Every level has shapes, and every shape a placement.
        board.unwrap_or(Board::empty(BoardSize::DEFAULT))
    }

    /// The seed of the position, and of the opponent's replies.
    pub fn seed(self) -> u64 {
        match self {
            Self::Practice { seed, .. } => seed,
            Self::Daily { date, .. } => day_number(date),
        }
    }
}

/// The shapes of a level, in an order that looks random and never changes.
fn shapes_of_level(level: Level) -> Vec<Shape> {
    thread_local! {
        static FOUND: [OnceCell<Vec<Shape>>; Level::HARDEST.0 as usize] = Default::default();
    }
    let index = usize::from(level.0 - 1);
    FOUND.with(|found| found[index].get_or_init(|| find_shapes(level)).clone())
}

fn find_shapes(level: Level) -> Vec<Shape> {
    let mut shapes = Shape::all();
    shapes.retain(|shape| shape.shortest_board().is_some_and(|board| fits_level(board, level)));
    shuffle(&mut shapes, 0);
    shapes
}

/// Whether `board` is won in the level's moves, by at most a third of its safe cells.
fn fits_level(board: Board, level: Level) -> bool {
    if !mover_wins(board) || best_outcome(board).own_moves() != level.moves_to_win() {
        return false;
    }
    let (winning, safe) = count_winning_and_safe_cells(board);
    winning * 3 <= safe
}

/// The board for `seed`. One seed after another goes through all the shapes before any comes again.
fn board_for_seed(shapes: &[Shape], seed: u64) -> Option<Board> {
    let placements: Vec<Board> = item_wrapping_at(shapes, seed)?.placements().collect();
    item_wrapping_at(&placements, next_seed(seed)).copied()
}

fn can_be_won_by_twins(board: Board) -> bool {
    board.safe_cells().into_iter().any(|cell| {
        RunLengths::of_board(board.with_mark(cell)).losing_pattern() == LosingPattern::EqualPairs
    })
}

/// The positions that the days go round: all different, and more than a year's worth.
fn daily_boards(shapes: &[Shape]) -> Vec<Board> {
    let mut placements_of_each_shape = Vec::new();
    for (seed, shape) in (0..).zip(shapes) {
        let mut placements: Vec<Board> = shape.placements().collect();
        shuffle(&mut placements, seed);
        placements_of_each_shape.push(placements);
    }
    let mut days = Vec::new();
    for round in 0..ROUNDS {
        for placements in &placements_of_each_shape {
            if let Some(&board) = placements.get(round) {
                days.push(board);
            }
        }
    }
    days
}

/// Whose daily it is at `time`. The day turns at midnight UTC, for everyone at once.
pub fn utc_date_of(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

fn day_number(date: Date) -> u64 {
    date.duration_since(Date::MIN).as_hours().unsigned_abs() / HOURS_A_DAY
}

/// The item at `place`, counting round and round.
fn item_wrapping_at<T>(items: &[T], place: u64) -> Option<&T> {
    let index = place.checked_rem(items.len() as u64)?;
    items.get(usize::try_from(index).ok()?)
}

pub(super) fn shuffle<T>(items: &mut [T], seed: u64) {
    let mut rng = seeded_generator(seed);
    for index in 1..items.len() {
        let other = rng.next_u64() % (index as u64 + 1);
        items.swap(index, usize::try_from(other).unwrap_or(index));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::civil::date;

    use super::*;
    use crate::solver::{Outcome, analyse};

    fn practice(level: Option<u8>, seed: u64) -> Board {
        PuzzleRequest::Practice { level: level.map(Level), seed }.generate_board(Skill::default())
    }

    #[test]
    fn each_level_has_its_number_of_shapes() {
        assert_eq!(
            [1, 2, 3, 4, 5].map(|level| shapes_of_level(Level(level)).len()),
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
                assert!(RunLengths::of_board(board).lengths().len() >= 2, "{board}");
            }
            assert!(boards.windows(2).all(|pair| pair[0] != pair[1]));
            assert!(HashSet::<&Board>::from_iter(&boards).len() >= 75, "{level}");
        }
    }

    #[test]
    fn a_beginners_puzzles_are_solved_by_pairing() {
        for board in (0..20).map(|seed| practice(None, seed)) {
            let mut left = analyse(board)
                .winning_moves()
                .into_iter()
                .map(|it| RunLengths::of_board(board.with_mark(it)));
            assert!(left.any(|sum| sum.losing_pattern() == LosingPattern::EqualPairs), "{board}");
        }
    }

    #[test]
    fn no_daily_comes_again_within_a_year() {
        for shapes in
            (1..=5).map(|level| shapes_of_level(Level(level))).filter(|it| it.len() <= YEAR)
        {
            let days = daily_boards(&shapes);
            assert!(days.len() > YEAR && HashSet::<&Board>::from_iter(&days).len() == days.len());
        }
        assert_eq!(day_number(date(2027, 1, 1)), day_number(date(2026, 12, 31)) + 1);
    }

    #[test]
    fn the_daily_puzzle_never_changes_for_a_date() {
        let on = |day| {
            PuzzleRequest::Daily { level: Level::DAILY, date: date(2026, 12, day) }
                .generate_board(Skill::default())
        };
        assert_eq!(on(25).to_string(), "....O..........................O");
        assert_ne!(on(25), on(26));
    }
}
