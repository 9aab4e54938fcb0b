//! Each screen's state, and how an action changes it. Nothing here draws or does I/O.

pub mod discard;
pub mod exercise;
pub mod games;
pub mod help;
pub mod ladder;
pub mod lessons;
pub mod menu;
pub mod new_game;
mod offer;
pub mod picker;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod settings;
pub mod share;

pub use offer::Offer;

use super::action::Action;
use super::context::Context;
use crate::session::{Plan, Record};
use crate::settings::{Command, Setting};
use crate::store::Unfinished;

pub trait Screen {
    fn update(&mut self, action: &Action, cx: &mut Context) -> Step;

    /// What its own keys do, the most useful first.
    fn offers(&self, cx: &Context) -> Vec<Offer>;

    /// Whether up and down choose a row. Elsewhere they scroll the text.
    fn has_rows(&self) -> bool {
        true
    }
}

/// What a screen asks of the app after an action.
#[derive(Debug)]
pub enum Step {
    Stay,
    /// The action was not for this screen.
    Pass,
    Close,
    /// Close this screen, and hand the action to the one under it.
    Run(Action),
    Review(Record),
    /// Start a game, after asking if one would be lost.
    Propose(Plan),
    Start(Plan),
    Continue(Unfinished),
    AskToDiscard(Unfinished),
    Discard(Unfinished),
    /// Copy this text, and show it.
    Share(String),
    Changed(Setting),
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
        Action::Command(Command::Place) => last.min(*row),
        Action::Pick(picked) => last.min(*picked),
        _ => return None,
    };
    Some(matches!(action, Action::Command(Command::Place) | Action::Pick(_)))
}
