//! Why a move wins or loses.

use super::sum::Sum;
use crate::game::{Board, Cell};
use crate::solver::analyse;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinningMove {
    pub cell: Cell,
    /// The runs that it leaves; `None` if it completes three.
    pub leaves: Option<Sum>,
    /// A reply, and the answer to it.
    pub example: Option<[Cell; 2]>,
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
    /// The reply leaves these runs.
    Answered(Sum),
}

/// Of the strongest moves, the one that is easiest to explain.
pub fn clearest_move(board: Board) -> Option<Cell> {
    let moves = analyse(board).strongest_moves().into_iter();
    moves.min_by_key(|&cell| Sum::of(board.marked(cell)).trap())
}

impl WinningMove {
    pub fn of(board: Board, cell: Cell) -> Self {
        let after = board.marked(cell);
        let example = clearest_move(after)
            .and_then(|theirs| Some([theirs, clearest_move(after.marked(theirs))?]));
        Self { cell, leaves: (!after.is_over()).then(|| Sum::of(after)), example }
    }
}

impl LosingMove {
    /// `None` if the move ends the game.
    pub fn of(board: Board, cell: Cell) -> Option<Self> {
        let after = board.marked(cell);
        let reply = clearest_move(after)?;
        let flaw = if !board.completing_cells().is_empty() {
            Flaw::MissesThree
        } else if after.marked(reply).is_over() {
            Flaw::GivesThree
        } else {
            Flaw::Answered(Sum::of(after.marked(reply)))
        };
        Some(Self { cell, reply, flaw })
    }
}
