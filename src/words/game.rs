//! The game itself.

use super::{Names, Phrase, Place, Tone, stake};
use crate::coach::Medium;
use crate::game::{BoardSize, Cell, Game, Ply, Side};
use crate::opponent::Opponent;
use crate::profile::{HelpKind, Refusal};
use crate::session::GameSetup;
use crate::solver::{Outcome, mover_wins};
use crate::text::with_count;

/// The rules, a paragraph a line. The first is the goal.
pub const RULES: &str = include_str!("../../assets/rules.txt");

const FRIEND: &str = "You and a friend take turns at this keyboard.";
pub const NOTHING_TO_REDO: &str = "There is nothing to redo.";

/// "Make three in a row to win".
pub fn goal() -> &'static str {
    RULES.lines().next().unwrap_or_default().trim_end_matches('.')
}

/// The one rule that a player needs beside the goal.
pub fn main_rule() -> &'static str {
    RULES.lines().nth(1).unwrap_or_default()
}

/// How the opponent plays, and how the player can be sure to beat it.
pub fn opponent_description(setup: GameSetup) -> String {
    let (plays, and) = match setup.opponent {
        Opponent::Human => return FRIEND.to_owned(),
        Opponent::Random => ("takes any empty cell", "and"),
        Opponent::Careful => ("avoids traps but has no plan", "and"),
        Opponent::Strong => ("sees three moves ahead", "but"),
        Opponent::Perfect => ("plays perfectly", "but"),
    };
    let order = if mover_wins(setup.start) { "first" } else { "second" };
    if setup.is_lost_for_player() {
        format!("The computer {plays}. Here you can force a win only by going {order}.")
    } else if !setup.start.is_empty() {
        format!("The computer {plays}, {and} you can beat it from this position.")
    } else {
        format!("The computer {plays}, {and} here you can beat it by going {order}.")
    }
}

/// The full screen has its own way to ask the questions.
pub fn refusal_text(why: &Refusal) -> String {
    const AGAIN: &str = "Type the same again to go ahead.";
    match why {
        Refusal::GameOver => "The game is over. The review explains how it went.".to_owned(),
        Refusal::NothingToUndo => "There is nothing to undo.".to_owned(),
        Refusal::MoveIsFinal => {
            "You can take back only your own last move, while you wait for the answer.".to_owned()
        }
        Refusal::NoCoachByMessage => {
            "The coach helps only once a game by message is over.".to_owned()
        }
        Refusal::NothingToReview => "There is no move to review yet.".to_owned(),
        Refusal::NotSolvedYet => "The review opens once this is solved.".to_owned(),
        Refusal::GivesUpGame => format!("This gives up your game. {AGAIN}"),
        Refusal::Costs(cost) => {
            let is_guide = cost.help_kind == HelpKind::Guide;
            let instead = if is_guide { " Typing runs costs nothing." } else { "" };
            format!("This gives up {}.{instead} {AGAIN}", stake::losses_text(cost, Medium::Spoken))
        }
    }
}

/// "win in 3 moves". They are the mover's own.
pub fn outcome_text(outcome: Outcome) -> String {
    let end = if outcome.is_win() { "win" } else { "loss" };
    format!("{end} in {}", with_count(outcome.own_moves(), "move"))
}

pub fn size_text(size: BoardSize) -> String {
    format!("{size} cells")
}

/// "Robin's turn · cell 7". The panel under a finished board says who won.
pub fn turn_status(names: &Names, game: &Game, cursor: Option<Cell>) -> Phrase {
    match game.winner() {
        Some(_) => Tone::Strong.phrase("Game over"),
        None => {
            Tone::Strong.phrase(format!("{} turn", names.possessive(game.turn())))
                + cursor_suffix(cursor)
        }
    }
}

/// " · cell 7", to follow a status.
pub fn cursor_suffix(cursor: Option<Cell>) -> String {
    cursor.map(|cell| format!(" · cell {cell}")).unwrap_or_default()
}

pub fn victory_text(names: &Names, winner: Side) -> String {
    format!("{} wins! GG", names.name_of(winner))
}

/// "Computer took 9".
pub fn last_move_text(names: &Names, ply: Ply) -> String {
    let who = if names.is_computer(Side::Opponent) {
        names.name_of(ply.side)
    } else {
        names.in_sentence(ply.side, Place::Start)
    };
    format!("{who} took {}", ply.cell)
}
