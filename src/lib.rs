//! One-dimensional tic-tac-toe (Treblecross): a row of 5 to 40 cells, the same mark for both
//! players, and whoever completes three in a row wins.
//!
//! # A whole game in one call
//!
//! On standard input and output, against the perfect opponent:
//!
//! ```no_run
//! use tictactoe1d::{Configuration, game_three_in_row};
//!
//! game_three_in_row(10, true, Configuration::default())?;
//! game_three_in_row(10, true, Configuration { player_name: "Robin".into(), ..Default::default() })?;
//! # Ok::<(), tictactoe1d::PlayError>(())
//! ```
//!
//! # Playing move by move
//!
//! ```
//! use tictactoe1d::{Board, BoardSize, Game, Opponent, Side};
//!
//! let board = Board::empty(BoardSize::new(10)?);
//! let mut game = Game::new(board, Side::Player).play(board.cell(5)?)?;
//! while let Some(cell) = Opponent::Perfect.choose(game.board(), 7) {
//!     game = game.play(cell)?;
//! }
//! assert_eq!(game.winner(), Some(Side::Player));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Analysing a position
//!
//! ```
//! use tictactoe1d::{Board, Outcome, analyse};
//!
//! let board: Board = "..O.....O..".parse()?;
//! let analysis = analyse(board);
//! assert_eq!(analysis.outcome(), Some(Outcome::Win(3)));
//! assert_eq!(analysis.best_moves(), [board.cell(6)?]);
//! assert_eq!(analysis.outcome_of(board.cell(1)?), Some(Outcome::Loss(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cli;
mod coach;
mod disk;
mod game;
#[doc(hidden)]
pub mod internal;
mod opponent;
mod plain;
mod profile;
mod progress;
mod session;
mod settings;
mod solver;
mod store;
mod text;
mod tui;
mod words;

pub use game::{Board, BoardSize, Cell, Game, MoveError, PositionError, Side, SizeError};
pub use opponent::Opponent;
pub use plain::{
    Configuration, DEFAULT_GAME_PLAN_SIZE, DEFAULT_PLAYER_STARTS, PlayError, game_three_in_row,
};
pub use solver::{Analysis, Outcome, analyse};
