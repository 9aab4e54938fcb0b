//! The word `set`: hearing a setting, and changing it.

use std::io;

use super::Console;
use crate::session::GameId;
use crate::settings::{Kind, Setting, Value};
use crate::text::{list, quoted, sentence};
use crate::words;

impl Console {
    /// `text` is nothing, a key, or a key and a value.
    pub(super) fn set(&mut self, text: &str) -> io::Result<()> {
        if text.is_empty() {
            let keys = list(Setting::all().map(spelled), "and");
            return self.say(format!("Type set, a key and a value. The keys are {keys}."));
        }
        let is_gap = |c: char| c.is_whitespace() || c == '=';
        let (key, value) = text.split_once(is_gap).unwrap_or((text, ""));
        let Some(setting) = Setting::named(key) else {
            return self
                .refuse(format!("{} is not a setting. Type set for the keys.", quoted(key)));
        };
        let value = value.trim_start_matches(is_gap);
        if value.is_empty() {
            return self.say(format!("{} It takes {}.", self.value_of(setting), setting.allowed()));
        }
        // Quotes are the only way to give a space, and a switch is said as yes or no.
        let is_switch = setting.describe().kind == Kind::Switch;
        let value = match value.to_lowercase().as_str() {
            "yes" if is_switch => "true",
            "no" if is_switch => "false",
            _ => value.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(value),
        };
        match setting.parse(value) {
            Ok(value) => self.change(&value),
            Err(bad) => self.refuse(sentence(bad)),
        }
    }

    /// Takes in the config file, if that has changed.
    pub(super) fn follow_config_file(&mut self) -> io::Result<()> {
        if !self.profile.config().is_stale() {
            return Ok(());
        }
        let game_before = self.profile.session().id();
        let setup_before = self.profile.settings().setup();
        let complaints = self.profile.read_config_again();
        self.say_all(complaints)?;
        if self.profile.settings().setup() == setup_before {
            return Ok(());
        }
        self.say_changed_game(game_before)
    }

    fn change(&mut self, value: &Value) -> io::Result<()> {
        let game_before = self.profile.session().id();
        match self.profile.set(value) {
            Ok(()) => {
                self.say(format!("{} {}", words::settings::SAVED, self.value_of(value.setting())))?;
            }
            Err(why) => self.say(why)?,
        }
        if value.setting().describes_game() { self.say_changed_game(game_before) } else { Ok(()) }
    }

    /// Says which game the settings have put on the board, else which one they will.
    fn say_changed_game(&mut self, game_before: GameId) -> io::Result<()> {
        if self.exercise.is_none() && self.profile.session().id() != game_before {
            return self.open_game();
        }
        self.say_all(words::saved::next_game(&self.profile).map(sentence))
    }

    fn value_of(&self, setting: Setting) -> String {
        let value = words::settings::value(&self.profile.settings().get(setting));
        format!("{}: {value}.", words::settings::label(setting))
    }
}

/// The key with dashes, which a screen reader passes over and `set` takes as well.
fn spelled(setting: Setting) -> String {
    setting.key().replace('_', "-")
}
