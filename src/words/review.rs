//! The review of a game. Every verdict says whose it is.

use super::coach::pointer;
use super::game::outcome;
use super::guide::{added, runs_of, valued};
use super::{Names, Phrase, Tone};
use crate::coach::guide::Taught;
use crate::coach::lesson::Vocabulary;
use crate::coach::review::{Grade, Graded, Summary};
use crate::coach::sum::Sum;
use crate::game::Ply;
use crate::session::People;
use crate::text::name::PlayerName;

/// The two sides of a game that came as a code.
pub fn strangers() -> People {
    People { player: PlayerName::standard("Player 1"), second: PlayerName::standard("Player 2") }
}

/// What a move did, in the player's words. It never names a better cell. It says what the move
/// left only where that is `drawn`.
pub fn comment(graded: Graded, names: &Names, known: Vocabulary, drawn: bool) -> Phrase {
    let (Ply { before, side, cell }, name) = (graded.ply, names.of(graded.ply.side));
    let verdict = |text: &str| Tone::Side(side).of(format!("{name}'s {cell} {text}. "));
    let after = before.marked(cell);
    let more =
        known.next_lesson().map(|lesson| format!(" {}", pointer(lesson))).unwrap_or_default();
    let why = || match after.is_over() {
        true => "It completed three in a row.".into(),
        false if !drawn => Phrase::default(),
        false => left(&Sum::of(after), known.taught, names.of(graded.leader())) + more.as_str(),
    };
    match graded.grade {
        Grade::Best => verdict("was best") + why(),
        Grade::Wins => verdict("wins") + why(),
        Grade::Blunder if before.has_three_on_offer() => {
            verdict("was a blunder") + "It missed three in a row."
        }
        Grade::Blunder if after.has_three_on_offer() => {
            verdict("was a blunder")
                + format!("It set up three, and threw away a {}.", outcome(graded.best))
        }
        Grade::Blunder => verdict("was a blunder") + why(),
        Grade::Giveaway => {
            verdict("gave it away")
                + format!(
                    "Best play would have beaten {name} anyway, but there was a safe cell left, and this move set up three."
                )
        }
        Grade::Lost if before.safe_cells().is_empty() => {
            verdict("lost anyway") + format!("{name} had no safe cell left.")
        }
        Grade::Lost if known.taught == Taught::Everything => {
            verdict("lost anyway") + format!("The total was 0, so no move could win for {name}.")
        }
        Grade::Lost => verdict("lost anyway") + format!("No move could win for {name}.{more}"),
    }
}

/// What a move left, with which `leader` wins.
fn left(sum: &Sum, taught: Taught, leader: &str) -> Phrase {
    let (start, sure) = (Phrase::from("It left "), format!("{leader} can get the last safe"));
    match taught {
        _ if sum.lengths().is_empty() => start + "no safe cell.",
        Taught::Rules | Taught::SafeCells => format!("Now {sure} (unshaded) cell.").into(),
        Taught::Runs | Taught::Cuts => start + runs_of(sum) + format!(", and {sure} cell."),
        Taught::Values => start + valued(sum) + format!(", and {sure} cell."),
        Taught::Everything => start + added(sum) + if sum.total() == 0 { "." } else { ", not 0." },
    }
}

pub fn summary(summary: Summary, names: &Names) -> &'static str {
    match summary {
        Summary::Clean if names.is_alone() => "You never threw a win away.",
        Summary::Clean => "Neither side threw a win away.",
        Summary::LostStart { won: true } => {
            "Your start was lost against best play; you won it all the same."
        }
        Summary::LostStart { won: false } => {
            "Your start was lost against best play; that is not your fault."
        }
    }
}
