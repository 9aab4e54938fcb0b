//! Teaching, as data and sentences computed from the solver. Nothing here draws or saves.
//!
//! Hints, reviews and puzzles use only "safe" and "run", and say what they mean. Nim values
//! appear in the analysis, beside its legend, and in the last lesson.

pub mod drill;
mod explain;
pub mod hint;
pub mod lesson;
pub mod progress;
pub mod puzzle;
pub mod review;
pub mod survey;

pub use explain::terms_for;

/// The rules, a paragraph a line. The first is the goal.
pub const RULES: &str = include_str!("../../assets/rules.txt");
