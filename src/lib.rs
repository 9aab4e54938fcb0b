//! One-dimensional tic-tac-toe (Treblecross).

mod game;
mod opponent;
mod solver;
mod text;

pub use game::{Board, BoardSize, Cell, Game, MoveError, PositionError, Side, SizeError};
pub use opponent::Opponent;
pub use solver::{Analysis, Outcome, analyse};
