//! What is kept between launches: unfinished games, the history and practice results.
//! docs/formats.md describes the files.

mod conflicts;
mod format;
mod keeper;
mod log;
mod records;
mod saves;
#[cfg(test)]
mod tests;
mod trouble;

use std::path::{Path, PathBuf};
use std::{fs, io};

pub use keeper::Keeper;
pub use records::Records;
pub use saves::{Holder, SaveName, Unfinished};
pub use trouble::{NotSaving, Trouble};

use crate::disk;
use crate::progress::{FriendNameRecord, PracticeRecord};
use crate::session::FinishedGame;

pub const HISTORY: &str = "history.jsonl";
/// Finished games that the history would not take.
const UNRECORDED: &str = "unrecorded.jsonl";
pub const PRACTICE: &str = "practice.jsonl";
/// The names of the friends who are played by message.
pub const FRIENDS: &str = "friends.jsonl";
/// An empty file, there while the guide is on.
const GUIDE: &str = "guide";
/// An empty file, there from a launch that the settings made speak until one that draws the board.
const BY_EAR: &str = "by-ear";

/// The data folder. Without a home folder there is none, and nothing is read or written.
#[derive(Clone, Debug, Default)]
pub struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    /// What is known to be wrong without writing anything.
    pub fn check(&self) -> Result<(), NotSaving> {
        if self.folder.is_some() { Ok(()) } else { Err(NotSaving::NoHome) }
    }

    /// The duplicates of a log that are not counted, because they may be the player's own backups.
    pub fn duplicate_logs(&self) -> Vec<Trouble> {
        let mut troubles = Vec::new();
        let Some(folder) = &self.folder else { return troubles };
        for (_, name) in self.duplicates() {
            if !is_conflict(&name) {
                troubles.push(Trouble::DuplicateLog { name, folder: folder.clone() });
            }
        }
        troubles
    }

    /// Each log that has a duplicate, with the duplicate's name. A sync tool makes one when two
    /// machines have both changed the log, and keeps the log's name in it.
    fn duplicates(&self) -> Vec<(&'static str, String)> {
        let mut duplicates = Vec::new();
        for entry in self.folder.iter().flat_map(fs::read_dir).flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let logs = [HISTORY, UNRECORDED, PRACTICE, FRIENDS];
            if let Some(log) = logs.into_iter().find(|log| is_duplicate_of(log, &name)) {
                duplicates.push((log, name));
            }
        }
        duplicates.sort();
        duplicates
    }

    pub fn has_guide(&self) -> bool {
        self.has_mark(GUIDE)
    }

    /// Whether the settings made the last launch speak.
    pub fn was_by_ear(&self) -> bool {
        self.has_mark(BY_EAR)
    }

    /// Notes whether the settings have made this launch speak.
    pub fn note_by_ear(&self, speaks: bool) {
        if self.was_by_ear() != speaks {
            // If this fails, the player only hears a sentence once more.
            let _ = self.keep_mark(BY_EAR, speaks);
        }
    }

    fn has_mark(&self, name: &str) -> bool {
        self.path(name).is_some_and(|path| path.exists())
    }

    fn keep_mark(&self, name: &str, on: bool) -> Result<(), NotSaving> {
        self.write(name, |path| {
            if on { disk::write_in_place(path, "") } else { disk::remove_if_present(path) }
        })
    }

    fn append_game(&self, log: &str, game: &FinishedGame) -> Result<(), NotSaving> {
        self.write(log, |path| log::append(path, &format::write_finished(game)?))
    }

    fn append_practice(&self, practice: &PracticeRecord) -> Result<(), NotSaving> {
        self.write(PRACTICE, |path| log::append(path, &format::write_practice(practice)?))
    }

    fn append_naming(&self, naming: &FriendNameRecord) -> Result<(), NotSaving> {
        self.write(FRIENDS, |path| log::append(path, &format::write_naming(naming)?))
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.join(name))
    }

    /// Runs `write` on the file called `name`, and names that file in any error.
    fn write<T>(
        &self,
        name: &str,
        write: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, NotSaving> {
        let path = self.path(name).ok_or(NotSaving::NoHome)?;
        write(&path).map_err(|error| NotSaving::Io(path, error))
    }
}

fn is_duplicate_of(log: &str, name: &str) -> bool {
    const EXTENSION: &str = ".jsonl";
    name != log
        && name.contains(log.trim_end_matches(EXTENSION))
        && name.contains(EXTENSION)
        && !disk::is_backup(name)
}

/// Whether a duplicate's `name` says that a sync tool has made it.
fn is_conflict(name: &str) -> bool {
    name.to_lowercase().contains("conflict")
}
