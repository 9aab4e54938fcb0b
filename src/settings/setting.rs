//! One description of each setting, for the file, the flags and the settings screen.

use super::Settings;
use super::values::{Marker, Theme, keyword};
use crate::game::BoardSize;
use crate::opponent::Opponent;
use crate::text::list;
use crate::text::name::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    PlayerName,
    Size,
    PlayerStarts,
    Opponent,
    SecondName,
    UsedChar,
    EmptyChar,
    Theme,
    Animations,
    Mouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Number,
    Switch,
    Choice,
}

pub struct Description {
    pub key: &'static str,
    pub kind: Kind,
    /// The flag that takes a value, and the value's name.
    pub flag: Option<(&'static str, &'static str)>,
}

impl Setting {
    /// In the order of the settings screen.
    pub const ALL: [Self; 10] = [
        Self::PlayerName,
        Self::Size,
        Self::PlayerStarts,
        Self::Opponent,
        Self::SecondName,
        Self::UsedChar,
        Self::EmptyChar,
        Self::Theme,
        Self::Animations,
        Self::Mouse,
    ];

    pub fn describe(self) -> Description {
        let (key, kind, flag) = match self {
            Self::PlayerName => ("player_name", Kind::Text, Some(("name", "NAME"))),
            Self::Size => ("game_plan_size", Kind::Number, Some(("size", "N"))),
            Self::PlayerStarts => ("player_starts", Kind::Switch, None),
            Self::Opponent => ("opponent", Kind::Choice, Some(("opponent", "LEVEL"))),
            Self::SecondName => ("second_player_name", Kind::Text, None),
            Self::UsedChar => ("used_position_char", Kind::Text, Some(("used-char", "C"))),
            Self::EmptyChar => ("empty_position_char", Kind::Text, Some(("empty-char", "C"))),
            Self::Theme => ("theme", Kind::Choice, Some(("theme", "THEME"))),
            Self::Animations => ("animations", Kind::Switch, None),
            Self::Mouse => ("mouse", Kind::Switch, None),
        };
        Description { key, kind, flag }
    }

    pub fn key(self) -> &'static str {
        self.describe().key
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|setting| setting.key() == key)
    }

    /// Whether it belongs to a game, rather than to how games look.
    pub fn describes_game(self) -> bool {
        matches!(self, Self::Size | Self::PlayerStarts | Self::Opponent)
    }

    /// Every value it can have, in order; none for text.
    pub fn choices(self) -> Vec<String> {
        match self {
            Self::Size => BoardSize::all().map(|size| size.to_string()).collect(),
            Self::PlayerStarts | Self::Animations | Self::Mouse => {
                vec![true.to_string(), false.to_string()]
            }
            Self::Opponent => Opponent::ALL.map(|it| it.to_string()).into(),
            Self::Theme => Theme::ALL.map(|it| it.to_string()).into(),
            Self::PlayerName | Self::SecondName | Self::UsedChar | Self::EmptyChar => Vec::new(),
        }
    }

    /// What is allowed, to follow "use".
    pub fn allowed(self) -> String {
        match self {
            Self::PlayerName | Self::SecondName => "1 to 64 printable characters".to_owned(),
            Self::UsedChar => "one visible character".to_owned(),
            Self::EmptyChar => "one visible character or a space".to_owned(),
            Self::Size => format!("a whole number from {} to {}", BoardSize::MIN, BoardSize::MAX),
            _ => list(self.choices(), "or"),
        }
    }

    /// Its value, in the form that `set` reads.
    pub fn get(self, settings: &Settings) -> String {
        match self {
            Self::PlayerName => settings.player_name.as_str().to_owned(),
            Self::Size => settings.size.to_string(),
            Self::PlayerStarts => settings.player_starts.to_string(),
            Self::Opponent => settings.opponent.to_string(),
            Self::SecondName => settings.second_name.as_str().to_owned(),
            Self::UsedChar => settings.used.as_str().to_owned(),
            Self::EmptyChar => settings.empty.as_str().to_owned(),
            Self::Theme => settings.theme.to_string(),
            Self::Animations => settings.animations.to_string(),
            Self::Mouse => settings.mouse.to_string(),
        }
    }

    pub(super) fn set(self, settings: &mut Settings, text: &str) -> Result<(), Refusal> {
        match self {
            Self::PlayerName => settings.player_name = text.parse()?,
            Self::Size => settings.size = size(text)?,
            Self::PlayerStarts => settings.player_starts = keyword(text, [true, false])?,
            Self::Opponent => settings.opponent = keyword(text, Opponent::ALL)?,
            Self::SecondName => settings.second_name = text.parse()?,
            Self::UsedChar => settings.used = Marker::visible(text)?,
            Self::EmptyChar => settings.empty = Marker::visible_or_space(text)?,
            Self::Theme => settings.theme = keyword(text, Theme::ALL)?,
            Self::Animations => settings.animations = keyword(text, [true, false])?,
            Self::Mouse => settings.mouse = keyword(text, [true, false])?,
        }
        Ok(())
    }

    /// A value from `get`, as TOML writes it.
    pub fn to_toml(self, value: &str) -> String {
        match self.describe().kind {
            Kind::Number | Kind::Switch => value.to_owned(),
            Kind::Text | Kind::Choice => toml::Value::from(value).to_string(),
        }
    }
}

fn size(text: &str) -> Result<BoardSize, Refusal> {
    let cells = text.trim().parse().ok().and_then(|cells| BoardSize::new(cells).ok());
    cells.ok_or_else(|| Refusal::new(text, "is not a board size"))
}
