//! A review for a screen reader: where the game turned, the better cell, and why.

use super::coach::{Tense, WHAT_IS_SAFE, why_it_wins};
use super::{Names, Place, review, spoken_game};
use crate::coach::{Grade, GradedMove, Review, Summary, Taught, WinningMove, clearest_move};
use crate::game::Game;
use crate::text::{join_list, with_count};

/// Where a game turned, in the words that are `taught`.
pub fn deciding_move_text(review: &Review, names: &Names, taught: Taught) -> String {
    let Some(index) = review.deciding_move_index() else {
        return review::summary_text(review.summary.unwrap_or(Summary::Clean), names).to_owned();
    };
    let graded = review.moves[index];
    let took = move_clause(graded, names);
    format!(
        "The game was decided at move {}, when {took}. {}",
        index + 1,
        better_cell_text(graded, taught)
    )
}

/// The move at `index`, its grade and any better cell.
pub fn graded_move_text(review: &Review, index: usize, names: &Names, taught: Taught) -> String {
    let graded = review.moves[index];
    let grade = match graded.grade {
        Grade::Best => "That was best.",
        Grade::Wins => "That wins, but more slowly.",
        Grade::Blunder => "That was a blunder.",
        Grade::Giveaway => "The position was lost, and that let the other side complete three.",
        Grade::Lost => "The position was lost anyway.",
    };
    format!(
        "Move {}: {}. {grade} {}",
        index + 1,
        move_clause(graded, names),
        better_cell_text(graded, taught)
    )
}

/// The whole review of a game code: its size, its moves, the move that decided it, and who won or
/// would win.
pub fn review_of_code_text(review: &Review, taught: Taught) -> String {
    let game = &review.record.game;
    let start = game.start();
    if game.moves().is_empty() {
        return spoken_game::solution_text(&start.into());
    }
    let names = Names::new(&review::people_in_code(), review.record.opponent);
    let length = with_count(game.moves().len(), "move");
    let mut sentences = vec![format!("A game on {} cells, with {length}.", start.size())];
    if !start.is_empty() {
        sentences.push(format!("At the start: {}", spoken_game::marks_text(&start.into())));
    }
    sentences.push(moves_text(game));
    sentences.push(deciding_move_text(review, &names, taught));
    sentences.push(match game.winner() {
        Some(winner) => format!("{} won.", names.name_of(winner)),
        None => format!("It is unfinished. {}", spoken_game::analysis_text(game, &names)),
    });
    sentences.join(" ")
}

pub fn moves_text(game: &Game) -> String {
    format!("The cells taken: {}.", join_list(game.moves(), "and"))
}

/// "you took 8".
fn move_clause(graded: GradedMove, names: &Names) -> String {
    format!("{} took {}", names.in_sentence(graded.ply.side, Place::Middle), graded.ply.cell)
}

/// The cell that would have done better than the move, and why. Empty if there is none.
fn better_cell_text(graded: GradedMove, taught: Taught) -> String {
    let board = graded.ply.before;
    match (graded.grade, clearest_move(board)) {
        (Grade::Blunder, Some(cell)) => {
            let winning = WinningMove::explain(board, cell);
            let why = why_it_wins(&winning, taught, Tense::Named);
            let has_new_word = taught < Taught::Runs && winning.winning_cut.is_some();
            let meaning = if has_new_word { WHAT_IS_SAFE } else { "" };
            format!("Cell {cell} would have won. {why} {meaning}").trim_end().to_owned()
        }
        (Grade::Wins, Some(cell)) => format!("Cell {cell} would have won sooner."),
        (Grade::Giveaway, Some(cell)) => {
            format!("Cell {cell} would have made the game last longer.")
        }
        _ => String::new(),
    }
}
