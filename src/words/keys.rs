//! What the keys do, for the key bar, the menu and the help.

use crate::settings::Command;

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
    }
}
