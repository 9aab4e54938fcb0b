//! A hint in two steps: the idea, then the cell.

use super::explain::{WinningMove, clearest_move};
use super::guide::{Overlay, Taught};
use crate::game::{Board, Cell};
use crate::solver::{Outcome, analyse, count_winning_and_safe_cells};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub board: Board,
    pub depth: HintDepth,
    pub cell: Cell,
    /// What taking the cell leads to.
    pub outcome: Outcome,
    pub advice: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintDepth {
    /// What to look for, with no cell named.
    Idea,
    Cell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Win(WinningMove),
    /// Of the `safe` replies to the longest defence, `mistakes` would throw the win away.
    HoldOut {
        safe: usize,
        mistakes: usize,
    },
    /// Every move lets the other side complete three.
    Hopeless,
}

impl Hint {
    /// The hint that follows `last`: the cell if that was about this board, else the idea. `None`
    /// when the game is over.
    pub fn next_after(last: Option<&Self>, board: Board, taught: Taught) -> Option<Self> {
        let analysis = analyse(board);
        let mut cell = clearest_move(board)?;
        // Before runs are taught the mirror is the only method, so it comes before a faster win.
        let mirrors = |&cell: &Cell| board.with_mark(cell).is_symmetric();
        if taught < Taught::Runs
            && let Some(mirror) = analysis.winning_moves().into_iter().find(mirrors)
        {
            cell = mirror;
        }
        let outcome = analysis.outcome_of(cell)?;
        let advice = if outcome.is_win() {
            Advice::Win(WinningMove::explain(board, cell))
        } else if board.safe_cells().is_empty() {
            Advice::Hopeless
        } else {
            let (winning, safe) = count_winning_and_safe_cells(board.with_mark(cell));
            Advice::HoldOut { safe, mistakes: safe - winning }
        };
        let again = last.is_some_and(|last| last.board == board);
        let depth = if again { HintDepth::Cell } else { HintDepth::Idea };
        Some(Self { board, depth, cell, outcome, advice })
    }

    /// The second hint, without the first.
    pub fn naming_the_cell(board: Board, taught: Taught) -> Option<Self> {
        let idea = Self::next_after(None, board, taught)?;
        Some(Self { depth: HintDepth::Cell, ..idea })
    }

    /// The cell, once the hint has gone so far as to name it.
    pub fn named_cell(&self) -> Option<Cell> {
        (self.depth == HintDepth::Cell).then_some(self.cell)
    }

    /// `overlay` with the run lit, or with the move tried while the cursor is on it.
    pub fn add_to_overlay(&self, overlay: Overlay, cursor: Cell, taught: Taught) -> Overlay {
        let Advice::Win(WinningMove { winning_cut: Some(method), .. }) = &self.advice else {
            return overlay;
        };
        if self.depth == HintDepth::Cell && cursor == self.cell {
            overlay.with_tried_move(self.cell, None)
        } else {
            Overlay { highlighted_run: Some(method.cells_to_search(taught)), ..overlay }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::BoardSize;

    fn cell(board: Board, taught: Taught) -> usize {
        Hint::next_after(None, board, taught).unwrap().cell.number()
    }

    #[test]
    fn among_equally_fast_wins_it_prefers_the_centre_and_the_mirror() {
        assert_eq!(cell("O.....O......".parse().unwrap(), Taught::Everything), 13);
        for board in BoardSize::all().filter(|size| size.get() % 2 == 1).map(Board::empty) {
            let centre = board.cell_at_index(board.size().get() / 2);
            let is_best = analyse(board).best_moves().contains(&centre);
            assert_eq!(cell(board, Taught::Everything) == centre.number(), is_best, "{board}");
        }
    }

    #[test]
    fn before_runs_are_taught_it_always_mirrors() {
        for board in BoardSize::all().filter(|size| size.get() % 2 == 1).map(Board::empty) {
            let (size, centred) =
                (board.size().get(), board.with_mark(board.cell_at_index(board.size().get() / 2)));
            assert_eq!(cell(board, Taught::SafeCells), size / 2 + 1);
            for theirs in centred.safe_cells() {
                assert_eq!(
                    cell(centred.with_mark(theirs), Taught::SafeCells),
                    size + 1 - theirs.number()
                );
            }
        }
    }
}
