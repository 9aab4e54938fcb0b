//! `review`, where there is no screen to show it on.

use serde::Serialize;

use crate::coach::review::{Grade, Graded};
use crate::game::{Game, Side};
use crate::solver::outcome;
use crate::words;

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

pub fn json(game: &Game) -> serde_json::Result<String> {
    let graded = |it: Graded| Move { cell: it.ply.cell.number(), grade: name(it.grade) };
    let moves = Graded::all(game).into_iter().map(graded).collect();
    let review = Review { start: game.start().to_string(), moves, winner: game.winner().map(seat) };
    Ok(serde_json::to_string(&review)? + "\n")
}

/// The board after each move, with the new mark as `X`.
pub fn for_people(game: &Game) -> String {
    let row = |(number, it): (usize, Graded)| {
        let mut board = it.ply.before.to_string();
        board.replace_range(it.ply.cell.index()..it.ply.cell.number(), "X");
        let (mover, leader) = (seat(it.ply.side), words::review::leads(seat(it.leader())));
        format!(
            "{number:>2}. {mover:<6} {:>2}  {board}  {:<8}  {leader}\n",
            it.ply.cell,
            name(it.grade)
        )
    };
    let rows: String = (1..).zip(Graded::all(game)).map(row).collect();
    let end = match game.winner() {
        Some(winner) => words::review::ended(seat(winner), None),
        None => words::review::ended(seat(game.turn()), Some(outcome(game.board()))),
    };
    format!("{:15}{}\n{rows}{end}\n", "", game.start())
}

fn seat(side: Side) -> &'static str {
    if side == Side::Player { "first" } else { "second" }
}

fn name(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Wins => "wins",
        Grade::Blunder => "blunder",
        Grade::Giveaway => "giveaway",
        Grade::Lost => "lost",
    }
}
