//! What decided a finished game.

use super::review::Grade;
use crate::game::{Cell, Game, Ply, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Side,
    /// The loser's last cell. `None` if the start had three on offer.
    pub last: Option<(Cell, Gift)>,
    pub turn: TurningPoint,
}

/// How a move let the other side complete three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    MissedThree,
    /// It was within two of this mark, with a safe cell left.
    Near(Cell),
    NoSafeCell,
}

/// When the loser last could have won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurningPoint {
    Never,
    LastMove,
    /// Before the move at this index.
    Earlier(usize, Cell),
}

impl Gift {
    /// For a move after which three are on offer.
    pub fn of(Ply { before, cell, .. }: Ply) -> Self {
        if before.has_three_on_offer() {
            return Self::MissedThree;
        }
        let had_safe_cell = !before.safe_cells().is_empty();
        match before.nearest_mark(cell) {
            Some(mark) if had_safe_cell => Self::Near(mark),
            _ => Self::NoSafeCell,
        }
    }
}

impl Ending {
    /// Whether the loser threw the win away on a safe cell, by leaving the wrong runs.
    pub fn turned_on_a_cut(self, game: &Game) -> bool {
        let TurningPoint::Earlier(index, cell) = self.turn else { return false };
        let before = game.rewound(index).board();
        !before.has_three_on_offer() && before.safe_cells().contains(&cell)
    }

    /// `None` while the game goes on.
    pub fn of(game: &Game) -> Option<Self> {
        let winner = game.winner()?;
        let mut last = None;
        let mut turn = TurningPoint::Never;
        for (index, ply) in game.plies().enumerate() {
            if ply.side == winner {
                continue;
            }
            last = Some((ply.cell, Gift::of(ply)));
            if Grade::of(ply) == Grade::Blunder {
                // Only the winning move comes after the loser's last.
                let is_last = index + 2 == game.moves().len();
                turn = if is_last {
                    TurningPoint::LastMove
                } else {
                    TurningPoint::Earlier(index, ply.cell)
                };
            }
        }
        Some(Self { winner, last, turn })
    }
}
