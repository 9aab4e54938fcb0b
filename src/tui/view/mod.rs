//! Drawing.

pub mod area;
pub mod canvas;
pub mod coaching;
pub mod exercise;
pub mod games;
pub mod guide;
pub mod help;
pub mod ladder;
pub mod lessons;
pub mod panel;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod settings;
pub mod stage;
pub mod wrap;

pub use super::widgets::Status;
pub use canvas::Canvas;
