//! `review`, where there is no screen to show it on.

use serde::Serialize;

use crate::coach::GradedMove;
use crate::game::{Game, Side};
use crate::solver::best_outcome;

/// The columns before a row's board: the move's number, its seat and its cell.
const BEFORE_BOARD: usize = 15;

#[derive(Serialize)]
struct Review {
    start: String,
    moves: Vec<Move>,
    winner: Option<&'static str>,
}

#[derive(Serialize)]
struct Move {
    cell: usize,
    grade: &'static str,
}

pub fn review_as_json(game: &Game) -> serde_json::Result<String> {
    let to_move =
        |graded: GradedMove| Move { cell: graded.ply.cell.number(), grade: graded.grade.into() };
    let moves = GradedMove::grade_all(game).into_iter().map(to_move).collect();
    let review =
        Review { start: game.start().to_string(), moves, winner: game.winner().map(seat_name) };
    Ok(serde_json::to_string(&review)? + "\n")
}

/// The board after each move, with the new mark as `X`.
pub fn review_as_text(game: &Game) -> String {
    let mut lines = vec![format!("{:BEFORE_BOARD$}{}", "", game.start())];
    for (number, graded) in (1..).zip(GradedMove::grade_all(game)) {
        let cell = graded.ply.cell;
        let mut board = graded.ply.before.to_string();
        board.replace_range(cell.index()..=cell.index(), "X");
        let mover = seat_name(graded.ply.side);
        let grade: &str = graded.grade.into();
        let leader = seat_name(graded.side_winning_after());
        lines.push(format!(
            "{number:>2}. {mover:<6} {cell:>2}  {board}  {grade:<8}  {leader} is winning"
        ));
    }
    lines.push(if let Some(winner) = game.winner() {
        format!("The {} player won.", seat_name(winner))
    } else {
        let best = best_outcome(game.board());
        let end = if best.is_win() { "win" } else { "loss" };
        format!("The {} player is to move: {end} in {}.", seat_name(game.turn()), best.own_moves())
    });
    lines.join("\n") + "\n"
}

fn seat_name(side: Side) -> &'static str {
    if side == Side::Player { "first" } else { "second" }
}
