//! Unfinished games.

use super::game::cells;
use super::{Phrase, Tone};
use crate::opponent::Opponent;
use crate::session::Session;
use crate::text::count;

pub const TITLE: &str = "Unfinished games";
pub const CONTINUE: &str = "continue";
pub const DISCARD: &str = "discard";
pub const CONTINUE_IT: &str = "Continue it";
pub const RESUMED: &str = "Resumed your game.";
pub const NOT_FREE: &str = "That game is open in another copy, or has ended there.";
pub const WOULD_BE_LOST: &str = "The game on the board cannot be saved, so it stays.";
pub const OPEN: &str = "open";
pub const HERE: &str = "on board";
pub const ELSEWHERE: &str = "in use";
pub const QUESTION: &str = "Discard this game?";
pub const ANSWERS: [&str; 2] = ["No, keep it", "Yes, discard it"];

/// "21 cells against careful, after 4 moves".
pub fn about(session: &Session) -> String {
    let against = match session.setup().opponent {
        Opponent::Human => "for two people".to_owned(),
        computer => format!("against {computer}"),
    };
    let moves = count(session.game().moves().len(), "move");
    format!("{} {against}, after {moves}", cells(session.board().size()))
}

/// For the first screen of another game.
pub fn waiting(session: &Session) -> Phrase {
    Tone::Strong.of("You have an unfinished game:") + format!(" {}.", about(session))
}
