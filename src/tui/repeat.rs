//! Input that was aimed at one screen must not act on the next. A key may be held or pressed once
//! too often, and a click may be double.

use jiff::{SignedDuration, Timestamp};
use ratatui::layout::Position;

use crate::settings::Key;

const PAUSE: SignedDuration = SignedDuration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Key(Key),
    Click(Position),
}

/// The press that last changed the screen, and when it last came.
#[derive(Default)]
pub struct Guard(Option<(Press, Timestamp)>);

impl Guard {
    pub fn arm(&mut self, press: Press, now: Timestamp) {
        self.0 = Some((press, now));
    }

    /// Whether `press` only repeats that one, without a pause. Any other ends the guard.
    pub fn holds_back(&mut self, press: Press, now: Timestamp) -> bool {
        let repeats = |&(last, at): &(Press, Timestamp)| {
            last == press && now.duration_since(at).abs() < PAUSE
        };
        self.0 = self.0.filter(repeats).map(|_| (press, now));
        self.0.is_some()
    }
}
