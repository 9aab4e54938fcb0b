//! A code from a friend who is far away, and which game it belongs to.

use super::game::{CurrentGame, NotResumed};
use super::{FrontEnd, Profile};
use crate::game::Game;
use crate::opponent::next_seed;
use crate::session::Session;
use crate::store::{Holder, Unfinished};

/// What became of a friend's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    OnTheBoard,
    /// It is a finished game, and none of the player's. Nothing has changed.
    OnlyToReview,
}

impl Profile {
    /// Puts the game of `code` on the board. If the code equals or extends an unfinished game
    /// between two people, it continues that game. The game that was on the board stays saved.
    pub fn receive(&mut self, code: &Game) -> Result<Arrival, NotResumed> {
        if let Some(saved) = self.save_that_leads_to(code) {
            if saved.holder == Some(Holder::AnotherWindow) {
                return Err(NotResumed::OpenElsewhere);
            }
            self.resume(&saved.name)?;
        }
        if !self.session().leads_to(code) {
            if code.board().is_over() {
                return Ok(Arrival::OnlyToReview);
            }
            self.save_before_leaving()?;
            self.keeper.put_aside();
            let seed = next_seed(self.session().snapshot().seed);
            self.game = CurrentGame::new(Session::from_code(code, seed));
        } else if code.moves() != self.session().game().moves() {
            self.game.session.receive(code);
        }
        self.keep_game();
        Ok(Arrival::OnTheBoard)
    }

    /// The save that `code` shares the most moves with, unless the game on the board has as many.
    fn save_that_leads_to(&mut self, code: &Game) -> Option<Unfinished> {
        if self.front_end == FrontEnd::Plain {
            return None;
        }
        let shared_moves = |session: &Session| {
            if session.leads_to(code) { session.game().moves().len() } else { 0 }
        };
        let on_the_board = shared_moves(self.session());
        let mut saves = self.save_and_list_games();
        saves.retain(|save| {
            save.holder != Some(Holder::ThisWindow) && shared_moves(&save.session) > on_the_board
        });
        // Among equals this takes the last, so the latest save has to come last.
        saves.into_iter().rev().max_by_key(|save| shared_moves(&save.session))
    }
}
