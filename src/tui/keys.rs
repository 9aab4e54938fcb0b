//! What a key means, through the key map.

use std::ops::RangeInclusive;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use super::action::Action;
use super::screens::Focus;
use crate::settings::{Command, Key, KeyMap, Settings, Theme};
use crate::text::join_list;

/// What the digit row types on most keyboards, in full width, and on a Slovak and a Czech one, from 0.
const DIGIT_ROWS: [&str; 4] = ["0123456789", "０１２３４５６７８９", "é+ľščťžýáí", "é+ěščřžýáí"];

/// Only the terminal can paste. Ctrl-V and Shift-Ins reach the game where they are not its keys.
const HOW_TO_PASTE: &str = if cfg!(windows) {
    "use the window's menu: Alt-Space, Edit, Paste"
} else if cfg!(target_os = "macos") {
    "press Cmd-V"
} else {
    "press Ctrl-Shift-V or use your terminal's menu"
};

const WAYS_OUT_OF_A_FIELD: [Command; 4] =
    [Command::Up, Command::Down, Command::NextTab, Command::PreviousTab];

/// What a key press means under the key map, given what has the `focus`. In a text field most keys
/// type.
pub fn action_for_key(event: KeyEvent, keys: &KeyMap, focus: Focus) -> Action {
    let key = Key::from(event);
    if key == Key::INTERRUPT {
        return Command::Quit.into();
    }
    if key == Key::SUSPEND && cfg!(unix) {
        return Action::Suspend;
    }
    let typed = typed_character(event);
    let digit = typed.and_then(digit_value);
    let is_backspace = key == Key::plain(KeyCode::Backspace);
    // A character that was typed with AltGr is bound as itself.
    let command =
        keys.command_for(key).or_else(|| keys.command_for(Key::from_code(KeyCode::Char(typed?))));

    if key == Key::REPAINT && (command.is_none() || focus.is_typing()) {
        return Action::Repaint;
    }
    if focus.is_typing() {
        let typed = match digit {
            Some(digit) if focus == Focus::Number => Some(char::from(b'0' + digit)),
            _ => typed,
        };
        return match (action_in_field(event, typed), command) {
            (Some(action), _) => action,
            (None, Some(way_out)) if WAYS_OUT_OF_A_FIELD.contains(&way_out) => way_out.into(),
            (None, _) => Action::Nothing,
        };
    }
    if focus == Focus::RowsOrText {
        if let Some(typed) = typed {
            return Action::Edit(InputRequest::InsertChar(typed));
        }
        if is_backspace && command.is_none() {
            return Action::Edit(InputRequest::DeletePrevChar);
        }
    }
    // A Mac's key that is labelled "delete" sends Backspace.
    let command = command.or(keys.command_for(Key::DELETE).filter(|_| is_backspace));
    match (command, digit) {
        (Some(command), _) => command.into(),
        (None, Some(digit)) => Action::Digit(digit),
        (None, None) if focus == Focus::Question && key == Key::YES => Action::Yes,
        (None, None) => Action::Nothing,
    }
}

/// The notice for a key that did nothing, with the ways out. It always names Ctrl-C, because not
/// every keyboard layout has a `q`.
pub fn unused_key_notice(key: Key, settings: &Settings, focus: Focus) -> String {
    let ascii = settings.theme == Theme::Ascii;
    let label = key.label(ascii);
    let can_be_shown = key.has_label() && (!ascii || label.is_ascii());
    let label = if can_be_shown { &label } else { "That key" };
    if key == Key::PASTE || key == Key::plain(KeyCode::Insert) {
        return format!("To paste, {HOW_TO_PASTE}. A friend's line can also be run in a shell.");
    }
    if focus.is_typing() {
        return format!("{label} does nothing here. Enter confirms, and Esc cancels.");
    }
    if focus == Focus::Question {
        // This is short, so that on a small screen it covers no answer.
        return format!("{label} is no answer here.");
    }
    if key.code_without_modifiers().and_then(|code| code.as_char()).is_some_and(is_not_latin) {
        let menu = settings.keys.keys_for(Command::Back).first().map(|key| key.label(ascii));
        let menu = menu.map_or("click the menu".to_owned(), |key| {
            format!("press {key} on the board for the menu")
        });
        return format!(
            "{label} does nothing, because your keyboard's layout is not Latin. \
             Switch the layout, or {menu}. Ctrl-C quits."
        );
    }
    let help = match settings.keys.keys_for(Command::Help).first() {
        Some(key) => format!("{} for help, ", key.label(ascii)),
        None => String::new(),
    };
    let own_quit_key =
        settings.keys.keys_for(Command::Quit).iter().find(|&&key| key != Key::INTERRUPT);
    let quit_keys = own_quit_key.into_iter().chain([&Key::INTERRUPT]);
    let quit = join_list(quit_keys.map(|key| key.label(ascii)), "or");
    format!("{label} does nothing here. Press {help}{quit} to quit.")
}

/// Whether `typed` is a letter of another alphabet, such as the Russian or the Greek one.
pub fn is_not_latin(typed: char) -> bool {
    /// Unicode has the Greek letters next after the Latin ones, and only a few of those later.
    const LATER_LATIN: RangeInclusive<char> = '\u{1e00}'..='\u{1eff}';
    typed.is_alphabetic() && typed >= '\u{370}' && !LATER_LATIN.contains(&typed)
}

/// The character that a key types, if any.
pub fn typed_character(event: KeyEvent) -> Option<char> {
    let character = event.code.as_char()?;
    let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    // Windows reports AltGr as Ctrl and Alt. Elsewhere they are Esc and a control key.
    let is_alt_gr = cfg!(windows) && ctrl && alt && character != ' ';
    let is_plain = !ctrl && !alt;
    (is_plain || is_alt_gr).then_some(character)
}

pub fn digit_value(typed: char) -> Option<u8> {
    let lower = typed.to_lowercase().next()?;
    let place = DIGIT_ROWS.iter().find_map(|row| row.chars().position(|key| key == lower))?;
    place.try_into().ok()
}

/// A text field has the usual keys, whatever the key map says.
fn action_in_field(event: KeyEvent, typed: Option<char>) -> Option<Action> {
    // tui-input takes no editing key while Shift is held, and does not know Ctrl-Backspace.
    let event = KeyEvent { modifiers: event.modifiers - KeyModifiers::SHIFT, ..event };
    if event.code == KeyCode::Backspace && event.modifiers == KeyModifiers::CONTROL {
        return Some(Action::Edit(InputRequest::DeletePrevWord));
    }
    match (Key::from(event).code_without_modifiers(), typed) {
        (Some(KeyCode::Enter), _) => Some(Command::Select.into()),
        (Some(KeyCode::Esc), _) => Some(Command::Back.into()),
        (_, Some(typed)) => Some(Action::Edit(InputRequest::InsertChar(typed))),
        // tui-input would type any character with Ctrl and Alt, and not only AltGr's.
        _ => to_input_request(&Event::Key(event))
            .filter(|request| !matches!(request, InputRequest::InsertChar(_)))
            .map(Action::Edit),
    }
}
