//! Unfinished games.

use super::game::cells;
use super::{Phrase, Tone};
use crate::session::Session;
use crate::text::count;

pub const TITLE: &str = "Unfinished games";
pub const CONTINUE: &str = "continue";
pub const DISCARD: &str = "discard";
pub const CONTINUE_IT: &str = "Continue it";
pub const RESUMED: &str = "Resumed your game.";
pub const NOT_FREE: &str = "That game is open in another copy, or has ended there.";
pub const WOULD_BE_LOST: &str = "The game on the board cannot be saved, so it stays.";
pub const HERE: &str = "on board";
pub const ELSEWHERE: &str = "in use";
pub const QUESTION: &str = "Discard this game?";
pub const ANSWERS: [&str; 2] = ["No, keep it", "Yes, discard it"];

/// "4 in": how many moves are on the board.
pub fn reached(session: &Session) -> String {
    format!("{} in", session.game().moves().len())
}

/// For the first screen of another game.
pub fn waiting(session: &Session) -> Phrase {
    let setup = session.setup();
    Tone::Strong.of("You have an unfinished game:")
        + format!(
            " {} against {}, after {}.",
            cells(setup.start.size()),
            setup.opponent,
            count(session.game().moves().len(), "move")
        )
}
