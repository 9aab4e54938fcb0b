//! What the keys do, for the key bar, the help screen and the man page.

use crate::settings::Command;

/// A panel of the help screen. Its name is the panel's title.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Group {
    #[strum(serialize = "On the board")]
    Board,
    #[strum(serialize = "The game")]
    Game,
    Everywhere,
}

pub struct CommandDescription {
    /// For the key bar, on a screen that has no better word.
    pub word: &'static str,
    pub help: &'static str,
    pub group: Group,
}

/// A command's word in the key bar, its line of help, and its panel on the help screen.
pub fn describe_command(command: Command) -> CommandDescription {
    use Group::{Board, Everywhere, Game};
    let (word, help, group) = match command {
        Command::Left => ("move", "Left", Board),
        Command::Right => ("move", "Right", Board),
        Command::Up => ("choose", "Up", Board),
        Command::Down => ("choose", "Down", Board),
        Command::First => ("first", "First cell", Board),
        Command::Last => ("last", "Last cell", Board),
        Command::PageUp => ("back", "Page up", Board),
        Command::PageDown => ("more", "Page down", Board),
        Command::Select => ("place", "Place", Board),
        Command::Undo => ("undo", "Undo", Game),
        Command::Redo => ("redo", "Redo", Game),
        Command::NewGame => ("new game", "New game", Game),
        Command::SwapSeats => ("swap who starts", "Swap who starts", Game),
        Command::Hint => ("hint", "Hint", Game),
        Command::Guide => ("guide", "Guide: how to win", Game),
        Command::Runs => ("safe cells", "Safe cells", Game),
        Command::Analysis => ("analysis", "Show winning cells", Game),
        Command::Review => ("review", "Review the moves", Game),
        Command::TakeSuggestion => ("next step", "The suggested step", Game),
        Command::Copy => ("share", "Share this game", Game),
        Command::OpenCode => ("open a shared game", "Open a shared game", Game),
        Command::Puzzles => ("puzzles", "Puzzles", Everywhere),
        Command::Settings => ("settings", "Settings", Everywhere),
        Command::Remove => ("reset", "Reset/discard", Everywhere),
        Command::Help => ("help", "Help", Everywhere),
        Command::Back => ("back", "Back, or menu", Everywhere),
        Command::Quit => ("quit", "Quit", Everywhere),
        Command::NextTab => ("next tab", "Next tab", Everywhere),
        Command::PreviousTab => ("previous tab", "Previous tab", Everywhere),
    };
    CommandDescription { word, help, group }
}
