//! The one table of commands, and the keys bound to them.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::values::Refusal;
use crate::text::{is_control, width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Left,
    Right,
    Up,
    Down,
    First,
    Last,
    PageUp,
    PageDown,
    Place,
    Undo,
    Redo,
    NewGame,
    SwapSeats,
    Hint,
    Analysis,
    Review,
    PlayOn,
    Puzzles,
    Settings,
    Reset,
    Help,
    Back,
    Quit,
}

pub struct CommandRow {
    pub command: Command,
    /// Its name under `[keys]`.
    pub key: &'static str,
    defaults: &'static [&'static str],
    /// Its word in the key bar.
    pub word: &'static str,
    pub help: &'static str,
}

const fn row(
    command: Command,
    key: &'static str,
    defaults: &'static [&'static str],
    word: &'static str,
    help: &'static str,
) -> CommandRow {
    CommandRow { command, key, defaults, word, help }
}

/// In the order of [`Command`].
#[rustfmt::skip]
pub const COMMANDS: [CommandRow; 23] = [
    row(Command::Left, "left", &["left", "h"], "move", "Move left"),
    row(Command::Right, "right", &["right", "l"], "move", "Move right"),
    row(Command::Up, "up", &["up", "k"], "choose", "Up a row"),
    row(Command::Down, "down", &["down", "j"], "choose", "Down a row"),
    row(Command::First, "first", &["home"], "first", "First cell"),
    row(Command::Last, "last", &["end"], "last", "Last cell"),
    row(Command::PageUp, "page_up", &["pageup"], "back", "Scroll text up"),
    row(Command::PageDown, "page_down", &["pagedown"], "more", "Scroll text down"),
    row(Command::Place, "place", &["enter", "space"], "place", "Place a mark"),
    row(Command::Undo, "undo", &["u"], "undo", "Undo"),
    row(Command::Redo, "redo", &["r"], "redo", "Redo"),
    row(Command::NewGame, "new_game", &["n"], "new game", "New game"),
    row(Command::SwapSeats, "swap_seats", &["w"], "swap seats", "Swap seats"),
    row(Command::Hint, "hint", &["t"], "hint", "Hint"),
    row(Command::Analysis, "analysis", &["a"], "analysis", "Analysis on/off"),
    row(Command::Review, "review", &["v"], "review", "Review the game"),
    row(Command::PlayOn, "play_on", &["o"], "play on", "Review: play on"),
    row(Command::Puzzles, "puzzles", &["p"], "puzzles", "Puzzles"),
    row(Command::Settings, "settings", &["s"], "settings", "Settings"),
    row(Command::Reset, "reset", &["delete", "d"], "reset", "Reset a setting"),
    row(Command::Help, "help", &["?"], "help", "Help"),
    row(Command::Back, "back", &["esc"], "back", "Back, or menu"),
    row(Command::Quit, "quit", &["q", "ctrl-c"], "quit", "Quit"),
];

impl Command {
    pub fn describe(self) -> &'static CommandRow {
        &COMMANDS[self as usize]
    }
}

/// The keys that type no character: the name in the file, and the name on screen.
#[rustfmt::skip]
const NAMED: [(&str, &str); 27] = [
    ("left", "←"), ("right", "→"), ("up", "↑"), ("down", "↓"), ("home", "Home"), ("end", "End"),
    ("pageup", "PgUp"), ("pagedown", "PgDn"), ("enter", "Enter"), ("space", "Space"),
    ("esc", "Esc"), ("tab", "Tab"), ("backspace", "Backspace"), ("delete", "Del"), ("insert", "Ins"),
    ("f1", "F1"), ("f2", "F2"), ("f3", "F3"), ("f4", "F4"), ("f5", "F5"), ("f6", "F6"),
    ("f7", "F7"), ("f8", "F8"), ("f9", "F9"), ("f10", "F10"), ("f11", "F11"), ("f12", "F12"),
];

/// A key with its modifiers. Letters have no case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    ctrl: bool,
    alt: bool,
    /// One character, or a name from `NAMED`.
    name: String,
}

impl Key {
    pub const ALLOWED: &str = "a character or a key name such as \"left\", \"enter\" or \"f2\", \
                               after \"ctrl-\" or \"alt-\" if wanted; or a list of those";

