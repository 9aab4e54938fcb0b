//! What every screen is shown. Only the app changes it.

use jiff::Timestamp;
use jiff::civil::Date;

use super::current::CurrentGame;
use super::pace::Pace;
use crate::coach::guide::{Taught, Vocabulary};
use crate::coach::puzzle::day_of;
use crate::progress::Stats;
use crate::settings::Settings;
use crate::store::Unfinished;

pub struct Context {
    pub settings: Settings,
    pub game: CurrentGame,
    pub stored: Stored,
    /// Whether the guide shows, outside the lessons.
    pub guide: bool,
    /// The time of the latest event or frame.
    pub now: Timestamp,
    pub pace: Pace,
}

/// What was last read from the data folder, with what has happened here since.
#[derive(Default)]
pub struct Stored {
    pub stats: Stats,
    pub unfinished: Vec<Unfinished>,
    /// Whether the first screen points to the lessons and the ladder.
    pub newcomer: bool,
}

impl Context {
    /// The words for the coach to use. Whoever has the `guide` on has all of them before their eyes.
    pub fn vocabulary(&self, guide: bool) -> Vocabulary {
        if guide { Taught::Everything.into() } else { self.stored.stats.progress.vocabulary() }
    }

    /// The date of the daily puzzle.
    pub fn today(&self) -> Date {
        day_of(self.now)
    }
}
