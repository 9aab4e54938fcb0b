//! What every screen may read, and the ways in which it can speak up.

use std::fmt::Display;

use jiff::Timestamp;
use jiff::civil::Date;

use super::action::Effect;
use super::pace::Pace;
use crate::coach::progress::Practice;
use crate::coach::puzzle::day_of;
use crate::game::Game;
use crate::settings::Settings;
use crate::store::{Stats, Unfinished};
use crate::words::{Phrase, Tone};

#[derive(Debug)]
pub struct Context {
    pub settings: Settings,
    /// What a reset goes back to.
    pub defaults: Settings,
    pub config_path: Option<String>,
    /// As last fetched, with what has happened here since.
    pub stats: Stats,
    pub unfinished: Vec<Unfinished>,
    /// Whether the first screen points to the lessons and the ladder.
    pub newcomer: bool,
    /// Whether the guide shows, outside the lessons.
    pub guide: bool,
    /// The time of the latest event.
    pub now: Timestamp,
    /// The seed of the first puzzle, and of the latest lesson.
    pub seed: u64,
    pub pace: Pace,
    /// Shown in the status bar until the next key.
    pub notices: Vec<Phrase>,
    /// Why the latest write to the data folder failed.
    pub not_saving: Option<String>,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn new(
        settings: Settings,
        defaults: Settings,
        config_path: Option<String>,
        seed: u64,
    ) -> Self {
        Self {
            settings,
            defaults,
            config_path,
            stats: Stats::default(),
            unfinished: Vec::new(),
            newcomer: true,
            guide: false,
            now: Timestamp::UNIX_EPOCH,
            seed,
            pace: Pace::default(),
            notices: Vec::new(),
            not_saving: None,
            effects: Vec::new(),
        }
    }

    /// The date of the daily puzzle.
    pub fn today(&self) -> Date {
        day_of(self.now)
    }

    pub fn warn(&mut self, text: impl Display) {
        self.notices.push(Tone::Bad.of(text));
    }

    /// A move took the game on show from `before` moves to `game`.
    pub fn moved(&mut self, before: usize, game: &Game) {
        if self.settings.animations {
            self.pace = Pace::after_move(before, game);
        }
    }

    pub fn set_guide(&mut self, on: bool) {
        self.guide = on;
        self.effects.push(Effect::KeepGuide(on));
    }

    /// Turns the guide on or off. The `analysis` includes it, and so goes off with it.
    pub fn toggle_guide(&mut self, analysis: &mut bool) {
        self.set_guide(!(std::mem::take(analysis) | self.guide));
    }

    pub fn practise(&mut self, practice: Practice) {
        self.stats.progress.add(practice.clone());
        self.effects.push(Effect::Practise(practice));
    }
}
