//! The settings, merged as defaults < environment < config file < flags.

mod colors;
mod diagnose;
mod entry;
mod file;
mod key;
mod keys;
mod locale;
mod parse;
mod rewrite;
mod setting;
mod values;

pub use colors::{Colors, Role};
pub use file::{ConfigError, ConfigFile};
pub use key::Key;
pub use keys::{COMMANDS, Command, KeyMap};
pub use setting::{Kind, Setting};
pub use values::{Marker, Theme};

use crate::game::{Board, BoardSize, Side};
use crate::opponent::Opponent;
use crate::session::{People, Setup};
use crate::text::name::{PlayerName, Refusal};
use crate::text::quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub player_name: PlayerName,
    pub size: BoardSize,
    pub player_starts: bool,
    pub opponent: Opponent,
    pub second_name: PlayerName,
    // Private, because they must differ.
    used: Marker,
    empty: Marker,
    pub theme: Theme,
    pub animations: bool,
    pub mouse: bool,
    pub colors: Colors,
    pub keys: KeyMap,
    /// The environment asks for no colours.
    no_color: bool,
}

/// Why a change of settings was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    #[error("{1}; use {allowed}", allowed = .0.allowed())]
    Value(Setting, Refusal),
    #[error("empty_position_char and used_position_char are both {}; they must differ", quoted(.0.as_str()))]
    SameMarkers(Marker),
}

impl SettingError {
    /// The message, starting with the key that it is about.
    pub fn with_key(&self) -> String {
        match self {
            Self::Value(setting, _) => format!("{}: {self}", setting.key()),
            Self::SameMarkers(_) => self.to_string(),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        let [empty, used] = Marker::standard();
        Self {
            player_name: PlayerName::standard("Player"),
            size: BoardSize::DEFAULT,
            player_starts: Self::PLAYER_STARTS,
            opponent: Opponent::Perfect,
            second_name: PlayerName::standard("Player 2"),
            used,
            empty,
            theme: Theme::Color,
            animations: true,
            mouse: true,
            colors: Colors::default(),
            keys: KeyMap::default(),
            no_color: false,
        }
    }
}

impl Settings {
    pub const PLAYER_STARTS: bool = true;

    /// The defaults, with the theme that the locale and `NO_COLOR` ask for.
    pub fn for_environment() -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let no_color = variable("NO_COLOR").is_some();
        let theme = match locale {
            Some(name) if !locale::is_utf8(&name) => Theme::Ascii,
            _ if no_color => Theme::Mono,
            _ => Theme::Color,
        };
        Self { theme, no_color, ..Self::default() }
    }

    /// These settings with `changes` made. Every value from outside comes through here.
    pub fn with<T: AsRef<str>>(&self, changes: &[(Setting, T)]) -> Result<Self, SettingError> {
        let mut next = self.clone();
        for (setting, text) in changes {
            setting
                .set(&mut next, text.as_ref())
                .map_err(|why| SettingError::Value(*setting, why))?;
        }
        if next.used == next.empty { Err(SettingError::SameMarkers(next.used)) } else { Ok(next) }
    }

    pub fn is_colored(&self) -> bool {
        self.theme == Theme::Color || (self.theme == Theme::Ascii && !self.no_color)
    }

    /// The markers of an empty and of a marked cell.
    pub fn markers(&self) -> [&Marker; 2] {
        [&self.empty, &self.used]
    }

    /// A new game on an empty board.
    pub fn setup(&self) -> Setup {
        let (start, first) = (Board::empty(self.size), Side::starting(self.player_starts));
        Setup { start, first, opponent: self.opponent }
    }

    pub fn people(&self) -> People {
        People { player: self.player_name.clone(), second: self.second_name.clone() }
    }

    /// Every setting, as a config file.
    pub fn to_toml(&self) -> String {
        let values =
            Setting::ALL.map(|it| format!("{} = {}\n", it.key(), it.to_toml(&it.get(self))));
        let colors =
            Role::ALL.map(|role| format!("{} = \"{}\"\n", role.key(), self.colors.name(role)));
        let keys = COMMANDS.map(|row| {
            let keys: Vec<String> =
                self.keys.keys(row.command).iter().map(Key::to_string).collect();
            format!("{} = {}\n", row.key, toml::Value::from(keys))
        });
        format!("{}\n[colors]\n{}\n[keys]\n{}", values.concat(), colors.concat(), keys.concat())
    }
}

fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}
