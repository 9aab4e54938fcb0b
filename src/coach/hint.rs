//! A hint in two steps: the idea, then the cell.

use super::explain::{WinningMove, clearest_move};
use crate::game::{Board, Cell};
use crate::solver::{Outcome, analyse, runs, winning_share};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub board: Board,
    pub step: Step,
    pub cell: Cell,
    pub outcome: Outcome,
    pub plan: Plan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// What to look for, with no cell named.
    Idea,
    Cell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// `run` counts from the left, where there are several.
    Win { by: WinningMove, run: Option<usize> },
    /// Of the `safe` replies to the longest defence, `slips` would throw the win away.
    HoldOut { safe: usize, slips: usize },
    /// Every move gives three away.
    Hopeless,
}

impl Hint {
    /// The hint that follows `last`: the cell if that was about this board, else the idea. `None`
    /// when the game is over.
    pub fn after(last: Option<&Self>, board: Board) -> Option<Self> {
        let again = last.is_some_and(|last| last.board == board);
        let (outcome, cell) = (analyse(board).outcome()?, clearest_move(board)?);
        let plan = if outcome.is_win() {
            let runs = runs(board);
            let run = runs.iter().position(|run| cell.index() < run.end());
            Plan::Win { by: WinningMove::of(board, cell), run: run.filter(|_| runs.len() > 1) }
        } else if board.safe_cells().is_empty() {
            Plan::Hopeless
        } else {
            let (winning, safe) = winning_share(board.marked(cell));
            Plan::HoldOut { safe, slips: safe - winning }
        };
        Some(Self { board, step: if again { Step::Cell } else { Step::Idea }, cell, outcome, plan })
    }
}
