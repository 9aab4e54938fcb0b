//! How long a game lasts under best play: a negamax over run lengths, cached per position.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::grundy::Grundy;
use super::runs::{Run, pieces_left_by_mark};
use crate::game::{Strip, set_bit_indices, to_byte};

/// How a game ends for the side to move under best play, with the number of plies (moves by
/// either side) that it still lasts. A better outcome compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The side to move completes three on the last of these plies.
    Win(u8),
    /// The other side does.
    Loss(u8),
}

impl Outcome {
    /// That of a move whose reply completes three.
    pub(crate) const GIVES_THREE_AWAY: Self = Self::Loss(2);

    /// Whether the side to move wins.
    pub fn is_win(self) -> bool {
        matches!(self, Self::Win(_))
    }

    /// The moves still to come, counting both sides.
    pub fn plies(self) -> u8 {
        let (Self::Win(plies) | Self::Loss(plies)) = self;
        plies
    }

    /// People count only their own moves.
    pub(crate) fn own_moves(self) -> usize {
        self.plies().div_ceil(2).into()
    }

    /// The outcome for the side that moved into this one.
    fn one_ply_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
        }
    }
}

impl Ord for Outcome {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Win(ours), Self::Win(theirs)) => theirs.cmp(ours),
            (Self::Loss(ours), Self::Loss(theirs)) => ours.cmp(theirs),
            _ => self.is_win().cmp(&other.is_win()),
        }
    }
}

impl PartialOrd for Outcome {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Run lengths in rising order, zeros first: the same for mirrored and shifted positions.
/// Runs lie five cells apart, so 40 cells hold seven, and the first slot is always spare.
type Lengths = [u8; 8];

#[derive(Debug, Default)]
pub struct Negamax {
    pub grundy: Grundy,
    cache: HashMap<Lengths, Outcome>,
}

impl Negamax {
    /// Each legal move's index and outcome, for a row of at most 40 cells.
    pub fn score_moves(&mut self, row: Strip) -> Vec<(usize, Outcome)> {
        let legal = if row.completed_mask() == 0 { row.empty_mask() } else { 0 };
        set_bit_indices(legal)
            .map(|at| (at, self.solve(row.with_mark(at)).one_ply_earlier()))
            .collect()
    }

    /// How the game on `row` ends for the side to move, under best play.
    pub fn solve(&mut self, row: Strip) -> Outcome {
        if row.completed_mask() != 0 {
            return Outcome::Loss(0);
        }
        if row.completing_mask() != 0 {
            return Outcome::Win(1);
        }
        let mut lengths = Lengths::default();
        for (slot, run) in lengths.iter_mut().zip(Run::all([row])) {
            *slot = to_byte(run.len);
        }
        lengths.sort_unstable();
        self.search(lengths)
    }

    /// The best outcome for the side to move, on a board whose runs have these `lengths`. It tries
    /// a mark on each cell of each run, and caches the result.
    fn search(&mut self, lengths: Lengths) -> Outcome {
        if let Some(&known) = self.cache.get(&lengths) {
            return known;
        }
        let total = self.grundy.total(lengths.map(usize::from));
        // An unsafe move is always there.
        let mut best = Outcome::GIVES_THREE_AWAY;
        for slot in (1..lengths.len()).filter(|&slot| lengths[slot] != lengths[slot - 1]) {
            let len = usize::from(lengths[slot]);
            for offset in 0..len.div_ceil(2) {
                let (left, right) = pieces_left_by_mark(len, offset);
                // The winner never needs a move that gives the win away.
                if total == 0 || total == self.grundy.total([len, left, right]) {
                    let mut next = lengths;
                    // The first slot is always empty, and the pieces take it and the run's own.
                    next[0] = to_byte(left);
                    next[slot] = to_byte(right);
                    next.sort_unstable();
                    best = best.max(self.search(next).one_ply_earlier());
                }
            }
        }
        self.cache.insert(lengths, best);
        best
    }
}
