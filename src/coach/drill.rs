//! A won position to be played out against `perfect`: the heart of puzzles and lessons.

use std::collections::BTreeSet;

use super::explain::{LosingMove, WinningMove};
use crate::game::{Board, Cell, Game, MoveError, Side};
use crate::opponent::Opponent;
use crate::solver::is_won;

/// How a tried move went, with the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    Right(WinningMove),
    Wrong(LosingMove),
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
    seed: u64,
    /// The player's moves, counted from 1, on which there was a wrong try or a hint.
    slips: BTreeSet<usize>,
}

impl Drill {
    /// The player is to move in `game`.
    pub fn new(game: Game, seed: u64) -> Self {
        Self { game, seed, slips: BTreeSet::new() }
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

    /// Plays a right move and its reply. A wrong one leaves the board as it was, to try again.
    pub fn attempt(&mut self, cell: Cell) -> Result<Attempt, MoveError> {
        let attempt = Attempt::of(self.game.board(), cell)?;
        if let Attempt::Wrong(_) = attempt {
            self.slip();
        } else {
            self.game = self.game.play(cell)?;
            if let Some(reply) = Opponent::Perfect.choose(self.game.board(), self.seed) {
                self.game = self.game.play(reply)?;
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
            let mut drill = Drill::new(Game::new(board, Side::Player), 0);
            assert_eq!(matches!(drill.attempt(cell), Ok(Attempt::Right(_))), wins);
            assert_eq!(drill.game().moves().len(), if wins { 2 } else { 0 });
        }
    }
}
