//! A game by message.

use crate::game::{Game, Side};
use crate::profile::Profile;
use crate::session::Session;
use crate::text::join_list;
use crate::text::name::{PlayerName, TextError};

pub const INVITE: &str = "Invite a friend";
pub const MOVE_FIRST: &str =
    "Make your first move, and you get a line of text to send to your friend.";
pub const OTHER_GAME_IS_SAVED: &str = "Your other game waits on the Games tab.";
pub const NO_INVITE_IN_PLAIN: &str = "--plain saves no game, so it cannot invite a friend. \
                                      That works in the full screen, and with --screen-reader.";
pub const FITS_SEVERAL: &str =
    "The line does not say which game it is from, and its moves fit more than one of yours.";

/// The name of the other person in the game on the board.
pub fn friend_name(profile: &Profile) -> String {
    profile.player_names_in(&profile.session().saved_game().record).friend.as_str().to_owned()
}

/// Why a friend's name was refused, as a clause.
pub fn bad_name_text(why: &TextError) -> String {
    format!("{why}; use 1 to {} printable characters", PlayerName::LONGEST)
}

/// Why the `sent` game, which is the game on the board or an earlier part of it, changes nothing.
pub fn why_nothing_changed(profile: &Profile, sent: &Game) -> String {
    let session = profile.session();
    let friend = friend_name(profile);
    let game = session.game();
    let next_move = game.moves_with_boards().nth(sent.moves().len());
    if game.board().is_over() {
        return "That line is from a game that has ended. This is how it ended.".to_owned();
    }
    if session.message_id().is_none() {
        return "You already have all the moves in that line.".to_owned();
    }
    match (next_move, game.turn()) {
        (Some(ply), _) if ply.side == Side::Player => {
            format!("You have already answered that line, with cell {}.", ply.cell)
        }
        (Some(ply), _) => format!("That line is old: {friend} answered it with cell {}.", ply.cell),
        (None, Side::Player) => "You already have that line. It is your move.".to_owned(),
        (None, Side::Opponent) => format!("That is your own line. Send it to {friend}."),
    }
}

/// "Ann's line differs from your game".
pub fn differs_title(friend: &str) -> String {
    format!("{friend}'s line differs from your game")
}

/// Where the `sent` game parts from the game of `session`, and what may have caused that.
pub fn difference_text(session: &Session, sent: &Game) -> String {
    let own = session.game();
    let shared = own.moves().iter().zip(sent.moves()).take_while(|(a, b)| a == b).count();
    let place = if own.start() == sent.start() {
        format!("They differ from move {}.", shared + 1)
    } else {
        "They start from different boards.".to_owned()
    };
    let cause = if own.board().is_over() {
        "Your game has ended, so it stays as it is."
    } else if session.saved_game().record.game.starts_with(sent) {
        "This is your own line, with the move that you took back."
    } else if sent.starts_with(own) {
        "The line has moves that your game does not have."
    } else {
        "One of you may have taken a move back after sending it."
    };
    format!("{place} {cause}")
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
    format!("Taken back. If you have sent that move, {} may have it already.", friend_name(profile))
}

/// What comes before the line for a `friend`.
pub fn send_line_title(friend: &str) -> String {
    format!("Send this line to {friend}")
}

/// How an unfinished game stands, in a list of games.
pub fn whose_move(session: &Session) -> &'static str {
    if session.is_waiting() {
        "waiting"
    } else if session.message_id().is_none() && session.is_unfinished_for_two() {
        "both here"
    } else {
        "your move"
    }
}
