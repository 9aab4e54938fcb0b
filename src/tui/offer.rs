//! What a screen's keys do. The key bar shows the offers that fit, and the menu all of them.

use crate::settings::Command;
use crate::words::keys::word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Several where they are directions of one thing, and none for the digits.
    pub commands: Vec<Command>,
    pub word: &'static str,
}

impl Offer {
    pub fn new(command: Command, word: &'static str) -> Self {
        Self { commands: vec![command], word }
    }

    pub fn digits(word: &'static str) -> Self {
        Self { commands: Vec::new(), word }
    }

    pub fn across(word: &'static str) -> Self {
        Self { commands: vec![Command::Left, Command::Right], word }
    }

    pub fn down(word: &'static str) -> Self {
        Self { commands: vec![Command::Up, Command::Down], word }
    }

    /// Moving along the board.
    pub fn moving() -> Self {
        Self::across(word(Command::Right))
    }

    /// Moving through a list.
    pub fn choosing() -> Self {
        Self::down(word(Command::Down))
    }
}

impl From<Command> for Offer {
    fn from(command: Command) -> Self {
        Self::new(command, word(command))
    }
}
