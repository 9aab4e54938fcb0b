//! Changing the settings, and how a change reaches the game.
//!
//! Nothing keeps a list of changes. A game remembers the settings that it began with, and whatever
//! differs from those now has changed, wherever and whenever that was.

use super::{CurrentGame, Profile};
use crate::session::{Session, Setup};
use crate::settings::{Complaint, Config, Settings, Value};

pub struct Changed {
    pub complaints: Vec<Complaint>,
    pub game: Reached,
}

/// Which game a change of size, seat or opponent has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reached {
    None,
    /// Another game is on the board now.
    This,
    /// The game on the board goes on, and the next one will differ from it.
    Next,
}

impl Profile {
    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn settings(&self) -> &Settings {
        &self.config.settings
    }

    /// Puts `value` in force, and saves it.
    pub fn set(&mut self, value: &Value) -> Changed {
        self.change_config(|config| config.set(value).err().into_iter().collect())
    }

    /// Takes in what the config file says now.
    pub fn read_config_again(&mut self) -> Changed {
        self.change_config(Config::read_again)
    }

    /// Whether a changed size, seat or opponent replaces the game on the board.
    pub fn settings_apply_at_once(&self) -> bool {
        self.session().plan().is_free() && !self.session().is_touched()
    }

    /// The next free game, if changed settings make it another than the one on the board.
    pub fn changed_setup(&self) -> Option<Setup> {
        let setup = self.session().setup();
        let changed = self.with_changes(setup);
        if changed == setup { None } else { Some(changed) }
    }

    /// Gives the player in the game on the board the name that is in force.
    pub fn rename_player(&mut self) {
        if let Some(people) = self.game.session.people_mut() {
            people.player = self.config.settings.player_name.clone();
        }
        self.keep_game();
    }

    /// `setup` with the settings that have changed since the game on the board began.
    pub(super) fn with_changes(&self, setup: Setup) -> Setup {
        setup.with_changes(self.game.began_with.setup, self.settings().setup())
    }

    /// Puts a saved game on the board. Its save has the file's settings, and this launch's flags
    /// hold for each that is still the same.
    pub(super) fn take_up(&mut self, session: Session) {
        let filed = self.config.filed.preferences();
        let saved = session.snapshot().preferences.as_ref().unwrap_or(&filed);
        let began_with = self.settings().preferences().with_changes(&filed, saved);
        self.game = CurrentGame::new(session, began_with);
        self.take_new_names();
    }

    /// Notes in the game what its save is to have. A flag ends with its launch, so the file's value
    /// stands in for each setting that has not changed.
    pub(super) fn note_preferences(&mut self) {
        let in_force = self.settings().preferences();
        let filed = self.config.filed.preferences();
        self.game.session.set_preferences(filed.with_changes(&in_force, &self.game.began_with));
    }

    fn change_config(&mut self, change: impl FnOnce(&mut Config) -> Vec<Complaint>) -> Changed {
        let before = self.settings().preferences();
        let complaints = change(&mut self.config);
        let mut game = Reached::None;
        if self.settings().preferences() == before {
            return Changed { complaints, game };
        }
        self.take_new_names();
        let has_new_setup = self.settings().setup() != before.setup;
        if has_new_setup && self.settings_apply_at_once() {
            if let Some(setup) = self.changed_setup() {
                self.start(setup.into());
                game = Reached::This;
            }
            self.game.began_with = self.settings().preferences();
        } else if has_new_setup && self.changed_setup().is_some() {
            game = Reached::Next;
        }
        self.keep_game();
        Changed { complaints, game }
    }

    /// A new name does not wait for the next game.
    fn take_new_names(&mut self) {
        let names = self.settings().people();
        if let Some(people) = self.game.session.people_mut() {
            *people = people.with_changes(&self.game.began_with.people, &names);
        }
        self.game.began_with.people = names;
    }
}
