//! A hint in two steps: the idea, then the cell.

use super::explain::{Trap, clearest_move, why_it_wins};
use crate::game::{Board, Cell};
use crate::solver::{analyse, runs, winning_share};

const ORDINALS: [&str; 7] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What to look for. It names no cell.
    pub idea: String,
    pub cell: Cell,
    /// Why `cell` is best.
    pub reason: String,
}

impl Hint {
    /// `None` when the game is over.
    pub fn of(board: Board) -> Option<Self> {
        let (outcome, cell) = (analyse(board).outcome()?, clearest_move(board)?);
        let after = board.marked(cell);
        let (idea, reason) = if after.is_over() {
            ("A win is on offer: one mark completes three.".to_owned(), why_it_wins(board, cell))
        } else if outcome.is_win() {
            let reason = format!("{} It is a {}.", why_it_wins(board, cell), outcome.in_words());
            (format!("You can win. {}", where_to_look(board, cell)), reason)
        } else if board.safe_cells().is_empty() {
            let idea = "This position is lost: every empty cell is within two of a mark. \
                        You can only hope that your opponent overlooks the three.";
            (idea.to_owned(), format!("Cell {cell} is as good as any: each gives three away."))
        } else {
            let idea = "This position is lost against best play. To hold out, stay more than two \
                        cells from every mark and leave your opponent many ways to go wrong.";
            let chances = match winning_share(after) {
                (winning, safe) if winning == safe => {
                    "Your opponent wins with any safe reply".to_owned()
                }
                (winning, safe) => {
                    format!("Of {safe} safe replies, {} would hand you the win", safe - winning)
                }
            };
            let reason =
                format!("Cell {cell} holds out longest: a {}. {chances}.", outcome.in_words());
            (idea.to_owned(), reason)
        };
        Some(Self { idea, cell, reason })
    }
}

fn where_to_look(board: Board, cell: Cell) -> String {
    let runs = runs(board);
    let place = match runs.iter().zip(ORDINALS).find(|(run, _)| cell.index() < run.end()) {
        Some((_, ordinal)) if runs.len() > 1 => format!("the {ordinal} run from the left"),
        _ => "the only run".to_owned(),
    };
    let aim = match Trap::of(board.marked(cell)) {
        Trap::NoSafeCell => "leaves no safe cell",
        Trap::EqualPairs => "leaves runs in equal pairs",
        Trap::Balanced => "leaves you an answer to every reply",
    };
    format!("Look in {place} for a move that {aim}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hint(board: &str) -> Hint {
        Hint::of(board.parse().unwrap()).unwrap()
    }

    #[test]
    fn the_idea_fits_the_position() {
        assert!(hint("O.O..").idea.contains("win is on offer"));
        assert!(hint("......").idea.contains("lost against best play"));
        assert!(hint("..O..").idea.contains("every empty cell"));
        assert!(hint("....O......").idea.contains("second run from the left"));
    }

    #[test]
    fn a_lost_position_counts_the_replies_that_would_throw_the_win_away() {
        // An end cell of 6 leaves a run of 3, where any cell wins; 2 leaves 2, and 3 leaves 1.
        assert!(hint("......").reason.ends_with("Your opponent wins with any safe reply."));
        // Runs of 4 and 4. Taking an end leaves 1 and 4, where only the 4's two ends win.
        let reason = hint("......O......").reason;
        assert!(reason.ends_with("Of 5 safe replies, 3 would hand you the win."), "{reason}");
    }

    #[test]
    fn the_idea_names_no_cell_and_the_answer_is_a_best_one_without_jargon() {
        for marks in 0..1 << 12 {
            let board: Board =
                format!("{marks:018b}").replace('0', ".").replace('1', "O").parse().unwrap();
            let Some(Hint { idea, cell, reason }) = Hint::of(board) else {
                assert!(board.is_over());
                continue;
            };
            assert!(!idea.contains(|c: char| c.is_ascii_digit()), "{idea}");
            assert!(analyse(board).best_moves().contains(&cell));
            assert!(reason.starts_with(&format!("Cell {cell} ")), "{reason}");
            assert!(
                !["nim", "XOR", "ply"].iter().any(|word| reason.split(' ').any(|w| w == *word))
            );
        }
    }
}
