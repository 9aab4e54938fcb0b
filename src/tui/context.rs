//! What every screen may read, and the ways in which it can speak up.

use super::action::Effect;
use super::pace::Pace;
use crate::coach::drill::Attempt;
use crate::coach::progress::Practice;
use crate::game::Game;
use crate::settings::{Role, Settings};
use crate::store::Stats;
use crate::words::coach::{self, Advice};

/// A sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub role: Option<Role>,
    /// What its words mean.
    pub terms: Option<&'static str>,
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), role: None, terms: None }
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self { text: text.into(), role: Some(Role::Good), terms: None }
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self { text: text.into(), role: Some(Role::Bad), terms: None }
    }
}

impl From<Attempt> for Message {
    fn from(attempt: Attempt) -> Self {
        let role = if matches!(attempt, Attempt::Right(_)) { Role::Good } else { Role::Bad };
        Self { role: Some(role), ..coach::attempt(&attempt).into() }
    }
}

impl From<Advice> for Message {
    fn from(Advice { text, terms }: Advice) -> Self {
        Self { text, role: None, terms }
    }
}

#[derive(Debug)]
pub struct Context {
    pub settings: Settings,
    /// What a reset goes back to.
    pub defaults: Settings,
    pub config_path: Option<String>,
    /// As last fetched, with what has happened here since.
    pub stats: Stats,
    /// Whether the first screen points to the lessons and the ladder.
    pub newcomer: bool,
    /// The seed of the latest puzzle or lesson.
    pub seed: u64,
    pub pace: Pace,
    /// Shown in the status bar until the next key.
    pub notices: Vec<Message>,
    /// Why the latest write to the data folder failed.
    pub not_saving: Option<String>,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn warn(&mut self, text: impl Into<String>) {
        self.notices.push(Message::bad(text));
    }

    /// A move took the game on show from `before` moves to `game`.
    pub fn moved(&mut self, before: usize, game: &Game) {
        if self.settings.animations {
            self.pace = Pace::after_move(before, game);
        }
    }

    pub fn practise(&mut self, practice: Practice) {
        self.stats.progress.add(practice.clone());
        self.effects.push(Effect::Practise(practice));
    }
}
