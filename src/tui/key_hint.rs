//! What a screen's keys do. The key bar shows the hints that fit, and the menu all of them.

use crate::coach::Hint;
use crate::settings::Command;
use crate::text::capitalised;
use crate::words::keys::describe_command;

/// How the screen names the digit keys together.
pub const DIGIT_KEYS: &str = "0-9";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHint {
    /// Several where they are directions of one thing, and none for the digits.
    pub commands: Vec<Command>,
    pub label: String,
    /// Whether a narrow key bar keeps it before all others.
    pub is_priority: bool,
}

impl KeyHint {
    pub fn new(command: Command, word: &str) -> Self {
        Self::for_commands(&[command], word)
    }

    pub fn for_commands(commands: &[Command], word: &str) -> Self {
        Self { commands: commands.to_vec(), label: word.to_owned(), is_priority: false }
    }

    pub fn for_digits(word: &str) -> Self {
        Self::for_commands(&[], word)
    }

    pub fn for_left_and_right(word: &str) -> Self {
        Self::for_commands(&[Command::Left, Command::Right], word)
    }

    pub fn for_up_and_down(word: &str) -> Self {
        Self::for_commands(&[Command::Up, Command::Down], word)
    }

    pub fn for_moving() -> Self {
        Self::for_left_and_right("move")
    }

    /// The hint key, which shows the cell once there has been a `hint`.
    pub fn for_hint(hint: Option<&Hint>) -> Self {
        Self::new(Command::Hint, if hint.is_some() { "show cell" } else { "hint" })
    }

    pub fn for_guide(is_on: bool) -> Self {
        Self::new(Command::Guide, if is_on { "hide guide" } else { "guide" })
    }

    /// The command, if the screen has no word of its own for it.
    pub fn usual_command(&self) -> Option<Command> {
        let [command] = self.commands[..] else { return None };
        (self.label == describe_command(command).word).then_some(command)
    }

    /// The label in the menu, which has room for the longer one that the help screen has.
    pub fn menu_label(&self) -> String {
        capitalised(self.usual_command().map_or(&self.label, |it| describe_command(it).help))
    }

    /// Moving through a list.
    pub fn for_choosing() -> Self {
        Self::for_up_and_down("choose")
    }

    /// Moving through a list, and the `word` for what Enter does with a row.
    pub fn for_a_list(word: &str) -> Vec<Self> {
        vec![Self::for_choosing(), Self::new(Command::Select, word)]
    }
}

impl From<Command> for KeyHint {
    fn from(command: Command) -> Self {
        Self::new(command, describe_command(command).word)
    }
}
