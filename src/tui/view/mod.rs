//! Drawing.

pub mod area;
pub mod canvas;
pub mod coaching;
pub mod exercise;
pub mod guide;
pub mod lessons;
pub mod panel;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod stage;
pub mod wrap;

pub use canvas::Canvas;

pub use super::widgets::Status;
