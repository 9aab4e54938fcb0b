//! The settings, merged as defaults < environment < config file < this launch.

mod colors;
mod config;
mod diagnose;
mod entry;
mod file;
mod key;
mod keys;
mod launch;
mod misnamed;
mod parse;
mod rewrite;
mod setting;
mod values;

pub use colors::{Colors, Role};
pub use config::{Config, SettingsError};
pub use file::ConfigFile;
pub use key::Key;
pub use keys::{Command, KeyMap};
pub use launch::ThisLaunch;
pub use misnamed::MisnamedConfig;
pub use setting::{Flag, Group, Kind, Setting, Value, ValueError};
use strum::VariantArray;
pub use values::{Marker, Theme};

use crate::game::{Board, BoardSize, Side};
use crate::opponent::Opponent;
use crate::session::{GameSetup, PlayerNames};
use crate::text::name::PlayerName;
use crate::text::quoted;

/// The first of these that is set names the locale.
pub const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];
pub const NO_COLOR_VARIABLE: &str = "NO_COLOR";

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    pub player_name: PlayerName,
    /// An empty row of the size that is set, or the position that `--position` gave.
    pub start: Board,
    pub player_starts: bool,
    pub opponent: Opponent,
    pub second_name: PlayerName,
    // Private, because they must differ.
    used: Marker,
    empty: Marker,
    pub theme: Theme,
    pub animations: bool,
    pub mouse: bool,
    pub screen_reader: bool,
    pub colors: Colors,
    pub keys: KeyMap,
    /// The environment asks for no colours.
    no_color: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("empty_position_char and used_position_char are both {}; they must differ", quoted(.0.as_str()))]
pub struct SameMarkers(Marker);

impl Default for Settings {
    fn default() -> Self {
        let [empty, used] = Marker::standard();
        Self {
            player_name: PlayerName::from_static("Player"),
            start: Board::empty(BoardSize::DEFAULT),
            player_starts: Self::PLAYER_STARTS,
            opponent: Opponent::Perfect,
            second_name: PlayerName::from_static("Player 2"),
            used,
            empty,
            theme: Theme::Color,
            animations: true,
            mouse: true,
            screen_reader: false,
            colors: Colors::default(),
            keys: KeyMap::default(),
            no_color: false,
        }
    }
}

impl Settings {
    pub const PLAYER_STARTS: bool = true;

    /// The defaults, with the theme that the locale, `TERM` and `NO_COLOR` ask for.
    pub fn for_environment() -> Self {
        let locale = LOCALE_VARIABLES.into_iter().find_map(env_variable);
        let no_color = env_variable(NO_COLOR_VARIABLE).is_some();
        let lacks_utf8 = locale.is_some_and(|name| !is_utf8(&name));
        // The Linux console's fonts lack many of the signs.
        let is_linux_console = env_variable("TERM").is_some_and(|term| term == "linux");
        let theme = if lacks_utf8 || is_linux_console {
            Theme::Ascii
        } else if no_color {
            Theme::Mono
        } else {
            Theme::Color
        };
        Self { theme, no_color, ..Self::default() }
    }

    /// The value that `setting` has here.
    pub fn value_of(&self, setting: Setting) -> Value {
        match setting {
            Setting::PlayerName => Value::PlayerName(self.player_name.clone()),
            Setting::Size => Value::Size(self.start.size()),
            Setting::PlayerStarts => Value::PlayerStarts(self.player_starts),
            Setting::Opponent => Value::Opponent(self.opponent),
            Setting::SecondName => Value::SecondName(self.second_name.clone()),
            Setting::UsedChar => Value::UsedChar(self.used.clone()),
            Setting::EmptyChar => Value::EmptyChar(self.empty.clone()),
            Setting::Theme => Value::Theme(self.theme),
            Setting::Animations => Value::Animations(self.animations),
            Setting::Mouse => Value::Mouse(self.mouse),
            Setting::ScreenReader => Value::ScreenReader(self.screen_reader),
        }
    }

    /// These settings with `values` in place of their own.
    pub fn with_values(
        &self,
        values: impl IntoIterator<Item = Value>,
    ) -> Result<Self, SameMarkers> {
        let mut next = self.clone();
        for value in values {
            match value {
                Value::PlayerName(name) => next.player_name = name,
                Value::Size(size) => next.start = Board::empty(size),
                Value::PlayerStarts(on) => next.player_starts = on,
                Value::Opponent(opponent) => next.opponent = opponent,
                Value::SecondName(name) => next.second_name = name,
                Value::UsedChar(marker) => next.used = marker,
                Value::EmptyChar(marker) => next.empty = marker,
                Value::Theme(theme) => next.theme = theme,
                Value::Animations(on) => next.animations = on,
                Value::Mouse(on) => next.mouse = on,
                Value::ScreenReader(on) => next.screen_reader = on,
            }
        }
        if next.used == next.empty { Err(SameMarkers(next.used)) } else { Ok(next) }
    }

    pub fn is_colored(&self) -> bool {
        self.theme == Theme::Color || (self.theme == Theme::Ascii && !self.no_color)
    }

    pub fn markers(&self) -> [&Marker; 2] {
        [&self.empty, &self.used]
    }

    /// The game that these settings give.
    pub fn game_setup(&self) -> GameSetup {
        GameSetup {
            start: self.start,
            first: Side::starting(self.player_starts),
            opponent: self.opponent,
        }
    }

    pub fn player_names(&self) -> PlayerNames {
        PlayerNames { player: self.player_name.clone(), friend: self.second_name.clone() }
    }

    /// Every setting, as a config file.
    pub fn to_toml(&self) -> String {
        let line = |key: &str, value: toml::Value| format!("{key} = {value}\n");
        let mut text = String::new();
        for setting in Setting::all() {
            text += &line(setting.key(), self.value_of(setting).to_toml());
        }
        text += "\n[colors]\n";
        for &role in Role::VARIANTS {
            text += &line(role.into(), self.colors.name_of(role).into());
        }
        text += "\n[keys]\n";
        for command in Command::all() {
            let keys: Vec<String> =
                self.keys.keys_for(command).iter().map(Key::to_string).collect();
            text += &line(command.into(), keys.into());
        }
        text
    }
}

/// Whether `TERM` says that the terminal obeys no escape sequence.
pub fn is_dumb_terminal() -> bool {
    env_variable("TERM").is_some_and(|term| term == "dumb")
}

/// False for `C`, `POSIX` and a locale that names another encoding, such as `en_US.ISO-8859-1`.
fn is_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, encoding)) => encoding.to_lowercase().replace('-', "").starts_with("utf8"),
        None => !["C", "POSIX"].contains(&locale),
    }
}

fn env_variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}
