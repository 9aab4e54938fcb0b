//! What the keys do, for the key bar, the menu and the help.

use crate::settings::Command;

// The words for commands that do something else on one screen.
pub const CANCEL: &str = "cancel";
pub const CHANGE: &str = "change";
pub const CONFIRM: &str = "confirm";
pub const EDIT: &str = "edit";
pub const NEXT: &str = "next";
pub const OPEN: &str = "open";
pub const SCROLL: &str = "scroll";
pub const SELECT: &str = "select";
pub const SKIP: &str = "skip";

/// A command's word in the key bar.
pub fn word(command: Command) -> &'static str {
    described(command).0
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
