//! What is kept between launches: the game in progress, the history and practice results.
//! docs/formats.md describes the files.

mod format;
mod log;
mod stats;

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use format::Finished;
use format::Unreadable;
use jiff::Timestamp;
pub use stats::Stats;

use crate::coach::progress::{Practice, Progress};
use crate::disk::{self, shown};
use crate::session::{Record, Session};
use crate::text::reason;

const HISTORY: &str = "history.jsonl";
/// An empty file, there while the guide is on.
const GUIDE: &str = "guide";
const PRACTICE: &str = "practice.jsonl";
/// A saved game that cannot be read stays where it is, and the next of these names is used.
const SAVES: [&str; 5] = ["game.json", "game-2.json", "game-3.json", "game-4.json", "game-5.json"];

#[derive(Debug, thiserror::Error)]
pub enum NotSaving {
    #[error("Not saving: {}.", disk::NO_HOME)]
    NoHome,
    #[error("Not saving: {} ({}).", reason(.1), shown(.0))]
    Io(PathBuf, #[source] io::Error),
}

#[derive(Clone, Debug)]
pub struct Store {
    folder: Option<PathBuf>,
}

/// The saved game, where the next save goes, and notices about the files passed over.
struct Slot {
    path: Option<PathBuf>,
    session: Option<Session>,
    notices: Vec<String>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    /// What is known to be wrong without writing anything.
    pub fn check(&self) -> Result<(), NotSaving> {
        self.folder.as_ref().map(drop).ok_or(NotSaving::NoHome)
    }

    /// The game to resume, and notices.
    pub fn saved_game(&self) -> (Option<Session>, Vec<String>) {
        let slot = self.folder.as_deref().map(slot);
        slot.map(|slot| (slot.session, slot.notices)).unwrap_or_default()
    }

    /// Makes `session` the saved game, or leaves none if it is not in progress.
    pub fn keep(&self, session: &Session) -> Result<(), NotSaving> {
        let folder = self.folder.as_deref().ok_or(NotSaving::NoHome)?;
        let Slot { path, session: saved, .. } = slot(folder);
        let write = || match &path {
            None => Err(io::Error::other("too many saved games cannot be read")),
            Some(path) if session.is_in_progress() => {
                disk::replace(path, format::write_session(session)?.as_bytes()).map(drop)
            }
            Some(path) if saved.is_some() => disk::remove(path),
            Some(_) => Ok(()),
        };
        write().map_err(|error| NotSaving::Io(folder.to_owned(), error))
    }

    pub fn has_guide(&self) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.join(GUIDE).exists())
    }

    pub fn keep_guide(&self, on: bool) -> Result<(), NotSaving> {
        let path = self.folder.as_ref().ok_or(NotSaving::NoHome)?.join(GUIDE);
        let written = if on { disk::replace(&path, b"").map(drop) } else { disk::remove(&path) };
        written.map_err(|error| NotSaving::Io(path, error))
    }

    pub fn record(&self, record: Record) -> Result<(), NotSaving> {
        let now = Timestamp::now();
        let at = Timestamp::from_second(now.as_second()).unwrap_or(now);
        self.append(HISTORY, format::write_finished(&record, at))
    }

    pub fn practise(&self, practice: &Practice) -> Result<(), NotSaving> {
        self.append(PRACTICE, format::write(practice))
    }

    /// Puzzle and lesson progress, and notices.
    pub fn progress(&self) -> (Progress, Vec<String>) {
        let mut progress = Progress::default();
        let notices = self.read(PRACTICE, |line| format::read(line).map(|it| progress.add(it)));
        (progress, notices)
    }

    /// Whether the player has yet to finish the lessons or beat `perfect`, and has played little.
    /// It reads only short logs, so that it never slows a launch.
    pub fn is_newcomer(&self) -> bool {
        /// About 25 games, or 60 puzzles.
        const SHORT: u64 = 4096;
        let Some(folder) = &self.folder else { return true };
        let lengths =
            [HISTORY, PRACTICE].map(|log| fs::metadata(folder.join(log)).map_or(0, |it| it.len()));
        let has_learnt =
            |stats: Stats| !stats.sizes_won().is_empty() || stats.progress.has_done_all();
        lengths == [0, 0] || lengths.iter().all(|&len| len < SHORT) && !has_learnt(self.stats().0)
    }

    /// The statistics, and notices.
    pub fn stats(&self) -> (Stats, Vec<String>) {
        let (progress, mut notices) = self.progress();
        let mut stats = Stats::default();
        stats.progress = progress;
        notices
            .extend(self.read(HISTORY, |line| format::read_finished(line).map(|it| stats.add(it))));
        (stats, notices)
    }

    fn append(&self, name: &str, line: serde_json::Result<String>) -> Result<(), NotSaving> {
        let path = self.folder.as_ref().ok_or(NotSaving::NoHome)?.join(name);
        let appended = line.map_err(io::Error::from).and_then(|line| log::append(&path, &line));
        appended.map_err(|error| NotSaving::Io(path, error))
    }

    fn read(&self, name: &str, take: impl FnMut(&[u8]) -> Result<(), Unreadable>) -> Vec<String> {
        self.folder.as_ref().map(|folder| log::read(&folder.join(name), take)).unwrap_or_default()
    }
}

