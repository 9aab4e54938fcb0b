//! The terminal's modes and the process's signals.

pub mod modes;
#[cfg(unix)]
pub mod signals;
