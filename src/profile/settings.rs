//! Changing the settings, and how a change reaches the game.
//!
//! The settings say what the next ordinary game is. A game remembers nothing of them.

use super::{Profile, Refusal};
use crate::progress::series;
use crate::session::GameSetup;
use crate::settings::{Config, Setting, Settings, SettingsError, Value};

#[derive(Default)]
pub struct Changed {
    pub errors: Vec<SettingsError>,
    pub game: Reached,
}

/// Which game a change of the size, the opponent or who starts has reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reached {
    #[default]
    None,
    /// Another game is on the board now.
    This,
    /// The game on the board is kept, and the next ordinary one will differ from it.
    Next,
}

impl Profile {
    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn settings(&self) -> &Settings {
        self.config.settings()
    }

    /// Puts `value` in force, and saves it.
    pub fn set(&mut self, value: &Value) -> Changed {
        let saved = self.config.set(value);
        self.after_choosing(value.setting(), saved)
    }

    /// Gives `setting` its default again, once the player has been asked.
    pub fn reset(&mut self, setting: Setting) -> Result<Changed, Refusal> {
        self.ask_first(Refusal::Resets(setting))?;
        let saved = self.config.reset(setting);
        Ok(self.after_choosing(setting, saved))
    }

    /// Takes in what the config file says now.
    pub(super) fn follow_config_file(&mut self) -> Changed {
        let before = self.settings().game_setup();
        let errors = self.config.reload_file();
        let is_the_same = self.settings().game_setup() == before;
        Changed { errors, game: if is_the_same { Reached::None } else { self.reach_game() } }
    }

    /// Whether the game on the board is an ordinary one in which the player has not moved.
    pub fn settings_apply_at_once(&self) -> bool {
        self.session().plan().is_ordinary() && !self.session().has_human_move()
    }

    /// The game that the settings give, while the ordinary game on the board is another.
    pub fn differing_setup(&self) -> Option<GameSetup> {
        let plan = self.session().plan();
        let next = self.settings().game_setup();
        (plan.is_ordinary() && !series::is_in_series_of(plan, next)).then_some(next)
    }

    fn after_choosing(&mut self, setting: Setting, saved: Result<(), SettingsError>) -> Changed {
        let game = if setting.is_about_next_game() { self.reach_game() } else { Reached::None };
        Changed { errors: saved.err().into_iter().collect(), game }
    }

    fn reach_game(&mut self) -> Reached {
        let next = self.settings().game_setup();
        if next == self.session().setup() {
            Reached::None
        } else if self.settings_apply_at_once() {
            self.start(next.into());
            Reached::This
        } else {
            Reached::Next
        }
    }
}
