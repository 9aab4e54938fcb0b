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
pub use explain::{Flaw, LosingMove, WinningCut, WinningMove, clearest_move};
pub use guide::{Cut, Overlay, Taught};
pub use heart::{LARGEST_VALUE, LONGEST_SHORT, MemoryRound, Recall, RunRange, group_by_value};
pub use hint::{Advice, Hint, HintDepth};
pub use lesson::{BoardLesson, Course, Lesson, LessonState, Vocabulary, sizes_lost_by_starter};
pub use puzzle::{Level, PuzzleRequest, Skill, utc_date_of};
pub use quiz::{AnswerFeedback, ListedMove, QuestionKind, Quiz};
pub use review::{Grade, GradedMove, Review, Summary};
use serde::{Deserialize, Deserializer, de};
pub use sum::{COLUMNS, LONGEST_ONE_MOVE_RUN, LosingPattern, RunLengths, columns_of_value};
pub use wording::Medium;

use crate::game::Board;

/// Reads a position in the lessons' text.
fn board<'de, D: Deserializer<'de>>(text: D) -> Result<Board, D::Error> {
    String::deserialize(text)?.parse().map_err(de::Error::custom)
}
