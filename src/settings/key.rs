//! A key, as the config file spells it and as the screen names it.

use std::fmt::{self, Display};
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::text::name::TextError;
use crate::text::{is_control, width};

/// The keys that type nothing to see: the name in the file, and the name on screen.
const NAMED: [(KeyCode, &str, &str); 16] = [
    (KeyCode::Left, "left", "←"),
    (KeyCode::Right, "right", "→"),
    (KeyCode::Up, "up", "↑"),
    (KeyCode::Down, "down", "↓"),
    (KeyCode::Home, "home", "Home"),
    (KeyCode::End, "end", "End"),
    (KeyCode::PageUp, "pageup", "PgUp"),
    (KeyCode::PageDown, "pagedown", "PgDn"),
    (KeyCode::Enter, "enter", "Enter"),
    (KeyCode::Char(' '), "space", "Space"),
    (KeyCode::Esc, "esc", "Esc"),
    (KeyCode::Tab, "tab", "Tab"),
    (KeyCode::BackTab, "shift-tab", "Shift-Tab"),
    (KeyCode::Backspace, "backspace", "Backspace"),
    (KeyCode::Delete, "delete", "Del"),
    (KeyCode::Insert, "insert", "Ins"),
];

const FUNCTION_KEYS: u8 = 12;

/// With Ctrl, the characters of each of these send one and the same byte.
const ALIKE: [&str; 5] = [" @2", "\\4", "]5", "^6", "_7/-"];

/// A key with its modifiers. Letters have no case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    ctrl: bool,
    alt: bool,
    code: KeyCode,
}

impl Key {
    pub const ALLOWED: &str = "a character or a key name such as \"left\", \"enter\" or \"f2\", \
                               after \"ctrl-\" or \"alt-\" if wanted; or a list of those";
    pub const INTERRUPT: Self = Self::ctrl('c');
    pub const SUSPEND: Self = Self::ctrl('z');
    pub const PASTE: Self = Self::ctrl('v');
    pub const DELETE: Self = Self::plain(KeyCode::Delete);

    /// It draws the whole screen again, unless the key map gives it another use.
    pub const REPAINT: Self = Self::ctrl('l');
    /// It answers a dialog, unless the key map gives it another use.
    pub const YES: Self = Self::plain(KeyCode::Char('y'));

    /// A key in its one standard form, so that two spellings of the same key compare as equal.
    fn new(ctrl: bool, alt: bool, code: KeyCode) -> Self {
        let code = match code {
            KeyCode::Char(typed) => KeyCode::Char(typed.to_lowercase().next().unwrap_or(typed)),
            other => other,
        };
        // A terminal sends the same byte for these control letters as for the named keys.
        let named = match code {
            KeyCode::Char('h') if ctrl => KeyCode::Backspace,
            KeyCode::Char('i') if ctrl => KeyCode::Tab,
            KeyCode::Char('j' | 'm') if ctrl => KeyCode::Enter,
            KeyCode::Char('[') if ctrl => KeyCode::Esc,
            _ => return Self { ctrl, alt, code },
        };
        Self { ctrl: false, alt, code: named }
    }

    /// The key with no modifier, whatever the case of its letter.
    pub fn from_code(code: KeyCode) -> Self {
        Self::new(false, false, code)
    }

    pub const fn plain(code: KeyCode) -> Self {
        Self { ctrl: false, alt: false, code }
    }

    const fn ctrl(letter: char) -> Self {
        Self { ctrl: true, alt: false, code: KeyCode::Char(letter) }
    }

    /// The key's code, if it has no modifier.
    pub fn code_without_modifiers(self) -> Option<KeyCode> {
        (!self.ctrl && !self.alt).then_some(self.code)
    }

    /// Whether a terminal sends the same for both keys.
    pub(super) fn is_sent_like(self, other: Self) -> bool {
        self.alt == other.alt
            && self.index_of_same_byte_group().is_some()
            && self.index_of_same_byte_group() == other.index_of_same_byte_group()
    }

