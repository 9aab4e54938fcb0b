//! The analysis view: what each cell leads to, and the arithmetic behind it.

use super::explain::run_lengths;
use crate::game::{Board, Cell};
use crate::solver::{Outcome, analyse, nim_sum, nim_value};
use crate::text::list;

/// What taking a cell does for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Wins,
    Loses,
    /// The reply completes three.
    GivesAway,
}

impl Prospect {
    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(_) => Self::Wins,
            Outcome::Loss(2) => Self::GivesAway,
            Outcome::Loss(_) => Self::Loses,
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Wins => "+",
            Self::Loses => "-",
            Self::GivesAway => "!",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Loses => "loses",
            Self::GivesAway => "gives three away at once",
        }
    }
}

/// "Position: win in 3. Cell 7: loss in 2."; `None` when the game is over.
pub fn outlook(board: Board, cursor: Cell) -> Option<String> {
    let analysis = analyse(board);
    let here = analysis.outcome_of(cursor).map_or("taken".to_owned(), Outcome::in_words);
    Some(format!("Position: {}. Cell {cursor}: {here}.", analysis.outcome()?.in_words()))
}

/// The XOR of the runs' values, and what it means for the side to move.
pub fn arithmetic(board: Board) -> String {
    if !board.completing_cells().is_empty() {
        return "Three in a row is on offer, so the runs no longer matter.".to_owned();
    }
    let lengths = run_lengths(board);
    let values: Vec<String> = lengths.iter().map(|&len| nim_value(len).to_string()).collect();
    let (total, sizes) = (nim_sum(board), list(&lengths, "and"));
    let sum = match lengths.len() {
        0 => "No safe cell is left, so the XOR is 0".to_owned(),
        1 => format!("One run of {sizes}, so the XOR is its nim value, {total}"),
        _ => format!("Runs of {sizes}; nim values {} = {total}", values.join(" XOR ")),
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
        let outlook = outlook(board, Cell::FIRST).unwrap();
        assert_eq!(outlook, "Position: win in 3. Cell 1: loss in 2.");
    }

    #[test]
    fn the_arithmetic_shows_each_value_and_their_xor() {
        let said = |board: &str| arithmetic(board.parse().unwrap());
        assert!(said(".........O......").contains("7 and 4; nim values 3 XOR 2 = 1. Make"));
        assert!(said("......").ends_with("nim value, 0. At 0 the mover loses."));
    }
}
