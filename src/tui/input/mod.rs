//! The stage before the app. From the terminal's events and their times, it decides what a person
//! meant: a key acts only if they pressed it, for a screen that they could see.
//!
//! Events go in with [`InputFilter::push`], and what was meant comes out of [`InputFilter::pop`].

mod paste;
mod repeat;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Instant;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind,
};
use paste::PasteDetector;
use repeat::{Press, RepeatGuard, Verdict};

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
    /// The key that raised the question on screen has come again, too soon to be its answer.
    AnswerTooSoon,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScreenKind {
    #[default]
    Ordinary,
    TextField,
    /// A dialog to fill in, where `y` answers a question ahead.
    Form,
    Question,
    /// The terminal has no room for the screen.
    TooSmall,
}

/// An input with the time at which it came.
type Timed = (Input, Instant);

#[derive(Default)]
pub struct InputFilter {
    pastes: PasteDetector,
    ready: VecDeque<Timed>,
    repeats: RepeatGuard,
    screen_number: usize,
    screen_kind: ScreenKind,
    /// When the first frame of that screen was drawn.
    drawn_at: Option<Instant>,
}

impl InputFilter {
    /// Takes in an `event` that came `at` that time.
    pub fn push(&mut self, event: Event, at: Instant) {
        self.note_silence_until(at);
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) => self.ready.extend(self.pastes.add_key(key, at)),
            Event::Mouse(mouse) if is_motion_or_release(mouse) => {}
            Event::Mouse(mouse) => self.push_after_held_keys(Input::Mouse(mouse), at),
            Event::Paste(text) => self.push_after_held_keys(paste::to_input(text), at),
            Event::FocusLost => self.repeats.lose_focus(),
            Event::FocusGained => {
                self.repeats.gain_focus(at);
                self.ready.push_back((Input::FocusGained, at));
            }
            Event::Resize(..) => self.ready.push_back((Input::Resize, at)),
        }
    }

    /// While typed text is held back as the possible start of a paste, the time when that is
    /// decided. If no event has come by then, call [`Self::note_silence_until`].
    pub fn deadline(&self) -> Option<Instant> {
        self.pastes.deadline()
    }

    pub fn note_silence_until(&mut self, now: Instant) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.ready.extend(self.pastes.finish());
        }
    }

    /// Notes that the player can see `screen` from `now` on.
    pub fn note_frame(&mut self, screen: ScreenState, now: Instant) {
        self.follow_screen(screen);
        self.drawn_at.get_or_insert(now);
    }

    pub fn has_input(&self) -> bool {
        !self.ready.is_empty()
    }

    /// The next input that was meant for `screen`. Whatever was not is dropped on the way.
    pub fn pop(&mut self, screen: ScreenState) -> Option<Input> {
        self.follow_screen(screen);
        loop {
            let (mut input, at) = self.ready.pop_front()?;
            if let Input::Key(key) = input {
                input = Input::Key(self.split_off_alt(key, at, screen));
            }
            if let Some(press) = Press::of(&input)
                && self.repeats.judge(press, at) == Verdict::Repeat
            {
                let is_seen_question = screen.kind == ScreenKind::Question && self.was_drawn_by(at);
                if is_seen_question && matches!(press, Press::Key(_)) {
                    return Some(Input::AnswerTooSoon);
                }
            } else if !self.is_blind(&input, at, screen) {
                self.repeats.note_acted(Press::of(&input), at);
                return Some(input);
            }
        }
    }

    fn push_after_held_keys(&mut self, input: Input, at: Instant) {
        self.ready.extend(self.pastes.finish());
        self.ready.push_back((input, at));
    }

    fn follow_screen(&mut self, screen: ScreenState) {
        if screen.number != self.screen_number {
            self.repeats.note_new_screen(self.screen_kind, screen);
            self.screen_number = screen.number;
            self.drawn_at = None;
        }
        self.screen_kind = screen.kind;
    }

    fn was_drawn_by(&self, time: Instant) -> bool {
        self.drawn_at.is_some_and(|drawn_at| drawn_at <= time)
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
        match screen.kind {
            ScreenKind::Ordinary | ScreenKind::TextField => false,
            ScreenKind::Form => key == Some(Key::YES) && !self.was_drawn_by(at),
            ScreenKind::Question => !self.was_drawn_by(at),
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
