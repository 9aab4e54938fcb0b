//! Changing a setting, and following the config file while the app runs.

use super::App;
use crate::session::GameId;
use crate::settings::{Command, Value};
use crate::text::sentence;
use crate::tui::tab::Tab;
use crate::words::{self, Tone};

impl App {
    /// Says that the game on the board is a saved one, if it is, and what the next one will be.
    pub fn announce_saved_game(&mut self) {
        if !self.cx.profile.session().is_touched() {
            return;
        }
        self.notify(Tone::Good.of("Resumed your game."));
        if let Some(next) = words::saved::next_game(&self.cx.profile) {
            let key = self.cx.look().key(Command::NewGame);
            let key = key.map(|key| format!(" ({key})")).unwrap_or_default();
            self.notify(sentence(next + &key).into());
        }
    }

    pub(super) fn set(&mut self, value: &Value) {
        let game_before = self.cx.profile.session().id();
        match self.cx.profile.set(value) {
            Ok(()) => self.notify(Tone::Good.of(words::settings::SAVED)),
            Err(why) => self.warn(why),
        }
        if value.setting().describes_game() {
            self.show_changed_game(game_before);
        }
    }

    /// Takes in the config file, if that has changed.
    pub(super) fn follow_config_file(&mut self) {
        if self.cx.profile.config().is_stale() {
            self.read_config_again();
        }
    }

    pub(super) fn read_config_again(&mut self) {
        let game_before = self.cx.profile.session().id();
        let setup_before = self.cx.settings().setup();
        for complaint in self.cx.profile.read_config_again() {
            self.warn(complaint);
        }
        if self.cx.settings().setup() != setup_before {
            self.show_changed_game(game_before);
        }
    }

    /// Shows the game that the settings have put on the board, else says which one they will.
    fn show_changed_game(&mut self, game_before: GameId) {
        if self.cx.profile.session().id() != game_before {
            self.renew(Tab::Play);
        } else if let Some(next) = words::saved::next_game(&self.cx.profile) {
            self.notify(sentence(next).into());
        }
    }
}
