//! From a terminal event to an action, through the key map and the layout.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};
use tui_input::InputRequest;

use super::action::Action;
use super::app::App;
use super::overlay::Overlay;
use super::pace::Pace;
use super::view;
use crate::settings::{Command, Key};

pub fn handle(event: Event, app: &mut App, size: Size) {
    let is_press = match &event {
        Event::Key(key) => key.kind != KeyEventKind::Release,
        Event::Mouse(mouse) => matches!(mouse.kind, MouseEventKind::Down(_)),
        _ => false,
    };
    // A click means what was on the screen, so it is read before the wait ends.
    let action = action(event, app, size);
    if is_press || action.is_some() {
        app.cx.pace = Pace::default();
    }
    action.into_iter().for_each(|action| app.update(&action));
}

fn action(event: Event, app: &App, size: Size) -> Option<Action> {
    let action = match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => from_key(key, app)?,
        Event::Paste(text) => Action::Paste(text),
        Event::Mouse(mouse) if app.cx.settings.mouse => {
            let (map, at) = (|| view::measure(app, size), Position::new(mouse.column, mouse.row));
            let wheel = |on_board, elsewhere| {
                Action::Command(if map().board.contains(at) { on_board } else { elsewhere })
            };
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => map().target_at(at)?,
                MouseEventKind::ScrollUp => wheel(Command::Left, Command::Up),
                MouseEventKind::ScrollDown => wheel(Command::Right, Command::Down),
                _ => return None,
            }
        }
        _ => return None,
    };
    let has_rows = app.top().is_some_and(|screen| screen.has_rows());
    let scroll = || view::measure(app, size).scroll;
    Some(match action {
        Action::Command(Command::Quit) | Action::Suspend => action,
        // Nobody should move on a board that they cannot see.
        _ if !view::fits(size) => return None,
        Action::Command(Command::PageUp) => Action::ScrollTo(scroll().by_pages(-1)),
        Action::Command(Command::PageDown) => Action::ScrollTo(scroll().by_pages(1)),
        Action::Command(Command::Up) if !has_rows => Action::ScrollTo(scroll().by_lines(-1)),
        Action::Command(Command::Down) if !has_rows => Action::ScrollTo(scroll().by_lines(1)),
        _ => action,
    })
}

fn from_key(event: KeyEvent, app: &App) -> Option<Action> {
    let [ctrl, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|it| event.modifiers.contains(it));
    // Windows reports a character typed with AltGr as Ctrl+Alt.
    let typed = event.code.as_char().filter(|_| ctrl == alt);
    let key = Key::new(ctrl, alt, event.code);
    let command = |key: Key| app.cx.settings.keys.command(key);
    let command = command(key).or_else(|| command(Key::new(false, false, KeyCode::Char(typed?))));
    match (app.overlay(), typed) {
        _ if key == Key::INTERRUPT => Some(Action::Command(Command::Quit)),
        _ if key == Key::SUSPEND => Some(Action::Suspend),
        _ if app.is_typing() => {
            let leaves = |it: &Command| matches!(it, Command::NextTab | Command::PreviousTab);
            in_field(key, typed).or(command.filter(leaves).map(Action::Command))
        }
        (Some(Overlay::NewGame(_) | Overlay::Discard(_)), _)
            if command.is_none() && key == Key::YES =>
        {
            Some(Action::Yes)
        }
        (_, Some(digit @ '0'..='9')) => Some(Action::Digit(digit as u8 - b'0')),
        _ => command.map(Action::Command),
    }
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
