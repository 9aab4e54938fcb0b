//! What a screen's keys do. The key bar shows the offers that fit, and the menu all of them.

use crate::coach::hint::Hint;
use crate::settings::Command;

/// How the screen names the digit keys together.
pub const DIGIT_KEYS: &str = "0-9";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Several where they are directions of one thing, and none for the digits.
    pub commands: Vec<Command>,
    pub word: String,
}

impl Offer {
    pub fn new(command: Command, word: &str) -> Self {
        Self { commands: vec![command], word: word.to_owned() }
    }

    pub fn digits(word: &str) -> Self {
        Self { commands: Vec::new(), word: word.to_owned() }
    }

    pub fn across(word: &str) -> Self {
        Self { commands: vec![Command::Left, Command::Right], word: word.to_owned() }
    }

    pub fn down(word: &str) -> Self {
        Self { commands: vec![Command::Up, Command::Down], word: word.to_owned() }
    }

    /// Moving along the board.
    pub fn moving() -> Self {
        Self::across("move")
    }

    /// The hint key, which shows the cell once there has been a `hint`.
    pub fn hint(hint: Option<&Hint>) -> Self {
        Self::new(Command::Hint, if hint.is_some() { "show cell" } else { "hint" })
    }

    /// Moving through a list.
    pub fn choosing() -> Self {
        Self::down("choose")
    }
}

impl From<Command> for Offer {
    fn from(command: Command) -> Self {
        Self::new(command, usual_word(command))
    }
}

/// The word for a command, on a screen that has no better one.
fn usual_word(command: Command) -> &'static str {
    match command {
        Command::Left | Command::Right => "move",
        Command::Up | Command::Down => "choose",
        Command::First => "first",
        Command::Last => "last",
        Command::PageUp | Command::Back => "back",
        Command::PageDown => "more",
        Command::Place => "place",
        Command::Undo => "undo",
        Command::Redo => "redo",
        Command::NewGame => "new game",
        Command::SwapSeats => "swap seats",
        Command::Hint => "hint",
        Command::Guide => "guide",
        Command::Runs => "runs",
        Command::Analysis => "analysis",
        Command::Review => "review",
        Command::TakeSuggestion => "play on",
        Command::Copy => "copy",
        Command::OpenCode => "open a code",
        Command::Puzzles => "puzzles",
        Command::Settings => "settings",
        Command::Reset => "reset",
        Command::Help => "help",
        Command::Quit => "quit",
        Command::NextTab => "next tab",
        Command::PreviousTab => "previous tab",
    }
}
