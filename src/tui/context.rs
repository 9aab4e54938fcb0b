//! What every screen is shown. Only the app changes it.

use super::animation::Animation;
use super::widgets::Look;
use crate::profile::Profile;
use crate::settings::{MisnamedConfig, Settings};
use crate::store::ListedSave;

pub struct Context {
    pub profile: Profile,
    /// The saved games. They are listed only while the Games tab is open.
    pub unfinished_games: Vec<ListedSave>,
    /// It is looked for only while the Settings tab is open.
    pub misnamed_config: Option<MisnamedConfig>,
    pub animation: Animation,
    /// Whether boards show their runs. That counts against no game, because it shows no value.
    pub shows_runs: bool,
}

impl Context {
    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    pub fn look(&self) -> Look<'_> {
        Look { settings: self.settings() }
    }
}
