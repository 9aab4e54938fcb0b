//! The terminal's modes, the widths of its characters, and the process's signals.

pub mod modes;
#[cfg(unix)]
pub mod signals;
pub mod widths;
