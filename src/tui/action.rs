//! What goes into an update, and what comes out of it for the loop to do.

use tui_input::InputRequest;

use super::tab::Tab;
use crate::coach::progress::Practice;
use crate::game::Cell;
use crate::session::{GameId, Record, Session};
use crate::settings::{Command, Value};
use crate::store::SaveName;

/// An event, once the key map and the layout have given it a meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Command(Command),
    Digit(u8),
    Click(Cell),
    /// A click on a row of a list.
    Pick(usize),
    /// A click on an arrow beside a row's value.
    Turn(usize, isize),
    /// The answer to a dialog.
    Yes,
    Go(Tab),
    Menu,
    Edit(InputRequest),
    Paste(String),
    ScrollTo(usize),
    Suspend,
    /// A key or a click that means nothing.
    Nothing,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// Stored data that a screen shows. It is read afresh, because other copies add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Data {
    Progress,
    /// The history, and the progress too.
    Stats,
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Bring this game's save up to date. It has one only while it is in progress.
    Keep(Session),
    /// Remove the save of the game on the board.
    GiveUp,
    /// Put a saved game on the board, in place of one that stays saved.
    Continue(SaveName),
    Discard(SaveName),
    KeepGuide(bool),
    Record(GameId, Record),
    Practise(Practice),
    SaveSetting(Value),
    Copy(String),
    Fetch(Data),
    Suspend,
    Quit,
}
