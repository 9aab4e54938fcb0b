//! The tabs along the top.

use strum::{IntoStaticStr, VariantArray};

use super::action::Step;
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

impl Tab {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn next(self) -> Self {
        Self::VARIANTS[Step::On.round(self as usize, Self::VARIANTS.len())]
    }

    pub fn previous(self) -> Self {
        Self::VARIANTS[Step::Back.round(self as usize, Self::VARIANTS.len())]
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
