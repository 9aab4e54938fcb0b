//! The review of a game.

use super::coach::{Advice, why_it_loses, why_it_wins};
use super::game::outcome;
use crate::coach::review::{Grade, Graded, Summary};

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::SlowerWin => "slower win",
        Grade::Blunder => "blunder",
        Grade::LostAnyway => "lost anyway",
    }
}

/// What a move did. It never names a better cell.
pub fn comment(graded: Graded) -> String {
    let (cell, best, played) = (graded.ply.cell, outcome(graded.best), outcome(graded.played));
    match graded.grade {
        Grade::Best if graded.played.plies() == 1 => format!("Cell {cell} completes three."),
        Grade::Best => format!("Cell {cell} is a {played}, and nothing is faster."),
        Grade::SlowerWin => format!("Cell {cell} is a {played}, but there was a {best}."),
        Grade::Blunder => format!("Cell {cell} threw away a {best}."),
        Grade::LostAnyway => format!("No move could win here: at best it was a {best}."),
    }
}

/// What the move should have been, and why.
pub fn answer(graded: Graded) -> Advice {
    match graded.answer() {
        None => Advice::new("Every move loses here.", false),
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
pub fn summary(summary: Summary, swap_key: Option<String>) -> String {
    let Summary::LostStart { won } = summary else {
        return "No win was thrown away by a player.".to_owned();
    };
    let luck = if won { "you won it all the same" } else { "that is not your fault" };
    let offer = swap_key.map(|key| format!(" Press {key} to swap seats."));
    format!("The start was lost against best play; {luck}.{}", offer.unwrap_or_default())
}
