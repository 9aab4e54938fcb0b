//! The word `set`: hearing a setting, and changing it.

use super::{AtHand, Console};
use crate::profile::{Changed, Reached};
use crate::settings::{Group, Setting, Value};
use crate::text::{list, sentence};
use crate::words::saved::{kind, next_game};
use crate::words::settings::{SAVED, label, value};

impl Console {
    /// Names the keys that matter by ear, with dashes, which a screen reader passes over.
    pub(super) fn list_settings(&mut self) {
        let matters = |setting: &Setting| {
            setting.describe().group == Group::Game || *setting == Setting::ScreenReader
        };
        let keys = Setting::all().filter(matters).map(|setting| setting.key().replace('_', "-"));
        self.voice.say(format!("Type set, a key and a value. The keys are {}.", list(keys, "and")));
    }

    pub(super) fn tell_setting(&mut self, setting: Setting) {
        let now = value(&self.profile.settings().get(setting));
        self.voice.say(format!("{}: {now}. It takes {}.", label(setting), setting.allowed()));
    }

    pub(super) fn set(&mut self, new: &Value) {
        let changed = self.profile.set(new);
        if changed.complaints.is_empty() {
            // A game that has changed is described, and that says the value.
            self.voice.say(match changed.game {
                Reached::None => format!("{SAVED} {}: {}.", label(new.setting()), value(new)),
                Reached::This | Reached::Next => SAVED.to_owned(),
            });
            if *new == Value::ScreenReader(false) {
                self.voice.say("The next launch draws the full screen. To play by ear, start with --screen-reader.");
            }
        }
        self.say_change(changed);
    }

    pub(super) fn follow_config_file(&mut self) {
        if self.profile.config().is_stale() {
            let changed = self.profile.read_config_again();
            self.say_change(changed);
        }
    }

    fn say_change(&mut self, changed: Changed) {
        self.voice.say_all(changed.complaints);
        match changed.game {
            Reached::None => {}
            Reached::This if matches!(self.at_hand, AtHand::Game) => self.open_game(),
            Reached::This => self
                .voice
                .say(format!("Your game is now {}.", kind(self.profile.session().setup()))),
            Reached::Next => self.voice.say_all(next_game(&self.profile).map(sentence)),
        }
    }
}
