//! The analysis: what each cell leads to, and the arithmetic behind it.

use super::game::outcome;
use crate::coach::sum::Sum;
use crate::coach::survey::Prospect;
use crate::game::{Board, Cell};
use crate::solver::analyse;
use crate::text::list;

pub const ANALYSIS: &str = "Analysis";

pub fn symbol(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Wins => "+",
        Prospect::Loses => "-",
        Prospect::GivesAway => "!",
    }
}

pub fn meaning(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Wins => "wins",
        Prospect::Loses => "loses",
        Prospect::GivesAway => "gives three away at once",
    }
}

/// "3 XOR 2".
pub fn xor(sum: &Sum) -> String {
    sum.values().map(|value| value.to_string()).collect::<Vec<_>>().join(" XOR ")
}

/// "Robin to move: win in 3. Cell 7: loss in 2."; `None` when the game is over.
pub fn outlook(board: Board, cursor: Cell, mover: &str) -> Option<String> {
    let analysis = analyse(board);
    let here = analysis.outcome_of(cursor).map_or("taken".to_owned(), outcome);
    Some(format!("{mover} to move: {}. Cell {cursor}: {here}.", outcome(analysis.outcome()?)))
}

/// The XOR of the runs' values, and what it means for the side to move.
pub fn arithmetic(board: Board) -> String {
    if !board.completing_cells().is_empty() {
        return "Three in a row is on offer, so the runs no longer matter.".to_owned();
    }
    let runs = Sum::of(board);
    let (total, sizes) = (runs.total(), list(runs.lengths(), "and"));
    let sum = match runs.lengths().len() {
        0 => "No safe cell is left, so the XOR is 0".to_owned(),
        1 => format!("One run of {sizes}, so the XOR is its nim value, {total}"),
        _ => format!("Runs of {sizes}; nim values {} = {total}", xor(&runs)),
    };
    let meaning = if total == 0 { "At 0 the mover loses" } else { "Make it 0 to win" };
    format!("{sum}. {meaning}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_plies_are_a_win_in_three() {
        let board: Board = ".......".parse().unwrap();
        let outlook = outlook(board, Cell::FIRST, "Robin").unwrap();
        assert_eq!(outlook, "Robin to move: win in 3. Cell 1: loss in 2.");
    }

    #[test]
    fn the_arithmetic_shows_each_value_and_their_xor() {
        let said = |board: &str| arithmetic(board.parse().unwrap());
        assert!(said(".........O......").contains("7 and 4; nim values 3 XOR 2 = 1. Make"));
        assert!(said("......").ends_with("nim value, 0. At 0 the mover loses."));
    }
}
