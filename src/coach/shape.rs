//! Shapes: sets of run lengths, and the boards that have them.

use crate::game::{Board, BoardSize};

/// A mark and the cells that it shades, between two runs.
const WALL: usize = 5;
/// How far a mark stands from the nearest cell of a run.
const MARK_TO_RUN: usize = 3;
/// The cells before the first run or after the last: none, or a mark 0 to 2 cells from the edge.
const ENDS: [usize; 4] = [0, 3, 4, 5];

/// At least two run lengths, in rising order, that fit on a board together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape(Vec<usize>);

impl Shape {
    /// The order matters: the puzzle of each seed and date depends on it.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = (1..=BoardSize::MAX.get()).map(|len| Self(vec![len])).collect();
        // Each shape in the list adds, at the list's end, the shapes that have one more run.
        let mut next = 0;
        while let Some(shape) = all.get(next).cloned() {
            let longest_run = shape.0[shape.0.len() - 1];
            for len in longest_run..=shape.spare_cells().saturating_sub(WALL) {
                let mut lengths = shape.0.clone();
                lengths.push(len);
                all.push(Self(lengths));
            }
            next += 1;
        }
        all.retain(|shape| shape.0.len() > 1);
        all
    }

    /// The shortest board with these runs.
    pub fn shortest_board(&self) -> Option<Board> {
        board_with_runs(&self.0, [0, 0])
    }

    /// Every order of the runs, with every pair of ends that fits.
    pub fn placements(&self) -> impl Iterator<Item = Board> {
        let ends = ENDS.into_iter().flat_map(|left| ENDS.map(|right| [left, right]));
        let orders = std::iter::successors(Some(self.0.clone()), |order| next_permutation(order));
        orders.flat_map(move |order| {
            ends.clone().filter_map(move |ends| board_with_runs(&order, ends))
        })
    }

    /// The cells that the longest board has beyond the shortest with these runs.
    fn spare_cells(&self) -> usize {
        BoardSize::MAX.get() - cells_spanned(&self.0)
    }
}

/// The cells from the start of the first run to the end of the last.
fn cells_spanned(lengths: &[usize]) -> usize {
    lengths.iter().sum::<usize>() + WALL * (lengths.len() - 1)
}

/// The board with runs of `lengths` between these ends, if one is long enough.
fn board_with_runs(lengths: &[usize], [left, right]: [usize; 2]) -> Option<Board> {
    let cells = left + cells_spanned(lengths) + right;
    let mut board = Board::empty(BoardSize::new(cells).ok()?);
    let mut start = left;
    // A mark stands before each run, and before a run of 0 that follows the last.
    for len in lengths.iter().chain([&0]) {
        if let Some(mark) = start.checked_sub(MARK_TO_RUN)
            && mark < cells
        {
            board = board.with_mark(board.cell_at_index(mark));
        }
        start += len + WALL;
    }
    Some(board)
}

/// The order that follows in a dictionary of them all.
fn next_permutation(order: &[usize]) -> Option<Vec<usize>> {
    let pivot = order.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let mut next = order.to_vec();
    let successor = order.iter().rposition(|&len| len > order[pivot])?;
    next.swap(pivot, successor);
    next[pivot + 1..].reverse();
    Some(next)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::coach::sum::RunLengths;

    #[test]
    fn each_placement_is_another_board_with_exactly_the_shapes_runs() {
        for shape in Shape::all().into_iter().step_by(7) {
            let mut seen = HashSet::new();
            for board in shape.placements() {
                let mut lengths = RunLengths::of_board(board).lengths().to_vec();
                lengths.sort_unstable();
                assert!(
                    lengths == shape.0 && !board.can_complete_three() && seen.insert(board),
                    "{board}"
                );
            }
        }
        assert_eq!(Shape(vec![1, 1, 4]).placements().count(), 3 * 16);
    }
}
