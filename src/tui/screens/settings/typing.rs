//! What a character means in Settings while no field is open. A player may type a name in small
//! letters there, and its letters must not act as commands.

use crossterm::event::KeyCode;

use crate::settings::{Command, Key, KeyMap, Kind};
use crate::tui::keys::{digit_value, is_not_latin};

pub enum Typed {
    /// It opens the chosen row's field, as its first character.
    Text(char),
    Command(Command),
    /// It belongs to a word that was typed with no field open.
    Stray,
    Unused,
}

/// What `typed` means on a row of this `kind`. `is_in_stray_word` says that a stray letter has come
/// before it, with nothing but characters since.
pub fn meaning_of(typed: char, kind: Kind, is_in_stray_word: bool, keys: &KeyMap) -> Typed {
    use Command::{Back, Down, Help, Left, NextTab, PreviousTab, Quit, Remove, Right, Select, Up};
    let key = Key::from_code(KeyCode::Char(typed));
    let is_letter = typed.is_alphabetic();
    let command = keys.command_for(key);
    match command {
        _ if kind == Kind::Text && typed.is_uppercase() => Typed::Text(typed),
        Some(command @ (Up | Down | Quit)) => Typed::Command(command),
        // Otherwise "mary jane" would be saved as "jane", and "anne-marie" as "-marie".
        _ if is_in_stray_word && !is_letter && command != Some(Help) => Typed::Stray,
        Some(command) if !is_letter => Typed::Command(command),
        // A player's own `[keys]` may have made a letter the key that the key bar shows.
        Some(command @ (Left | Right | Select | Remove | Back | Help | NextTab | PreviousTab))
            if keys.keys_for(command).first() == Some(&key) =>
        {
            Typed::Command(command)
        }
        Some(_) => Typed::Stray,
        None => match (kind, digit_value(typed)) {
            // On a Slovak or Czech keyboard, a digit comes as a letter.
            (Kind::Number, Some(digit)) if !is_in_stray_word => {
                Typed::Text(char::from(b'0' + digit))
            }
            _ if is_letter && !is_not_latin(typed) => Typed::Stray,
            (Kind::Text, _) => Typed::Text(typed),
            _ => Typed::Unused,
        },
    }
}
