//! Telling a paste from typing, where the terminal does not mark it. Nobody types four different
//! characters within a few milliseconds of each other.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Input, Timed};
use crate::settings::{Command, Key, KeyMap};
use crate::tui::keys::{digit_value, typed_character};

/// The longest gap between the first characters of a paste. Windows never marks a paste, and VS Code
/// there sends a character every 10 to 15 ms. A held key repeats more slowly than either gap.
pub const FAST: Duration = Duration::from_millis(if cfg!(windows) { 20 } else { 5 });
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
        /// The characters of those keys that do not move the cursor.
        others: String,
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
    pub fn add_key(&mut self, key: KeyEvent, at: Instant, key_map: &KeyMap) -> Vec<Timed> {
        // A key that is no text, such as an arrow, is never held back.
        let Some(character) = as_text(key) else {
            let mut decided = self.finish();
            decided.push((Input::Key(key), at));
            return decided;
        };
        if let Self::Idle = self {
            *self = Self::Holding {
                keys: Vec::new(),
                printable: HashSet::new(),
                others: String::new(),
            };
        }
        match self {
            Self::Holding { keys, printable, others } => {
                keys.push((key, at));
                printable.extend(typed_character(key));
                if !key_map.command_for(key.into()).is_some_and(moves_the_cursor) {
                    others.push(character);
                }
                let is_a_move =
                    is_cell_number_or_empty(others.strip_suffix('\n').unwrap_or(others));
                if (printable.len() >= DIFFERENT_CHARACTERS && !is_a_move) || keys.len() > MOST_KEYS
                {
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
            Self::Pasting { text, latest } => vec![(Input::Paste(text), latest)],
        }
    }
}

/// What a paste that the terminal has marked amounts to. An IME sends even a cell's number as one.
pub fn to_inputs(pasted: String) -> Vec<Input> {
    if pasted.len() > MOST_BYTES {
        vec![Input::PasteTooLong]
    } else if is_cell_number_or_empty(&pasted) && pasted.chars().all(char::is_numeric) {
        pasted.chars().map(|digit| Input::Key(KeyCode::Char(digit).into())).collect()
    } else {
        vec![Input::Paste(pasted)]
    }
}

fn is_cell_number_or_empty(text: &str) -> bool {
    text.chars().nth(2).is_none() && text.chars().all(|typed| digit_value(typed).is_some())
}

fn moves_the_cursor(command: Command) -> bool {
    use Command::{Down, First, Last, Left, Right, Up};
    matches!(command, Left | Right | Up | Down | First | Last)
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
