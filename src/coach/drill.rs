//! A won position to be played out against `perfect`: the heart of puzzles and lessons.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::explain::{LosingMove, WinningMove};
use super::sum::{Sum, Trap};
use crate::game::{Board, Cell, Game, MoveError, Side};
use crate::opponent::Opponent;
use crate::solver::is_won;

/// How a tried move went, with the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    Right(WinningMove),
    Wrong(LosingMove),
    /// It wins, but not in the way that is being taught.
    Astray(Cell, Aim),
}

/// The only kind of winning move that a lesson takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    Mirror,
    Twins,
}

impl Aim {
    fn is_met_by(self, after: Board) -> bool {
        match self {
            _ if after.is_over() => true,
            Self::Mirror => after.is_symmetric(),
            Self::Twins => Sum::of(after).trap() <= Trap::EqualPairs,
        }
    }
}

impl Attempt {
    /// Any winning move is right, however slow.
    pub fn of(board: Board, cell: Cell) -> Result<Self, MoveError> {
        let refuted = is_won(board.play(cell)?).then(|| LosingMove::of(board, cell)).flatten();
        Ok(refuted.map_or_else(|| Self::Right(WinningMove::of(board, cell)), Self::Wrong))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    game: Game,
    aim: Option<Aim>,
    seed: u64,
    /// The player's moves, counted from 1, on which there was a wrong try or a hint.
    slips: BTreeSet<usize>,
}

impl Drill {
    /// The player is to move in `game`.
    pub fn new(game: Game, aim: Option<Aim>, seed: u64) -> Self {
        Self { game, aim, seed, slips: BTreeSet::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves the player has made.
    pub fn moves(&self) -> usize {
        self.game.plies().filter(|ply| ply.side == Side::Player).count()
    }

    pub fn slips(&self) -> &BTreeSet<usize> {
        &self.slips
    }

    /// Marks the move that the player is about to make.
    pub fn slip(&mut self) {
        self.slips.insert(self.moves() + 1);
    }

    pub fn is_solved(&self) -> bool {
        self.game.winner() == Some(Side::Player)
    }

    /// Plays a right move and its reply. Any other leaves the board as it was, to try again.
    pub fn attempt(&mut self, cell: Cell) -> Result<Attempt, MoveError> {
        let (attempt, after) = (Attempt::of(self.game.board(), cell)?, self.game.play(cell)?);
        match (&attempt, self.aim) {
            (Attempt::Wrong(_), _) => self.slip(),
            (_, Some(aim)) if !aim.is_met_by(after.board()) => {
                return Ok(Attempt::Astray(cell, aim));
            }
            _ => {
                let reply = Opponent::Perfect.choose(after.board(), self.seed);
                self.game = reply.map_or(Ok(after.clone()), |reply| after.play(reply))?;
            }
        }
        Ok(attempt)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_winning_move_is_accepted_and_no_other_is_played() {
        // On 29 empty cells the reference solver gives these.
        let board: Board = ".".repeat(29).parse().unwrap();
        for cell in board.cells() {
            let wins = [8, 11, 15, 19, 22].contains(&cell.number());
            let mut drill = Drill::new(Game::new(board, Side::Player), None, 0);
            assert_eq!(matches!(drill.attempt(cell), Ok(Attempt::Right(_))), wins);
            assert_eq!(drill.game().moves().len(), if wins { 2 } else { 0 });
        }
    }
}
