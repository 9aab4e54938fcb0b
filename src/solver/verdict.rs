//! The answer for a row of any length.

use super::negamax::{Negamax, Outcome};
use super::runs::Run;
use crate::game::{BoardSize, LongBoard, Strip, set_bit_indices};

/// Where the side to move stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Three in a row are already complete.
    Over,
    /// One move completes three.
    CanCompleteThree,
    /// The XOR of the runs' values decides: 0 loses.
    Grundy(u16),
}

impl Standing {
    pub fn is_win(self) -> bool {
        !matches!(self, Self::Over | Self::Grundy(0))
    }
}

/// Cells are given by index, in rising order.
#[derive(Debug)]
pub struct Verdict {
    pub standing: Standing,
    pub winning_cells: Vec<usize>,
    /// The plies that best play lasts and the moves that achieve it, up to 40 cells.
    pub best_play: Option<(u8, Vec<usize>)>,
}

impl Verdict {
    /// Finds who wins `position`, and with which cells. On a board of playable size it also finds
    /// how soon.
    pub(super) fn solve(position: &LongBoard, solver: &mut Negamax) -> Self {
        let strips: Vec<Strip> = position.strips().collect();
        let mut winning = Vec::with_capacity(64);
        let standing = if strips.iter().any(|strip| strip.completed_mask() != 0) {
            Standing::Over
        } else if strips.iter().any(|strip| strip.completing_mask() != 0) {
            for (base, strip) in (0..).step_by(Strip::WIDTH).zip(&strips) {
                winning.extend(set_bit_indices(strip.completing_mask()).map(|index| base + index));
            }
            Standing::CanCompleteThree
        } else {
            let runs = Run::all(strips.iter().copied());
            let total = solver.grundy.total(runs.iter().map(|run| run.len));
            if total != 0 {
                for run in runs {
                    solver.grundy.push_winning_moves(run, total, &mut winning);
                }
            }
            Standing::Grundy(total)
        };
        let fits_a_board = position.len() <= BoardSize::MAX.get();
        let best = if fits_a_board { Some(best_play(strips[0], solver)) } else { None };
        Self { standing, winning_cells: winning, best_play: best }
    }
}

/// The plies that best play lasts, and the moves that achieve it.
fn best_play(row: Strip, solver: &mut Negamax) -> (u8, Vec<usize>) {
    let moves = solver.score_moves(row);
    let top = moves.iter().map(|&(_, outcome)| outcome).max();
    let best = moves.iter().filter(|&&(_, outcome)| Some(outcome) == top);
    (top.map_or(0, Outcome::plies), best.map(|&(index, _)| index).collect())
}
