//! The tabs along the top.

use strum::VariantArray;

use crate::settings::Command;
use crate::words::frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Tab {
    Play,
    Ladder,
    Puzzles,
    Lessons,
    Games,
    Settings,
}

impl Tab {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Play => frame::PLAY,
            Self::Ladder => frame::LADDER,
            Self::Puzzles => frame::PUZZLES,
            Self::Lessons => frame::LESSONS,
            Self::Games => frame::GAMES,
            Self::Settings => frame::SETTINGS,
        }
    }

    pub fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
    }

    pub fn previous(self) -> Self {
        Self::VARIANTS[(self as usize + Self::VARIANTS.len() - 1) % Self::VARIANTS.len()]
    }

    /// The command that goes straight here.
    pub fn shortcut(self) -> Option<Command> {
        match self {
            Self::Puzzles => Some(Command::Puzzles),
            Self::Settings => Some(Command::Settings),
            _ => None,
        }
    }
}
