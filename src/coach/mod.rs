//! Teaching, as data computed from the solver. Nothing here draws, saves or makes a sentence.

pub mod drill;
pub mod ending;
pub mod explain;
pub mod guide;
pub mod hint;
pub mod lesson;
pub mod puzzle;
pub mod review;
mod shape;
pub mod sum;
pub mod survey;
