//! What `solve` says of a position, to a person.

use super::guide::symbol;
use crate::coach::survey::Prospect;
use crate::game::{Board, LongBoard, number};
use crate::solver::{Analysis, Standing, Verdict};
use crate::text::list;

/// `board` is the position, if it is short enough to be played and not over.
pub fn solved(position: &LongBoard, verdict: &Verdict, board: Option<(Board, Analysis)>) -> String {
    let row = String::from_utf8_lossy(position.as_bytes());
    let length = board.as_ref().and_then(|(_, analysis)| analysis.outcome());
    let length = length.map(|outcome| format!(" in {}", outcome.own_moves())).unwrap_or_default();
    let winning = list(verdict.winning.iter().copied().map(number), "and");
    let said = match verdict.standing {
        Standing::Over => "The game is over: there are three in a row.".to_owned(),
        standing if standing.is_win() => {
            let cells = if verdict.winning.len() == 1 { "cell" } else { "cells" };
            format!("The mover wins{length}. Winning {cells}: {winning}.")
        }
        _ => format!("The mover loses{length}. No cell wins."),
    };
    format!("{row}\n{said}\n{}\n", board.map(table).unwrap_or_default())
}

/// Each cell over what taking it leads to, twenty to a row so that it fits 80 columns.
fn table((board, analysis): (Board, Analysis)) -> String {
    let result = |cell| match analysis.outcome_of(cell) {
        Some(outcome) => format!("{}{}", symbol(Prospect::of(outcome)), outcome.own_moves()),
        None => "O".to_owned(),
    };
    let rows = board.cells().collect::<Vec<_>>();
    let rows = rows.chunks(20).map(|cells| {
        let numbers: String = cells.iter().map(|cell| format!("{cell:>3}")).collect();
        let results: String = cells.iter().map(|&cell| format!("{:>3}", result(cell))).collect();
        format!("  Cell   {numbers}\n  Result {results}\n")
    });
    rows.collect::<String>()
        + "  +N wins in N moves, -N loses in N, !1 gives three away at once, O is marked\n"
}
