//! What the keys do, for the help screen and the man page.

use crate::settings::Command;

pub fn help(command: Command) -> &'static str {
    match command {
        Command::Left => "Left",
        Command::Right => "Right",
        Command::Up => "Up",
        Command::Down => "Down",
        Command::First => "First",
        Command::Last => "Last",
        Command::PageUp => "Scroll up",
        Command::PageDown => "Scroll on",
        Command::Place => "Place",
        Command::Undo => "Undo",
        Command::Redo => "Redo",
        Command::NewGame => "New game",
        Command::SwapSeats => "Swap seats",
        Command::Hint => "Hint",
        Command::Guide => "Guide",
        Command::Runs => "Runs",
        Command::Analysis => "Analysis",
        Command::Review => "Review",
        Command::TakeSuggestion => "Play on",
        Command::Copy => "Copy code",
        Command::OpenCode => "Open a code",
        Command::Puzzles => "Puzzles",
        Command::Settings => "Settings",
        Command::Reset => "Reset setting",
        Command::Help => "Help",
        Command::Back => "Back, or menu",
        Command::Quit => "Quit",
        Command::NextTab => "Next tab",
        Command::PreviousTab => "Previous tab",
    }
}
