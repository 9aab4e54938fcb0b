//! A key, as the config file spells it and as the screen names it.

use std::fmt::{self, Display};
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::text::name::Refusal;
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

    /// It answers a dialog, unless the key map gives it another use.
    pub const YES: Self = Self::plain(KeyCode::Char('y'));

    pub fn new(ctrl: bool, alt: bool, code: KeyCode) -> Self {
        let lower = code.as_char().and_then(|c| c.to_lowercase().next()).map(KeyCode::Char);
        // A terminal sends the same byte for these control letters as for the named keys.
        let (ctrl, code) = match (ctrl, lower.unwrap_or(code)) {
            (true, KeyCode::Char('h')) => (false, KeyCode::Backspace),
            (true, KeyCode::Char('i')) => (false, KeyCode::Tab),
            (true, KeyCode::Char('j' | 'm')) => (false, KeyCode::Enter),
            (true, KeyCode::Char('[')) => (false, KeyCode::Esc),
            other => other,
        };
        Self { ctrl, alt, code }
    }

    pub const fn plain(code: KeyCode) -> Self {
        Self { ctrl: false, alt: false, code }
    }

    const fn ctrl(letter: char) -> Self {
        Self { ctrl: true, alt: false, code: KeyCode::Char(letter) }
    }

    /// Whether Ctrl and Alt are held, and with which key.
    pub fn parts(self) -> (bool, bool, KeyCode) {
        (self.ctrl, self.alt, self.code)
    }

    /// Whether a terminal sends the same for both keys.
    pub(super) fn is_sent_like(self, other: Self) -> bool {
        let (ours, theirs) = (self.alike(), other.alike());
        self.alt == other.alt && ours.is_some() && ours == theirs
    }

    /// Whether a terminal has anything to send for it that it does not send without Ctrl.
    pub(super) fn can_be_sent(self) -> bool {
        use KeyCode::{BackTab, Backspace, Char, Enter, Esc, Tab};
        match self.code {
            _ if !self.ctrl || cfg!(windows) => true,
            Char(typed) => typed.is_ascii_alphabetic() || self.alike().is_some(),
            code => !matches!(code, Enter | Tab | BackTab | Esc | Backspace),
        }
    }

    /// Whether it has a name that can be shown.
    pub fn has_label(self) -> bool {
        self.to_string().parse() == Ok(self)
    }

    fn alike(self) -> Option<usize> {
        let typed = self.code.as_char().filter(|_| self.ctrl)?;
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
        self.after(["Ctrl-", "Alt-"], &name)
    }

    fn after(self, [ctrl, alt]: [&str; 2], name: &str) -> String {
        [if self.ctrl { ctrl } else { "" }, if self.alt { alt } else { "" }, name].concat()
    }
}

/// The key with this name, which is in lower case.
fn code(name: &str) -> Option<KeyCode> {
    let name = match name {
        "escape" => "esc",
        "shift+tab" | "backtab" => "shift-tab",
        name => name,
    };
    let shows = |c: &char| !is_control(*c) && width(name) > 0;
    let typed = name.parse().ok().filter(shows).map(KeyCode::Char);
    let named = || NAMED.iter().find(|(_, known, _)| *known == name).map(|&(code, ..)| code);
    let function =
        || name.strip_prefix('f')?.parse().ok().filter(|number| (1..=12).contains(number));
    typed.or_else(named).or_else(|| function().map(KeyCode::F))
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
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let lower = text.to_lowercase();
        let (mut name, mut ctrl, mut alt) = (lower.as_str(), false, false);
        while let Some((modifier, rest)) = name.split_once(['-', '+']) {
            match modifier {
                "ctrl" | "control" => ctrl = true,
                "alt" => alt = true,
                _ => break,
            }
            name = rest;
        }
        let key = code(name).map(|code| Self::new(ctrl, alt, code));
        key.ok_or_else(|| Refusal::new(text, "is not a key"))
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = NAMED.iter().find(|(code, ..)| *code == self.code);
        let name =
            named.map_or(self.code.to_string().to_lowercase(), |(_, name, _)| (*name).into());
        f.write_str(&self.after(["ctrl-", "alt-"], &name))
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
