//! The word `set`: hearing a setting, and changing it.

use super::{Console, Subject};
use crate::profile::{EffectOnGame, SettingsChange};
use crate::settings::{Group, Setting, Value};
use crate::text::join_list;
use crate::words::saved::{describe_setup, next_game_notice};
use crate::words::settings::{SAVED, label_with_value};

impl Console {
    /// Names the keys that matter by ear, with dashes, which a screen reader passes over.
    pub(super) fn say_setting_keys(&mut self) {
        let matters = |setting: &Setting| {
            setting.description().group == Group::Game || *setting == Setting::ScreenReader
        };
        let keys = Setting::all().filter(matters).map(|setting| setting.key().replace('_', "-"));
        self.voice
            .say(format!("Type set, a key and a value. The keys are {}.", join_list(keys, "and")));
    }

    pub(super) fn say_setting(&mut self, setting: Setting) {
        let now = label_with_value(&self.profile.settings().value_of(setting));
        let is_passing = self.profile.config().is_for_this_launch(setting);
        let until = if is_passing { " That is only until you quit." } else { "" };
        self.voice.say(format!("{now}{until} It takes {}.", setting.allowed_values_text()));
    }

    /// Saves a `new` value, and says what that has changed.
    pub(super) fn change_setting(&mut self, new: &Value) {
        let change = self.profile.change_setting(new);
        if change.errors.is_empty() {
            // A game that has changed is described, and that says the value.
            self.voice.say(match change.game {
                EffectOnGame::Unaffected => format!("{SAVED} {}", label_with_value(new)),
                EffectOnGame::Replaced | EffectOnGame::NextGameOnly => SAVED.to_owned(),
            });
            if *new == Value::ScreenReader(false) {
                self.voice.say("The next launch draws the full screen. To play by ear, start with --screen-reader.");
            }
        }
        self.say_settings_change(change);
    }

    /// Says any errors from a change of the settings, and what it did to the game.
    pub(super) fn say_settings_change(&mut self, change: SettingsChange) {
        self.voice.say_all(change.errors);
        match change.game {
            EffectOnGame::Unaffected => {}
            EffectOnGame::Replaced if matches!(self.subject, Subject::Game) => self.show_game(),
            EffectOnGame::Replaced => self.voice.say(format!(
                "Your game is now {}.",
                describe_setup(self.profile.session().setup())
            )),
            EffectOnGame::NextGameOnly => self.voice.say(next_game_notice(&self.profile)),
        }
    }
}
