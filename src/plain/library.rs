//! The line-mode game as one library call.

use jiff::Timestamp;

use super::{Console, Opening, PlayError};
use crate::game::{Board, BoardSize, Side};
use crate::opponent::fresh_seed;
use crate::profile::{FrontEnd, Guide, Launch, Profile};
use crate::settings::{Config, Setting, Settings};
use crate::store::DataFolder;
use crate::text::{join_list, quoted};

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
        Self::from_settings(&Settings::default())
    }
}

impl Configuration {
    /// Reads a map whose keys are the field names. Missing keys take their defaults.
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
    ///
    /// # Errors
    ///
    /// If a key is unknown, or a value is not allowed.
    pub fn from_map<K: AsRef<str>, V: AsRef<str>>(
        map: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Self, PlayError> {
        let mut changes = Vec::new();
        for (key, value) in map {
            match Setting::from_key(key.as_ref()) {
                Some(setting) if FIELDS.contains(&setting) => {
                    changes.push((setting, value.as_ref().to_owned()));
                }
                _ => {
                    let vocabulary = join_list(FIELDS.map(Setting::key), "or");
                    let message = format!("unknown key {}; use {vocabulary}", quoted(key.as_ref()));
                    return Err(PlayError::Configuration(message));
                }
            }
        }
        Ok(Self::from_settings(&settings_with(&changes)?))
    }

    fn from_settings(settings: &Settings) -> Self {
        let [player_name, empty_position_char, used_position_char] =
            FIELDS.map(|setting| settings.value_of(setting).to_string());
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
    let mut settings = settings_with(&changes)?;
    settings.start = Board::empty(BoardSize::new(game_plan_size)?);
    settings.player_starts = player_starts;
    let launch = Launch {
        front_end: FrontEnd::Plain,
        config: Config::without_file(settings),
        seed: fresh_seed(),
        now: Timestamp::now(),
    };
    let mut profile = Profile::new(DataFolder::new(None), launch);
    // With no lessons on record to go by, hints use all of the guide's words.
    profile.set_guide(Guide::On);
    Console::new(profile).run(Opening::Game)
}

/// The default settings with `changes`, if each is allowed.
fn settings_with(changes: &[(Setting, String)]) -> Result<Settings, PlayError> {
    let mut values = Vec::new();
    for (setting, text) in changes {
        match setting.parse(text) {
            Ok(value) => values.push(value),
            Err(bad) => return Err(PlayError::Configuration(format!("{}: {bad}", setting.key()))),
        }
    }
    Settings::default()
        .with_values(values)
        .map_err(|same| PlayError::Configuration(same.to_string()))
}
