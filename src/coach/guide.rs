//! The guide: the method drawn on a position, without the answer.

use std::ops::Range;

use serde::Deserialize;

use super::sum::RunLengths;
use crate::game::{Board, Cell};
use crate::solver::{Run, pieces_left_by_mark, runs_on};

/// How far the method has been taught. Each step adds a part to the guide, and its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Taught {
    Rules,
    /// The shading.
    SafeCells,
    /// The brackets.
    Runs,
    /// What a mark would use up.
    Cuts,
    /// The values, which cancel when they are equal.
    Values,
    /// The column sum.
    Everything,
}

/// What a mark on a safe cell does to its run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub cell: Cell,
    pub run: Run,
    /// The lengths that it leaves on either side, which may be 0.
    left: usize,
    right: usize,
}

impl Cut {
    /// `None` if the cell is not safe.
    pub fn at_cell(board: Board, cell: Cell) -> Option<Self> {
        let run = runs_on(board).into_iter().find(|run| run.contains(cell.index()))?;
        let (left, right) = pieces_left_by_mark(run.len, cell.index() - run.start);
        Some(Self { cell, run, left, right })
    }

    /// The indices of the cells that it uses up.
    pub fn used_cells(self) -> Range<usize> {
        self.run.start + self.left..self.run.end() - self.right
    }

    /// The runs that it leaves in place of its own: none, one or two.
    pub fn pieces(self) -> Vec<Run> {
        let sides = [
            Run { start: self.run.start, len: self.left },
            Run { start: self.used_cells().end, len: self.right },
        ];
        sides.into_iter().filter(|run| run.len > 0).collect()
    }

    /// Whether `other` is this cut, or its mirror image in the same run.
    pub fn is_same_or_mirror(self, other: Self) -> bool {
        let from_the_end =
            |cut: Self| (cut.cell.index() - cut.run.start).min(cut.run.end() - cut.cell.number());
        self.run == other.run && from_the_end(self) == from_the_end(other)
    }

    /// The lengths of the runs that it leaves.
    pub fn piece_lengths(self) -> RunLengths {
        RunLengths(self.pieces().iter().map(|run| run.len).collect())
    }

    /// Whether any cut in its run leaves a total of 0 on `board`.
    pub fn is_in_a_winning_run(self, board: Board) -> bool {
        let mut cells = (self.run.start..self.run.end()).map(|index| board.cell_at_index(index));
        cells.any(|cell| RunLengths::of_board(board.with_mark(cell)).total() == 0)
    }

    /// The runs of `board` that it does not touch.
    pub fn other_runs(self, board: Board) -> RunLengths {
        let others = runs_on(board).into_iter().filter(|&run| run != self.run);
        RunLengths(others.map(|run| run.len).collect())
    }
}

/// What is drawn on a board beside its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlay {
    /// The position that the player is asked about. A move that is only tried is not on it.
    pub board: Board,
    pub taught: Taught,
    pub cut: Option<Cut>,
    /// The run to look at.
    pub highlighted_run: Option<Run>,
    pub tried: Option<Tried>,
}

/// A move that is drawn but not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tried {
    pub cell: Cell,
    /// The reply that refutes it, if there is one.
    pub reply: Option<Cell>,
}

impl Overlay {
    pub fn new(board: Board, cursor: Cell, taught: Taught) -> Self {
        let shows_cut = taught >= Taught::Cuts && !board.can_complete_three();
        let cut = if shows_cut { Cut::at_cell(board, cursor) } else { None };
        Self { board, taught, cut, highlighted_run: None, tried: None }
    }

    pub fn has_brackets(self) -> bool {
        self.taught >= Taught::Runs || self.highlighted_run.is_some()
    }

    pub fn runs(self) -> Vec<Run> {
        runs_on(self.board)
    }

    /// With `cell` tried, and the pieces that it would leave once those have a name.
    pub fn with_tried_move(self, cell: Cell, reply: Option<Cell>) -> Self {
        let taught = if self.taught >= Taught::Runs { Taught::Cuts } else { self.taught };
        let cut = Self::new(self.board, cell, taught).cut;
        Self { cut, highlighted_run: None, tried: Some(Tried { cell, reply }), ..self }
    }

    /// The cells to show as lost. Where three can be completed there are none, because the winning
    /// cell is next to a mark too.
    pub fn shaded_cells(self) -> Vec<Cell> {
        let is_shaded = self.taught >= Taught::SafeCells && !self.board.can_complete_three();
        if is_shaded { self.board.unsafe_cells() } else { Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::BoardSize;

    #[test]
    fn a_cut_uses_three_cells_at_an_end_and_five_inside_and_leaves_what_the_rules_do() {
        for board in BoardSize::all().map(Board::empty) {
            for cell in board.cells() {
                let (cut, size) = (Cut::at_cell(board, cell).unwrap(), board.size().get());
                let to_end = cell.index().min(size - cell.number());
                assert_eq!(cut.used_cells().len(), 3 + to_end.min(2));
                assert_eq!(cut.piece_lengths(), RunLengths::of_board(board.with_mark(cell)));
            }
        }
    }
}
