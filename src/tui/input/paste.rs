//! Telling a paste from typing, where the terminal does not mark it. Nobody types four different
//! characters within a few milliseconds of each other.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Input, Timed};
use crate::settings::Key;
use crate::tui::keys::typed_character;

/// The longest gap between the first characters of a paste.
const FAST: Duration = Duration::from_millis(5);
/// A pause of this length ends a paste.
const PAUSE: Duration = Duration::from_millis(60);
/// Fewer may be keys that a slow line has brought together, such as `lllllh` or `12` and Enter.
const DIFFERENT_CHARACTERS: usize = 4;
/// No slow line brings more keys than this together, however alike they are.
const MOST_KEYS: usize = 100_000;
const MOST_BYTES: usize = 1_000_000;

#[derive(Default)]
pub enum PasteDetector {
    #[default]
    Idle,
    /// These keys have come fast, and may yet turn out to be the start of a paste.
    Holding {
        keys: Vec<(KeyEvent, Instant)>,
        printable: HashSet<char>,
    },
    Pasting {
        text: String,
        latest: Instant,
    },
    /// The paste was too long, and has been refused. Its rest is thrown away.
    Discarding {
        latest: Instant,
    },
}

impl PasteDetector {
    /// When the keys so far are over, unless another comes before.
    pub fn deadline(&self) -> Option<Instant> {
        match self {
            Self::Idle => None,
            Self::Holding { keys, .. } => Some(keys.last()?.1 + FAST),
            Self::Pasting { latest, .. } | Self::Discarding { latest } => Some(*latest + PAUSE),
        }
    }

    /// Takes a `key` that came before the deadline, and gives the inputs that this decides.
    pub fn add_key(&mut self, key: KeyEvent, at: Instant) -> Vec<Timed> {
        // A key that is no text, such as an arrow, is never held back.
        let Some(character) = as_text(key) else {
            let mut decided = self.finish();
            decided.push((Input::Key(key), at));
            return decided;
        };
        if let Self::Idle = self {
            *self = Self::Holding { keys: Vec::new(), printable: HashSet::new() };
        }
        match self {
            Self::Holding { keys, printable } => {
                keys.push((key, at));
                printable.extend(typed_character(key));
                if printable.len() >= DIFFERENT_CHARACTERS || keys.len() > MOST_KEYS {
                    let text = keys.iter().filter_map(|&(key, _)| as_text(key)).collect();
                    *self = Self::Pasting { text, latest: at };
                }
            }
            Self::Pasting { text, latest } if text.len() < MOST_BYTES => {
                text.push(character);
                *latest = at;
            }
            Self::Pasting { .. } => {
                *self = Self::Discarding { latest: at };
                return vec![(Input::PasteTooLong, at)];
            }
            Self::Discarding { latest } => *latest = at,
            Self::Idle => {}
        }
        Vec::new()
    }

    /// Ends the keys so far, and gives them as what they have turned out to be.
    pub fn finish(&mut self) -> Vec<Timed> {
        match std::mem::take(self) {
            Self::Idle | Self::Discarding { .. } => Vec::new(),
            Self::Holding { keys, .. } => {
                keys.into_iter().map(|(key, at)| (Input::Key(key), at)).collect()
            }
            Self::Pasting { text, latest } => vec![(to_input(text), latest)],
        }
    }
}

pub fn to_input(pasted: String) -> Input {
    if pasted.len() > MOST_BYTES { Input::PasteTooLong } else { Input::Paste(pasted) }
}

/// The character of a paste that would come as this key.
fn as_text(key: KeyEvent) -> Option<char> {
    // Windows may give a pasted line end as Ctrl-Enter.
    let is_ctrl_enter = key.code == KeyCode::Enter && key.modifiers == KeyModifiers::CONTROL;
    match Key::from(key).code_without_modifiers() {
        Some(KeyCode::Enter) => Some('\n'),
        Some(KeyCode::Tab) => Some('\t'),
        _ if is_ctrl_enter => Some('\n'),
        _ => typed_character(key),
    }
}
