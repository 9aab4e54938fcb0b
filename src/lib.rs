//! One-dimensional tic-tac-toe (Treblecross).

mod coach;
mod disk;
mod game;
mod opponent;
mod session;
mod settings;
mod solver;
mod store;
mod text;

pub use game::{Board, BoardSize, Cell, Game, MoveError, PositionError, Side, SizeError};
pub use opponent::Opponent;
pub use solver::{Analysis, Outcome, analyse};
