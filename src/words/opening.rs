//! The start of a game: its goal, its opponent and its chances.

use super::game::RULES;
use super::{Phrase, Tone};
use crate::game::Side;
use crate::opponent::Opponent;
use crate::session::Setup;

pub const LESSONS: &str = "Take the lessons";
pub const LADDER: &str = "Climb the ladder";

/// "Make three in a row to win", and the rule that goes with it.
pub fn goal() -> (&'static str, &'static str) {
    let mut rules = RULES.lines();
    (rules.next().unwrap_or_default().trim_end_matches('.'), rules.next().unwrap_or_default())
}

pub fn opponent(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Random => "This opponent takes any empty cell.",
        Opponent::Careful => "This opponent gives nothing away, but has no plan.",
        Opponent::Strong => "This opponent sees three moves ahead.",
        Opponent::Perfect => "This opponent never slips.",
        Opponent::Human => "Two people take turns at the keyboard.",
    }
}

/// What best play makes of a start against the computer.
pub fn chances(setup: Setup) -> Option<Phrase> {
    let about = Phrase::from(opponent(setup.opponent));
    match setup.favourite() {
        _ if setup.opponent == Opponent::Human => None,
        Side::Player => Some(about + " From this seat you can beat it."),
        Side::Opponent => Some(
            Tone::Bad.of("This start is lost against best play.")
                + " The other seat can force a win.",
        ),
    }
}

/// `key` leads from tab to tab.
pub fn for_newcomers(key: Option<String>) -> Phrase {
    let way = key.map(|key| format!(" ({key})")).unwrap_or_default();
    Tone::Strong.of("New to it?")
        + format!(" Lessons teach the method, and the Ladder starts gently{way}.")
}
