//! The tabs along the top.

use super::action::Data;
use crate::settings::Command;
use crate::words::frame::TABS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Ladder,
    Puzzles,
    Lessons,
    Games,
    Settings,
}

impl Tab {
    pub const ALL: [Self; 6] =
        [Self::Play, Self::Ladder, Self::Puzzles, Self::Lessons, Self::Games, Self::Settings];

    pub fn name(self) -> &'static str {
        TABS[self as usize]
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn previous(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() - 1) % Self::ALL.len()]
    }

    /// The command that goes straight here.
    pub fn shortcut(self) -> Option<Command> {
        match self {
            Self::Puzzles => Some(Command::Puzzles),
            Self::Settings => Some(Command::Settings),
            _ => None,
        }
    }

    pub fn needs(self) -> &'static [Data] {
        match self {
            Self::Play | Self::Settings => &[],
            Self::Puzzles | Self::Lessons => &[Data::Progress],
            Self::Ladder => &[Data::Stats],
            Self::Games => &[Data::Stats, Data::Unfinished],
        }
    }
}
