//! What the player did.

use tui_input::InputRequest;

use super::tab::Tab;
use crate::game::Cell;
use crate::settings::{Command, Kind, Value};

/// An event, once the key map and the layout have given it a meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Command(Command),
    Digit(u8),
    ClickCell(Cell),
    /// A click on a row of a list.
    ClickRow(usize),
    /// A click on an arrow beside a row's value.
    ClickArrow(usize, Direction),
    /// The answer to a dialog.
    Yes,
    GoToTab(Tab),
    /// Open the lesson with this index.
    OpenLesson(usize),
    OpenMenu,
    /// Open the dialog for a new game, even where its key does something else.
    ChooseGame,
    /// Start a game by message. It has no key, so the menu leads to it.
    Invite,
    Edit(InputRequest),
    Paste(String),
    /// The player is going elsewhere, from a field that is being typed in.
    LeaveField,
    ScrollTo(usize),
    Suspend,
    Repaint,
    /// A key or a click that means nothing.
    Nothing,
}

impl Action {
    /// Whether it takes the player out of a text field, and so confirms an edit. Esc and Ctrl-C
    /// abandon the field instead.
    pub fn is_leaving_field(&self) -> bool {
        match self {
            Self::Command(command) => {
                !matches!(command, Command::Select | Command::Back | Command::Quit)
            }
            Self::ClickRow(_) | Self::ClickArrow(..) | Self::GoToTab(_) | Self::OpenMenu => true,
            _ => false,
        }
    }

    /// Whether text that is scrolled stays so. Any other action may bring new text.
    pub fn is_keeping_scroll(&self) -> bool {
        use Command::{First, Last, Left, Right};
        matches!(self, Self::Command(Left | Right | First | Last) | Self::Digit(_) | Self::Nothing)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Previous,
    Next,
}

impl Direction {
    /// The value next to `value`. Choices go round, numbers stop at their ends, and text has none.
    pub fn next_value(self, value: &Value) -> Option<Value> {
        let choices = value.setting().choices();
        let index = choices.iter().position(|choice| choice == value)?;
        let last = choices.len() - 1;
        let next = match (self, value.setting().description().kind) {
            (Self::Previous, Kind::Number) => index.saturating_sub(1),
            (Self::Next, Kind::Number) => (index + 1).min(last),
            (Self::Previous, _) => index.checked_sub(1).unwrap_or(last),
            (Self::Next, _) => (index + 1) % choices.len(),
        };
        choices.into_iter().nth(next)
    }
}
