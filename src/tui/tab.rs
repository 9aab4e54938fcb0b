//! The tabs along the top.

use strum::{IntoStaticStr, VariantArray};

use crate::settings::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
pub enum Tab {
    Play,
    Ladder,
    Puzzles,
    Lessons,
    Games,
    Settings,
}

const COUNT: usize = Tab::VARIANTS.len();

impl Tab {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % COUNT]
    }

    pub fn previous(self) -> Self {
        Self::VARIANTS[(self as usize + COUNT - 1) % COUNT]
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
