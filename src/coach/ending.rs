//! What decided a finished game.

use super::review::last_blunder;
use crate::game::{Game, Ply, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Side,
    /// The loser's last move. `None` if the start had three on offer.
    pub losers_last_move: Option<Ply>,
    /// The last move with which the loser threw a win away, and its index.
    pub deciding_blunder: Option<(usize, Ply)>,
}

impl Ending {
    /// `None` while the game goes on.
    pub fn of(game: &Game) -> Option<Self> {
        let winner = game.winner()?;
        let last = game.moves_with_boards().filter(|ply| ply.side != winner).last();
        Some(Self {
            winner,
            losers_last_move: last,
            deciding_blunder: last_blunder(game, winner.other()),
        })
    }

    /// Whether the loser threw the win away on a safe cell, by leaving the wrong runs.
    pub fn was_decided_by_wrong_cut(self) -> bool {
        let Some((_, Ply { before, cell, .. })) = self.deciding_blunder else { return false };
        !before.can_complete_three() && before.safe_cells().contains(&cell)
    }
}
