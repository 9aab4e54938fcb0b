//! What the two sides are called.

use crate::game::Side;
use crate::opponent::Opponent;
use crate::session::{People, Record};
use crate::settings::Settings;

const COMPUTER: &str = "Computer";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    sides: [String; 2],
    /// Against the computer, sentences call the player "you".
    alone: bool,
    /// In a lesson or a puzzle, labels do so too.
    is_exercise: bool,
}

impl Names {
    /// With no `people` on record, those of the `settings`.
    pub fn new(people: Option<&People>, settings: &Settings, opponent: Opponent) -> Self {
        let People { player, second } = people.cloned().unwrap_or_else(|| settings.people());
        let alone = opponent != Opponent::Human;
        let other = if alone { COMPUTER } else { second.as_str() };
        Self { sides: [player.as_str(), other].map(str::to_owned), alone, is_exercise: false }
    }

    /// For a lesson or a puzzle, where the player is just "You".
    pub fn in_exercise() -> Self {
        Self { sides: ["You", COMPUTER].map(str::to_owned), alone: true, is_exercise: true }
    }

    pub fn of_record(record: &Record, settings: &Settings) -> Self {
        Self::new(record.people.as_ref(), settings, record.opponent)
    }

    /// The same names, each as `fit` makes it.
    pub fn map(self, fit: impl Fn(&str) -> String) -> Self {
        Self { sides: self.sides.map(|name| fit(&name)), ..self }
    }

    pub(super) fn is_alone(&self) -> bool {
        self.alone
    }

    /// The side's name, or `you` for the player against the computer.
    pub(super) fn who<'a>(&'a self, side: Side, you: &'a str) -> &'a str {
        if self.is_you(side) { you } else { self.of(side) }
    }

    /// "Robin's", or `your` for the player against the computer.
    pub(super) fn whose(&self, side: Side, your: &str) -> String {
        if self.is_you(side) { your.to_owned() } else { format!("{}'s", self.of(side)) }
    }

    /// "Robin's", for a label.
    pub(super) fn possessive(&self, side: Side) -> String {
        if self.is_exercise { self.whose(side, "Your") } else { format!("{}'s", self.of(side)) }
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.alone && side == Side::Opponent
    }

    fn is_you(&self, side: Side) -> bool {
        self.alone && side == Side::Player
    }

    pub fn of(&self, side: Side) -> &str {
        &self.sides[side as usize]
    }
}
