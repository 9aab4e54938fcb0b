//! What goes into an update, and what comes out of it for the loop to do.

use tui_input::InputRequest;

use crate::coach::progress::Practice;
use crate::coach::puzzle::Request;
use crate::game::Cell;
use crate::session::{Record, Session};
use crate::settings::{Command, Setting};

/// An event, once the key map and the layout have given it a meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Command(Command),
    Digit(u8),
    Click(Cell),
    /// A click on a row of a list.
    Pick(usize),
    Edit(InputRequest),
    Paste(String),
    ScrollTo(usize),
    Suspend,
}

/// The screens that show stored data, which the loop has to fetch first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Puzzle(Request),
    Lessons,
    Stats,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Make this the saved game, or leave none if it is not in progress.
    Keep(Session),
    Record(Record),
    Practise(Practice),
    SaveSetting(Setting, String),
    Fetch(Page),
    Suspend,
    Quit,
}
