//! What counts, decided from the records alone: the ladder, a series, the puzzles, the daily,
//! friends by message and the statistics. Nothing here reads a file or the clock.

mod daily;
mod friends;
mod ladder;
mod practice;
mod practice_log;
pub mod series;
mod stats;

pub use daily::{DailyResult, DailyResults};
pub use friends::{FriendNameRecord, Friends};
pub use ladder::{Award, Ladder, LadderResult};
pub use practice::{Practice, Progress, PuzzleRecord};
pub use practice_log::{PracticeLog, PracticeRecord};
pub use stats::{Results, Stats, Tally};
