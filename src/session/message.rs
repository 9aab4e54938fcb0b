//! A game between two people who are apart, and send each other its code.

use super::{Session, Setup};
use crate::game::{Game, Ply};
use crate::opponent::Opponent;

impl Session {
    /// A game between two people that starts from a friend's code.
    pub fn from_code(code: &Game, seed: u64) -> Self {
        let mut session = Self::new(Setup::of(code, Opponent::Human).into(), seed);
        session.receive(code);
        session
    }

    /// Takes on the moves of a friend's `code`. The player gets the side that is to move.
    pub fn receive(&mut self, code: &Game) {
        self.kept.record.game = code.with_player_to_move();
        self.kept.received = Some(code.moves().len());
        self.go_to(code.moves().len());
    }

    /// Whether this is an unfinished game between two people that `code` equals or extends.
    pub fn leads_to(&self, code: &Game) -> bool {
        // An empty board would lead to any game of its size.
        let has_begun = !self.game.moves().is_empty();
        self.is_open_between_two() && has_begun && code.follows_from(&self.game)
    }

    /// Whether the last move on the board is the one that came in a friend's code.
    pub fn is_as_received(&self) -> bool {
        self.kept.received == Some(self.kept.played)
    }

    /// The friend's last move, until the player has answered it.
    pub fn received_move(&self) -> Option<Ply> {
        self.game.plies().last().filter(|_| self.is_as_received())
    }

    /// Whether a move has been made since a friend's code came.
    pub fn has_move_to_send(&self) -> bool {
        self.kept.received.is_some_and(|received| self.kept.played > received)
    }

    /// What to give a friend: the line that lets them play on, or else the code to review.
    pub fn to_share(&self) -> String {
        if self.is_open_between_two() || self.has_move_to_send() {
            self.game.line_to_send()
        } else {
            self.game.code()
        }
    }

    fn is_open_between_two(&self) -> bool {
        self.kept.record.opponent == Opponent::Human && !self.board().is_over()
    }
}
