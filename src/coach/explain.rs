//! Why a move wins or loses, said to the side that plays it.

use crate::game::{Board, Cell};
use crate::solver::{analyse, runs};
use crate::text::list;

/// What "safe" and "run" mean, if `text` may be the first to use them.
pub fn terms_for(text: &str) -> Option<&'static str> {
    let used = [" safe", "Safe", " run"].iter().any(|word| text.contains(word));
    used.then_some("(A safe cell has no mark within two; a run is a stretch of safe cells.)")
}

/// How a position that is lost for the side to move looks, easiest to see first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trap {
    NoSafeCell,
    EqualPairs,
    Balanced,
}

impl Trap {
    pub fn of(board: Board) -> Self {
        let mut lengths = run_lengths(board);
        lengths.sort_unstable();
        if lengths.is_empty() {
            Self::NoSafeCell
        } else if lengths.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]) {
            Self::EqualPairs
        } else {
            Self::Balanced
        }
    }
}

pub fn run_lengths(board: Board) -> Vec<usize> {
    runs(board).iter().map(|run| run.len).collect()
}

/// Of the strongest moves, the one that is easiest to explain.
pub fn clearest_move(board: Board) -> Option<Cell> {
    analyse(board).strongest_moves().into_iter().min_by_key(|&cell| Trap::of(board.marked(cell)))
}

/// Why `cell`, a winning move, wins.
pub fn why_it_wins(board: Board, cell: Cell) -> String {
    let after = board.marked(cell);
    if after.is_over() {
        return format!("Cell {cell} completes three in a row.");
    }
    let rest = match Trap::of(after) {
        Trap::NoSafeCell => "so any reply lets you complete three".to_owned(),
        Trap::EqualPairs => "so you can copy each move in the twin run".to_owned(),
        Trap::Balanced => {
            let example = clearest_move(after).and_then(|theirs| {
                let ours = clearest_move(after.marked(theirs))?;
                Some(format!(": if they take {theirs}, you take {ours}"))
            });
            format!("where you have an answer to every move{}", example.unwrap_or_default())
        }
    };
    format!("Cell {cell} leaves {}, {rest}.", what_is_left(after))
}

/// Why `cell`, a losing move, loses. It does not say what would have won.
pub fn why_it_loses(board: Board, cell: Cell) -> String {
    let after = board.marked(cell);
    let Some(reply) = clearest_move(after) else { return String::new() };
    let then = after.marked(reply);
    if !board.completing_cells().is_empty() {
        format!("Cell {cell} misses three in a row, and leaves it to your opponent.")
    } else if then.is_over() {
        format!("Cell {cell} is within two of a mark, so your opponent completes three at {reply}.")
    } else {
        let rest = match Trap::of(then) {
            Trap::NoSafeCell => "so any move lets them complete three",
            Trap::EqualPairs => "so they can copy each move in the twin run",
            Trap::Balanced => "where they have an answer to every move",
        };
        let left = what_is_left(then);
        format!("After cell {cell} your opponent takes {reply} and leaves you {left}, {rest}.")
    }
}

/// "no safe cell", "one run of 6 safe cells", "safe runs of 1 and 3".
fn what_is_left(board: Board) -> String {
    match &run_lengths(board)[..] {
        [] => "no safe cell".to_owned(),
        [only] => format!("one run of {only} safe cells"),
        lengths => format!("safe runs of {}", list(lengths, "and")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(why: fn(Board, Cell) -> String, board: &str, number: usize) -> String {
        let board: Board = board.parse().unwrap();
        why(board, board.cell(number).unwrap())
    }

    #[test]
    fn a_win_is_explained_by_what_it_leaves() {
        assert!(said(why_it_wins, "OO...", 3).contains("completes three"));
        assert!(said(why_it_wins, ".....", 3).contains("leaves no safe cell"));
        assert!(said(why_it_wins, ".............", 7).contains("runs of 4 and 4, so you can copy"));
        assert!(said(why_it_wins, ".........", 1).contains("one run of 6 safe cells, where"));
    }

    #[test]
    fn a_loss_is_explained_by_the_reply() {
        assert!(said(why_it_loses, "OO...", 5).contains("misses three"));
        assert!(said(why_it_loses, "O......", 3).contains("completes three at 2"));
        assert!(said(why_it_loses, ".....", 2).contains("takes 5 and leaves you no safe cell"));
    }
}
