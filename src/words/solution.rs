//! What `solve` says of a position, to a person.

use super::guide::outcome_symbol;
use crate::game::{Board, Cell, LongBoard, number_of_index};
use crate::solver::{Analysis, Standing, analyse, best_outcome, solve_row};
use crate::text::{join_list, with_count};

/// With this many cells to a row, the table fits 80 columns.
const CELLS_A_ROW: usize = 20;
const LEGEND: &str = "+N wins in N moves, -N loses in N, !1 gives three away at once, O is marked";

/// The position, who wins it, and a table of its cells if it can be played.
pub fn solution_text(position: &LongBoard) -> String {
    let row = String::from_utf8_lossy(position.as_bytes());
    let table = as_playable_board(position).map(results_table).unwrap_or_default();
    let loses = |how_soon: &str| format!("The mover loses{how_soon}. No cell wins.");
    let how_soon = |moves| format!(" in {moves}");
    format!("{row}\n{}\n{table}\n", who_wins(position, "The mover wins", loses, how_soon))
}

/// Says who wins `position`, for a screen reader and with a name for the `mover`.
pub fn who_wins_spoken(position: &LongBoard, mover: &str) -> String {
    let wins = format!("{mover} can force a win");
    let loses = |how_soon: &str| format!("{mover} would lose{how_soon} against best play.");
    who_wins(position, &wins, loses, |moves| format!(" in {}", with_count(moves, "move")))
}

/// Says who wins `position`, how soon, and with which cells. `wins` starts the sentence for a win,
/// and `loses` makes the one for a loss. `how_soon` words the number of moves.
fn who_wins(
    position: &LongBoard,
    wins: &str,
    loses: impl Fn(&str) -> String,
    how_soon: impl Fn(usize) -> String,
) -> String {
    let verdict = solve_row(position);
    if verdict.standing == Standing::Over {
        return "The game is over: there are three in a row.".to_owned();
    }
    let how_soon = match as_playable_board(position) {
        Some(board) => how_soon(best_outcome(board).own_moves()),
        None => String::new(),
    };
    if !verdict.standing.is_win() {
        return loses(&how_soon);
    }
    let cells = if verdict.winning_cells.len() == 1 { "cell" } else { "cells" };
    let winning = join_list(verdict.winning_cells.iter().copied().map(number_of_index), "and");
    format!("{wins}{how_soon}. Winning {cells}: {winning}.")
}

/// The position as a board, if it has the size of one and is not over.
fn as_playable_board(position: &LongBoard) -> Option<Board> {
    let board: Board = String::from_utf8_lossy(position.as_bytes()).parse().ok()?;
    if board.is_over() { None } else { Some(board) }
}

/// A table of the cells' numbers, with what a mark on each leads to.
fn results_table(board: Board) -> String {
    let analysis = analyse(board);
    let cells: Vec<Cell> = board.cells().collect();
    let mut lines = Vec::new();
    for row in cells.chunks(CELLS_A_ROW) {
        let numbers: Vec<String> = row.iter().map(|cell| format!("{cell:>3}")).collect();
        let results: Vec<String> =
            row.iter().map(|&cell| format!("{:>3}", cell_result(&analysis, cell))).collect();
        lines.push(format!("  Cell   {}\n", numbers.concat()));
        lines.push(format!("  Result {}\n", results.concat()));
    }
    format!("{}  {LEGEND}\n", lines.concat())
}

fn cell_result(analysis: &Analysis, cell: Cell) -> String {
    match analysis.outcome_of(cell) {
        Some(outcome) => format!("{}{}", outcome_symbol(outcome), outcome.own_moves()),
        None => "O".to_owned(),
    }
}
