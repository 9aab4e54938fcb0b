//! The choice of the next game.

use super::Names;
use super::game::opponent;
use super::names::Case;
use crate::game::Board;
use crate::session::Setup;

pub const TITLE: &str = "New game";
pub const QUESTION: &str = "Give up this game?";
pub const LABELS: [&str; 3] = ["Size", "Opponent", "Starts"];
pub const START: &str = "start";
pub const KEEP_PLAYING: &str = "No, keep playing";
pub const GIVE_UP: &str = "Yes, start anew";
pub const CHOOSE: &str = "This gives up your game: choose Yes or No.";

pub fn size(start: Board) -> String {
    let set = if start.is_empty() { "" } else { ", set" };
    format!("{}{set}", start.size())
}

/// Which seat can force a win, and what the opponent does.
pub fn outlook(setup: Setup, names: &Names) -> [String; 2] {
    let seat = if setup.favourite() == setup.first { "first" } else { "second" };
    let who = names.who(setup.favourite(), Case::Upper);
    [format!("{who} can force a win, moving {seat}."), opponent(setup.opponent).to_owned()]
}
