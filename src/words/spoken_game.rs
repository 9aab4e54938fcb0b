//! A game for a screen reader: short sentences with the news first, and no sign to stumble over.

use super::ending::SECOND_ENDING;
use super::solution::who_wins_spoken;
use super::{Names, Place, ladder, saved, stake};
use crate::coach::Medium::Spoken;
use crate::game::{Game, LongBoard, Ply, Side};
use crate::profile::Profile;
use crate::progress::series::NextGameKind;
use crate::progress::{Award, Ladder, LadderResult};
use crate::session::{GameSetup, Purpose, Score};
use crate::text::{as_sentence, join_list};

/// Says which game is on the board: whether it is resumed, what it is for, its size and its
/// opponent.
pub fn introduction(profile: &Profile) -> String {
    let session = profile.session();
    let is_resumed = session.is_in_progress() && session.tag().is_none();
    let resumed = if is_resumed { "resumed " } else { "" };
    let purpose = match (session.plan().purpose, profile.ladder_stake()) {
        (Purpose::Rung(rung), Some(stake)) => {
            format!("rung {} of the ladder, {}: ", rung.number(), stake::stake_text(stake, Spoken))
        }
        (Purpose::Lessons, _) => "the last game of the lessons: ".to_owned(),
        _ if is_resumed => "your game: ".to_owned(),
        _ => String::new(),
    };
    let kind = saved::describe_session(session, profile);
    let mut text = as_sentence(format!("{resumed}{purpose}{kind}"));
    if session.setup().is_lost_for_player() && profile.can_swap_starter() {
        text += " Best play beats you here. Type swap to change who starts.";
    }
    text
}

/// The games won so far against a friend.
pub fn score_text(score: Score, names: &Names) -> String {
    let friend = names.in_sentence(Side::Opponent, Place::Middle);
    format!(
        "Games won: you {}, {friend} {}.",
        score.wins_of(Side::Player),
        score.wins_of(Side::Opponent)
    )
}

pub fn saved_game_offer(profile: &Profile) -> Option<String> {
    let about = saved::describe_unfinished(&profile.offered_save()?.session, profile);
    Some(format!("You have an unfinished game: {about}. Type resume to go on with it."))
}

/// "18 cells. Marks on 5 and 15."
pub fn board_text(position: &LongBoard) -> String {
    format!("{} cells. {}", position.len(), marks_text(position))
}

/// The marks of a game that is opened, unless the computer's last move says them all.
pub fn marks_so_far(game: &Game, setup: GameSetup) -> Option<String> {
    let is_opening = game.start().is_empty()
        && game.moves().len() == 1
        && !setup.is_played_by_person(game.first_mover());
    if game.board().is_empty() || is_opening {
        None
    } else {
        Some(marks_text(&game.board().into()))
    }
}

pub(super) fn marks_text(position: &LongBoard) -> String {
    let cells = (1..).zip(position.as_bytes());
    let marked: Vec<usize> =
        cells.filter(|&(_, &cell)| cell == b'O').map(|(number, _)| number).collect();
    match marked[..] {
        [] => "No marks.".to_owned(),
        [only] => format!("A mark on {only}."),
        _ => format!("Marks on {}.", join_list(marked, "and")),
    }
}

/// A position with its solution. The player has the move.
pub fn solution_text(position: &LongBoard) -> String {
    format!("{} {}", board_text(position), who_wins_spoken(position, "With the move, you"))
}

/// Who wins `game` from here, and by which cells.
pub fn analysis_text(game: &Game, names: &Names) -> String {
    who_wins_spoken(&game.board().into(), names.in_sentence(game.turn(), Place::Start))
}

/// "You took 18."
pub fn move_text(ply: Ply, names: &Names) -> String {
    format!("{} took {}.", names.in_sentence(ply.side, Place::Start), ply.cell)
}

/// The last move of each side.
pub fn last_moves_text(game: &Game, names: &Names) -> String {
    let both = game.moves_with_boards().skip(game.moves().len().saturating_sub(2));
    let sentences: Vec<String> = both.map(|ply| move_text(ply, names)).collect();
    if sentences.is_empty() { "Nobody has moved yet.".to_owned() } else { sentences.join(" ") }
}

/// The computer's moves from the one at index `first`, and whose move it is, or who has won and
/// with which cells.
pub fn replies_and_turn(game: &Game, first: usize, names: &Names) -> String {
    let replies = game.moves_with_boards().skip(first).filter(|ply| names.is_computer(ply.side));
    let mut sentences: Vec<String> = replies.map(|ply| move_text(ply, names)).collect();
    if game.board().is_over() {
        let cells = join_list(game.board().completed_cells(), "and");
        sentences.push(format!("Cells {cells} are in a row."));
    }
    sentences.push(match game.winner() {
        Some(winner) if names.is_you(winner) => "You win.".to_owned(),
        Some(winner) => format!("{} wins.", names.in_sentence(winner, Place::Start)),
        None => format!("{} move.", names.possessive_in_sentence(game.turn(), Place::Start)),
    });
    sentences.join(" ")
}

/// What the game that `winner` won has earned, and what can come next.
pub fn after_the_end(profile: &Profile, winner: Side) -> Vec<String> {
    let mut sentences =
        Vec::from_iter(profile.is_second_ending().then(|| SECOND_ENDING.to_owned()));
    if let Some(result) = profile.ladder_result() {
        sentences.push(ladder_result_text(result, profile.stats().ladder));
    }
    let next_game = profile.next_game_after(winner);
    sentences.push(match (next_game.kind, next_game.plan.purpose) {
        (NextGameKind::NextRung, Purpose::Rung(rung)) => {
            format!(
                "Type review, or new for rung {}: {}.",
                rung.number(),
                saved::describe_setup(rung.setup())
            )
        }
        (NextGameKind::RematchByMessage, _) => "Type review, or new for the rematch.".to_owned(),
        (NextGameKind::NewGame, _) => {
            format!("Type review, ladder, or new for {}.", saved::game_from_settings_text(profile))
        }
        _ => "Type review, new or ladder.".to_owned(),
    });
    if let Some(rung) = profile.rung_to_replay_for_star() {
        sentences
            .push(format!("To play this rung again for its star, type ladder {}.", rung.number()));
    }
    sentences
}

/// How far the player is on the ladder, and the next rung.
pub fn ladder_progress(profile: &Profile) -> String {
    let next = match profile.next_rung() {
        Some(rung) => {
            format!(
                "Type ladder {} for the next rung: {}",
                rung.number(),
                saved::describe_setup(rung.setup())
            )
        }
        None => ladder::completed_title(Award::Star).to_owned(),
    };
    format!("Ladder: {}. {next}.", ladder::won_and_stars_text(profile.stats().ladder))
}

/// Says what a won game has earned on the ladder.
fn ladder_result_text(result: LadderResult, ladder: Ladder) -> String {
    match result {
        LadderResult::Earned(rung, award) => {
            format!(
                "That earns the {} of rung {}: {}.",
                stake::award_name(award, Spoken),
                rung.number(),
                ladder::won_and_stars_text(ladder)
            )
        }
        LadderResult::Completed(award) => {
            format!("{}: {}.", ladder::completed_title(award), ladder::won_and_stars_text(ladder))
        }
        LadderResult::AlreadyWon => "You had won this rung already.".to_owned(),
        LadderResult::NotCounted(help) => ladder::why_not_counted(help).to_string(),
    }
}
