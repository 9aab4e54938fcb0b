//! From a terminal event to an action, through the key map and the layout.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};
use tui_input::InputRequest;

use super::action::Action;
use super::app::App;
use super::overlay::Overlay;
use super::pace::Pace;
use super::view;
use crate::settings::{Command, Key, KeyMap, Kind, Theme};
use crate::words;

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

pub fn handle(event: Event, app: &mut App, size: Size) {
    let (action, key) = match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            (from_key(key, app), Some(key.into()))
        }
        Event::Paste(text) => (Action::Paste(text), None),
        Event::Mouse(mouse) if app.cx.settings.mouse => match from_mouse(mouse, app, size) {
            Some(action) => (action, None),
            None => return,
        },
        _ => return,
    };
    // Not before now, because a click means what was on the screen.
    app.cx.pace = Pace::default();
    let action = match action {
        Action::Command(Command::Quit) | Action::Suspend => action,
        // Nobody should move on a board that they cannot see.
        _ if !view::fits(size) => return,
        _ => scrolling(action, app, size),
    };
    if let (false, Some(key)) = (app.update(&action), key) {
        let (settings, typing) = (&app.cx.settings, app.is_typing());
        let said = words::keys::idle(key, &settings.keys, settings.theme == Theme::Ascii, typing);
        app.cx.notices.push(said.into());
    }
}

/// `action`, or what it means for text that does not fit.
fn scrolling(action: Action, app: &App, size: Size) -> Action {
    let has_rows = app.top().is_some_and(|screen| screen.has_rows());
    let (by, paging) = match action {
        Action::Command(Command::PageUp) => (-1, true),
        Action::Command(Command::PageDown) => (1, true),
        Action::Command(Command::Up) if !has_rows => (-1, false),
        Action::Command(Command::Down) if !has_rows => (1, false),
        _ => return action,
    };
    match view::measure(app, size).scroll {
        scroll if scroll.limit == 0 => Action::Nothing,
        scroll => Action::ScrollTo(if paging { scroll.by_pages(by) } else { scroll.by_lines(by) }),
    }
}

fn from_mouse(mouse: MouseEvent, app: &App, size: Size) -> Option<Action> {
    let (map, at) = (|| view::measure(app, size), Position::new(mouse.column, mouse.row));
    let wheel = |on_board, elsewhere| {
        Action::Command(if map().board.contains(at) { on_board } else { elsewhere })
    };
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => map().target_at(at).unwrap_or(Action::Nothing),
        MouseEventKind::Down(_) => Action::Nothing,
        MouseEventKind::ScrollUp => wheel(Command::Left, Command::Up),
        MouseEventKind::ScrollDown => wheel(Command::Right, Command::Down),
        _ => return None,
    })
}

fn from_key(event: KeyEvent, app: &App) -> Action {
    let (key, typed, keys) = (Key::from(event), typed(event), &app.cx.settings.keys);
    let command =
        keys.command(key).or_else(|| keys.command(Key::new(false, false, KeyCode::Char(typed?))));
    let digit = typed.and_then(digit);
    let action = match app.overlay() {
        _ if key == Key::INTERRUPT => Some(Command::Quit.into()),
        _ if key == Key::SUSPEND => Some(Action::Suspend),
        _ if app.is_typing() => {
            let number = digit.filter(|_| app.settings.setting().describe().kind == Kind::Number);
            let leaves = |it: &Command| matches!(it, Command::NextTab | Command::PreviousTab);
            in_field(key, number.map(|it| char::from(b'0' + it)).or(typed))
                .or(command.filter(leaves).map(Action::Command))
        }
        Some(Overlay::NewGame(_) | Overlay::Discard(_)) if command.is_none() && key == Key::YES => {
            Some(Action::Yes)
        }
        _ => command.map(Action::Command).or(digit.map(Action::Digit)),
    };
    action.unwrap_or(Action::Nothing)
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
