//! What is kept between launches: unfinished games, the history and practice results.
//! docs/formats.md describes the files.

mod format;
mod keeper;
mod log;
mod saves;
#[cfg(test)]
mod tests;
mod trouble;

use std::path::{Path, PathBuf};
use std::{fs, io};

use format::Unreadable;
pub use keeper::Keeper;
pub use saves::{Holder, Save, SaveName, Unfinished};
pub use trouble::{NotSaving, Trouble};

use crate::disk;
use crate::progress::{Practice, Progress, Stats};
use crate::session::{Finished, GameId};

const HISTORY: &str = "history.jsonl";
/// Finished games that the history would not take.
const WAITING: &str = "unrecorded.jsonl";
const PRACTICE: &str = "practice.jsonl";
/// An empty file, there while the guide is on.
const GUIDE: &str = "guide";
const WHOLE: u64 = u64::MAX;

#[derive(Clone, Debug)]
pub struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    /// What is known to be wrong without writing anything.
    pub fn check(&self) -> Result<(), NotSaving> {
        self.path(HISTORY).map(drop)
    }

    pub fn has_guide(&self) -> bool {
        self.path(GUIDE).is_ok_and(|path| path.exists())
    }

    pub fn keep_guide(&self, on: bool) -> Result<(), NotSaving> {
        self.write(GUIDE, |path| if on { disk::write(path, "") } else { disk::remove(path) })
    }

    /// Adds a game to the history. One that the history will not take waits in a file of its own.
    pub fn record(&self, game: &Finished) -> Result<(), NotSaving> {
        let recorded = self.record_waiting().and_then(|()| self.add_once(HISTORY, game));
        recorded.inspect_err(|_| _ = self.add_once(WAITING, game))
    }

    /// Moves the games that wait into the history.
    fn record_waiting(&self) -> Result<(), NotSaving> {
        let mut games = Vec::new();
        let troubles = self
            .read(WAITING, WHOLE, |line| format::read_finished(line).map(|game| games.push(game)));
        games.iter().try_for_each(|game| self.add_once(HISTORY, game))?;
        if games.is_empty() || !troubles.is_empty() {
            Ok(())
        } else {
            self.write(WAITING, disk::remove)
        }
    }

    fn add_once(&self, log: &str, game: &Finished) -> Result<(), NotSaving> {
        if game.id.is_some_and(|id| self.has_record(log, id, WHOLE)) {
            return Ok(());
        }
        self.write(log, |path| log::append(path, &format::write_finished(game)?))
    }

    pub fn practise(&self, practice: &Practice) -> Result<(), NotSaving> {
        self.write(PRACTICE, |path| log::append(path, &format::write(practice)?))
    }

    pub fn progress(&self, troubles: &mut Vec<Trouble>) -> Progress {
        let mut progress = Progress::default();
        troubles.extend(
            self.read(PRACTICE, WHOLE, |line| format::read(line).map(|it| progress.add(it))),
        );
        progress
    }

    pub fn stats(&self, troubles: &mut Vec<Trouble>) -> Stats {
        let mut stats = Stats::default();
        stats.progress = self.progress(troubles);
        for log in [HISTORY, WAITING] {
            troubles.extend(
                self.read(log, WHOLE, |line| format::read_finished(line).map(|it| stats.add(it))),
            );
        }
        stats
    }

    /// Whether the player has yet to finish the lessons or beat `perfect`, and has played little.
    /// It reads only short logs, so that it never slows a launch.
    pub fn is_newcomer(&self) -> bool {
        /// About 20 games, or 60 puzzles.
        const SHORT: u64 = 4096;
        let length =
            |log| self.path(log).ok().and_then(|it| fs::metadata(it).ok()).map_or(0, |it| it.len());
        match length(HISTORY).max(length(PRACTICE)) {
            0 => true,
            longer => longer < SHORT && !self.stats(&mut Vec::new()).has_learnt(),
        }
    }

    /// Whether the last `bytes` of `log` have a whole record of this game.
    fn has_record(&self, log: &str, id: GameId, bytes: u64) -> bool {
        let (id, mut found) = (id.to_string(), false);
        let finder = memchr::memmem::Finder::new(&id);
        self.read(log, bytes, |line| {
            found |= finder.find(line).is_some() && format::read_finished(line).is_ok();
            Ok(())
        });
        found
    }

    fn path(&self, name: &str) -> Result<PathBuf, NotSaving> {
        self.folder.as_ref().map(|folder| folder.join(name)).ok_or(NotSaving::NoHome)
    }

    fn write<T>(
        &self,
        name: &str,
        write: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, NotSaving> {
        let path = self.path(name)?;
        write(&path).map_err(|error| NotSaving::Io(path, error))
    }

    fn read(
        &self,
        name: &str,
        bytes: u64,
        take: impl FnMut(&[u8]) -> Result<(), Unreadable>,
    ) -> Vec<Trouble> {
        self.path(name).map(|path| log::read(&path, bytes, take)).unwrap_or_default()
    }
}
