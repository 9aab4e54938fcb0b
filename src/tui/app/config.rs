//! Changing a setting, and following the config file while the app runs.

use super::App;
use crate::profile::{Changed, Reached};
use crate::settings::{Command, Value};
use crate::text::sentence;
use crate::tui::Tab;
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
        let changed = self.cx.profile.set(value);
        if changed.complaints.is_empty() {
            self.notify(Tone::Good.of(words::settings::SAVED));
        }
        self.show_change(changed);
    }

    pub(super) fn follow_config_file(&mut self) {
        if self.cx.profile.config().is_stale() {
            self.read_config_again();
        }
    }

    pub(super) fn read_config_again(&mut self) {
        let changed = self.cx.profile.read_config_again();
        self.show_change(changed);
    }

    fn show_change(&mut self, changed: Changed) {
        for complaint in changed.complaints {
            self.warn(complaint);
        }
        match (changed.game, words::saved::next_game(&self.cx.profile)) {
            (Reached::This, _) => self.renew(Tab::Play),
            (Reached::Next, Some(next)) => self.notify(sentence(next).into()),
            _ => {}
        }
    }
}
