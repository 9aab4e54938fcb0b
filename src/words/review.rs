//! The review of a game. Every verdict says whose it is.

use super::game::outcome_text;
use super::guide::{runs_text, runs_with_total, runs_with_values};
use super::{Names, Phrase, Tone};
use crate::coach::{Grade, GradedMove, Review, RunLengths, Summary, Taught};
use crate::game::{Board, Game, Ply, Side};
use crate::opponent::Opponent;
use crate::session::{GameRecord, PlayerNames};
use crate::text::name::PlayerName;

/// The review of a game that came as a code. Neither side is the player's.
pub fn review_of_code(game: Game) -> Review {
    Review::of_record(GameRecord::for_review(game, Opponent::Human, Some(people_in_code())))
}

pub fn people_in_code() -> PlayerNames {
    PlayerNames {
        player: PlayerName::from_static("Player 1"),
        friend: PlayerName::from_static("Player 2"),
    }
}

/// What a move did, in the words that are `taught`. It never names a better cell. It says what the
/// move left only where that is `drawn`.
pub fn comment_on_move(graded: GradedMove, names: &Names, taught: Taught, drawn: bool) -> Phrase {
    let Ply { before, side, cell } = graded.ply;
    let after = before.with_mark(cell);
    let name = names.name_of(side);
    let (tone, verdict) = match graded.grade {
        Grade::Best => (Tone::Good, "was best"),
        Grade::Wins => (Tone::Good, "wins"),
        Grade::Blunder => (Tone::Bad, "was a blunder"),
        Grade::Giveaway => (Tone::Bad, "lost at once"),
        Grade::Lost => (Tone::Strong, "could not win"),
    };
    let why: Phrase = match graded.grade {
        Grade::Giveaway => {
            Phrase::from(format!("Best play would have beaten {name} anyway, "))
                + "but a safe cell was left, and this move let the other side complete three."
        }
        Grade::Lost => why_lost(before, name, taught).into(),
        Grade::Blunder if before.can_complete_three() => "It missed three in a row.".into(),
        Grade::Blunder if after.can_complete_three() => format!(
            "It let the other side complete three, and threw away a {}.",
            outcome_text(graded.best)
        )
        .into(),
        Grade::Blunder => format!("It threw away a {}.", outcome_text(graded.best)).into(),
        _ if after.is_over() => "It completed three in a row.".into(),
        _ if drawn => what_move_left(
            &RunLengths::of_board(after),
            taught,
            names.name_of(graded.side_winning_after()),
        ),
        _ => Phrase::default(),
    };
    tone.phrase(format!("{name}'s mark on cell {cell} {verdict}. ")) + why
}

/// Why the player called `name` had no winning move on `board`.
fn why_lost(board: Board, name: &str, taught: Taught) -> String {
    if board.safe_cells().is_empty() {
        format!("{name} had no safe cell left.")
    } else if taught == Taught::Everything {
        format!("The total was 0, so no move could win for {name}.")
    } else {
        format!("No move could win for {name}.")
    }
}

/// What a winning move left, with which `leader` wins.
fn what_move_left(runs: &RunLengths, taught: Taught, leader: &str) -> Phrase {
    let start = Phrase::from("It left ");
    if runs.lengths().is_empty() {
        return start + "no safe cell.";
    }
    let sure = format!("{leader} can get the last safe cell.");
    match taught {
        Taught::Rules | Taught::SafeCells => format!(
            "A mark on a shaded cell loses. The rest are safe, and {leader} can get the last of them."
        ).into(),
        Taught::Runs | Taught::Cuts => start + runs_text(runs) + format!(", and {sure}"),
        Taught::Values => start + runs_with_values(runs) + format!(", and {sure}"),
        Taught::Everything => start + runs_with_total(runs) + ".",
    }
}

/// The sentence for a review's `summary`.
pub fn summary_text(summary: Summary, names: &Names) -> &'static str {
    match summary {
        Summary::Clean if names.is_computer(Side::Opponent) => "You never threw a win away.",
        Summary::Clean => "Neither side threw a win away.",
        Summary::LostStart { won: true } => {
            "Best play would have beaten you from this start, but you won."
        }
        Summary::LostStart { won: false } => {
            "Best play beats anyone from this start, so this loss is not your fault."
        }
    }
}
