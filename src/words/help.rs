//! The help screen.

use super::{Phrase, Tone};
use crate::game::Side;

pub const GROUPS: [&str; 3] = ["On the board", "The game", "Everywhere"];

// What is no command, beside what it does.
pub const DIGITS: (&str, &str) = ("0-9", "Go to cell");
pub const CLICK: (&str, &str) = ("Click", "Place");
pub const SUSPEND: &str = "Suspend";

/// What the signs under the board mean.
pub fn legend() -> Phrase {
    Tone::Side(Side::Player).of('●')
        + " yours  "
        + Tone::Side(Side::Opponent).of('○')
        + " theirs  ▲ last"
}
