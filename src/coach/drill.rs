//! A won position to be played out against `perfect`: the heart of puzzles and lessons.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::explain::{LosingMove, WinningCut, WinningMove};
use super::guide::Taught;
use super::hint::Hint;
use super::sum::{LosingPattern, RunLengths};
use crate::game::{Board, Cell, Game, MoveError, Side};
use crate::opponent::Opponent;
use crate::solver::{Outcome, analyse, best_outcome, mover_wins};

/// How a tried move went, with the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    Right(WinningMove),
    Wrong(LosingMove),
    /// It wins, but not in the way that is being taught.
    WinsAnotherWay(Cell, Aim),
}

/// How a lesson's drill differs from a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Teaching {
    pub aim: Option<Aim>,
    /// Whether the player has to complete the three. If not, the drill does that for them.
    pub to_the_end: bool,
    /// Whether the method's first steps are taken for the player.
    pub worked: bool,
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
        if after.is_over() {
            return true;
        }
        match self {
            Self::Mirror => after.is_symmetric(),
            Self::Twins => {
                RunLengths::of_board(after).losing_pattern() <= LosingPattern::EqualPairs
            }
        }
    }
}

impl Attempt {
    /// Says whether a mark on `cell` keeps the win, and why. Any winning move is right, however
    /// slow.
    pub fn judge(board: Board, cell: Cell) -> Result<Self, MoveError> {
        let after = board.play(cell)?;
        if mover_wins(after)
            && let Some(losing) = LosingMove::explain(board, cell)
        {
            return Ok(Self::Wrong(losing));
        }
        let analysis = analyse(board);
        let delay = match (analysis.outcome_of(cell), analysis.outcome()) {
            (Some(played), Some(best)) => played.own_moves().saturating_sub(best.own_moves()),
            _ => 0,
        };
        Ok(Self::Right(WinningMove { extra_moves: delay, ..WinningMove::explain(board, cell) }))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    game: Game,
    /// What best play makes of the board as it stands.
    outcome: Outcome,
    /// The steps to a win from the board as it stands, in a lesson that is worked.
    method: Option<Box<WinningCut>>,
    /// `None` in a puzzle.
    teaching: Option<Teaching>,
    seed: u64,
    /// The player's moves, counted from 1, on which there was a wrong try or a hint.
    slips: BTreeSet<usize>,
    /// The latest hint, which decides how much the next one says.
    hint: Option<Hint>,
}

impl Drill {
    /// A drill that starts from `game`. The player is to move in `game`.
    pub fn new(game: Game, teaching: Option<Teaching>, seed: u64) -> Self {
        Self {
            outcome: best_outcome(game.board()),
            method: worked_cut_for(game.board(), teaching),
            game,
            teaching,
            seed,
            slips: BTreeSet::new(),
            hint: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The code of its position, without the moves that solve it.
    pub fn code(&self) -> String {
        self.game.after_moves(0).code()
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn worked_cut(&self) -> Option<&WinningCut> {
        self.method.as_deref()
    }

    /// How many moves the player has made.
    pub fn player_move_count(&self) -> usize {
        self.game.moves_with_boards().filter(|ply| ply.side == Side::Player).count()
    }

    pub fn slips(&self) -> &BTreeSet<usize> {
        &self.slips
    }

    pub fn is_solved(&self) -> bool {
        self.game.winner() == Some(Side::Player)
    }

    /// Whether the last safe cell is all that the player has to take.
    pub fn ends_at_last_safe_cell(&self) -> bool {
        self.teaching.is_some_and(|teaching| !teaching.to_the_end)
    }

    /// The first cell that does not win, for a cursor that gives no answer away.
    pub fn first_non_winning_cell(&self) -> Cell {
        let board = self.game.board();
        let winning = analyse(board).winning_moves();
        board.cells().find(|cell| !winning.contains(cell)).unwrap_or(Cell::FIRST)
    }

    /// The latest hint, if it is about the board as it stands.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|hint| hint.board == self.game.board())
    }

    /// The idea, and the second time the cell. A hint is a slip.
    pub fn give_hint(&mut self, taught: Taught) {
        self.hint = Hint::next_after(self.hint.as_ref(), self.game.board(), taught);
        if self.hint.is_some() {
            self.note_slip();
        }
    }

    /// Plays a right move and its reply. Any other leaves the board as it was, to try again.
    pub fn try_move(&mut self, cell: Cell) -> Result<Attempt, MoveError> {
        let mut attempt = Attempt::judge(self.game.board(), cell)?;
        if matches!(attempt, Attempt::Wrong(_)) {
            self.note_slip();
            return Ok(attempt);
        }
        let after = self.game.play(cell)?;
        if let Some(teaching) = self.teaching {
            if let Some(aim) = teaching.aim
                && !aim.is_met_by(after.board())
            {
                return Ok(Attempt::WinsAnotherWay(cell, aim));
            }
            // A lesson teaches a method, and does not mind that there is a faster win.
            attempt = Attempt::Right(WinningMove::explain(self.game.board(), cell));
        }
        self.game = match Opponent::Perfect.choose(after.board(), self.seed) {
            Some(reply) => after.play(reply)?,
            None => after,
        };
        if self.ends_at_last_safe_cell()
            && let Some(&third) = self.game.board().completing_cells().first()
        {
            self.game = self.game.play(third)?;
        }
        self.outcome = best_outcome(self.game.board());
        self.method = worked_cut_for(self.game.board(), self.teaching);
        Ok(attempt)
    }

    /// Marks the move that the player is about to make.
    fn note_slip(&mut self) {
        self.slips.insert(self.player_move_count() + 1);
    }
}

fn worked_cut_for(board: Board, teaching: Option<Teaching>) -> Option<Box<WinningCut>> {
    if teaching?.worked { WinningCut::as_lessons_teach(board).map(Box::new) } else { None }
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
            assert_eq!(matches!(drill.try_move(cell), Ok(Attempt::Right(_))), wins);
            assert_eq!(drill.game().moves().len(), if wins { 2 } else { 0 });
        }
    }
}
