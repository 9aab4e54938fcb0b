//! A game by message.

use super::{Names, Place};
use crate::game::{Game, Ply, SentGame, Side, Tag};
use crate::opponent::Opponent;
use crate::profile::Profile;
use crate::session::Session;
use crate::text::name::{PlayerName, TextError};
use crate::text::{join_list, shorten};

pub const INVITE: &str = "Invite a friend";
pub const MOVE_FIRST: &str = "Make your first move, and you get a line to send.";
pub const NO_INVITE_IN_PLAIN: &str = "--plain saves no game, so it cannot invite a friend. \
                                      That works in the full screen, and with --screen-reader.";
pub const CHANGED_ELSEWHERE: &str =
    "Your game has changed in another window, or on another machine.";
pub const WHOSE_LINE: &str = "Whose line is this?";
pub const GAMES_DIFFER: &str = "They differ, so one of you has to take the other's line.";
/// The most columns for a name in an answer, so that the words around it fit.
pub const LONGEST_NAME: usize = 11;

/// What a sentence calls the friend in the game on the board.
pub fn friend_name(profile: &Profile, place: Place) -> String {
    Names::of_game_on_board(profile).in_sentence(Side::Opponent, place).to_owned()
}

/// Why a friend's name was refused, as a clause.
pub fn bad_name_text(why: &TextError) -> String {
    format!("{why}; use 1 to {} printable characters", PlayerName::LONGEST)
}

/// Why the `sent` game changes nothing in the game on the board.
pub fn why_nothing_changed(profile: &Profile, sent: &Game) -> String {
    let friend = friend_name(profile, Place::Middle);
    let game = profile.session().game();
    match (game.moves_with_boards().nth(sent.moves().len()), game.turn()) {
        (Some(ply), _) if ply.side == Side::Player => {
            format!("You have already answered that line, with cell {}.", ply.cell)
        }
        (Some(ply), _) => format!("That line is old: {friend} answered it with cell {}.", ply.cell),
        (None, Side::Player) => "You already have that line.".to_owned(),
        (None, Side::Opponent) => "That is your own line.".to_owned(),
    }
}

pub fn ended_game_text(has_other_moves: bool) -> &'static str {
    if has_other_moves {
        "That line's game has ended, and with other moves. If you typed the line, check its tag."
    } else {
        "That line is from a game that has ended."
    }
}

/// How the `last` game with the friend on the board ended: "Ann won the last game with cell 6".
pub fn last_result_clause(last: &Game, profile: &Profile) -> String {
    let names = Names::of_game_on_board(profile);
    let Some(Ply { side, cell, .. }) = last.moves_with_boards().last() else {
        return String::new();
    };
    format!("{} won the last game with cell {cell}", names.in_sentence(side, Place::Start))
}

/// How an `unknown` game ended, which came in one line with its rematch.
pub fn unknown_result_text(unknown: &Game, profile: &Profile) -> String {
    let result = last_result_clause(&unknown.with_last_move_by(Side::Opponent), profile);
    format!("{result}. You have no game with that tag, so it is not recorded.")
}

pub fn unknown_tag_text(tag: Tag) -> String {
    format!("You have no game {tag}. If you typed the line, check its tag.")
}

/// What follows if the `sent` line is the friend's, and if it is the player's own: "Ann took 12, and
/// it is my move". The player is `me`, with `my` as its possessive.
pub fn consequences(sent: &SentGame, profile: &Profile, [me, my]: [&str; 2]) -> [String; 2] {
    let name = profile.friend_name(sent.tag).map(|name| shorten(name.as_str(), LONGEST_NAME));
    let (they, them) = name.as_deref().map_or(("they", "them"), |name| (name, name));
    match sent.game.moves().last() {
        None => [format!("it is {my} move"), format!("{me} wait for {them}")],
        Some(cell) if sent.game.board().is_over() => {
            [they, me].map(|who| format!("{who} took {cell}, and won"))
        }
        Some(cell) => [
            format!("{they} took {cell}, and it is {my} move"),
            format!("{me} took {cell}, and wait for {them}"),
        ],
    }
}

/// "5, 15, 8".
pub fn moves_text(game: &Game) -> String {
    let cells: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
    if cells.is_empty() { "no move yet".to_owned() } else { cells.join(", ") }
}

/// "18 cells, with the moves 5, 15 and 8".
pub fn size_and_moves(game: &Game) -> String {
    let moves = match game.moves() {
        [] => "no move yet".to_owned(),
        [only] => format!("the move {only}"),
        several => format!("the moves {}", join_list(several, "and")),
    };
    format!("{} cells, with {moves}", game.board().size())
}

/// For the move that was just undone in the game by message on the board.
pub fn taken_back_text(profile: &Profile) -> String {
    format!(
        "Taken back. If you have sent that move, {} may have it already.",
        friend_name(profile, Place::Middle)
    )
}

/// What comes before the line for a `friend`.
pub fn send_line_title(friend: &str) -> String {
    format!("Send this line to {friend}")
}

/// How an unfinished game stands, in a list of games.
pub fn whose_move(session: &Session) -> &'static str {
    if session.is_waiting() {
        "waiting"
    } else if session.tag().is_none() && session.setup().opponent == Opponent::Human {
        "both here"
    } else {
        "your move"
    }
}
