//! Line mode, in two voices: that of `--plain`, for scripts, and that of `--screen-reader`.

mod activity;
mod board;
mod coach;
mod console;
mod game;
mod input;
mod lesson;
mod library;
mod message;
mod obey;
mod puzzle;
mod review;
mod setting;
mod voice;
mod word;

use std::io;

use activity::Activity;
use console::Subject;
pub use console::{Console, Opening};
use input::{Input, InputError, NotHere, Parser, Refused};
pub use library::{
    Configuration, DEFAULT_GAME_PLAN_SIZE, DEFAULT_PLAYER_STARTS, game_three_in_row,
};
use voice::Voice;
use word::Word;

use crate::game::SizeError;
use crate::text::io_error_text;

/// Why a line-mode game gave no winner.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// No board has this size.
    #[error("game_plan_size: {0}")]
    Size(#[from] SizeError),
    /// A name, marker or key is not allowed. The text says which, and why.
    #[error("{0}")]
    Configuration(String),
    /// The player typed `q`.
    #[error("the player quit")]
    Quit,
    /// The input ran out in mid-game.
    #[error("the input ended before the game did")]
    EndOfInput,
    /// Reading or writing failed.
    #[error("cannot go on with the game: {}", io_error_text(.0))]
    Io(#[from] io::Error),
}
