//! A review for a screen reader: where the game turned, the better cell, and why.

use super::game::outcome;
use super::guide::runs_of;
use super::names::Case::Lower;
use super::{Names, coach, review, solution};
use crate::coach::explain::{WinningMove, clearest_move};
use crate::coach::guide::Taught;
use crate::coach::review::{Graded, Summary, turning_point};
use crate::game::{Board, Game};
use crate::opponent::Opponent;
use crate::session::Record;
use crate::settings::Settings;
use crate::solver;
use crate::text::{list, ordinal};

/// The review of a player's own game, in the words that are `taught`.
pub fn of_record(record: &Record, names: &Names, taught: Taught) -> Vec<String> {
    let moves = Graded::all(&record.game);
    let Some(index) = turning_point(record, &moves) else {
        let summary = Summary::of(record).unwrap_or(Summary::Clean);
        return vec![review::summary(summary, names).to_owned()];
    };
    let ply = moves[index].ply;
    let own_index = index / 2;
    let which = match ordinal(own_index) {
        Some(ordinal) => format!("{ordinal} move"),
        None => format!("move {}", own_index + 1),
    };
    let whose = names.whose(ply.side, Lower);
    let mut lines = vec![format!("The game turned on {whose} {which}, cell {}.", ply.cell)];
    lines.extend(better_move(ply.before, taught));
    lines
}

/// The review of a game or a position that came as a code.
pub fn of_code(game: &Game, taught: Taught) -> Vec<String> {
    let start = game.start();
    if game.moves().is_empty() {
        return vec![solution::in_sentences(&start.into())];
    }
    let people = review::strangers();
    let names = Names::new(Some(&people), &Settings::default(), Opponent::Human);
    let record = Record::to_review(game.clone(), Opponent::Human, Some(people));

    let mut lines = vec![format!("A game on {} cells.", start.size())];
    if !start.is_empty() {
        lines.push(super::spoken_game::marks(start));
    }
    lines.push(format!("The moves: {}.", list(game.moves(), "and")));
    lines.extend(of_record(&record, &names, taught));
    lines.push(match game.winner() {
        Some(winner) => format!("{} won.", names.of(winner)),
        None => format!(
            "{} is to move: {}.",
            names.of(game.turn()),
            outcome(solver::outcome(game.board()))
        ),
    });
    lines
}

/// The cell that wins on `board`, what it does to its run, and why that wins.
fn better_move(board: Board, taught: Taught) -> Option<String> {
    let winning = WinningMove::of(board, clearest_move(board)?);
    let start = format!("Cell {} would have won", winning.cell);
    let Some(method) = &winning.method else {
        return Some(format!("{start}: it completes three in a row."));
    };
    let len = method.cut.run.len;
    let pieces = method.cut.pieces();
    let effect = if pieces.lengths().is_empty() {
        format!("it uses up the run of {len}")
    } else {
        format!("it cuts the run of {len} to {}", runs_of(&pieces))
    };
    Some(format!("{start}: {effect}. {}", coach::reason(&winning, taught.max(Taught::Runs))))
}
