//! The guide, and the analysis that adds the answers to it.

use std::fmt::Display;

use super::game::outcome;
use super::{Phrase, Tone};
use crate::coach::guide::{Cut, Taught};
use crate::coach::sum::Sum;
use crate::coach::survey::Prospect;
use crate::game::{Board, Cell};
use crate::solver::Analysis;

pub const GUIDE: &str = "Guide: leave a total of 0 to win";
pub const RUN: &str = "Run";
pub const VALUE: &str = "Value";
pub const TOTAL: &str = "Total";
pub(super) const ON_OFFER: &str = "Three in a row is on offer, so nothing else matters.";

/// The method, for whoever is to move on `board`.
pub fn method(board: Board) -> [Phrase; 2] {
    let aim = match Sum::of(board) {
        _ if board.has_three_on_offer() => "",
        sum if sum.lengths().is_empty() => "No safe cell is left.",
        sum if sum.total() == 0 => "From 0 only a slip can help: stay on safe cells.",
        _ => "To leave 0, cut a run with the total's biggest dot.",
    };
    ["Shaded cells give three away. The rest form runs.".into(), aim.into()]
}

/// What a mark on `cell` would leave, in the words taught so far. `None` if there is nothing to say.
pub fn mark_on(board: Board, cell: Cell, taught: Taught) -> Option<Phrase> {
    let name = Tone::Cell.of(format!("Cell {cell}"));
    let cut = match Cut::of(board, cell) {
        _ if taught == Taught::Rules => return None,
        _ if board.has_three_on_offer() => return Some(ON_OFFER.into()),
        None if board.is_marked(cell) => return None,
        None => return Some(name + " is within two of a mark: it is not safe."),
        Some(cut) => cut,
    };
    let (run, pieces) = (Tone::Run.of(cut.run.len), cut.pieces());
    let left = joined(Tone::Cell, pieces.lengths());
    Some(match taught {
        Taught::Rules | Taught::SafeCells => name + " is safe.",
        Taught::Runs => name + " is in a run of " + run + ".",
        Taught::Cuts if pieces.lengths().is_empty() => {
            name + " uses up the whole run of " + run + "."
        }
        Taught::Cuts => {
            name + format!(" uses {} of the ", cut.used().len()) + run + " and leaves " + left + "."
        }
        _ if pieces.lengths().is_empty() => {
            name + " leaves nothing, worth " + Tone::Strong.of(0) + "."
        }
        _ => name + " leaves " + left + ", worth " + values(&pieces) + ".",
    })
}

/// What the runs that `cut` does not touch come to. `fully` adds what follows from that.
pub fn others(board: Board, cut: Cut, taught: Taught, fully: bool) -> Option<Phrase> {
    let others = cut.others(board);
    let total = Tone::Strong.of(others.total());
    let start = match others.lengths().len() {
        _ if taught < Taught::Values => return None,
        0 => "There is no other run".into(),
        1 => Phrase::from("The other run is worth ") + total.clone(),
        _ if taught == Taught::Values => {
            return Some(Phrase::from("The other runs are worth ") + values(&others) + ".");
        }
        _ => Phrase::from("The other runs make ") + total.clone(),
    };
    let so = Phrase::from(", so what you leave of this ")
        + Tone::Run.of(cut.run.len)
        + " has to be worth "
        + total;
    Some(start + if fully { so } else { Phrase::default() } + ".")
}

/// Both of those in one short row. The board shows the pieces' lengths.
pub fn tersely(board: Board, cut: Cut) -> Phrase {
    let worth = if cut.remains().is_empty() { Tone::Strong.of(0) } else { values(&cut.pieces()) };
    Phrase::from("Worth ") + worth + "; others make " + Tone::Strong.of(cut.others(board).total())
}

/// "2, 5 and 1".
pub(super) fn joined(tone: Tone, numbers: &[impl Display]) -> Phrase {
    let joint = |index| match index {
        0 => "",
        _ if index + 1 == numbers.len() => " and ",
        _ => ", ",
    };
    numbers
        .iter()
        .enumerate()
        .map(|(index, number)| Phrase::from(joint(index)) + tone.of(number))
        .collect()
}

pub(super) fn values(sum: &Sum) -> Phrase {
    joined(Tone::Strong, &Vec::from_iter(sum.values()))
}

/// "no safe cell", "a run of 6", "runs of 1 and 3".
pub(super) fn runs_of(sum: &Sum) -> Phrase {
    match sum.lengths() {
        [] => "no safe cell".into(),
        [only] => Phrase::from("a run of ") + Tone::Run.of(only),
        all => Phrase::from("runs of ") + joined(Tone::Run, all),
    }
}

/// "runs of 7 and 4, worth 3 and 2".
pub(super) fn valued(sum: &Sum) -> Phrase {
    if sum.lengths().is_empty() { runs_of(sum) } else { runs_of(sum) + ", worth " + values(sum) }
}

/// "runs of 7 and 4, worth 3 and 2: a total of 1".
pub(super) fn added(sum: &Sum) -> Phrase {
    valued(sum) + ": a total of " + Tone::Strong.of(sum.total())
}

/// The column sum, where there is no room to draw it.
pub fn in_a_line(sum: &Sum) -> Phrase {
    Tone::Strong.of(format!("{TOTAL} {}", sum.total())) + ", from " + valued(sum) + "."
}

pub fn symbol(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Wins => "+",
        Prospect::Loses => "-",
        Prospect::GivesAway => "!",
    }
}

pub fn legend() -> Phrase {
    let entry =
        |tone: Tone, prospect, meaning: &str| tone.of(symbol(prospect)) + Tone::Quiet.of(meaning);
    entry(Tone::Good, Prospect::Wins, " wins  ")
        + entry(Tone::Bad, Prospect::Loses, " loses  ")
        + entry(Tone::Quiet, Prospect::GivesAway, " gives three away at once")
}

/// "Robin to move: win in 3. Cell 7: loss in 2."; `None` when the game is over.
pub fn outlook(analysis: &Analysis, cursor: Cell, mover: &str) -> Option<Phrase> {
    let here = analysis.outcome_of(cursor).map_or("taken".to_owned(), outcome);
    Some(
        Tone::Strong.of(format!(
            "{mover} to move: {}. Cell {cursor}: {here}.",
            outcome(analysis.outcome()?)
        )),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_plies_are_a_win_in_three() {
        let outlook =
            outlook(&crate::solver::analyse(".......".parse().unwrap()), Cell::FIRST, "Robin")
                .unwrap();
        assert_eq!(outlook.to_string(), "Robin to move: win in 3. Cell 1: loss in 2.");
    }

    #[test]
    fn a_mark_is_described_by_what_it_leaves_and_the_pieces_are_not_added_up() {
        let said = |board: &str, number, taught| {
            let board: Board = board.parse().unwrap();
            mark_on(board, board.cell(number).unwrap(), taught).unwrap_or_default().to_string()
        };
        let (board, forty) = (".........O.....", ".".repeat(40));
        assert_eq!(
            said(&forty, 13, Taught::Everything),
            "Cell 13 leaves 10 and 25, worth 1 and 2."
        );
        assert_eq!(said(board, 4, Taught::Cuts), "Cell 4 uses 5 of the 7 and leaves 1 and 1.");
        assert_eq!(said(board, 14, Taught::Cuts), "Cell 14 uses up the whole run of 3.");
        assert!(said(board, 8, Taught::Runs).ends_with("not safe."));
        assert_eq!(said(board, 10, Taught::Runs), "");
    }
}
