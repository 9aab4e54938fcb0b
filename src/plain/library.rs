//! The line-mode game as one library call.

use jiff::Timestamp;

use super::{Console, PlayError};
use crate::game::{BoardSize, Side};
use crate::opponent::fresh_seed;
use crate::profile::{Habits, Launch, Profile};
use crate::settings::{Setting, Settings};
use crate::store::Store;
use crate::text::{list, quoted};

/// The usual `game_plan_size`: 10.
pub const DEFAULT_GAME_PLAN_SIZE: usize = BoardSize::DEFAULT.get();

/// The usual `player_starts`: true.
pub const DEFAULT_PLAYER_STARTS: bool = Settings::PLAYER_STARTS;

/// The settings that a [`Configuration`] holds, in the order of its fields.
const FIELDS: [Setting; 3] = [Setting::PlayerName, Setting::EmptyChar, Setting::UsedChar];

/// How [`game_three_in_row`] looks. It will never have more fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Configuration {
    /// 1 to 64 characters; `"Player"` by default.
    pub player_name: String,
    /// What an empty cell shows: one character, a space by default.
    pub empty_position_char: String,
    /// What a marked cell shows: another visible character, `"O"` by default.
    pub used_position_char: String,
}

impl Default for Configuration {
    fn default() -> Self {
        Self::of(&Settings::default())
    }
}

impl Configuration {
    /// Reads a map whose keys are the field names. Missing keys take their defaults; an unknown
    /// key or a bad value is an error.
    ///
    /// ```
    /// use std::collections::HashMap;
    /// use tictactoe1d::Configuration;
    ///
    /// let configuration = Configuration::from_map(HashMap::from([("player_name", "Robin")]))?;
    /// assert_eq!(configuration.player_name, "Robin");
    /// assert_eq!(configuration.used_position_char, "O");
    /// assert!(Configuration::from_map([("name", "Robin")]).is_err());
    /// # Ok::<(), tictactoe1d::PlayError>(())
    /// ```
    pub fn from_map<K: AsRef<str>, V: AsRef<str>>(
        map: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Self, PlayError> {
        let change = |(key, value): (K, V)| match Setting::with_key(key.as_ref()) {
            Some(setting) if FIELDS.contains(&setting) => Ok((setting, value)),
            _ => {
                let (key, known) = (quoted(key.as_ref()), list(FIELDS.map(Setting::key), "or"));
                Err(PlayError::Configuration(format!("unknown key {key}; use {known}")))
            }
        };
        let changes = map.into_iter().map(change).collect::<Result<Vec<_>, _>>()?;
        Ok(Self::of(&checked(&changes)?))
    }

    fn of(settings: &Settings) -> Self {
        let [player_name, empty_position_char, used_position_char] =
            FIELDS.map(|it| settings.get(it).to_string());
        Self { player_name, empty_position_char, used_position_char }
    }
}

/// Plays one line-mode game on standard input and output against the perfect opponent, and
/// returns the winner. Rules and explanations go to standard error. It touches no file.
///
/// # Errors
///
/// Before anything is printed, if `game_plan_size` is not 5 to 40 or `configuration` has a bad
/// value. Later, if the player quits, the input ends, or a stream fails.
pub fn game_three_in_row(
    game_plan_size: usize,
    player_starts: bool,
    configuration: Configuration,
) -> Result<Side, PlayError> {
    let Configuration { player_name, empty_position_char, used_position_char } = configuration;
    let changes: Vec<_> =
        FIELDS.into_iter().zip([player_name, empty_position_char, used_position_char]).collect();
    let mut settings = checked(&changes)?;
    settings.size = BoardSize::new(game_plan_size)?;
    settings.player_starts = player_starts;
    let launch = Launch {
        habits: Habits::PLAIN,
        settings: &settings,
        setup: settings.setup(),
        seed: fresh_seed(),
        now: Timestamp::now(),
    };
    let mut profile = Profile::new(Store::new(None), &launch);
    // With no lessons on record to go by, hints use all of the guide's words.
    profile.set_guide(true);
    Console::new(&settings, profile).play()
}

fn checked(changes: &[(Setting, impl AsRef<str>)]) -> Result<Settings, PlayError> {
    let value = |(setting, text): &(Setting, _)| {
        setting.parse(AsRef::as_ref(text)).map_err(|bad| format!("{}: {bad}", setting.key()))
    };
    let values = changes.iter().map(value).collect::<Result<Vec<_>, _>>();
    let settings =
        values.and_then(|it| Settings::default().with(it).map_err(|same| same.to_string()));
    settings.map_err(PlayError::Configuration)
}
