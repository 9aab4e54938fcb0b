//! The one table of commands, and the keys bound to them.

use crossterm::event::KeyCode::{self, Char};

use super::Key;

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
    NextTab,
    PreviousTab,
    Guide,
    Copy,
}

pub struct CommandRow {
    pub command: Command,
    /// Its name under `[keys]`.
    pub key: &'static str,
    defaults: &'static [Key],
}

const fn row(command: Command, key: &'static str, defaults: &'static [Key]) -> CommandRow {
    CommandRow { command, key, defaults }
}

const fn key(code: KeyCode) -> Key {
    Key::plain(code)
}

/// In the order of [`Command`]. A new one goes at the end.
pub const COMMANDS: [CommandRow; 27] = [
    row(Command::Left, "left", &[key(KeyCode::Left), key(Char('h'))]),
    row(Command::Right, "right", &[key(KeyCode::Right), key(Char('l'))]),
    row(Command::Up, "up", &[key(KeyCode::Up), key(Char('k'))]),
    row(Command::Down, "down", &[key(KeyCode::Down), key(Char('j'))]),
    row(Command::First, "first", &[key(KeyCode::Home)]),
    row(Command::Last, "last", &[key(KeyCode::End)]),
    row(Command::PageUp, "page_up", &[key(KeyCode::PageUp)]),
    row(Command::PageDown, "page_down", &[key(KeyCode::PageDown)]),
    row(Command::Place, "place", &[key(KeyCode::Enter), key(Char(' '))]),
    row(Command::Undo, "undo", &[key(Char('u'))]),
    row(Command::Redo, "redo", &[key(Char('r'))]),
    row(Command::NewGame, "new_game", &[key(Char('n'))]),
    row(Command::SwapSeats, "swap_seats", &[key(Char('w'))]),
    row(Command::Hint, "hint", &[key(Char('t'))]),
    row(Command::Analysis, "analysis", &[key(Char('a'))]),
    row(Command::Review, "review", &[key(Char('v'))]),
    row(Command::PlayOn, "play_on", &[key(Char('o'))]),
    row(Command::Puzzles, "puzzles", &[key(Char('p'))]),
    row(Command::Settings, "settings", &[key(Char('s'))]),
    row(Command::Reset, "reset", &[key(KeyCode::Delete), key(Char('d'))]),
    row(Command::Help, "help", &[key(Char('?'))]),
    row(Command::Back, "back", &[key(KeyCode::Esc)]),
    row(Command::Quit, "quit", &[key(Char('q')), Key::INTERRUPT]),
    row(Command::NextTab, "next_tab", &[key(KeyCode::Tab)]),
    row(Command::PreviousTab, "previous_tab", &[key(KeyCode::BackTab)]),
    row(Command::Guide, "guide", &[key(Char('g'))]),
    row(Command::Copy, "copy", &[key(Char('c'))]),
];

/// The commands of the first release. A player's file may have given the default key of any later
/// one to another action, so those give way.
const ORIGINAL: usize = Command::Quit as usize + 1;

/// The keys of each command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMap([Vec<Key>; COMMANDS.len()]);

impl Default for KeyMap {
    fn default() -> Self {
        Self(COMMANDS.map(|row| row.defaults.to_vec()))
    }
}

impl KeyMap {
    pub fn keys(&self, command: Command) -> &[Key] {
        &self.0[command as usize]
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        let with = |fits: &dyn Fn(Key) -> bool| {
            COMMANDS
                .iter()
                .map(|row| row.command)
                .find(|&it| self.keys(it).iter().any(|&bound| fits(bound)))
        };
        with(&|bound| bound == key).or_else(|| with(&|bound| bound.is_sent_like(key)))
    }

    pub(super) fn bind(&mut self, own: Vec<(Command, Vec<Key>)>) {
        for defaults in &mut self.0[ORIGINAL..] {
            defaults.retain(|key| own.iter().all(|(_, keys)| !keys.contains(key)));
        }
        own.into_iter().for_each(|(command, keys)| self.0[command as usize] = keys);
    }

    /// A key of `command` that another action has too, and that action.
    pub(super) fn clash(&self, command: Command) -> Option<(Key, &'static str)> {
        self.keys(command).iter().find_map(|&key| {
            let bound = COMMANDS.iter().filter(|row| self.keys(row.command).contains(&key));
            let mut owners = reserved_for(key).into_iter().chain(bound.map(|row| row.key));
            Some((key, owners.find(|&owner| owner != COMMANDS[command as usize].key)?))
        })
    }
}

/// The action that always has this key.
fn reserved_for(key: Key) -> Option<&'static str> {
    match key.parts() {
        _ if key == Key::INTERRUPT => Some(COMMANDS[Command::Quit as usize].key),
        _ if key == Key::SUSPEND => Some("suspend"),
        (false, false, Char('0'..='9')) => Some("going to a cell"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_order_and_its_defaults_do_not_clash() {
        for (index, row) in COMMANDS.iter().enumerate() {
            assert_eq!(row.command as usize, index);
            assert_eq!(KeyMap::default().clash(row.command), None);
        }
    }
}
