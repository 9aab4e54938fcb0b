//! The menu.

use super::{Step, navigate};
use crate::session::Setup;
use crate::settings::Command;
use crate::tui::action::{Action, Page};

#[derive(Clone, Copy, Debug)]
pub enum Entry {
    Resume,
    /// An empty board by the settings, even where the key would give a rematch.
    NewGame,
    Command(Command),
    Page(Page),
}

#[derive(Debug)]
pub struct Menu {
    pub row: usize,
    pub new_game: Setup,
}

impl Menu {
    pub const ENTRIES: [(&str, Entry); 10] = [
        ("Back to the game", Entry::Resume),
        ("New game", Entry::NewGame),
        ("Swap seats", Entry::Command(Command::SwapSeats)),
        ("Review", Entry::Command(Command::Review)),
        ("Lessons", Entry::Page(Page::Lessons)),
        ("Puzzles", Entry::Command(Command::Puzzles)),
        ("Statistics", Entry::Page(Page::Stats)),
        ("Settings", Entry::Command(Command::Settings)),
        ("Help", Entry::Command(Command::Help)),
        ("Quit", Entry::Command(Command::Quit)),
    ];

    pub fn update(&mut self, action: &Action) -> Step {
        let entry = match (navigate(&mut self.row, Self::ENTRIES.len(), action), action) {
            (Some(true), _) => Self::ENTRIES[self.row].1,
            (None, Action::Command(command)) => {
                let mut entries = Self::ENTRIES.into_iter().map(|(_, entry)| entry);
                match entries.find(|entry| entry.shortcut() == Some(*command)) {
                    Some(entry) => entry,
                    None => return Step::Pass,
                }
            }
            _ => return Step::Stay,
        };
        match entry {
            Entry::Resume => Step::Close,
            Entry::NewGame => Step::Propose(self.new_game.into()),
            Entry::Command(command) => Step::Run(command),
            Entry::Page(page) => Step::Open(page),
        }
    }
}

impl Entry {
    pub fn shortcut(self) -> Option<Command> {
        match self {
            Self::Resume => Some(Command::Back),
            Self::NewGame => Some(Command::NewGame),
            Self::Command(command) => Some(command),
            Self::Page(_) => None,
        }
    }
}
