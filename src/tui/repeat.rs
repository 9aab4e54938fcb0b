//! Input that was aimed at one screen must not act on the next. A key may be held or pressed once
//! too often, a click may be double, and a click may only be meant to bring the window forward.

use jiff::{SignedDuration, Timestamp};
use ratatui::layout::Position;

use crate::settings::Key;

/// Keyboards wait up to 0.7 s before a held key starts to repeat.
const FIRST_REPEAT: SignedDuration = SignedDuration::from_millis(750);
/// Two presses of a key that are further apart than this are both meant.
const KEY_PAUSE: SignedDuration = SignedDuration::from_millis(400);
/// As that, for clicks. Windows takes two that are half a second apart for a double click.
const CLICK_PAUSE: SignedDuration = SignedDuration::from_millis(550);
/// How long after the focus the click that gave it may arrive.
const FOCUS_CLICK: SignedDuration = SignedDuration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Key(Key),
    Click(Position),
}

#[derive(Clone, Copy, Default)]
enum Window {
    #[default]
    Focused,
    Unfocused,
    FocusedAt(Timestamp),
}

/// A press that has changed the screen.
#[derive(Clone, Copy)]
struct Armed {
    press: Press,
    first: Timestamp,
    latest: Timestamp,
}

#[derive(Default)]
pub struct Guard {
    armed: Option<Armed>,
    window: Window,
}

impl Guard {
    /// Notes that `press` has just changed the screen.
    pub fn arm(&mut self, press: Press, now: Timestamp) {
        self.armed = Some(Armed { press, first: now, latest: now });
    }

    pub fn lose_focus(&mut self) {
        self.window = Window::Unfocused;
    }

    pub fn gain_focus(&mut self, now: Timestamp) {
        self.window = Window::FocusedAt(now);
    }

    /// Whether `press` is to be ignored. Any press that is not ends the guard.
    pub fn holds_back(&mut self, press: Press, now: Timestamp) -> bool {
        // Terminals report the focus and its click in either order.
        let is_just_focused = match std::mem::take(&mut self.window) {
            Window::Focused => false,
            Window::Unfocused => true,
            Window::FocusedAt(time) => now.duration_since(time).abs() < FOCUS_CLICK,
        };
        if is_just_focused && matches!(press, Press::Click(_)) {
            self.arm(press, now);
            return true;
        }
        let Some(armed) = self.armed.take() else { return false };
        let pause = if matches!(press, Press::Key(_)) { KEY_PAUSE } else { CLICK_PAUSE };
        let has_paused = now.duration_since(armed.latest).abs() >= pause;
        let may_be_held =
            matches!(press, Press::Key(_)) && now.duration_since(armed.first).abs() < FIRST_REPEAT;
        let is_repeat = press == armed.press && (may_be_held || !has_paused);
        if is_repeat {
            self.armed = Some(Armed { latest: now, ..armed });
        }
        is_repeat
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode;

    use super::*;

    const ENTER: Press = Press::Key(Key::plain(KeyCode::Enter));
    const CLICK: Press = Press::Click(Position::ORIGIN);

    fn at(milliseconds: i64) -> Timestamp {
        Timestamp::from_millisecond(milliseconds).unwrap()
    }

    /// The times, among those at which `press` comes again, at which it acts.
    fn acts_at(press: Press, times: &[i64]) -> Vec<i64> {
        let mut guard = Guard::default();
        guard.arm(press, at(0));
        times.iter().copied().filter(|&time| !guard.holds_back(press, at(time))).collect()
    }

    #[test]
    fn a_held_key_never_acts_again_however_late_it_starts_to_repeat() {
        for delay in [200, 500, 700] {
            let repeats: Vec<i64> = (0..50).map(|count| delay + 33 * count).collect();
            assert_eq!(acts_at(ENTER, &repeats), [0_i64; 0], "{delay}");
        }
    }

    #[test]
    fn a_press_after_a_pause_acts_and_so_does_any_other() {
        assert_eq!(acts_at(ENTER, &[500, 1000]), [1000]);
        assert_eq!(acts_at(CLICK, &[460, 960, 1600]), [1600]);
        let mut guard = Guard::default();
        guard.arm(ENTER, at(0));
        assert!(!guard.holds_back(CLICK, at(1)) && !guard.holds_back(ENTER, at(2)));
    }

    #[test]
    fn the_click_that_gives_the_focus_does_nothing_else() {
        let mut guard = Guard::default();
        guard.gain_focus(at(0));
        assert!(guard.holds_back(CLICK, at(20)) && !guard.holds_back(CLICK, at(1000)));
        guard.lose_focus();
        assert!(guard.holds_back(CLICK, at(9000)));
        guard.gain_focus(at(9010));
        assert!(!guard.holds_back(CLICK, at(10_000)));
        guard.gain_focus(at(11_000));
        assert!(!guard.holds_back(ENTER, at(11_001)));
    }
}
