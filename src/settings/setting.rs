//! One description of each setting, for the file, the flags and the settings screen.

use std::fmt::{self, Display};

use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

use super::entry::normalised_key;
use super::values::{Marker, Theme, parse_keyword};
use crate::game::BoardSize;
use crate::opponent::Opponent;
use crate::text::name::{PlayerName, TextError};
use crate::text::{join_list, normalise_typed};

/// A setting with a value that it can have. [`Setting`] names the same variants without one, in
/// the order of the settings screen. Those of a group must stand together.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(Setting), derive(VariantArray))]
pub enum Value {
    PlayerName(PlayerName),
    Size(BoardSize),
    PlayerStarts(bool),
    Opponent(Opponent),
    SecondName(PlayerName),
    UsedChar(Marker),
    EmptyChar(Marker),
    Theme(Theme),
    Animations(bool),
    Mouse(bool),
    ScreenReader(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Number,
    Switch,
    Choice,
}

/// A panel of the settings screen. Its name is the panel's title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
pub enum Group {
    Game,
    #[strum(serialize = "Look and feel")]
    Look,
}

pub struct Description {
    pub key: &'static str,
    pub kind: Kind,
    pub group: Group,
    pub flag: Flag,
}

/// How a setting is given on the command line.
#[derive(Clone, Copy)]
pub enum Flag {
    None,
    /// As in `--size N`.
    WithValue {
        name: &'static str,
        value_name: &'static str,
    },
    /// One flag turns a switch on, and another turns it off. Each is a name and its line of help.
    OnAndOff {
        on: [&'static str; 2],
        off: [&'static str; 2],
    },
}

impl Flag {
    /// The name of the flag, if it takes a value.
    pub fn name_if_takes_value(self) -> Option<&'static str> {
        match self {
            Self::WithValue { name, .. } => Some(name),
            Self::None | Self::OnAndOff { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{why}; use {}", setting.allowed_values_text())]
pub struct ValueError {
    pub setting: Setting,
    why: TextError,
}

impl Setting {
    /// This setting's key in the file, its kind, its panel on the settings screen and its flag.
    pub fn description(self) -> Description {
        use Group::{Game, Look};
        use Kind::{Choice, Number, Switch, Text};
        const WHO_STARTS: Flag = Flag::OnAndOff {
            on: ["player-starts", "You make the first move"],
            off: ["computer-starts", "Your opponent makes the first move"],
        };
        let flag = |name, value_name| Flag::WithValue { name, value_name };
        let (key, kind, group, flag) = match self {
            Self::PlayerName => ("player_name", Text, Game, flag("name", "NAME")),
            Self::Size => ("game_plan_size", Number, Game, flag("size", "N")),
            Self::PlayerStarts => ("player_starts", Switch, Game, WHO_STARTS),
            Self::Opponent => ("opponent", Choice, Game, flag("opponent", "LEVEL")),
            Self::SecondName => ("second_player_name", Text, Game, Flag::None),
            Self::UsedChar => ("used_position_char", Text, Look, flag("used-char", "C")),
            Self::EmptyChar => ("empty_position_char", Text, Look, flag("empty-char", "C")),
            Self::Theme => ("theme", Choice, Look, flag("theme", "THEME")),
            Self::Animations => ("animations", Switch, Look, Flag::None),
            Self::Mouse => ("mouse", Switch, Look, Flag::None),
            // `--screen-reader` also chooses how other commands answer, so `Cli` has it.
            Self::ScreenReader => ("screen_reader", Switch, Look, Flag::None),
        };
        Description { key, kind, group, flag }
    }

    /// Reads `text` as a value of this setting. Every value from outside comes through here.
    pub fn parse(self, text: &str) -> Result<Value, ValueError> {
        let switch = || parse_keyword(text, &[true, false]);
        let value = match self {
            Self::PlayerName => text.parse().map(Value::PlayerName),
            Self::Size => parse_size(text).map(Value::Size),
            Self::PlayerStarts => switch().map(Value::PlayerStarts),
            Self::Opponent => parse_keyword(text, &Opponent::ALL).map(Value::Opponent),
            Self::SecondName => text.parse().map(Value::SecondName),
            Self::UsedChar => Marker::parse_visible(text).map(Value::UsedChar),
            Self::EmptyChar => Marker::parse_visible_or_space(text).map(Value::EmptyChar),
            Self::Theme if text.trim().eq_ignore_ascii_case("colour") => {
                Ok(Value::Theme(Theme::Color))
            }
            Self::Theme => parse_keyword(text, Theme::VARIANTS).map(Value::Theme),
            Self::Animations => switch().map(Value::Animations),
            Self::Mouse => switch().map(Value::Mouse),
            Self::ScreenReader => switch().map(Value::ScreenReader),
        };
        value.map_err(|why| ValueError { setting: self, why })
    }

    /// Every value it can have, in order; none for text.
    pub fn choices(self) -> Vec<Value> {
        match self {
            Self::Size => BoardSize::all().map(Value::Size).collect(),
            Self::PlayerStarts => [true, false].map(Value::PlayerStarts).into(),
            Self::Opponent => Opponent::ALL.map(Value::Opponent).into(),
            Self::Theme => Theme::VARIANTS.iter().copied().map(Value::Theme).collect(),
            Self::Animations => [true, false].map(Value::Animations).into(),
            Self::Mouse => [true, false].map(Value::Mouse).into(),
            Self::ScreenReader => [true, false].map(Value::ScreenReader).into(),
            Self::PlayerName | Self::SecondName | Self::UsedChar | Self::EmptyChar => Vec::new(),
        }
    }

    /// What is allowed, to follow "use".
    pub fn allowed_values_text(self) -> String {
        match self {
            Self::PlayerName | Self::SecondName => "1 to 64 printable characters".to_owned(),
            Self::UsedChar => "one visible character".to_owned(),
            Self::EmptyChar => "one visible character or a space".to_owned(),
            Self::Size => format!("a whole number from {} to {}", BoardSize::MIN, BoardSize::MAX),
            Self::PlayerStarts
            | Self::Opponent
            | Self::Theme
            | Self::Animations
            | Self::Mouse
            | Self::ScreenReader => join_list(self.choices(), "or"),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn key(self) -> &'static str {
        self.description().key
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|setting| setting.key() == key)
    }

    /// The setting whose key or flag a person has typed, in any letter case.
    pub fn from_typed_name(name: &str) -> Option<Self> {
        let name = normalised_key(name);
        let has_flag = |setting: &Self| {
            setting
                .description()
                .flag
                .name_if_takes_value()
                .is_some_and(|flag| normalised_key(flag) == name)
        };
        Self::from_key(&name).or_else(|| Self::all().find(has_flag))
    }

    /// Whether it belongs to one game, rather than to all.
    pub fn is_about_next_game(self) -> bool {
        match self {
            Self::Size | Self::PlayerStarts | Self::Opponent => true,
            Self::PlayerName
            | Self::SecondName
            | Self::UsedChar
            | Self::EmptyChar
            | Self::Theme
            | Self::Animations
            | Self::Mouse
            | Self::ScreenReader => false,
        }
    }
}

impl Value {
    pub fn setting(&self) -> Setting {
        self.into()
    }

    /// As a number, a switch or text.
    pub fn to_toml(&self) -> toml::Value {
        match self {
            Self::PlayerName(name) | Self::SecondName(name) => name.as_str().into(),
            Self::Size(size) => i64::try_from(size.get()).unwrap_or(i64::MAX).into(),
            Self::PlayerStarts(on)
            | Self::Animations(on)
            | Self::Mouse(on)
            | Self::ScreenReader(on) => (*on).into(),
            Self::Opponent(opponent) => opponent.name().into(),
            Self::UsedChar(marker) | Self::EmptyChar(marker) => marker.as_str().into(),
            Self::Theme(theme) => theme.to_string().into(),
        }
    }
}

/// In the form that [`Setting::parse`] reads.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_toml() {
            toml::Value::String(text) => text.fmt(f),
            bare => bare.fmt(f),
        }
    }
}

fn parse_size(text: &str) -> Result<BoardSize, TextError> {
    let cells =
        normalise_typed(text).trim().parse().ok().and_then(|cells| BoardSize::new(cells).ok());
    cells.ok_or_else(|| TextError::new(text, "is not a board size"))
}
