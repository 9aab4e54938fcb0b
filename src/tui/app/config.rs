//! The config file while the app runs: writing a setting into it, and taking in what others wrote.

use super::App;
use crate::disk::NO_HOME;
use crate::profile::Applies;
use crate::settings::{ConfigFile, Setting, Settings, Value};
use crate::tui::tab::Tab;
use crate::words::{self, Tone};

/// Where the settings came from.
pub struct Config {
    pub defaults: Settings,
    pub file: Option<ConfigFile>,
    /// The settings as the file last had them, without the flags.
    pub filed: Settings,
}

impl App {
    /// Puts `value` in force, and saves it.
    pub(super) fn set(&mut self, value: &Value) {
        let Ok(settings) = self.cx.settings.with([value.clone()]) else { return };
        self.cx.settings = settings;
        if self.adopt(value.setting()) == Applies::FromNextGame {
            self.notify(words::settings::FROM_NEXT_GAME.into());
        }
        let Some(file) = &self.config.file else {
            self.warn(words::settings::not_saved(NO_HOME));
            return;
        };
        if let Err(error) = file.save(value) {
            self.warn(words::settings::not_saved(error.problem));
            return;
        }
        if let Ok(filed) = self.config.filed.with([value.clone()]) {
            self.config.filed = filed;
        }
        self.notify(Tone::Good.of(words::settings::SAVED));
    }

    /// Puts in force whatever has changed in the file. A flag holds for any key that has not.
    pub(super) fn read_config_again(&mut self) {
        let Some(file) = self.config.file.as_ref().filter(|file| file.can_be_read_again()) else {
            return;
        };
        let filed = match file.load(&self.config.defaults) {
            Ok(loaded) => loaded.settings,
            Err(error) => {
                return self.warn(format!("The config file does not load: {}.", error.problem));
            }
        };
        let is_edited = |&setting: &Setting| filed.get(setting) != self.config.filed.get(setting);
        let edited: Vec<Setting> = Setting::all().filter(is_edited).collect();
        match self.cx.settings.with(edited.iter().map(|&setting| filed.get(setting))) {
            Ok(settings) => self.cx.settings = settings,
            Err(same) => return self.warn(format!("The config file does not load: {same}.")),
        }
        self.cx.settings.colors = filed.colors;
        self.cx.settings.keys = filed.keys.clone();
        self.config.filed = filed;
        for setting in edited {
            self.adopt(setting);
        }
    }

    /// Tells the profile that `setting` has changed, which may put another game on the board.
    fn adopt(&mut self, setting: Setting) -> Applies {
        let game_before = self.cx.profile.session().id();
        let applies = self.cx.profile.adopt(&self.cx.settings, setting);
        if self.cx.profile.session().id() != game_before {
            self.renew(Tab::Play);
        }
        applies
    }
}
