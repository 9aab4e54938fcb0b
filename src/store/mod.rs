//! What is kept between launches: unfinished games, the history and practice results.
//! docs/formats.md describes the files.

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
use crate::progress::Practice;
use crate::session::Finished;

pub const HISTORY: &str = "history.jsonl";
/// Finished games that the history would not take.
const UNRECORDED: &str = "unrecorded.jsonl";
pub const PRACTICE: &str = "practice.jsonl";
/// An empty file, there while the guide is on.
const GUIDE: &str = "guide";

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

    /// The duplicates of a log that a sync tool has made, when two machines had both changed it. Each
    /// tool names them in its own way, but keeps the log's name in them.
    pub fn duplicate_logs(&self) -> Vec<Trouble> {
        let mut duplicates = Vec::new();
        let Some(folder) = &self.folder else { return duplicates };
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if let Some(log) =
                [HISTORY, PRACTICE].into_iter().find(|log| is_duplicate_of(log, &name))
            {
                duplicates.push(Trouble::DuplicateLog { name, log, folder: folder.clone() });
            }
        }
        duplicates
    }

    pub fn has_guide(&self) -> bool {
        self.path(GUIDE).is_some_and(|path| path.exists())
    }

    fn keep_guide(&self, on: bool) -> Result<(), NotSaving> {
        self.write(GUIDE, |path| if on { disk::write(path, "") } else { disk::remove(path) })
    }

    fn append_game(&self, log: &str, game: &Finished) -> Result<(), NotSaving> {
        self.write(log, |path| log::append(path, &format::write_finished(game)?))
    }

    fn append_practice(&self, practice: &Practice) -> Result<(), NotSaving> {
        self.write(PRACTICE, |path| log::append(path, &format::write(practice)?))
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
