//! The commands, and the keys bound to them.

use crossterm::event::KeyCode::{self, Char};
use strum::{IntoStaticStr, VariantArray};

use super::Key;

/// Its name under `[keys]` is its own in snake case, unless it is given another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Left,
    Right,
    Up,
    Down,
    First,
    Last,
    PageUp,
    PageDown,
    /// Places a mark, or confirms what is chosen.
    #[strum(serialize = "place")]
    Select,
    Undo,
    Redo,
    NewGame,
    SwapSeats,
    Hint,
    Analysis,
    Review,
    /// Does what the panel suggests, such as the next lesson, or playing on from a review.
    #[strum(serialize = "play_on")]
    TakeSuggestion,
    Puzzles,
    Settings,
    /// Removes a setting from the file, or a saved game from the list.
    #[strum(serialize = "reset")]
    Remove,
    Help,
    Back,
    Quit,
    NextTab,
    PreviousTab,
    Guide,
    Copy,
    OpenCode,
    Runs,
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The keys that this command has unless the config file gives it others.
    pub(super) fn default_keys(self) -> Vec<Key> {
        let codes: &[KeyCode] = match self {
            Self::Left => &[KeyCode::Left, Char('h')],
            Self::Right => &[KeyCode::Right, Char('l')],
            Self::Up => &[KeyCode::Up, Char('k')],
            Self::Down => &[KeyCode::Down, Char('j')],
            Self::First => &[KeyCode::Home],
            Self::Last => &[KeyCode::End],
            Self::PageUp => &[KeyCode::PageUp],
            Self::PageDown => &[KeyCode::PageDown],
            Self::Select => &[KeyCode::Enter, Char(' ')],
            Self::Undo => &[Char('u')],
            Self::Redo => &[Char('r')],
            Self::NewGame => &[Char('n')],
            Self::SwapSeats => &[Char('w')],
            Self::Hint => &[Char('t')],
            Self::Analysis => &[Char('a')],
            Self::Review => &[Char('v')],
            Self::TakeSuggestion => &[Char('o')],
            Self::Puzzles => &[Char('p')],
            Self::Settings => &[Char('s')],
            Self::Remove => &[KeyCode::Delete, Char('d')],
            Self::Help => &[Char('?')],
            Self::Back => &[KeyCode::Esc],
            Self::Quit => return vec![Key::plain(Char('q')), Key::INTERRUPT],
            Self::NextTab => &[KeyCode::Tab],
            Self::PreviousTab => &[KeyCode::BackTab],
            Self::Guide => &[Char('g')],
            Self::Copy => &[Char('c')],
            Self::OpenCode => &[Char('e')],
            Self::Runs => &[Char('m')],
        };
        codes.iter().copied().map(Key::plain).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMap(Vec<Vec<Key>>);

impl Default for KeyMap {
    fn default() -> Self {
        Self(Command::all().map(Command::default_keys).collect())
    }
}

impl KeyMap {
    pub fn keys_for(&self, command: Command) -> &[Key] {
        &self.0[command as usize]
    }

    pub fn command_for(&self, key: Key) -> Option<Command> {
        let alike =
            |&command: &Command| self.keys_for(command).iter().any(|own| own.is_sent_like(key));
        self.commands_bound_to(key).next().or_else(|| Command::all().find(alike))
    }

    /// Gives `command` the player's own `keys`. Any other command gives them up.
    pub(super) fn bind(&mut self, command: Command, keys: Vec<Key>) {
        for others in &mut self.0 {
            others.retain(|key| !keys.contains(key));
        }
        self.0[command as usize] = keys;
    }

    fn commands_bound_to(&self, key: Key) -> impl Iterator<Item = Command> {
        Command::all().filter(move |&command| self.keys_for(command).contains(&key))
    }
}

/// The action that always has this key.
pub(super) fn action_reserving(key: Key) -> Option<&'static str> {
    if key == Key::INTERRUPT {
        Some(Command::Quit.into())
    } else if key == Key::SUSPEND {
        Some("suspend")
    } else if matches!(key.code_without_modifiers(), Some(Char('0'..='9'))) {
        Some("going to a cell")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_keys_do_not_clash() {
        for command in Command::all() {
            for key in command.default_keys() {
                assert_eq!(KeyMap::default().commands_bound_to(key).collect::<Vec<_>>(), [command]);
            }
        }
    }
}
