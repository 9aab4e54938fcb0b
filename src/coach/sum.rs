//! A position as the method sees it: the lengths of its runs.

use std::collections::BTreeSet;

use crate::game::Board;
use crate::solver::{run_value, runs_on};

/// What each column of a sum counts. No run on a board is worth more than all three.
pub const COLUMNS: [u16; 3] = [4, 2, 1];

/// Any mark uses up a run of this length or less.
pub const LONGEST_ONE_MOVE_RUN: usize = 3;

/// The lengths of a board's runs, from the left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunLengths(pub Vec<usize>);

/// How a position that is lost for the side to move looks, easiest to see first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LosingPattern {
    NoSafeCell,
    /// Each run has a twin.
    EqualPairs,
    /// Each run lasts one move.
    ShortRuns,
    /// The values cancel in pairs.
    EqualValues,
    /// Only the columns show it.
    Balanced,
}

impl RunLengths {
    pub fn of_board(board: Board) -> Self {
        Self(runs_on(board).iter().map(|run| run.len).collect())
    }

    pub fn lengths(&self) -> &[usize] {
        &self.0
    }

    pub fn values(&self) -> impl Iterator<Item = u16> {
        self.0.iter().map(|&len| run_value(len))
    }

    pub fn total(&self) -> u16 {
        self.values().fold(0, |total, value| total ^ value)
    }

    pub fn longest(&self) -> usize {
        self.0.iter().copied().max().unwrap_or(0)
    }

    /// The lengths up to the longest run's, in order, with `None` wherever some are skipped. Where
    /// there is `room` for only a few, they are those nearest to the runs and to a move's `pieces`.
    pub fn lengths_to_look_up(&self, pieces: &[usize], room: usize) -> Vec<Option<usize>> {
        let distance = |len: usize, to: &[usize]| to.iter().map(|other| other.abs_diff(len)).min();
        let needed = [pieces, self.lengths()].concat();
        let mut lengths: Vec<usize> = (1..=self.longest()).collect();
        lengths.sort_by_key(|&len| (distance(len, &needed), !pieces.contains(&len)));
        lengths.truncate(room);
        while with_gaps(&lengths).len() > room {
            lengths.pop();
        }
        with_gaps(&lengths)
    }

    /// What kind of trap it is, given that its total is 0.
    pub fn losing_pattern(&self) -> LosingPattern {
        if self.0.is_empty() {
            LosingPattern::NoSafeCell
        } else if are_all_paired(self.0.clone()) {
            LosingPattern::EqualPairs
        } else if self.longest() <= LONGEST_ONE_MOVE_RUN {
            LosingPattern::ShortRuns
        } else if are_all_paired(self.values().filter(|&value| value > 0).collect()) {
            LosingPattern::EqualValues
        } else {
            LosingPattern::Balanced
        }
    }
}

/// The parts of `value`, the biggest first.
pub fn columns_of_value(value: u16) -> Vec<u16> {
    COLUMNS.into_iter().filter(|column| value & column != 0).collect()
}

fn are_all_paired<T: Ord>(mut items: Vec<T>) -> bool {
    items.sort_unstable();
    items.chunks(2).all(|pair| matches!(pair, [first, second] if first == second))
}

/// `lengths` in rising order, with `None` before each that does not follow on.
fn with_gaps(lengths: &[usize]) -> Vec<Option<usize>> {
    let mut row = Vec::new();
    for &len in BTreeSet::from_iter(lengths) {
        if len > 1 && !lengths.contains(&(len - 1)) {
            row.push(None);
        }
        row.push(Some(len));
    }
    row
}
