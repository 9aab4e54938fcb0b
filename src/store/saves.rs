//! Unfinished games. Each has a file of its own, and the window that plays it holds its lock.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::time::SystemTime;

use super::{DataFolder, SaveError, StoreWarning, format, is_conflict_name};
use crate::disk::{self, Lock};
use crate::progress::Stats;
use crate::session::{RecordId, Session};
use crate::text::io_error_text;

/// Names the save that was written last, so that a launch need not look at the others.
const LATEST: &str = "latest";
const LONGEST_NAME: u64 = 256;
const LARGEST_SAVE: u64 = 1 << 20;

/// The file name of a save: `game.json`, or `game-` and anything before `.json`. A sync
/// tool may add "conflict" anywhere after `game`, as rclone does in `game-ID.json.conflict1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveName(String);

impl SaveName {
    fn new(name: &str) -> Option<Self> {
        let is_own = name
            .strip_suffix(".json")
            .is_some_and(|stem| stem == "game" || stem.starts_with("game-"));
        let is_duplicate = name.starts_with("game")
            && name.contains(".json")
            && is_conflict_name(name)
            && !disk::is_backup(name);
        let is_path = name.contains(['/', '\\']);
        ((is_own || is_duplicate) && !is_path).then(|| Self(name.to_owned()))
    }
}

/// A saved game as it was seen, without taking it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedSave {
    pub name: SaveName,
    pub session: Session,
    pub saved_at: SystemTime,
    pub holder: Option<Holder>,
}

/// The window that plays a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    ThisWindow,
    AnotherWindow,
}

/// A game's save. No other window takes it while this lives, unless the volume has no locks.
#[derive(Debug)]
pub struct Save {
    pub id: RecordId,
    pub name: SaveName,
    lock: Lock,
    /// The file as this window last read or wrote it. Empty while there is none.
    bytes: Vec<u8>,
}

impl Save {
    /// Claims the file for a game that has none yet.
    pub fn create(data_folder: &DataFolder, id: RecordId) -> Result<Self, SaveError> {
        let mut name = SaveName(format!("game-{id}.json"));
        // A game by message always has the same id, so a save of it that cannot be read may be there.
        if data_folder.path_of(&name.0).is_some_and(|path| path.is_file()) {
            name = SaveName(format!("game-{id}-{}.json", RecordId::fresh()));
        }
        let lock = data_folder.write_file(&name.0, Lock::acquire)?;
        Ok(Self { id, name, lock, bytes: Vec::new() })
    }

    pub fn write(&mut self, data_folder: &DataFolder, session: &Session) -> Result<(), SaveError> {
        data_folder.write_file(&self.name.0, |_| {
            let text = format::session_to_json(session)?;
            self.lock.replace_file(text.as_bytes())?;
            self.bytes = text.into_bytes();
            Ok(())
        })?;
        write_latest_note(data_folder, &self.name);
        Ok(())
    }

    /// Whether another window or a sync tool has changed or removed the file.
    pub fn check_changed_on_disk(&self, data_folder: &DataFolder) -> bool {
        match data_folder.path_of(&self.name.0).map(|path| read_contents_and_time(&path)) {
            Some(Ok((bytes, _))) => bytes != self.bytes,
            Some(Err(error)) if disk::is_not_found(&error) => !self.bytes.is_empty(),
            _ => false,
        }
    }

    /// A file that was changed has someone else's moves, and stays.
    pub fn remove(&self, data_folder: &DataFolder) -> Result<(), SaveError> {
        if self.check_changed_on_disk(data_folder) {
            Ok(())
        } else {
            data_folder.write_file(&self.name.0, disk::remove_if_present)
        }
    }
}

/// The saves in the data folder, to look through.
pub struct Saves<'a> {
    pub folder: &'a DataFolder,
    /// Says which games have ended.
    pub stats: &'a Stats,
    /// Gets each save that cannot be read.
    pub warnings: &'a mut Vec<StoreWarning>,
}

