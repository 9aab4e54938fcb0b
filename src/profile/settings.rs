//! Changing the settings, and how a change reaches the game.
//!
//! The settings say what the next ordinary game is. A game remembers nothing of them.

use super::Profile;
use crate::progress::series;
use crate::session::GameSetup;
use crate::settings::{Config, Setting, Settings, SettingsError, Value};

#[derive(Default)]
pub struct SettingsChange {
    pub errors: Vec<SettingsError>,
    pub game: EffectOnGame,
}

/// Which game a change of the size, the opponent or who starts has reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EffectOnGame {
    #[default]
    Unaffected,
    /// Another game is on the board now.
    Replaced,
    /// The game on the board is kept, and the next ordinary one will differ from it.
    NextGameOnly,
}

impl Profile {
    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn settings(&self) -> &Settings {
        self.config.settings()
    }

    /// Puts `value` in force, and saves it.
    pub fn change_setting(&mut self, value: &Value) -> SettingsChange {
        self.change_config(value.setting(), |config| config.set(value))
    }

    /// Gives `setting` its default again.
    pub fn reset_setting(&mut self, setting: Setting) -> SettingsChange {
        self.change_config(setting, |config| config.reset(setting))
    }

    /// Takes in what the config file says now.
    pub(super) fn reload_config(&mut self) -> SettingsChange {
        let before = self.settings().game_setup();
        let errors = self.config.reload_file();
        let is_the_same = self.settings().game_setup() == before;
        let game = if is_the_same {
            EffectOnGame::Unaffected
        } else {
            self.apply_settings_to_game(before)
        };
        SettingsChange { errors, game }
    }

    /// Whether the game on the board is an ordinary one in which the player has not moved.
    pub(super) fn can_apply_settings_at_once(&self) -> bool {
        self.session().plan().is_ordinary() && !self.session().has_human_move()
    }

    /// The game that the settings give, while the ordinary game on the board is another.
    pub fn next_setup_if_different(&self) -> Option<GameSetup> {
        let plan = self.session().plan();
        let next = self.settings().game_setup();
        (plan.is_ordinary() && !series::is_in_series_of(plan, next)).then_some(next)
    }

    /// Makes a `change` to `setting`, and applies it to the game on the board.
    fn change_config(
        &mut self,
        setting: Setting,
        change: impl FnOnce(&mut Config) -> Result<(), SettingsError>,
    ) -> SettingsChange {
        let before = self.settings().game_setup();
        let saved = change(&mut self.config);
        let game = if setting.is_about_next_game() {
            self.apply_settings_to_game(before)
        } else {
            EffectOnGame::Unaffected
        };
        SettingsChange { errors: saved.err().into_iter().collect(), game }
    }

    /// A position that the settings did not give `before`, such as one from a review, stays.
    fn apply_settings_to_game(&mut self, before: GameSetup) -> EffectOnGame {
        let start = self.session().setup().start;
        let is_own_position = !start.is_empty() && start != before.start;
        let next = self.settings().game_setup();
        if next == self.session().setup() {
            EffectOnGame::Unaffected
        } else if self.can_apply_settings_at_once() && !is_own_position {
            self.start_game(next.into());
            EffectOnGame::Replaced
        } else {
            EffectOnGame::NextGameOnly
        }
    }
}
