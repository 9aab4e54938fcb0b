//! The word `set`: hearing a setting, and changing it.

use std::io;

use super::Console;
use crate::disk::NO_HOME;
use crate::profile::Applies;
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

    fn change(&mut self, value: &Value) -> io::Result<()> {
        let Ok(settings) = self.settings.with([value.clone()]) else {
            return self.refuse(words::settings::SAME_MARKERS);
        };
        self.settings = settings;
        let saved = match self.config.as_ref().map(|file| file.save(value)) {
            Some(Ok(())) => words::settings::SAVED.to_owned(),
            Some(Err(error)) => words::settings::not_saved(error.problem),
            None => words::settings::not_saved(NO_HOME),
        };
        self.say(format!("{saved} {}", self.value_of(value.setting())))?;

        let game_before = self.profile.session().id();
        if self.profile.adopt(&self.settings, value.setting()) == Applies::FromNextGame {
            self.say(words::settings::FROM_NEXT_GAME)?;
        }
        if self.exercise.is_none() && self.profile.session().id() != game_before {
            self.open_game()?;
        }
        Ok(())
    }

    fn value_of(&self, setting: Setting) -> String {
        let value = words::settings::value(&self.settings.get(setting));
        format!("{}: {value}.", words::settings::label(setting))
    }
}

/// The key with dashes, which a screen reader passes over and `set` takes as well.
fn spelled(setting: Setting) -> String {
    setting.key().replace('_', "-")
}
