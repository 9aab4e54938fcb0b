//! What is kept between launches: unfinished games, the history and practice results.
//! docs/formats.md describes the files.

mod conflicts;
mod format;
mod log;
mod logs;
mod saves;
mod storage;
#[cfg(test)]
mod tests;
mod warning;

use std::path::{Path, PathBuf};
use std::{fs, io};

pub use logs::Logs;
pub use saves::{Holder, ListedSave, SaveName};
pub use storage::Storage;
pub use warning::{SaveError, StoreWarning};

use crate::disk;
use crate::game::{Side, Tag};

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
pub struct DataFolder {
    folder: Option<PathBuf>,
}

impl DataFolder {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    /// What is known to be wrong without writing anything.
    pub fn check_has_folder(&self) -> Result<(), SaveError> {
        if self.folder.is_some() { Ok(()) } else { Err(SaveError::NoHome) }
    }

    /// The duplicates of a log that are not counted, because they may be the player's own backups.
    pub fn find_uncounted_logs(&self) -> Vec<StoreWarning> {
        let mut warnings = Vec::new();
        let Some(folder) = &self.folder else { return warnings };
        for (_, name) in self.find_duplicate_logs() {
            if !is_conflict_name(&name) {
                warnings.push(StoreWarning::DuplicateLog { name, folder: folder.clone() });
            }
        }
        warnings
    }

    /// Each log that has a duplicate, with the duplicate's name. A sync tool makes one when two
    /// machines have both changed the log, and keeps the log's name in it.
    fn find_duplicate_logs(&self) -> Vec<(&'static str, String)> {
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

    pub fn has_guide_flag(&self) -> bool {
        self.has_flag_file(GUIDE)
    }

    pub fn write_guide_flag(&self, is_on: bool) {
        // If this fails, the player only has to press a key at the next launch.
        let _ = self.write_flag_file(GUIDE, is_on);
    }

    /// Whether the settings made the last launch speak.
    pub fn has_by_ear_flag(&self) -> bool {
        self.has_flag_file(BY_EAR)
    }

    /// Notes whether the settings have made this launch speak.
    pub fn write_by_ear_flag(&self, speaks: bool) {
        if self.has_by_ear_flag() != speaks {
            // If this fails, the player only hears a sentence once more.
            let _ = self.write_flag_file(BY_EAR, speaks);
        }
    }

    /// Who started the game by message with this `tag`, if the player has discarded it.
    pub fn read_starter_of_discarded(&self, tag: Tag) -> Option<Side> {
        let mut sides = [Side::Player, Side::Opponent].into_iter();
        sides.find(|&first| self.has_flag_file(&discarded_flag(tag, first)))
    }

    /// Notes who was `first` in a discarded game, so that its lines never give the player the other side.
    pub fn write_starter_of_discarded(&self, tag: Tag, first: Side) {
        // A full disk must not keep the player from discarding a game.
        let _ = self.write_flag_file(&discarded_flag(tag, first.other()), false);
        let _ = self.write_flag_file(&discarded_flag(tag, first), true);
    }

    fn has_flag_file(&self, name: &str) -> bool {
        self.path_of(name).is_some_and(|path| path.exists())
    }

    fn write_flag_file(&self, name: &str, on: bool) -> Result<(), SaveError> {
        self.write_file(name, |path| {
            if on { disk::write_in_place(path, "") } else { disk::remove_if_present(path) }
        })
    }

    fn append_line(&self, log: &str, line: serde_json::Result<String>) -> Result<(), SaveError> {
        self.write_file(log, |path| log::append_to_log(path, &line?))
    }

    fn path_of(&self, name: &str) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.join(name))
    }

    /// Runs `write` on the file called `name`, and names that file in any error.
    fn write_file<T>(
        &self,
        name: &str,
        write: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, SaveError> {
        let path = self.path_of(name).ok_or(SaveError::NoHome)?;
        write(&path).map_err(|error| SaveError::Io(path, error))
    }
}

fn discarded_flag(tag: Tag, first: Side) -> String {
    format!("discarded-{tag}-{}", if first == Side::Player { "first" } else { "second" })
}

fn is_duplicate_of(log: &str, name: &str) -> bool {
    const EXTENSION: &str = ".jsonl";
    name != log
        && name.contains(log.trim_end_matches(EXTENSION))
        && name.contains(EXTENSION)
        && !disk::is_backup(name)
}

/// Whether a duplicate's `name` says that a sync tool has made it.
fn is_conflict_name(name: &str) -> bool {
    name.to_lowercase().contains("conflict")
}
