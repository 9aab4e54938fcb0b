//! What the two sides are called.

use crate::game::Side;
use crate::opponent::Opponent;
use crate::profile::Profile;
use crate::session::{GameRecord, PlayerNames};

const COMPUTER: &str = "Computer";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    sides: [String; 2],
    seating: Seating,
}

/// Who is at the keyboard. That decides when the player is called "you".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Seating {
    /// Both sides are called by name.
    TwoPeople,
    /// Sentences call the player "you".
    ByMessage,
    /// Sentences do so here too.
    AgainstComputer,
    /// In a lesson or a puzzle, labels do so as well.
    Exercise,
}

impl Names {
    pub fn new(people: &PlayerNames, opponent: Opponent) -> Self {
        let (other, seating) = match opponent {
            Opponent::Human => (people.friend.as_str(), Seating::TwoPeople),
            _ => (COMPUTER, Seating::AgainstComputer),
        };
        Self { sides: [people.player.as_str(), other].map(str::to_owned), seating }
    }

    /// For a lesson or a puzzle, where the player is just "You".
    pub fn in_exercise() -> Self {
        Self { sides: ["You", COMPUTER].map(str::to_owned), seating: Seating::Exercise }
    }

    pub fn of_record(record: &GameRecord, profile: &Profile) -> Self {
        let names = Self::new(&profile.player_names_in(record), record.opponent);
        match record.message_id {
            Some(_) => Self { seating: Seating::ByMessage, ..names },
            None => names,
        }
    }

    pub fn of_game_on_board(profile: &Profile) -> Self {
        Self::of_record(&profile.session().saved_game().record, profile)
    }

    /// The same names, each as `fit` makes it.
    pub fn map_names(self, fit: impl Fn(&str) -> String) -> Self {
        Self { sides: self.sides.map(|name| fit(&name)), ..self }
    }

    /// The side's name, or `you` for a player who is alone at the keyboard.
    pub(super) fn name_or_you<'a>(&'a self, side: Side, you: &'a str) -> &'a str {
        if self.is_you(side) { you } else { self.name_of(side) }
    }

    /// "Robin's", or `your` for a player who is alone at the keyboard.
    pub(super) fn possessive_or_your(&self, side: Side, your: &str) -> String {
        if self.is_you(side) { your.to_owned() } else { format!("{}'s", self.name_of(side)) }
    }

    /// "Robin's", for a label.
    pub(super) fn possessive(&self, side: Side) -> String {
        if self.seating == Seating::Exercise {
            self.possessive_or_your(side, "Your")
        } else {
            format!("{}'s", self.name_of(side))
        }
    }

    pub fn is_computer(&self, side: Side) -> bool {
        side == Side::Opponent
            && matches!(self.seating, Seating::AgainstComputer | Seating::Exercise)
    }

    pub(super) fn is_you(&self, side: Side) -> bool {
        side == Side::Player && self.seating != Seating::TwoPeople
    }

    pub fn name_of(&self, side: Side) -> &str {
        &self.sides[side as usize]
    }
}
