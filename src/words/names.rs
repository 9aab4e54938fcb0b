//! What the two sides are called.

use crate::game::Side;
use crate::opponent::Opponent;
use crate::settings::Settings;

const COMPUTER: &str = "Computer";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names([String; 2]);

impl Names {
    pub fn new(settings: &Settings, opponent: Opponent) -> Self {
        let other =
            if opponent == Opponent::Human { settings.second_name.as_str() } else { COMPUTER };
        Self([settings.player_name.as_str(), other].map(str::to_owned))
    }

    /// The same names, each as `fit` makes it.
    pub fn map(self, fit: impl Fn(&str) -> String) -> Self {
        Self(self.0.map(|name| fit(&name)))
    }

    pub fn of(&self, side: Side) -> &str {
        &self.0[side as usize]
    }
}
