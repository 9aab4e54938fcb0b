//! Unfinished games.

use super::game::cells;
use crate::opponent::Opponent;
use crate::session::Session;
use crate::text::count;

pub const RESUMED: &str = "Resumed your game.";

/// "21 cells against careful, after 4 moves".
pub fn about(session: &Session) -> String {
    let against = match session.setup().opponent {
        Opponent::Human => "for two people".to_owned(),
        computer => format!("against {computer}"),
    };
    let moves = count(session.game().moves().len(), "move");
    format!("{} {against}, after {moves}", cells(session.board().size()))
}
