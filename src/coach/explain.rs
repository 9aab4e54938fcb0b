//! Why a move wins or loses.

use super::guide::{Cut, Taught};
use super::sum::RunLengths;
use crate::game::{Board, Cell};
use crate::solver::{Run, analyse, run_value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinningMove {
    pub cell: Cell,
    /// `None` if it completes three.
    pub winning_cut: Option<WinningCut>,
    /// How many more of the mover's own moves it takes than the fastest win, where that is to be said.
    pub extra_moves: usize,
}

/// How a move brings the total to 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinningCut {
    pub cut: Cut,
    pub runs_before: RunLengths,
    pub runs_after: RunLengths,
    /// It takes the centre of an empty board, or mirrors the last move.
    pub is_symmetric: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LosingMove {
    pub cell: Cell,
    /// The reply that refutes it.
    pub reply: Cell,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    MissesThree,
    GivesThree,
    /// It leaves these runs, whose total is not 0.
    Leaves(RunLengths),
}

/// Of the strongest moves, the one that is easiest to find and to explain.
pub fn clearest_move(board: Board) -> Option<Cell> {
    let difficulty = |&cell: &Cell| {
        let after = board.with_mark(cell);
        let is_lopsided = !after.is_symmetric();
        // The lessons look for a run whose value goes down.
        let raises_a_value = WinningCut::at_cell(board, cell)
            .is_some_and(|method| method.wanted_value() > method.run_value());
        // The first difference decides. False comes before true, and easy patterns before hard ones.
        (is_lopsided, RunLengths::of_board(after).losing_pattern(), raises_a_value)
    };
    analyse(board).strongest_moves().into_iter().min_by_key(difficulty)
}

impl WinningCut {
    /// Describes what a mark on `cell` does to the runs of `board`. `None` if the cell is not safe.
    fn at_cell(board: Board, cell: Cell) -> Option<Self> {
        let cut = Cut::at_cell(board, cell)?;
        let after = board.with_mark(cell);
        Some(Self {
            cut,
            runs_before: RunLengths::of_board(board),
            runs_after: RunLengths::of_board(after),
            is_symmetric: after.is_symmetric(),
        })
    }

    /// The move that the lessons' three steps find: the first cut that wins, in the first run that
    /// has the total's biggest part. `None` if the board calls for no sum.
    pub fn as_lessons_teach(board: Board) -> Option<Self> {
        let cells = analyse(board).winning_moves();
        let mut methods = cells.into_iter().filter_map(|cell| Self::at_cell(board, cell));
        methods.find(|method| method.wanted_value() < method.run_value())
    }

    /// The cells that a first hint points at. Where the run is all the safe cells and the player has
    /// no idea to go by, that is the third of it that has the move.
    pub fn cells_to_search(&self, taught: Taught) -> Run {
        let run = self.cut.run;
        let has_an_idea =
            taught >= Taught::Runs || self.is_symmetric || self.cut.pieces().is_empty();
        if self.runs_before.lengths().len() > 1 || has_an_idea {
            return run;
        }
        let len = run.len.div_ceil(3);
        let parts_before = (self.cut.cell.index() - run.start) / len;
        Run { start: (run.start + parts_before * len).min(run.end() - len), len }
    }

    /// The value of the run that is cut.
    pub fn run_value(&self) -> u16 {
        run_value(self.cut.run.len)
    }

    /// What that run has to be worth instead: as much as all the others together.
    pub fn wanted_value(&self) -> u16 {
        self.runs_before.total() ^ self.run_value()
    }
}

impl WinningMove {
    pub fn explain(board: Board, cell: Cell) -> Self {
        Self { cell, winning_cut: WinningCut::at_cell(board, cell), extra_moves: 0 }
    }
}

impl LosingMove {
    /// Works out why a mark on `cell` loses, and which reply proves it. `None` if the move ends the
    /// game.
    pub fn explain(board: Board, cell: Cell) -> Option<Self> {
        let after = board.with_mark(cell);
        let flaw = if board.can_complete_three() {
            Flaw::MissesThree
        } else if after.can_complete_three() {
            Flaw::GivesThree
        } else {
            Flaw::Leaves(RunLengths::of_board(after))
        };
        Some(Self { cell, reply: clearest_move(after)?, flaw })
    }
}
