//! The stage before the app. From the terminal's events and their times, it decides what a person
//! meant: a key acts only if they pressed it, for a screen that they could see.
//!
//! Events go in with [`InputFilter::push`], and what was meant comes out of [`InputFilter::pop`].

mod click;
mod held;
mod paste;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Instant;

use click::{ClickGuard, Verdict, Window};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind,
};
use held::{LastEnter, REPEAT_GAP};
use paste::PasteDetector;
use ratatui::layout::Position;

use super::keys::typed_character;
use crate::settings::{Command, Key, KeyMap};

/// Something that the app has to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyEvent),
    /// A button that went down, or a turn of the wheel.
    Mouse(MouseEvent),
    Paste(String),
    PasteTooLong,
    FocusGained,
    Resize,
}

/// What the filter has to know of the screen that would get the next input.
#[derive(Clone, Copy)]
pub struct ScreenState<'a> {
    /// It changes whenever another screen, game or question takes this one's place.
    pub number: usize,
    pub kind: ScreenKind,
    pub keys: &'a KeyMap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenKind {
    Ordinary,
    TextField,
    Question,
    /// The terminal has no room for the screen.
    TooSmall,
}

/// An input with the time at which it came.
type Timed = (Input, Instant);

pub struct InputFilter {
    pastes: PasteDetector,
    clicks: ClickGuard,
    ready: VecDeque<Timed>,
    /// Every input that came before this time is in `ready`, or has been there.
    complete_until: Instant,
    last_enter: Option<LastEnter>,
    /// The number of the latest screen that was drawn, and the time of its first frame.
    drawn: Option<(usize, Instant)>,
}

impl InputFilter {
    pub fn new(now: Instant) -> Self {
        Self {
            pastes: PasteDetector::default(),
            clicks: ClickGuard::default(),
            ready: VecDeque::new(),
            complete_until: now,
            last_enter: Some(LastEnter::at_launch(now)),
            drawn: None,
        }
    }

