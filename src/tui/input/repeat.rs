//! A press that has changed the screen must not act on the new one too. A key may be held, a click
//! may be double, and a click may only be meant to bring the window forward.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{Input, ScreenKind, ScreenState};
use crate::settings::{Command, Key};

/// Keyboards wait up to 0.7 s before a held key starts to repeat.
const FIRST_REPEAT: Duration = Duration::from_millis(750);
/// Once a key repeats, it never pauses this long.
const KEY_PAUSE: Duration = Duration::from_millis(400);
/// Windows takes two clicks that are half a second apart for a double click.
const CLICK_PAUSE: Duration = Duration::from_millis(550);
/// How long after the focus the click that gave it may arrive.
const FOCUS_CLICK: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Key(Key),
    Click(Position),
}

impl Press {
    pub fn of(input: &Input) -> Option<Self> {
        match *input {
            Input::Key(key) => Some(Self::Key(key.into())),
            Input::Mouse(MouseEvent { kind: MouseEventKind::Down(_), column, row, .. }) => {
                Some(Self::Click(Position::new(column, row)))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Meant,
    Repeat,
}

#[derive(Clone, Copy, Default)]
enum Window {
    #[default]
    Focused,
    Unfocused,
    FocusedAt(Instant),
}

/// A press that is ignored `until` some time. Each further one puts that off to a `pause` later.
struct Block {
    press: Press,
    until: Instant,
    pause: Duration,
}

#[derive(Default)]
pub struct RepeatGuard {
    /// The latest input that has acted, if it was a press.
    last_acted: Option<(Press, Instant)>,
    block: Option<Block>,
    window: Window,
}

impl RepeatGuard {
    pub fn lose_focus(&mut self) {
        self.window = Window::Unfocused;
    }

    pub fn gain_focus(&mut self, at: Instant) {
        self.window = Window::FocusedAt(at);
    }

    pub fn note_acted(&mut self, press: Option<Press>, at: Instant) {
        self.last_acted = press.map(|press| (press, at));
    }

    /// Blocks the press that has led from an `old` screen to a `new` one, if it could do harm there.
    /// Keys that only go from screen to screen, such as Tab and Esc, stay free to repeat.
    pub fn note_new_screen(&mut self, old: ScreenKind, new: ScreenState) {
        let Some((press, at)) = self.last_acted.take() else { return };
        let Press::Key(key) = press else { return self.block_click(press, at) };
        let command = new.keys.command_for(key);
        let selects = command == Some(Command::Select) || key == Key::plain(KeyCode::Enter);
        let has_answered = old == ScreenKind::Question && command != Some(Command::Back);
        let pause = match new.kind {
            ScreenKind::Question | ScreenKind::Form => FIRST_REPEAT,
            _ if selects || has_answered => KEY_PAUSE,
            _ => return,
        };
        self.block = Some(Block { press, until: at + FIRST_REPEAT, pause });
    }

    /// Judges a `press`. One that is meant ends any block.
    pub fn judge(&mut self, press: Press, at: Instant) -> Verdict {
        // Terminals report the focus and its click in either order.
        let is_just_focused = match std::mem::take(&mut self.window) {
            Window::Focused => false,
            Window::Unfocused => true,
            Window::FocusedAt(time) => at < time + FOCUS_CLICK,
        };
        if is_just_focused && matches!(press, Press::Click(_)) {
            self.block_click(press, at);
            return Verdict::Repeat;
        }
        self.block.take_if(|block| block.press != press || block.until <= at);
        let Some(block) = &mut self.block else { return Verdict::Meant };
        block.until = block.until.max(at + block.pause);
        Verdict::Repeat
    }

    fn block_click(&mut self, press: Press, at: Instant) {
        self.block = Some(Block { press, until: at + CLICK_PAUSE, pause: CLICK_PAUSE });
    }
}
