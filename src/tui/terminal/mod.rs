//! The terminal's modes, its way with emoji, and the process's signals.

pub mod emoji;
pub mod modes;
#[cfg(unix)]
pub mod signals;
