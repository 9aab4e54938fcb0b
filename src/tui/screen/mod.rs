//! Each screen's state, and how an action changes it. Nothing here draws or does I/O.

pub mod confirm;
pub mod game;
pub mod history;
pub mod lessons;
pub mod menu;
mod picker;
pub mod practice;
pub mod review;
pub mod settings;

use super::action::{Action, Page};
use super::context::Context;
use crate::session::{Record, Setup};
use crate::settings::{Command, Setting};

/// What can lie over the game.
#[derive(Debug)]
pub enum Screen {
    Menu(menu::Menu),
    Confirm(confirm::Confirm),
    Lessons(lessons::Lessons),
    Stats(Box<history::History>),
    Practice(practice::PracticeScreen),
    Review(review::ReviewScreen),
    Settings(settings::SettingsScreen),
    Help,
}

/// A game to be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub setup: Setup,
    /// Whether the table of nim values is at hand.
    pub table: bool,
}

impl From<Setup> for Plan {
    fn from(setup: Setup) -> Self {
        Self { setup, table: false }
    }
}

/// What a screen asks of the app after an action.
#[derive(Debug)]
pub enum Step {
    Stay,
    /// The action was not for this screen.
    Pass,
    /// Close this screen, and run the command on the game.
    Run(Command),
    Close,
    Open(Page),
    Lesson(usize),
    Review(Record),
    /// Start a game, after asking if one would be lost.
    Propose(Plan),
    Start(Plan),
    Changed(Setting),
}

impl Screen {
    pub fn update(&mut self, action: &Action, cx: &mut Context) -> Step {
        match self {
            Self::Menu(screen) => screen.update(action),
            Self::Confirm(screen) => screen.update(action),
            Self::Lessons(screen) => screen.update(action),
            Self::Stats(screen) => screen.update(action),
            Self::Practice(screen) => screen.update(action, cx),
            Self::Review(screen) => screen.update(action, cx),
            Self::Settings(screen) => screen.update(action, cx),
            Self::Help if *action == Action::Command(Command::Help) => Step::Close,
            Self::Help => Step::Pass,
        }
    }

    /// Whether up and down choose a row. Elsewhere they scroll the text.
    pub fn has_rows(&self) -> bool {
        !matches!(self, Self::Practice(_) | Self::Help)
    }
}

/// Moves `row` within `count` rows. `Some(true)` if the action also chose it, `None` if the
/// action is not one for lists.
fn navigate(row: &mut usize, count: usize, action: &Action) -> Option<bool> {
    let last = count.checked_sub(1)?;
    *row = match action {
        Action::Command(Command::Up) => row.saturating_sub(1),
        Action::Command(Command::Down) => last.min(*row + 1),
        Action::Command(Command::First) => 0,
        Action::Command(Command::Last) => last,
        Action::Command(Command::Place) => *row,
        Action::Pick(picked) => last.min(*picked),
        _ => return None,
    };
    Some(matches!(action, Action::Command(Command::Place) | Action::Pick(_)))
}
