//! Unfinished games.

use super::game::cells;
use crate::game::Side;
use crate::opponent::Opponent;
use crate::profile::Profile;
use crate::session::{Session, Setup};
use crate::text::count;

/// "Next game: 18 cells against careful", if the settings have changed during the game on the board.
pub fn next_game(profile: &Profile) -> Option<String> {
    let next = profile.changed_setup()?;
    let session = profile.session();
    let which = if session.plan().is_free() { "Next game" } else { "Next free game" };
    let seat = match next.first {
        first if first == session.setup().first => "",
        Side::Player => ", you first",
        Side::Opponent => ", you second",
    };
    Some(format!("{which}: {}{seat}", kind(next)))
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
