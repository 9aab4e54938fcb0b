//! What the keys do, for the key bar, the menu and the help.

use crate::progress::series::SequelKind;
use crate::settings::{Command, Key, KeyMap};
use crate::text::list;

// The words for commands that do something else on one screen.
pub const CANCEL: &str = "cancel";
pub const CHANGE: &str = "change";
pub const CONFIRM: &str = "confirm";
pub const EDIT: &str = "edit";
pub const NEXT: &str = "next";
pub const OPEN: &str = "open";
pub const PLAY: &str = "play";
pub const REVEAL: &str = "reveal";
pub const SCROLL: &str = "scroll";
pub const SELECT: &str = "select";
pub const SHOW_CELL: &str = "show cell";
pub const SKIP: &str = "skip";
pub const START_OVER: &str = "reset";
pub const STEP: &str = "step";
pub const TRY: &str = "try";

/// A command's word in the key bar.
pub fn word(command: Command) -> &'static str {
    described(command).0
}

/// The word for going on to the next game.
pub fn sequel(kind: SequelKind) -> &'static str {
    match kind {
        SequelKind::Rematch => "rematch",
        SequelKind::AnotherTry => "try again",
        SequelKind::NextRung => "next rung",
        SequelKind::NewGame => word(Command::NewGame),
    }
}

/// For a key that did nothing, with the ways out. Ctrl-C is on every layout, which `q` is not.
pub fn idle(key: Key, map: &KeyMap, ascii: bool, typing: bool) -> String {
    let label = Some(key.label(ascii)).filter(|it| key.has_label() && (!ascii || it.is_ascii()));
    let label = label.unwrap_or("That key".to_owned());
    if typing {
        return format!("{label} does nothing here. Enter confirms, and Esc cancels.");
    }
    let help = map.keys(Command::Help).first().map(|it| format!("{} for help, ", it.label(ascii)));
    let own = map.keys(Command::Quit).iter().filter(|&&it| it != Key::INTERRUPT).take(1);
    let quit = list(own.chain([&Key::INTERRUPT]).map(|it| it.label(ascii)), "or");
    format!("{label} does nothing here. Press {}{quit} to quit.", help.unwrap_or_default())
}

/// Its line in the help.
pub fn help(command: Command) -> &'static str {
    described(command).1
}

fn described(command: Command) -> (&'static str, &'static str) {
    match command {
        Command::Left => ("move", "Left"),
        Command::Right => ("move", "Right"),
        Command::Up => ("choose", "Up"),
        Command::Down => ("choose", "Down"),
        Command::First => ("first", "First"),
        Command::Last => ("last", "Last"),
        Command::PageUp => ("back", "Scroll up"),
        Command::PageDown => ("more", "Scroll on"),
        Command::Place => ("place", "Place"),
        Command::Undo => ("undo", "Undo"),
        Command::Redo => ("redo", "Redo"),
        Command::NewGame => ("new game", "New game"),
        Command::SwapSeats => ("swap seats", "Swap seats"),
        Command::Hint => ("hint", "Hint"),
        Command::Guide => ("guide", "Guide"),
        Command::Analysis => ("analysis", "Analysis"),
        Command::Review => ("review", "Review"),
        Command::PlayOffered => ("play on", "Play on"),
        Command::Copy => ("copy", "Copy code"),
        Command::OpenCode => ("open a code", "Open a code"),
        Command::Puzzles => ("puzzles", "Puzzles"),
        Command::Settings => ("settings", "Settings"),
        Command::Reset => ("reset", "Reset setting"),
        Command::Help => ("help", "Help"),
        Command::Back => ("back", "Back, or menu"),
        Command::Quit => ("quit", "Quit"),
        Command::NextTab => ("next tab", "Next tab"),
        Command::PreviousTab => ("previous tab", "Previous tab"),
    }
}
