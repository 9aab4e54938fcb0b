//! Two clicks that are not meant: the second half of a double click on a screen that the first half
//! has opened, and a click that only brings the window forward.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

/// Windows takes two clicks that are half a second apart for a double click.
const CLICK_PAUSE: Duration = Duration::from_millis(550);
/// How long after the focus the click that gave it may arrive.
const FOCUS_CLICK: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Meant,
    Stray,
}

#[derive(Clone, Copy, Default)]
pub enum Window {
    #[default]
    Focused,
    Unfocused,
    FocusedAt(Instant),
}

struct Click {
    place: Position,
    at: Instant,
    /// The number of the screen that it acted on. `None` if it was stray.
    screen: Option<usize>,
}

#[derive(Default)]
pub struct ClickGuard {
    pub window: Window,
    last: Option<Click>,
}

impl ClickGuard {
    /// A key shows that the window has the focus, and parts two clicks.
    pub fn note_key(&mut self) {
        *self = Self::default();
    }

    /// Judges a click that would act on the screen with this number.
    pub fn judge(&mut self, place: Position, at: Instant, screen: usize) -> Verdict {
        // Terminals report the focus and its click in either order.
        let gives_focus = match std::mem::take(&mut self.window) {
            Window::Focused => false,
            Window::Unfocused => true,
            Window::FocusedAt(time) => at < time + FOCUS_CLICK,
        };
        let is_double = |last: &&Click| last.place == place && at < last.at + CLICK_PAUSE;
        let first_half = self.last.as_ref().filter(is_double);
        let is_stray = gives_focus || first_half.is_some_and(|first| first.screen != Some(screen));
        self.last = Some(Click { place, at, screen: (!is_stray).then_some(screen) });
        if is_stray { Verdict::Stray } else { Verdict::Meant }
    }
}
