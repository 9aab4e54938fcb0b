//! Teaching, as data computed from the solver. Nothing here draws, saves or makes a sentence.

pub mod drill;
pub mod ending;
pub mod explain;
pub mod guide;
pub mod heart;
pub mod hint;
pub mod lesson;
pub mod puzzle;
pub mod quiz;
pub mod review;
mod shape;
pub mod sum;
pub mod survey;
pub mod wording;

use serde::{Deserialize, Deserializer, de};

use crate::game::Board;

/// Reads a position in the lessons' text.
fn board<'de, D: Deserializer<'de>>(text: D) -> Result<Board, D::Error> {
    String::deserialize(text)?.parse().map_err(de::Error::custom)
}
