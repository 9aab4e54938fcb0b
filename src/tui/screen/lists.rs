//! The screens that are only a list to choose from.

use super::{Plan, Step, navigate};
use crate::coach::lesson::Course;
use crate::coach::progress::Progress;
use crate::game::Side;
use crate::opponent::Opponent;
use crate::session::Setup;
use crate::settings::{Command, Key};
use crate::store::Stats;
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

/// The question before a game in progress is given up. It opens on the harmless answer.
#[derive(Debug)]
pub struct Confirm {
    pub row: usize,
    pub plan: Plan,
}

impl Confirm {
    pub const ANSWERS: [&str; 2] = ["No, keep playing", "Yes, start anew"];
    pub const YES: usize = 1;

    /// It answers yes, unless the key map gives it another use.
    pub fn yes_key() -> Key {
        Key::new(false, false, "y")
    }

    pub fn update(&mut self, action: &Action) -> Step {
        match (navigate(&mut self.row, Self::ANSWERS.len(), action), action) {
            (Some(true), _) if self.row == Self::YES => Step::Start(self.plan),
            (Some(true), _) | (_, Action::Command(Command::NewGame | Command::Back)) => Step::Close,
            _ => Step::Stay,
        }
    }
}

/// The lessons, and after them the real game.
#[derive(Debug)]
pub struct Lessons {
    pub row: usize,
}

impl Lessons {
    /// On the first lesson that is still to do.
    pub fn new(progress: &Progress) -> Self {
        let lessons = Course::get().lessons.iter();
        Self {
            row: lessons.take_while(|lesson| progress.lessons_done.contains(&lesson.id)).count(),
        }
    }

    pub fn update(&mut self, action: &Action) -> Step {
        match navigate(&mut self.row, Course::get().lessons.len() + 1, action) {
            Some(true) => Self::go_to(self.row),
            Some(false) => Step::Stay,
            None => Step::Pass,
        }
    }

    pub fn go_to(index: usize) -> Step {
        let course = Course::get();
        let setup =
            Setup { start: course.final_game, first: Side::Player, opponent: Opponent::Perfect };
        if index < course.lessons.len() {
            Step::Lesson(index)
        } else {
            Step::Propose(Plan { setup, table: true })
        }
    }
}

/// The statistics, with a row for each recent game.
#[derive(Debug)]
pub struct History {
    pub row: usize,
    pub stats: Stats,
}

impl History {
    pub fn update(&mut self, action: &Action) -> Step {
        match navigate(&mut self.row, self.stats.recent.len(), action) {
            Some(true) => Step::Review(self.stats.recent[self.row].record.clone()),
            Some(false) => Step::Stay,
            None => Step::Pass,
        }
    }
}