    /// Whether a terminal sends something for it that is read as this key.
    pub(super) fn can_be_sent(self) -> bool {
        use KeyCode::{BackTab, Backspace, Char, Enter, Esc, F, Tab};
        match self.code {
            _ if cfg!(windows) => true,
            // The bytes of these are read as a cursor report, the start of another key, or one Esc.
            F(3) => !self.ctrl && !self.alt,
            Char('[') | Esc if self.alt => false,
            _ if !self.ctrl => true,
            Char(typed) => typed.is_ascii_alphabetic() || self.index_of_same_byte_group().is_some(),
            code => !matches!(code, Enter | Tab | BackTab | Esc | Backspace),
        }
    }

    /// Whether it has a name that can be shown.
    pub fn has_label(self) -> bool {
        self.to_string().parse() == Ok(self)
    }

    /// The index of the key's group in [`ALIKE`].
    fn index_of_same_byte_group(self) -> Option<usize> {
        if !self.ctrl {
            return None;
        }
        let typed = self.code.as_char()?;
        ALIKE.iter().position(|all| all.contains(typed))
    }

    /// How the screen names it; with `ascii`, the arrows are words.
    pub fn label(self, ascii: bool) -> String {
        let name = match NAMED.iter().find(|(code, ..)| *code == self.code) {
            Some((.., label)) if ascii && !label.is_ascii() => self.code.to_string(),
            Some((.., label)) => (*label).to_owned(),
            None if self.ctrl => self.code.to_string().to_uppercase(),
            None => self.code.to_string(),
        };
        self.with_modifiers("Ctrl-", "Alt-", &name)
    }

    /// `name` after the modifiers that are held, which are spelled `ctrl` and `alt`.
    fn with_modifiers(self, ctrl: &str, alt: &str, name: &str) -> String {
        let ctrl = if self.ctrl { ctrl } else { "" };
        let alt = if self.alt { alt } else { "" };
        [ctrl, alt, name].concat()
    }
}

/// The key with this name, which is in lower case.
fn key_code_named(name: &str) -> Option<KeyCode> {
    let name = match name {
        "escape" => "esc",
        "shift+tab" | "backtab" => "shift-tab",
        name => name,
    };
    if let Ok(character) = name.parse::<char>() {
        let is_visible = !is_control(character) && width(name) > 0;
        return is_visible.then_some(KeyCode::Char(character));
    }
    if let Some(&(code, ..)) = NAMED.iter().find(|(_, known, _)| *known == name) {
        return Some(code);
    }
    let number = name.strip_prefix('f')?.parse().ok()?;
    (1..=FUNCTION_KEYS).contains(&number).then_some(KeyCode::F(number))
}

impl From<KeyEvent> for Key {
    fn from(KeyEvent { code, modifiers, .. }: KeyEvent) -> Self {
        Self::new(
            modifiers.contains(KeyModifiers::CONTROL),
            modifiers.contains(KeyModifiers::ALT),
            code,
        )
    }
}

impl FromStr for Key {
    type Err = TextError;

    /// Reads a key as the config file spells it, such as `u`, `left` or `ctrl-b`.
    fn from_str(text: &str) -> Result<Self, TextError> {
        let lower = text.to_lowercase();
        let mut name = lower.as_str();
        let mut ctrl = false;
        let mut alt = false;
        while let Some((modifier, rest)) = name.split_once(['-', '+']) {
            match modifier {
                "ctrl" | "control" => ctrl = true,
                "alt" => alt = true,
                _ => break,
            }
            name = rest;
        }
        let key = key_code_named(name).map(|code| Self::new(ctrl, alt, code));
        key.ok_or_else(|| TextError::new(text, "is not a key"))
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = NAMED.iter().find(|(code, ..)| *code == self.code);
        let name =
            named.map_or(self.code.to_string().to_lowercase(), |(_, name, _)| (*name).into());
        f.write_str(&self.with_modifiers("ctrl-", "alt-", &name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_key_are_equal() {
        let pairs = [
            ("U", "u"),
            ("Ctrl+B", "ctrl-b"),
            (" ", "Space"),
            ("ctrl-m", "enter"),
            ("Ж", "ж"),
            ("Shift+Tab", "shift-tab"),
        ];
        for (a, b) in pairs {
            assert_eq!(a.parse::<Key>().unwrap().to_string(), b.to_lowercase());
        }
        assert!(["-", "ctrl--", "+", "F12"].iter().all(|key| key.parse::<Key>().is_ok()));
        assert!(["", "ctrl-", "uu", "\x1b", "f13"].iter().all(|key| key.parse::<Key>().is_err()));
    }
}
