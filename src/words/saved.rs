//! Unfinished games.

use super::friend_among_others;
use super::game::size_text;
use crate::game::Side;
use crate::opponent::Opponent;
use crate::profile::Profile;
use crate::session::{GameSetup, Purpose, Session};
use crate::text::with_count;

/// Names the next game, where the settings do not give the one on the board.
pub fn next_game_notice(profile: &Profile) -> String {
    let which = match profile.session().plan().purpose {
        Purpose::Ordinary(_) => "Next game",
        Purpose::Message => "Next game that is not by message",
        Purpose::Lessons => "Next game after the lessons",
        Purpose::Rung(_) => "Next game outside the ladder",
    };
    format!("{which}: {}.", game_from_settings_text(profile))
}

/// The game that the settings give. It says who starts, if that differs from the game on the board.
pub fn game_from_settings_text(profile: &Profile) -> String {
    let next = profile.settings().game_setup();
    let position = if next.start.is_empty() { "" } else { ", from your position" };
    let starter = match next.first {
        first if first == profile.session().setup().first => "",
        Side::Player => ", you first",
        Side::Opponent => ", you second",
    };
    format!("{}{position}{starter}", describe_setup(next))
}

/// "21 cells against the careful computer, after 4 moves".
pub fn describe_unfinished(session: &Session, profile: &Profile) -> String {
    let moves = match session.game().moves().len() {
        0 => "with no move yet".to_owned(),
        moves => format!("after {}", with_count(moves, "move")),
    };
    format!("{}, {moves}", describe_session(session, profile))
}

/// As `describe_setup`, and for a game by message "18 cells against Ann, by message".
pub fn describe_session(session: &Session, profile: &Profile) -> String {
    let Some(tag) = session.tag() else { return describe_setup(session.setup()) };
    let friend = friend_among_others(tag, profile);
    format!("{} against {friend}, by message", size_text(session.board().size()))
}

/// "21 cells against the careful computer".
pub fn describe_setup(setup: GameSetup) -> String {
    let size = size_text(setup.start.size());
    match setup.opponent {
        Opponent::Human => format!("{size} for two people"),
        computer => format!("{size} against the {computer} computer"),
    }
}
