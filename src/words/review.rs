//! The review of a game. Every verdict says whose it is.

use super::coach::{Advice, why_it_loses, why_it_wins};
use super::game::{cells, outcome};
use super::{Names, Phrase, Tone};
use crate::coach::review::{Grade, Graded, Summary};
use crate::game::{BoardSize, Side};

pub const WHO_IS_WINNING: &str = "who is winning";
pub const FIND_A_WIN: &str = "Find a move that wins.";
pub const OVER_HERE: &str = "The game is over here; step back first.";

pub fn title(names: &Names, size: BoardSize) -> String {
    format!("{} against {} · {}", names.of(Side::Player), names.of(Side::Opponent), cells(size))
}

pub fn step(index: usize, count: usize) -> Phrase {
    Tone::Strong.of(format!("Move {} of {count}", index + 1))
}

pub fn grade(graded: Graded) -> Phrase {
    match graded.grade {
        Grade::Best => Tone::Good.of("best"),
        Grade::SlowerWin => Tone::Good.of("slower win"),
        Grade::Blunder => Tone::Alarm.of("blunder"),
        Grade::LostAnyway => Tone::Faint.of("lost anyway"),
    }
}

/// What a move did. It never names a better cell.
pub fn comment(graded: Graded, names: &Names) -> Phrase {
    let (cell, name) = (graded.ply.cell, names.of(graded.ply.side));
    let (best, played) = (outcome(graded.best), outcome(graded.played));
    let verdict = |text: &str| Tone::Side(graded.ply.side).of(format!("{name}'s {cell} {text}."));
    match graded.grade {
        Grade::Best if graded.played.plies() == 1 => verdict("completed three"),
        Grade::Best => verdict("was best") + format!(" It is a {played}, and nothing is faster."),
        Grade::SlowerWin => verdict("wins") + format!(" It is a {played}, but there was a {best}."),
        Grade::Blunder => verdict("was a blunder") + format!(" It threw away a {best}."),
        Grade::LostAnyway => {
            verdict("lost anyway") + format!(" No move could win for {name} here.")
        }
    }
}

/// What the move should have been, and why.
pub fn answer(graded: Graded, names: &Names) -> Advice {
    match graded.answer() {
        None => {
            Advice::new(format!("Every move loses for {} here.", names.of(graded.ply.side)), false)
        }
        Some((best, None)) => why_it_wins(&best),
        Some((best, Some(blunder))) => {
            let (right, wrong) = (why_it_wins(&best), why_it_loses(&blunder));
            Advice {
                text: format!("{} {}", right.text, wrong.text),
                terms: right.terms.or(wrong.terms),
            }
        }
    }
}

/// `swap_key` starts a game from the other seat.
pub fn summary(summary: Summary, names: &Names, swap_key: Option<String>) -> String {
    let Summary::LostStart { won } = summary else {
        return match names.is_alone() {
            true => "You never threw a win away.".to_owned(),
            false => "Neither side threw a win away.".to_owned(),
        };
    };
    let luck = if won { "you won it all the same" } else { "that is not your fault" };
    let offer = swap_key.map(|key| format!(" Press {key} to swap seats."));
    format!("Your start was lost against best play; {luck}.{}", offer.unwrap_or_default())
}
