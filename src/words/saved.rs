//! Unfinished games.

use super::game::cells;
use crate::opponent::Opponent;
use crate::profile::NotResumed;
use crate::session::{Session, Setup};
use crate::text::count;

pub const RESUMED: &str = "Resumed your game.";

pub fn not_resumed(why: NotResumed) -> &'static str {
    match why {
        NotResumed::WouldBeLost => "The game on the board cannot be saved, so it stays.",
        NotResumed::NotFree => "That game is open in another copy, or has ended there.",
    }
}

/// "21 cells against careful, after 4 moves".
pub fn about(session: &Session) -> String {
    let moves = count(session.game().moves().len(), "move");
    format!("{}, after {moves}", kind(session.setup()))
}

/// "21 cells against careful".
pub fn kind(setup: Setup) -> String {
    let size = cells(setup.start.size());
    match setup.opponent {
        Opponent::Human => format!("{size} for two people"),
        computer => format!("{size} against {computer}"),
    }
}
