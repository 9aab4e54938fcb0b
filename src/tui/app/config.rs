//! Changing a setting, and following the config file while the app runs.

use super::App;
use crate::profile::{EffectOnGame, SettingsChange};
use crate::settings::SettingsError;
use crate::tui::Tab;
use crate::tui::stack::Layer;
use crate::words::{self, Tone};

impl App {
    /// Says what the launch could not take from the config file.
    pub fn announce_config_warnings(&mut self) {
        for warning in self.cx.profile.config().warnings().to_vec() {
            self.show_warning(SettingsError::Warning(warning));
        }
        if let Some(misnamed) = self.cx.profile.config().find_misnamed_file() {
            self.show_warning(misnamed);
        }
    }

    pub(super) fn show_saved(&mut self, change: SettingsChange) {
        if change.errors.is_empty() {
            self.show_notice(Tone::Good.phrase(words::settings::SAVED));
        }
        self.show_settings_change(change);
    }

    /// Shows any errors from a change of the settings, and what it did to the game.
    pub(super) fn show_settings_change(&mut self, change: SettingsChange) {
        for error in change.errors {
            self.show_warning(error);
        }
        match change.game {
            EffectOnGame::Unaffected => {}
            EffectOnGame::Replaced => self.replace_play_screen(),
            EffectOnGame::NextGameOnly => {
                self.show_notice(words::saved::next_game_notice(&self.cx.profile).into());
            }
        }
    }

    /// Gives the Play tab a new screen, and leaves any dialog or review over it open.
    pub(super) fn replace_play_screen(&mut self) {
        let screen = Layer::new(self.new_screen_for(Tab::Play));
        if self.tab == Tab::Play {
            self.stack.base = screen;
        } else if let Some(stack) = self.other_tabs.get_mut(&Tab::Play) {
            stack.base = screen;
        }
    }
}
