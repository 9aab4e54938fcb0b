//! What counts, decided from the records alone: the ladder, a series, the puzzles, the daily and
//! the statistics. Nothing here reads a file or the clock.

mod daily;
mod ladder;
mod practice;
mod puzzle;
pub mod series;
mod stats;

pub use daily::{Day, Days};
pub use ladder::{Award, Climb, Ladder};
pub use practice::{Practice, Progress};
pub use puzzle::Puzzle;
pub use stats::{Stats, Tally};