impl Saves<'_> {
    /// Takes the latest unfinished game that no window holds.
    pub fn open_latest(&mut self) -> Option<(ListedSave, Save)> {
        let noted = read_latest_note(self.folder).filter(|name| self.check_exists(name));
        if let Some(name) = &noted
            && let Some(taken) = self.open(name)
        {
            return Some(taken);
        }
        let names = self.list_names();
        if noted.is_none()
            && let Some(latest) = names.first()
        {
            write_latest_note(self.folder, latest);
        }
        for name in &names {
            if let Some(taken) = self.open(name) {
                return Some(taken);
            }
        }
        None
    }

    /// `None` if the game is gone, or another window holds it.
    pub fn open(&mut self, name: &SaveName) -> Option<(ListedSave, Save)> {
        let lock = Lock::try_acquire(&self.folder.path_of(&name.0)?)?;
        let (game, bytes) = self.read_save(name, None)?;
        let save = Save { id: game.session.id(), name: name.clone(), lock, bytes };
        Some((game, save))
    }

    /// Every unfinished game, the latest first.
    pub fn list_and_tidy(&mut self) -> Vec<ListedSave> {
        let mut games = Vec::new();
        let Some(folder) = &self.folder.folder else { return games };
        Lock::remove_stale_locks(folder);
        for name in self.list_names() {
            let is_held = Lock::check_held(&folder.join(&name.0));
            let read = self.read_save(&name, is_held.then_some(Holder::AnotherWindow));
            games.extend(read.map(|(game, _bytes)| game));
        }
        games
    }

    fn check_exists(&self, name: &SaveName) -> bool {
        self.folder.path_of(&name.0).is_some_and(|path| path.exists())
    }

    /// Reads the save called `name`, and gives it with its bytes. One that cannot be read gets a
    /// warning, and one whose game has ended is removed.
    fn read_save(
        &mut self,
        name: &SaveName,
        holder: Option<Holder>,
    ) -> Option<(ListedSave, Vec<u8>)> {
        let path = self.folder.path_of(&name.0)?;
        let (bytes, saved) = match read_contents_and_time(&path) {
            Ok(read) => read,
            Err(error) if disk::is_not_found(&error) => return None,
            Err(error) => {
                self.warnings.push(StoreWarning::CannotRead(path, io_error_text(&error)));
                return None;
            }
        };
        if format::is_blank(&bytes) {
            return None;
        }
        let session = match format::parse_session(&bytes, &name.0) {
            Ok(session) => session,
            Err(why) => {
                self.warnings.push(StoreWarning::UnreadableSave(path, why));
                return None;
            }
        };
        // A window was killed after recording the game, or could not remove its save.
        let has_ended = !session.saved_game().is_recorded && self.stats.has_game(session.id());
        if has_ended && holder.is_none() {
            let _ = disk::remove_if_present(&path);
            return None;
        }
        Some((ListedSave { name: name.clone(), session, saved_at: saved, holder }, bytes))
    }

    /// The names of the saves, the latest first.
    fn list_names(&self) -> Vec<SaveName> {
        let Some(Ok(entries)) = self.folder.folder.as_ref().map(fs::read_dir) else {
            return Vec::new();
        };
        let mut dated = Vec::new();
        for entry in entries.flatten() {
            if let Some(name) = entry.file_name().to_str().and_then(SaveName::new) {
                let modified = entry.metadata().and_then(|metadata| metadata.modified()).ok();
                dated.push((Reverse(modified), name));
            }
        }
        dated.sort_unstable();
        dated.into_iter().map(|(_, name)| name).collect()
    }
}

/// A save's bytes, and when it was written.
fn read_contents_and_time(path: &Path) -> io::Result<(Vec<u8>, SystemTime)> {
    let file = disk::open_regular_file(path)?;
    let modified = file.metadata()?.modified()?;
    let mut bytes = Vec::new();
    file.take(LARGEST_SAVE).read_to_end(&mut bytes)?;
    Ok((bytes, modified))
}

fn read_latest_note(data_folder: &DataFolder) -> Option<SaveName> {
    let file = disk::open_regular_file(&data_folder.path_of(LATEST)?).ok()?;
    let text = io::read_to_string(file.take(LONGEST_NAME)).ok()?;
    SaveName::new(text.trim())
}

/// The note only saves time, so a failure to write it does not matter.
fn write_latest_note(data_folder: &DataFolder, name: &SaveName) {
    if read_latest_note(data_folder).as_ref() != Some(name) {
        let _ = data_folder.write_file(LATEST, |path| disk::write_in_place(path, &name.0));
    }
}
