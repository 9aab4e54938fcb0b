//! What a screen's keys do. The key bar shows the offers that fit, and the menu all of them.

use crate::coach::Hint;
use crate::settings::Command;
use crate::words::keys::describe_command;

/// How the screen names the digit keys together.
pub const DIGIT_KEYS: &str = "0-9";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Several where they are directions of one thing, and none for the digits.
    pub commands: Vec<Command>,
    pub word: String,
    /// Whether a narrow key bar keeps it before all others.
    pub matters: bool,
}

impl Offer {
    pub fn new(command: Command, word: &str) -> Self {
        Self::several(&[command], word)
    }

    pub fn several(commands: &[Command], word: &str) -> Self {
        Self { commands: commands.to_vec(), word: word.to_owned(), matters: false }
    }

    pub fn digits(word: &str) -> Self {
        Self::several(&[], word)
    }

    pub fn across(word: &str) -> Self {
        Self::several(&[Command::Left, Command::Right], word)
    }

    pub fn down(word: &str) -> Self {
        Self::several(&[Command::Up, Command::Down], word)
    }

    pub fn moving() -> Self {
        Self::across("move")
    }

    /// The hint key, which shows the cell once there has been a `hint`.
    pub fn hint(hint: Option<&Hint>) -> Self {
        Self::new(Command::Hint, if hint.is_some() { "show cell" } else { "hint" })
    }

    pub fn guide(is_on: bool) -> Self {
        Self::new(Command::Guide, if is_on { "hide guide" } else { "guide" })
    }

    /// Moving through a list.
    pub fn choosing() -> Self {
        Self::down("choose")
    }
}

impl From<Command> for Offer {
    fn from(command: Command) -> Self {
        Self::new(command, describe_command(command).word)
    }
}
