//! Teaching, as data computed from the solver. Nothing here draws, saves or makes a sentence.

mod drill;
mod ending;
mod explain;
mod guide;
mod heart;
mod hint;
mod lesson;
mod puzzle;
mod quiz;
mod review;
mod shape;
mod sum;
mod wording;

pub use drill::{Aim, Attempt, Drill};
pub use ending::Ending;
pub use explain::{Flaw, LosingMove, Method, WinningMove, clearest_move};
pub use guide::{Cut, Figure, Taught};
pub use heart::{LARGEST_VALUE, LONGEST_SHORT, Reach, Recall, Round, groups};
pub use hint::{Advice, Depth, Hint};
pub use lesson::{Course, Lesson, Play, Vocabulary, Work, lost_sizes};
pub use puzzle::{Level, Request, Skill, day_of};
pub use quiz::{Listed, Marking, Quiz, Way};
pub use review::{Grade, Graded, Review, Summary};
use serde::{Deserialize, Deserializer, de};
pub use sum::{COLUMNS, SHORT, Sum, Trap, parts};
pub use wording::Medium;

use crate::game::Board;

/// Reads a position in the lessons' text.
fn board<'de, D: Deserializer<'de>>(text: D) -> Result<Board, D::Error> {
    String::deserialize(text)?.parse().map_err(de::Error::custom)
}