/// The first saved game that loads, else the first free name.
fn slot(folder: &Path) -> Slot {
    let mut slot = Slot { path: None, session: None, notices: Vec::new() };
    for path in SAVES.map(|name| folder.join(name)) {
        let mut bytes = Vec::new();
        let read = disk::open(&path).and_then(|file| file.take(1 << 20).read_to_end(&mut bytes));
        let problem = match read.map(|_| format::read_session(&bytes)) {
            Ok(Ok(session)) => return Slot { path: Some(path), session: Some(session), ..slot },
            Ok(Err(Unreadable::Damaged)) => "is damaged".to_owned(),
            Ok(Err(Unreadable::Newer)) => "is from a newer version".to_owned(),
            // If the folder itself is closed to us, saving will say so.
            Err(error) if disk::is_absent(&error) || !path.exists() => {
                slot.path.get_or_insert(path);
                continue;
            }
            Err(error) => format!("cannot be read ({})", reason(&error)),
        };
        slot.notices
            .push(format!("A saved game {problem}, and is kept as it is: {}", shown(&path)));
    }
    slot
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::opponent::Opponent;
    use crate::session::tests::session;

    fn store() -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(Some(folder.path().to_owned()));
        (folder, store)
    }

    fn lost_game() -> Record {
        session("O....", Opponent::Perfect, &[2]).record()
    }

    #[test]
    fn a_game_is_kept_only_while_it_is_in_progress() {
        let (_folder, store) = store();
        let mut game = session("O....", Opponent::Perfect, &[2]);
        game.undo();
        store.keep(&game).unwrap();
        assert_eq!(store.saved_game(), (Some(game.clone()), vec![]));
        game.redo();
        store.keep(&game).unwrap();
        assert_eq!(store.saved_game(), (None, vec![]));
    }

    #[test]
    fn a_damaged_or_newer_saved_game_is_never_touched_and_saving_goes_on() {
        let game = session("..........", Opponent::Human, &[1, 5]);
        let good = format::write_session(&game).unwrap();
        for (text, word) in [
            (good[..40].to_owned(), "damaged"),
            (good.replace("[1,5]", "[1,1]"), "damaged"),
            (good.replace("\"played\":2", "\"played\":3"), "damaged"),
            (good.replace("\"version\":1", "\"version\":2"), "newer"),
        ] {
            let (folder, store) = store();
            fs::write(folder.path().join(SAVES[0]), &text).unwrap();
            store.keep(&game).unwrap();
            let (resumed, notices) = store.saved_game();
            assert!(resumed.as_ref() == Some(&game) && notices[0].contains(word), "{notices:?}");
            store.keep(&session(".....", Opponent::Human, &[])).unwrap();
            assert_eq!(fs::read_to_string(folder.path().join(SAVES[0])).unwrap(), text);
        }
    }

    #[test]
    fn a_torn_record_costs_only_itself() {
        let (folder, store) = store();
        store.record(lost_game()).unwrap();
        let line = fs::read(folder.path().join(HISTORY)).unwrap();
        fs::write(folder.path().join(HISTORY), [&line[..], b"\xff\0\n", &line[..30]].concat())
            .unwrap();
        store.record(lost_game()).unwrap();
        let (stats, notices) = store.stats();
        assert_eq!(stats.total().games(), 2);
        assert!(notices[0].contains("2 damaged records"), "{notices:?}");
    }

    #[test]
    fn a_history_from_a_newer_version_is_not_added_to() {
        let (folder, store) = store();
        fs::write(folder.path().join(HISTORY), "{\"version\":2}\n").unwrap();
        assert!(store.record(lost_game()).unwrap_err().to_string().contains("newer version"));
        assert_eq!(fs::read(folder.path().join(HISTORY)).unwrap(), b"{\"version\":2}\n");
        assert!(store.stats().1[0].contains("newer version"));
    }
}
