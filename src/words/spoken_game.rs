//! A game for a screen reader: short sentences with the news first, and no sign to stumble over.

use super::names::Case::Upper;
use super::{Names, ladder, saved, stake};
use crate::coach::wording::Medium::Spoken;
use crate::game::{Board, Cell, Game, Ply, Side};
use crate::profile::Profile;
use crate::progress::series::SequelKind;
use crate::progress::{Award, Climb, Ladder};
use crate::session::{Purpose, Rung};
use crate::text::{capital, list};

/// What the game on the board is, and what it counts for.
pub fn start(profile: &Profile) -> String {
    let session = profile.session();
    let kind = match (session.plan().purpose, profile.stake()) {
        (Purpose::Rung(rung), Some(stake)) => {
            format!("ladder {}, {}", rung.number(), stake::standing(stake, Spoken))
        }
        (Purpose::Lessons, _) => "the last game of the lessons".to_owned(),
        _ => "a free game".to_owned(),
    };
    let resumed = if session.is_in_progress() { "resumed " } else { "" };
    let mut sentences =
        vec![capital(&format!("{resumed}{kind}: {}.", saved::kind(session.setup())))];
    if session.setup().is_lost() {
        sentences.push("This seat loses against best play. Type swap for the other.".to_owned());
    }
    sentences.join(" ")
}

/// "Marks on 5 and 15."
pub fn marks(board: Board) -> String {
    let marked: Vec<usize> =
        board.cells().filter(|&cell| board.is_marked(cell)).map(Cell::number).collect();
    marks_on(&marked)
}

pub(super) fn marks_on(numbers: &[usize]) -> String {
    match numbers {
        [] => "No marks.".to_owned(),
        [only] => format!("A mark on {only}."),
        _ => format!("Marks on {}.", list(numbers, "and")),
    }
}

/// "You took 18."
pub fn took(ply: Ply, names: &Names) -> String {
    format!("{} took {}.", names.who(ply.side, Upper), ply.cell)
}

/// The last move of each side.
pub fn last(game: &Game, names: &Names) -> String {
    let both = game.plies().skip(game.moves().len().saturating_sub(2));
    let sentences: Vec<String> = both.map(|ply| took(ply, names)).collect();
    if sentences.is_empty() { "Nobody has moved yet.".to_owned() } else { sentences.join(" ") }
}

/// "Your move.", or who has won.
pub fn standing(game: &Game, names: &Names) -> String {
    match game.winner() {
        Some(Side::Player) if names.is_alone() => "You win.".to_owned(),
        Some(winner) => format!("{} wins.", names.of(winner)),
        None => format!("{} move.", names.whose(game.turn(), Upper)),
    }
}

/// What the game that `winner` won has earned, and what can come next.
pub fn end(profile: &Profile, winner: Side) -> String {
    let mut sentences = Vec::new();
    if let Some(climb) = profile.climb() {
        sentences.push(earned(climb, profile.stats().ladder));
    }
    let sequel = profile.sequel(winner);
    sentences.push(match (sequel.kind, sequel.plan.purpose) {
        (SequelKind::NextRung, Purpose::Rung(rung)) => {
            format!("Type review, ladder, or new for {}.", rung_named(rung))
        }
        _ => "Type review, new or ladder.".to_owned(),
    });
    if let Some(rung) = profile.star_on_offer() {
        sentences.push(format!("For this one's star, type ladder {}.", rung.number()));
    }
    sentences.join(" ")
}

/// How far the player is on the ladder, and the next rung.
pub fn progress(profile: &Profile) -> String {
    let start = format!("Ladder: {}.", score(profile.stats().ladder));
    match profile.next_rung() {
        Some(rung) => format!(
            "{start} Next is {}. Type ladder {} to play it.",
            rung_named(rung),
            rung.number()
        ),
        None => format!("{start} {}.", ladder::crown(Award::Star)),
    }
}

fn earned(climb: Climb, ladder: Ladder) -> String {
    match climb {
        Climb::Earned(rung, award) => {
            format!(
                "That earns the {} of ladder {}: {}.",
                stake::award(award, Spoken),
                rung.number(),
                score(ladder)
            )
        }
        Climb::Completed(award) => format!("{}: {}.", ladder::crown(award), score(ladder)),
        Climb::AlreadyWon => "This rung was yours already.".to_owned(),
        Climb::NotCounted(aid) => ladder::not_counted(aid).to_string(),
    }
}

/// "ladder 13, 18 cells against perfect".
fn rung_named(rung: Rung) -> String {
    format!("ladder {}, {}", rung.number(), ladder::name(rung))
}

fn score(ladder: Ladder) -> String {
    format!("{}, {}", ladder::won(ladder), ladder::stars(ladder))
}
