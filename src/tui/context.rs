//! What every screen is shown. Only the app changes it.

use super::pace::Pace;
use crate::profile::Profile;
use crate::settings::Settings;
use crate::store::Unfinished;

pub struct Context {
    pub settings: Settings,
    pub profile: Profile,
    /// The saved games. They are listed only while the Games tab is open.
    pub unfinished: Vec<Unfinished>,
    pub pace: Pace,
}
