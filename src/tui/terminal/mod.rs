//! The terminal's modes, the widths of its characters, and the process's signals.

pub mod modes;
#[cfg(unix)]
pub mod signals;
pub mod widths;

/// An event with the time that it came, for it may have to wait while another is handled.
pub type TimedEvent = std::io::Result<(crossterm::event::Event, std::time::Instant)>;
