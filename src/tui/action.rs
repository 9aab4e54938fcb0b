//! What the player did.

use tui_input::InputRequest;

use super::tab::Tab;
use crate::game::Cell;
use crate::settings::Command;

/// An event, once the key map and the layout have given it a meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Command(Command),
    Digit(u8),
    Click(Cell),
    /// A click on a row of a list.
    Pick(usize),
    /// A click on an arrow beside a row's value.
    Turn(usize, Step),
    /// The answer to a dialog.
    Yes,
    Go(Tab),
    /// Open the lesson with this index.
    Lesson(usize),
    Menu,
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
    /// Whether it takes the player out of a text field, without Enter or Esc.
    pub fn leaves_a_field(&self) -> bool {
        match self {
            Self::Command(command) => !matches!(command, Command::Place | Command::Back),
            Self::Pick(_) | Self::Go(_) | Self::Menu => true,
            _ => false,
        }
    }

    /// Whether text that is scrolled stays so. Any other action may bring new text.
    pub fn keeps_the_text(&self) -> bool {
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
pub enum Step {
    Back,
    On,
}

impl Step {
    /// The neighbour of `index` among `count`, going round at the ends.
    pub fn round(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::On => (index + 1) % count,
        }
    }

    /// The neighbour of `index` among `count`, stopping at the ends.
    pub fn within(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => index.saturating_sub(1),
            Self::On => (index + 1).min(count - 1),
        }
    }
}
