//! What the keys do, for the key bar, the menu and the help.

use crate::settings::Command;

// The words for commands that do something else on one screen.
pub const CANCEL: &str = "cancel";
pub const CHANGE: &str = "change";
pub const CONFIRM: &str = "confirm";
pub const EDIT: &str = "edit";
pub const NEXT: &str = "next";
pub const OPEN: &str = "open";
pub const PLAY: &str = "play";
pub const REMATCH: &str = "rematch";
pub const REVEAL: &str = "reveal";
pub const SCROLL: &str = "scroll";
pub const SELECT: &str = "select";
pub const SHOW_CELL: &str = "show cell";
pub const SKIP: &str = "skip";
pub const STEP: &str = "step";
pub const TRY: &str = "try";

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
        Command::Left => ("move", "Move left"),
        Command::Right => ("move", "Move right"),
        Command::Up => ("choose", "Up a row"),
        Command::Down => ("choose", "Down a row"),
        Command::First => ("first", "First cell"),
        Command::Last => ("last", "Last cell"),
        Command::PageUp => ("back", "Scroll text up"),
        Command::PageDown => ("more", "Scroll text down"),
        Command::Place => ("place", "Place a mark"),
        Command::Undo => ("undo", "Undo"),
        Command::Redo => ("redo", "Redo"),
        Command::NewGame => ("new game", "New game"),
        Command::SwapSeats => ("swap seats", "Swap seats"),
        Command::Hint => ("hint", "Hint"),
        Command::Analysis => ("analysis", "Analysis on/off"),
        Command::Review => ("review", "Review the game"),
        Command::PlayOn => ("play on", "Review: play on"),
        Command::Puzzles => ("puzzles", "Puzzles"),
        Command::Settings => ("settings", "Settings"),
        Command::Reset => ("reset", "Reset a setting"),
        Command::Help => ("help", "Help"),
        Command::Back => ("back", "Back, or menu"),
        Command::Quit => ("quit", "Quit"),
        Command::NextTab => ("next tab", "Next tab"),
        Command::PreviousTab => ("previous tab", "Previous tab"),
    }
}
