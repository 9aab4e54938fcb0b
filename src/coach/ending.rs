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
        match before.nearest_mark(cell) {
            _ if before.has_three_on_offer() => Self::MissedThree,
            Some(mark) if !before.safe_cells().is_empty() => Self::Near(mark),
            _ => Self::NoSafeCell,
        }
    }
}

impl Ending {
    /// `None` while the game goes on.
    pub fn of(game: &Game) -> Option<Self> {
        let winner = game.winner()?;
        let lost = || game.plies().enumerate().filter(|(_, ply)| ply.side != winner);
        let last = lost().last().map(|(_, ply)| ply);
        let turn = match lost().filter(|&(_, ply)| Grade::of(ply) == Grade::Blunder).last() {
            None => TurningPoint::Never,
            Some((_, ply)) if Some(ply) == last => TurningPoint::LastMove,
            Some((index, ply)) => TurningPoint::Earlier(index, ply.cell),
        };
        Some(Self { winner, last: last.map(|ply| (ply.cell, Gift::of(ply))), turn })
    }
}
