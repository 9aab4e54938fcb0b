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
        let saved = self.config.set(value);
        self.apply_chosen_setting(value.setting(), saved)
    }

    /// Gives `setting` its default again.
    pub fn reset_setting(&mut self, setting: Setting) -> SettingsChange {
        let saved = self.config.reset(setting);
        self.apply_chosen_setting(setting, saved)
    }

    /// Takes in what the config file says now.
    pub(super) fn reload_config(&mut self) -> SettingsChange {
        let before = self.settings().game_setup();
        let errors = self.config.reload_file();
        let is_the_same = self.settings().game_setup() == before;
        SettingsChange {
            errors,
            game: if is_the_same {
                EffectOnGame::Unaffected
            } else {
                self.apply_settings_to_game()
            },
        }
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

    /// Applies a `setting` that was just changed to the game on the board, and reports that with
    /// any error from saving it.
    fn apply_chosen_setting(
        &mut self,
        setting: Setting,
        saved: Result<(), SettingsError>,
    ) -> SettingsChange {
        let game = if setting.is_about_next_game() {
            self.apply_settings_to_game()
        } else {
            EffectOnGame::Unaffected
        };
        SettingsChange { errors: saved.err().into_iter().collect(), game }
    }

    fn apply_settings_to_game(&mut self) -> EffectOnGame {
        let next = self.settings().game_setup();
        if next == self.session().setup() {
            EffectOnGame::Unaffected
        } else if self.can_apply_settings_at_once() {
            self.start_game(next.into());
            EffectOnGame::Replaced
        } else {
            EffectOnGame::NextGameOnly
        }
    }
}
