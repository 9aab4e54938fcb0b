//! Unfinished games.

use super::game::cells;
use crate::opponent::Opponent;
use crate::session::Session;
use crate::text::count;

pub const TITLE: &str = "Unfinished games";
pub const CONTINUE: &str = "continue";
pub const DISCARD: &str = "discard";
pub const RESUMED: &str = "Resumed your game.";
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
