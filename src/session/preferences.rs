//! The settings that shape a game. A game remembers them, so that a change can be told at any time.

use super::{People, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub setup: Setup,
    pub people: People,
}

impl Preferences {
    /// These, with each setting that differs between `old` and `new` as `new` has it.
    pub fn with_changes(&self, old: &Self, new: &Self) -> Self {
        Self {
            setup: self.setup.with_changes(old.setup, new.setup),
            people: self.people.with_changes(&old.people, &new.people),
        }
    }
}

impl Setup {
    pub fn with_changes(self, old: Self, new: Self) -> Self {
        Self {
            start: changed(self.start, &old.start, &new.start),
            first: changed(self.first, &old.first, &new.first),
            opponent: changed(self.opponent, &old.opponent, &new.opponent),
        }
    }
}

impl People {
    pub fn with_changes(&self, old: &Self, new: &Self) -> Self {
        Self {
            player: changed(self.player.clone(), &old.player, &new.player),
            second: changed(self.second.clone(), &old.second, &new.second),
        }
    }
}

fn changed<T: Clone + PartialEq>(own: T, old: &T, new: &T) -> T {
    if old == new { own } else { new.clone() }
}
