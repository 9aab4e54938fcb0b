//! The ladder.

use super::{Phrase, Tone};
use crate::game::Side;
use crate::session::Rung;

/// The name of each row of rungs.
pub const FLIGHTS: [&str; 4] = ["Warm-up", "Short", "Long", "Longest"];

pub fn count(won: usize) -> String {
    format!("{won} of {} won", Rung::COUNT)
}

/// "12 cells · perfect · Computer starts, …".
pub fn about(rung: Rung) -> Phrase {
    let setup = rung.setup();
    let seat = match setup.first {
        Side::Player => "You start, and can force a win",
        Side::Opponent => "Computer starts: here the second player can force a win",
    };
    Tone::Strong.of(format!("{} cells", setup.start.size()))
        + format!(" · {} · {seat}", setup.opponent)
}