    /// Takes in an `event` that came `at` that time.
    pub fn push(&mut self, event: Event, at: Instant, keys: &KeyMap) {
        self.note_silence_until(at);
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) => self.ready.extend(self.pastes.add_key(key, at, keys)),
            Event::Mouse(mouse) if is_motion_or_release(mouse) => {}
            Event::Mouse(mouse) => self.push_after_typed_keys(Input::Mouse(mouse), at),
            Event::Paste(text) => {
                for input in paste::to_inputs(text) {
                    self.push_after_typed_keys(input, at);
                }
            }
            Event::FocusLost => self.clicks.window = Window::Unfocused,
            Event::FocusGained => {
                self.clicks.window = Window::FocusedAt(at);
                self.ready.push_back((Input::FocusGained, at));
            }
            Event::Resize(..) => self.ready.push_back((Input::Resize, at)),
        }
    }

    /// While a key is held back, as the possible start of a paste or of repeats, the time when that
    /// is decided. If no event has come by then, call [`Self::note_silence_until`].
    pub fn deadline(&self) -> Option<Instant> {
        self.pastes.deadline().or(self.deadline_for_enter())
    }

    pub fn note_silence_until(&mut self, now: Instant) {
        if self.pastes.deadline().is_none_or(|deadline| deadline <= now) {
            self.ready.extend(self.pastes.finish());
            self.complete_until = now;
        }
    }

    /// Notes that the player can see `screen` from `now` on.
    pub fn note_frame(&mut self, screen: ScreenState, now: Instant) {
        if self.drawn.is_none_or(|(number, _)| number != screen.number) {
            self.drawn = Some((screen.number, now));
        }
    }

    pub fn has_input(&self) -> bool {
        !self.ready.is_empty() && self.deadline_for_enter().is_none()
    }

    /// The next input that was meant for `screen`. Whatever was not is dropped on the way.
    pub fn pop(&mut self, screen: ScreenState) -> Option<Input> {
        while self.has_input() {
            let (mut input, at) = self.ready.pop_front()?;
            if let Input::Key(key) = input {
                input = Input::Key(self.split_off_alt(key, at, screen));
            }
            let verdict = match input {
                Input::Key(key) => self.judge_key(key, at, screen),
                Input::Mouse(MouseEvent { kind: MouseEventKind::Down(_), column, row, .. }) => {
                    self.clicks.judge(Position::new(column, row), at, screen.number)
                }
                _ => Verdict::Meant,
            };
            if matches!(input, Input::Mouse(_) | Input::Paste(_)) {
                self.last_enter = None;
            }
            if verdict == Verdict::Meant && !self.is_blind(&input, at, screen) {
                return Some(input);
            }
        }
        None
    }

    fn push_after_typed_keys(&mut self, input: Input, at: Instant) {
        self.ready.extend(self.pastes.finish());
        self.ready.push_back((input, at));
    }

    /// The inputs that wait, without those that only tell of the window.
    fn waiting_presses(&self) -> impl Iterator<Item = &Timed> {
        self.ready.iter().filter(|(input, _)| !matches!(input, Input::FocusGained | Input::Resize))
    }

    /// If the next input is a second Enter with nothing after it yet, the time by which a held key
    /// would have repeated.
    fn deadline_for_enter(&self) -> Option<Instant> {
        let &(Input::Key(key), at) = self.ready.front()? else { return None };
        let is_second_enter = self.last_enter?.key == key.into();
        let is_alone = self.waiting_presses().nth(1).is_none();
        let deadline = at + REPEAT_GAP;
        (is_second_enter && is_alone && self.complete_until < deadline).then_some(deadline)
    }

    /// A second Enter is stray if another comes just before it or just after it.
    fn judge_key(&mut self, event: KeyEvent, at: Instant, screen: ScreenState) -> Verdict {
        self.clicks.note_key();
        let key = Key::from(event);
        let this = LastEnter { key, at };
        if let Some(last) = self.last_enter.filter(|last| last.key == key) {
            let repeats_next = match self.waiting_presses().next() {
                Some(&(Input::Key(next), next_at)) => this.is_repeated_by(next.into(), next_at),
                _ => false,
            };
            if last.is_repeated_by(key, at) || repeats_next {
                self.last_enter = Some(this);
                return Verdict::Stray;
            }
        }
        let selects = match screen.kind {
            ScreenKind::TextField => key == Key::plain(KeyCode::Enter),
            _ => screen.keys.command_for(key) == Some(Command::Select),
        };
        self.last_enter = selects.then_some(this);
        Verdict::Meant
    }

    /// Whether `input` would answer a question, or act on a board, that the player could not see.
    fn is_blind(&self, input: &Input, at: Instant, screen: ScreenState) -> bool {
        let key = match input {
            Input::Key(event) => Some(Key::from(*event)),
            Input::Mouse(_) => None,
            Input::Paste(_) => return screen.kind == ScreenKind::TooSmall,
            _ => return false,
        };
        let quits = key.and_then(|key| screen.keys.command_for(key)) == Some(Command::Quit);
        if quits || matches!(key, Some(Key::INTERRUPT | Key::SUSPEND | Key::REPAINT)) {
            return false;
        }
        let was_drawn =
            self.drawn.is_some_and(|(number, time)| number == screen.number && time <= at);
        match screen.kind {
            ScreenKind::Ordinary | ScreenKind::TextField => false,
            ScreenKind::Question => !was_drawn,
            ScreenKind::TooSmall => true,
        }
    }

    /// Esc and a key that arrive together look like Alt and that key, and under tmux they do so up
    /// to half a second apart. Unless that is bound, this gives Esc and queues the other key.
    fn split_off_alt(&mut self, key: KeyEvent, at: Instant, screen: ScreenState) -> KeyEvent {
        let has_a_meaning =
            typed_character(key).is_some() || screen.keys.command_for(key.into()).is_some();
        if !key.modifiers.contains(KeyModifiers::ALT) || has_a_meaning {
            return key;
        }
        // The Linux console sends Shift-Tab as Alt-Tab.
        if key.code == KeyCode::Tab {
            return KeyCode::BackTab.into();
        }
        // In a field, Esc would lose the text.
        if screen.kind == ScreenKind::TextField {
            return key;
        }
        let without_alt = KeyEvent { modifiers: key.modifiers - KeyModifiers::ALT, ..key };
        self.ready.push_front((Input::Key(without_alt), at));
        KeyCode::Esc.into()
    }
}

fn is_motion_or_release(mouse: MouseEvent) -> bool {
    matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_) | MouseEventKind::Up(_))
}
