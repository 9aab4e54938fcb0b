//! The game itself.

use super::{Names, Phrase, Tone};
use crate::game::{BoardSize, Cell, Game, MoveError, Ply, Side};
use crate::session::{Plan, Purpose, Rung, Score};
use crate::solver::Outcome;
use crate::text::sentence;

/// The rules, a paragraph a line. The first is the goal.
pub const RULES: &str = include_str!("../../assets/rules.txt");

pub const TO_MOVE: &str = "to move";
pub const MOVES: &str = "Moves";
pub const NO_MOVES: &str = "None yet.";
pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const NOTHING_TO_REDO: &str = "There is nothing to redo.";
pub const NOTHING_TO_REVIEW: &str = "There is no move to review yet.";
pub const NO_HINT: &str = "The game is over; the review explains it.";

/// "win in 3".
pub fn outcome(outcome: Outcome) -> String {
    format!("{} in {}", if outcome.is_win() { "win" } else { "loss" }, outcome.own_moves())
}

pub fn cells(size: BoardSize) -> String {
    format!("{size} cells")
}

/// What the game is for, to stand between the players: in full, and for less and less room.
/// `star` says that one is in reach.
pub fn occasion(Plan { setup, purpose }: Plan, star: bool) -> Vec<Phrase> {
    let size = cells(setup.start.size());
    let with_size =
        |brief: Phrase| vec![brief.clone() + Tone::Quiet.of(format!(" · {size}")), brief];
    match purpose {
        Purpose::Free(score) if score == Score::default() => vec![Tone::Quiet.of(&size)],
        Purpose::Free(score) => with_size(Tone::Strong.of(format!(
            "{} – {}",
            score.of(Side::Player),
            score.of(Side::Opponent)
        ))),
        Purpose::Lessons => with_size(Tone::Quiet.of("Lessons")),
        Purpose::Rung(rung) => {
            let place = Tone::Quiet.of(format!("Ladder {} of {}", rung.index() + 1, Rung::COUNT));
            let starred = |sign| place.clone() + Tone::Run.of(sign);
            if star {
                vec![starred("  ★ in reach"), starred(" ★"), Tone::Run.of("★")]
            } else {
                vec![place]
            }
        }
    }
}

/// "Player's turn · cell 7", or the winner.
pub fn status(names: &Names, game: &Game, cursor: Option<Cell>) -> Phrase {
    match game.winner() {
        Some(winner) => Tone::Side(winner).of(victory(names, winner)),
        None => Tone::Strong.of(format!("{}'s turn", names.of(game.turn()))) + at(cursor),
    }
}

/// " · cell 7", to follow a status.
pub fn at(cursor: Option<Cell>) -> String {
    cursor.map(|cell| format!(" · cell {cell}")).unwrap_or_default()
}

pub fn victory(names: &Names, winner: Side) -> String {
    format!("{} wins! GG", names.of(winner))
}

/// "Computer took 9".
pub fn took(names: &Names, ply: Ply) -> String {
    format!("{} took {}", names.of(ply.side), ply.cell)
}

/// For digits that name no cell, of which the last led to `cell`.
pub fn gone_instead(error: MoveError, cell: Cell) -> String {
    sentence(format!("{error}; this is cell {cell}"))
}
