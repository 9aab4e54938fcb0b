//! Telling a second Enter from a held one. A keyboard may wait any time before it repeats a key, but
//! it then repeats faster than a finger does. So the rate tells them apart.
//!
//! Here Enter stands for any key that selects, such as Space.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use crate::settings::Key;

/// A held key's repeats are at most 90 ms apart, and a brisk player's presses at least 150.
pub const REPEAT_GAP: Duration = Duration::from_millis(120);

/// The latest input, while that is an Enter.
#[derive(Clone, Copy)]
pub struct LastEnter {
    pub key: Key,
    pub at: Instant,
}

impl LastEnter {
    /// The Enter that has launched the program from a shell. It may still be held.
    pub fn at_launch(now: Instant) -> Self {
        Self { key: Key::plain(KeyCode::Enter), at: now.checked_sub(REPEAT_GAP).unwrap_or(now) }
    }

    /// Whether `key`, which came `at` that time, is this one repeating.
    pub fn is_repeated_by(self, key: Key, at: Instant) -> bool {
        key == self.key && at < self.at + REPEAT_GAP
    }
}
