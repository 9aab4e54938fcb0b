//! Whether the guide is on, and which words the coach may use because of it.

use super::{FrontEnd, Profile};
use crate::coach::{Taught, Vocabulary};
use crate::progress::Award;
use crate::session::Rung;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guide {
    Off,
    On,
    /// On, and the player has chosen it for the next rung, even if that gives up a star.
    OnForNextRung,
}

impl Guide {
    pub fn is_on(self) -> bool {
        self != Self::Off
    }
}

impl Profile {
    pub fn guide(&self) -> Guide {
        self.guide
    }

    /// A game loses its star only once its board is shown with the guide.
    pub fn set_guide(&mut self, guide: Guide) {
        if self.front_end == FrontEnd::FullScreen && guide.is_on() != self.guide.is_on() {
            self.data_folder().write_guide_flag(guide.is_on());
        }
        self.guide = guide;
    }

    /// Whether the guide is on for the game on the board. A rung that is being played from memory
    /// gets it only if the player asks for it there, and not from being turned on elsewhere. A game by
    /// message never gets it.
    pub fn is_guide_on_in_game(&self) -> bool {
        let is_from_memory =
            self.current_rung().is_some() && self.session().saved_game().record.is_unguided;
        self.guide.is_on() && !is_from_memory && self.session().tag().is_none()
    }

    /// Notes that the game's board is seen. If the guide is drawn on it, the game can earn no star.
    pub(super) fn forfeit_star_if_guided(&mut self) {
        let session = self.session();
        if self.is_guide_on_in_game()
            && session.saved_game().record.is_unguided
            && !session.board().is_over()
        {
            self.current.session.note_guide_seen();
            self.after_game_changed();
        }
    }

    /// Whether `rung` would start with the guide. Unless the player has chosen, it goes on as the
    /// game on the board does, but a rung that is won already is played for its star.
    pub fn would_start_with_guide(&self, rung: Rung) -> bool {
        let is_on_show = self.front_end == FrontEnd::FullScreen && self.is_guide_on_in_game();
        let is_won = self.stats().ladder.award(rung) != Award::None;
        self.guide == Guide::OnForNextRung || (is_on_show && !is_won)
    }

    /// The words for the coach to use. Whoever has the `guide` on has all of them before their eyes.
    pub fn vocabulary(&self, guide: bool) -> Vocabulary {
        if guide { Taught::Everything.into() } else { self.progress().vocabulary() }
    }

    /// Whether the guide shows in the game, by itself or as part of the analysis.
    pub fn is_showing_values_in_game(&self) -> bool {
        self.is_guide_on_in_game() || (self.analysis().is_some() && self.progress().knows_totals())
    }

    pub fn game_vocabulary(&self) -> Vocabulary {
        self.vocabulary(self.is_showing_values_in_game())
    }
}