    pub fn new(ctrl: bool, alt: bool, name: &str) -> Self {
        // A terminal sends the same byte for these control letters as for the named keys.
        let (ctrl, name) = match (ctrl, name.to_lowercase().as_str()) {
            (true, "h") => (false, "backspace".to_owned()),
            (true, "i") => (false, "tab".to_owned()),
            (true, "j" | "m") => (false, "enter".to_owned()),
            (true, "[") | (false, "escape") => (false, "esc".to_owned()),
            (ctrl, " ") => (ctrl, "space".to_owned()),
            (ctrl, name) => (ctrl, name.to_owned()),
        };
        Self { ctrl, alt, name }
    }

    /// How the screen names it; with `ascii`, the arrows are words.
    pub fn label(&self, ascii: bool) -> String {
        let name = match NAMED.iter().find(|(name, _)| *name == self.name) {
            Some((name, label)) if ascii && !label.is_ascii() => {
                name[..1].to_uppercase() + &name[1..]
            }
            Some((_, label)) => (*label).to_owned(),
            None if self.ctrl => self.name.to_uppercase(),
            None => self.name.clone(),
        };
        format!(
            "{}{}{name}",
            if self.ctrl { "Ctrl-" } else { "" },
            if self.alt { "Alt-" } else { "" }
        )
    }

    /// The action that always has this key.
    fn reserved_for(&self) -> Option<&'static str> {
        match (self.ctrl, self.alt, self.name.as_bytes()) {
            (true, false, b"c") => Some(Command::Quit.describe().key),
            (true, false, b"z") => Some("suspend"),
            (false, false, [b'0'..=b'9']) => Some("going to a cell"),
            _ => None,
        }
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
        let key = Self::new(ctrl, alt, name);
        let typed =
            key.name.chars().count() == 1 && !key.name.contains(is_control) && width(&key.name) > 0;
        let known = typed || NAMED.iter().any(|(name, _)| *name == key.name);
        if known { Ok(key) } else { Err(Refusal::new(text, "is not a key")) }
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ctrl, alt) =
            (if self.ctrl { "ctrl-" } else { "" }, if self.alt { "alt-" } else { "" });
        write!(f, "{ctrl}{alt}{}", self.name)
    }
}

/// The keys of each command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMap([Vec<Key>; COMMANDS.len()]);

impl Default for KeyMap {
    fn default() -> Self {
        Self(COMMANDS.map(|row| row.defaults.iter().filter_map(|key| key.parse().ok()).collect()))
    }
}

impl KeyMap {
    pub fn keys(&self, command: Command) -> &[Key] {
        &self.0[command as usize]
    }

    pub fn command(&self, key: &Key) -> Option<Command> {
        COMMANDS.iter().map(|row| row.command).find(|&command| self.keys(command).contains(key))
    }

    pub(super) fn bind(&mut self, command: Command, keys: Vec<Key>) {
        self.0[command as usize] = keys;
    }

    /// A key of `command` that another action has too, and that action.
    pub(super) fn clash(&self, command: Command) -> Option<(&Key, &'static str)> {
        self.keys(command).iter().find_map(|key| {
            let bound = COMMANDS.iter().filter(|row| self.keys(row.command).contains(key));
            let mut owners = key.reserved_for().into_iter().chain(bound.map(|row| row.key));
            Some((key, owners.find(|&owner| owner != command.describe().key)?))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_order_and_its_defaults_parse_without_a_clash() {
        let map = KeyMap::default();
        for (index, row) in COMMANDS.iter().enumerate() {
            assert_eq!(row.command as usize, index);
            assert_eq!(map.keys(row.command).len(), row.defaults.len());
            assert_eq!(map.clash(row.command), None);
        }
    }

    #[test]
    fn spellings_of_one_key_are_equal() {
        for (a, b) in
            [("U", "u"), ("Ctrl+B", "ctrl-b"), (" ", "Space"), ("ctrl-m", "enter"), ("Ж", "ж")]
        {
            assert_eq!(a.parse::<Key>().unwrap(), b.parse().unwrap());
        }
        assert!(["-", "ctrl--", "+"].iter().all(|key| key.parse::<Key>().is_ok()));
        assert!(["", "ctrl-", "uu", "\x1b", "f13"].iter().all(|key| key.parse::<Key>().is_err()));
    }
}
