//! What a key means, through the key map.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;

use super::action::Action;
use super::screens::Focus;
use crate::settings::{Command, Key, KeyMap, Settings, Theme};
use crate::text::list;

/// What the digit row types on a Slovak and on a Czech keyboard, from 0.
const DIGIT_ROWS: [&str; 2] = ["é+ľščťžýáí", "é+ěščřžýáí"];

/// Esc and a key that arrive together look like Alt and that key, and under tmux they do so up to
/// half a second apart. Unless that is bound, they are two keys again.
pub fn separate(event: Event, keys: &KeyMap) -> Vec<Event> {
    match event {
        Event::Key(it)
            if it.modifiers.contains(KeyModifiers::ALT)
                && typed(it).is_none()
                && keys.command(it.into()).is_none() =>
        {
            // The Linux console sends Shift-Tab as Alt-Tab.
            if it.code == KeyCode::Tab {
                return vec![Event::Key(KeyCode::BackTab.into())];
            }
            let alone = KeyEvent { modifiers: it.modifiers - KeyModifiers::ALT, ..it };
            vec![
                Event::Key(KeyEvent { code: KeyCode::Esc, modifiers: KeyModifiers::NONE, ..it }),
                Event::Key(alone),
            ]
        }
        event => vec![event],
    }
}

pub fn action(event: KeyEvent, keys: &KeyMap, focus: Focus) -> Action {
    let (key, typed) = (Key::from(event), typed(event));
    let command =
        keys.command(key).or_else(|| keys.command(Key::new(false, false, KeyCode::Char(typed?))));
    let digit = typed.and_then(digit);
    let leaving = command.filter(|it| matches!(it, Command::NextTab | Command::PreviousTab));
    let typing = |typed| in_field(key, typed).or(leaving.map(Action::Command));
    let action = match focus {
        _ if key == Key::INTERRUPT => Some(Command::Quit.into()),
        _ if key == Key::SUSPEND => Some(Action::Suspend),
        Focus::Text => typing(typed),
        Focus::Number => typing(digit.map(|digit| char::from(b'0' + digit)).or(typed)),
        Focus::Question if command.is_none() && key == Key::YES => Some(Action::Yes),
        _ => command.map(Action::Command).or(digit.map(Action::Digit)),
    };
    action.unwrap_or(Action::Nothing)
}

/// The notice for a key that did nothing, with the ways out. It always names Ctrl-C, because not
/// every keyboard layout has a `q`.
pub fn does_nothing(key: Key, settings: &Settings, focus: Focus) -> String {
    let ascii = settings.theme == Theme::Ascii;
    let label = key.label(ascii);
    let can_be_shown = key.has_label() && (!ascii || label.is_ascii());
    let label = if can_be_shown { &label } else { "That key" };
    if focus.is_typing() {
        return format!("{label} does nothing here. Enter confirms, and Esc cancels.");
    }
    let help = match settings.keys.keys(Command::Help).first() {
        Some(key) => format!("{} for help, ", key.label(ascii)),
        None => String::new(),
    };
    let own_quit_key = settings.keys.keys(Command::Quit).iter().find(|&&key| key != Key::INTERRUPT);
    let quit_keys = own_quit_key.into_iter().chain([&Key::INTERRUPT]);
    let quit = list(quit_keys.map(|key| key.label(ascii)), "or");
    format!("{label} does nothing here. Press {help}{quit} to quit.")
}

/// The character that a key types. Windows reports one typed with AltGr as Ctrl+Alt; elsewhere
/// that with a letter is Esc and a control key.
fn typed(event: KeyEvent) -> Option<char> {
    let [ctrl, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|it| event.modifiers.contains(it));
    event
        .code
        .as_char()
        .filter(|c| ctrl == alt && (!ctrl || cfg!(windows) || !c.is_ascii_alphabetic()))
}

fn digit(typed: char) -> Option<u8> {
    let lower = typed.to_lowercase().next()?;
    let rows = ["0123456789"].into_iter().chain(DIGIT_ROWS);
    rows.flat_map(|row| (0..).zip(row.chars())).find(|&(_, it)| it == lower).map(|(digit, _)| digit)
}

/// A text field has the usual keys, whatever the key map says.
fn in_field(key: Key, typed: Option<char>) -> Option<Action> {
    use KeyCode::{Backspace, Char, Delete, End, Enter, Esc, Home, Left, Right};
    Some(Action::Edit(match key.parts() {
        (false, false, Enter) => return Some(Action::Command(Command::Place)),
        (false, false, Esc) => return Some(Action::Command(Command::Back)),
        (false, false, Left) => InputRequest::GoToPrevChar,
        (false, false, Right) => InputRequest::GoToNextChar,
        (false, false, Home) | (true, false, Char('a')) => InputRequest::GoToStart,
        (false, false, End) | (true, false, Char('e')) => InputRequest::GoToEnd,
        (false, false, Backspace) => InputRequest::DeletePrevChar,
        (false, false, Delete) => InputRequest::DeleteNextChar,
        (true, false, Char('w')) => InputRequest::DeletePrevWord,
        (true, false, Char('u')) => InputRequest::DeleteLine,
        _ => InputRequest::InsertChar(typed?),
    }))
}
