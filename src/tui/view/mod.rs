//! Drawing.

pub mod area;
pub mod bars;
pub mod canvas;
pub mod coaching;
pub mod dialogs;
pub mod exercise;
pub mod games;
pub mod guide;
pub mod help;
pub mod ladder;
pub mod lessons;
pub mod look;
pub mod panel;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod settings;
pub mod share;
pub mod stage;
pub mod tabs;
pub mod widget;
pub mod wrap;

pub use bars::Status;
pub use canvas::Canvas;
