//! Exact answers: who wins, how soon, and by which moves.
//!
//! # What it aims at, and on which inputs
//!
//! The strategy is exact for every position of every board of 5 to 40 cells, whoever starts and
//! however the marks got there. The winner takes the fastest win and the loser the longest
//! defence. It cannot win a lost position against best play: the starter loses on the empty
//! boards of 6, 12, 22, 30 and 32 cells. On rows of up to 20,000 cells it still finds every
//! winning move, but not the length of the game.
//!
//! # How
//!
//! A mark within two cells of another lets the opponent complete three, so the real contest is
//! for the last *safe* cell. Safe cells form runs that do not affect each other.
//!
//! On an empty board of odd length a mirror is enough: take the centre, then answer each move
//! with its mirror image, unless there is a win to take. The halves stay alike, so the opponent
//! runs out of safe cells first. An even board has no centre, and every opening leaves unequal
//! sides. It needs the Sprague-Grundy theorem: each run length has a value, with no known
//! pattern, and the side to move wins exactly when the XOR of the values is not 0.
//!
//! The values say who wins but not how soon. The negamax finds that, using them to skip the
//! winner's bad moves. It caches each position under its sorted run lengths, of which there are
//! so few that the cache is never emptied.

mod grundy;
mod negamax;
mod runs;
mod verdict;

use std::cell::RefCell;

pub use grundy::Grundy;
pub use negamax::{Negamax, Outcome};
pub use runs::{Run, pieces_left_by_mark};
pub use verdict::{Standing, Verdict};

use crate::game::{Board, Cell, LongBoard, to_byte};

thread_local! {
    static SOLVER: RefCell<Negamax> = RefCell::default();
}

/// The outcome of a position and of each of its moves, from [`analyse`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    board: Board,
    moves: Vec<(Cell, Outcome)>,
}

/// Solves `board` exactly for the side to move. Results are cached for the thread.
pub fn analyse(board: Board) -> Analysis {
    let moves = SOLVER.with_borrow_mut(|solver| solver.score_moves(board.as_strip()));
    let moves =
        moves.into_iter().map(|(index, outcome)| (board.cell_at_index(index), outcome)).collect();
    Analysis { board, moves }
}

impl Analysis {
    /// The outcome under best play, or `None` when the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.moves.iter().map(|&(_, outcome)| outcome).max()
    }

    /// The outcome for the side that takes `cell`, counting that move; `None` if it is not legal.
    pub fn outcome_of(&self, cell: Cell) -> Option<Outcome> {
        self.moves.iter().find(|&&(legal, _)| legal == cell).map(|&(_, outcome)| outcome)
    }

    /// Every move that wins, however slowly, from the left.
    pub fn winning_moves(&self) -> Vec<Cell> {
        self.moves_where(Outcome::is_win)
    }

    /// The fastest wins, or in a lost position the longest defences, from the left.
    pub fn best_moves(&self) -> Vec<Cell> {
        let best = self.outcome();
        self.moves_where(|outcome| Some(outcome) == best)
    }

    /// The best moves; when lost, only those that leave the smallest share of winning replies.
    pub(crate) fn strongest_moves(&self) -> Vec<Cell> {
        let best = self.best_moves();
        if self.outcome().is_some_and(Outcome::is_win) {
            return best;
        }
        let share = |cell: Cell| {
            let (winning, safe) = count_winning_and_safe_cells(self.board.with_mark(cell));
            f64::from(to_byte(winning)) / f64::from(to_byte(safe.max(1)))
        };
        let least = best.iter().map(|&cell| share(cell)).fold(f64::INFINITY, f64::min);
        best.into_iter().filter(|&cell| share(cell) <= least).collect()
    }

    fn moves_where(&self, keep: impl Fn(Outcome) -> bool) -> Vec<Cell> {
        self.moves.iter().filter(|&&(_, outcome)| keep(outcome)).map(|&(cell, _)| cell).collect()
    }
}

/// The outcome alone, without scoring each move. `board` must not be over.
pub fn best_outcome(board: Board) -> Outcome {
    SOLVER.with_borrow_mut(|solver| solver.solve(board.as_strip()))
}

/// Solves a row of any length.
pub fn solve_row(position: &LongBoard) -> Verdict {
    SOLVER.with_borrow_mut(|solver| Verdict::solve(position, solver))
}

pub fn runs_on(board: Board) -> Vec<Run> {
    Run::all([board.as_strip()])
}

/// The nim value of a run of `len` cells.
pub fn run_value(len: usize) -> u16 {
    SOLVER.with_borrow_mut(|solver| solver.grundy.value(len))
}

/// The XOR of the nim values of the board's runs.
pub fn total_value(board: Board) -> u16 {
    runs_on(board).iter().fold(0, |total, run| total ^ run_value(run.len))
}

/// Whether the side to move wins, without the search for how soon.
pub fn mover_wins(board: Board) -> bool {
    !board.is_over() && (board.as_strip().completing_mask() != 0 || total_value(board) != 0)
}

/// How many of the safe cells win, and how many there are.
pub fn count_winning_and_safe_cells(board: Board) -> (usize, usize) {
    let safe = board.safe_cells();
    (safe.iter().filter(|&&cell| !mover_wins(board.with_mark(cell))).count(), safe.len())
}
