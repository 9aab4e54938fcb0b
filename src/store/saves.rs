//! Unfinished games. Each has a file of its own, and the window that plays it holds its lock. A game
//! by message is the exception: a line may come to any window, so they all share it.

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

/// Names the save that was written last. The files' times may be equal, or be those of a copy.
const LATEST: &str = "latest";
const LONGEST_NAME: u64 = 256;
const LARGEST_SAVE: u64 = 1 << 20;

/// The file name of a save: `game.json`, or `game-` and anything before `.json`. A sync
/// tool may add "conflict" anywhere after `game`, as rclone does in `game-ID.json.conflict1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveName(pub(super) String);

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

/// A game's save. No other window takes it while its lock lives, unless the volume has no locks.
#[derive(Debug)]
pub struct Save {
    pub id: RecordId,
    pub name: SaveName,
    /// `None` for a game by message.
    lock: Option<Lock>,
    /// The file as this window last read or wrote it. Empty while there is none.
    bytes: Vec<u8>,
}

impl Save {
    /// Claims the file for a game that has none yet.
    pub fn create(data_folder: &DataFolder, session: &Session) -> Result<Self, SaveError> {
        let id = session.id();
        let mut name = SaveName(format!("game-{id}.json"));
        // A game by message always has the same id, so a save of it that cannot be read may be there.
        if data_folder.path_of(&name.0).is_some_and(|path| path.is_file()) {
            name = SaveName(format!("game-{id}-{}.json", RecordId::fresh()));
        }
        let lock = Some(data_folder.write_file(&name.0, Lock::acquire)?)
            .filter(|_| session.tag().is_none());
        Ok(Self { id, name, lock, bytes: Vec::new() })
    }

    pub fn write(&mut self, data_folder: &DataFolder, session: &Session) -> Result<(), SaveError> {
        data_folder.write_file(&self.name.0, |path| {
            let text = format::session_to_json(session)?;
            match &mut self.lock {
                Some(lock) => lock.replace_file(text.as_bytes())?,
                None => Lock::acquire(path)?.replace_file(text.as_bytes())?,
            }
            self.bytes = text.into_bytes();
            Ok(())
        })?;
        write_latest_note(data_folder, &self.name);
        Ok(())
    }

    /// Whether another window or a sync tool has changed or removed the file.
    pub fn has_changed_on_disk(&self, data_folder: &DataFolder) -> bool {
        match data_folder.path_of(&self.name.0).map(|path| read_contents_and_time(&path)) {
            Some(Ok((bytes, _))) => bytes != self.bytes,
            Some(Err(error)) if disk::is_not_found(&error) => !self.bytes.is_empty(),
            _ => false,
        }
    }

    /// A file that was changed has someone else's moves, and stays.
    pub fn remove(&self, data_folder: &DataFolder) -> Result<(), SaveError> {
        if self.has_changed_on_disk(data_folder) {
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
        let mut games = self.list();
        let noted = read_latest_note(self.folder);
        games.sort_by_key(|game| Some(&game.name) != noted.as_ref());
        games.iter().find_map(|game| self.open(&game.name))
    }

    /// `None` if the game is gone or has ended, or another window holds it.
    pub fn open(&mut self, name: &SaveName) -> Option<(ListedSave, Save)> {
        let lock = Lock::try_acquire(&self.folder.path_of(&name.0)?);
        let (game, bytes) = self.read_save(name).filter(|(game, _)| !self.has_ended(game))?;
        let lock = if game.session.tag().is_some() { None } else { Some(lock?) };
        let save = Save { id: game.session.id(), name: name.clone(), lock, bytes };
        Some((game, save))
    }

    /// Every unfinished game, the latest first. The saves of ended games are removed, and of a sync
    /// tool's copies of one game, the longest takes the place of the others.
    pub fn list(&mut self) -> Vec<ListedSave> {
        let mut games: Vec<ListedSave> = Vec::new();
        for name in self.list_names() {
            let Some((game, _bytes)) = self.read_save(&name) else { continue };
            if self.has_ended(&game) {
                // A window was killed after recording the game, or could not remove its save.
                let _ = self.change_if_free(&name, disk::remove_if_present);
            } else if !games.iter_mut().any(|listed| self.merge_copy_into(listed, &game).is_some())
            {
                games.push(game);
            }
        }
        games
    }

    /// Makes one file of `listed` and `other`, if they are copies of one game. Two ordinary games that
    /// have gone different ways are both kept, but a game by message has only one version.
    fn merge_copy_into(&self, listed: &mut ListedSave, other: &ListedSave) -> Option<()> {
        let mut by_length = [&*listed, other];
        by_length.sort_by_key(|save| Reverse(save.session.game().moves().len()));
        let [longer, shorter] = by_length;
        let is_copy = longer.session.tag().is_some()
            || longer.session.game().starts_with(shorter.session.game());
        if longer.session.id() != shorter.session.id() || !is_copy {
            return None;
        }
        let mut merged = longer.clone();
        if is_conflict_name(&longer.name.0) {
            // Some tools do not sync a file with such a name.
            let from = self.folder.path_of(&longer.name.0)?;
            self.change_if_free(&shorter.name, |path| fs::rename(from, path))?;
            merged.name = shorter.name.clone();
        } else {
            self.change_if_free(&shorter.name, disk::remove_if_present)?;
        }
        *listed = merged;
        Some(())
    }

    /// Runs `change` on the save called `name`. `None` if that fails, or a window holds the save.
    fn change_if_free(
        &self,
        name: &SaveName,
        change: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Option<()> {
        let path = self.folder.path_of(&name.0)?;
        let _lock = Lock::try_acquire(&path)?;
        change(&path).ok()
    }

    fn has_ended(&self, game: &ListedSave) -> bool {
        !game.session.saved_game().is_recorded && self.stats.has_game(game.session.id())
    }

    /// Reads the save called `name`, and gives it with its bytes. One that cannot be read gets a
    /// warning.
    fn read_save(&mut self, name: &SaveName) -> Option<(ListedSave, Vec<u8>)> {
        let path = self.folder.path_of(&name.0)?;
        let (bytes, saved_at) = match read_contents_and_time(&path) {
            Ok((bytes, _)) if format::is_blank(&bytes) => return None,
            Ok(read) => read,
            Err(error) if disk::is_not_found(&error) => return None,
            Err(error) => {
                self.warnings.push(StoreWarning::CannotRead(path, io_error_text(&error)));
                return None;
            }
        };
        match format::parse_session(&bytes, &name.0) {
            Ok(session) => {
                Some((ListedSave { name: name.clone(), session, saved_at, holder: None }, bytes))
            }
            Err(why) => {
                self.warnings.push(StoreWarning::UnreadableSave(path, why));
                None
            }
        }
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

/// Without the note a launch goes by the files' times, so a failure to write it does not matter.
fn write_latest_note(data_folder: &DataFolder, name: &SaveName) {
    if read_latest_note(data_folder).as_ref() != Some(name) {
        let _ = data_folder.write_file(LATEST, |path| disk::write_in_place(path, &name.0));
    }
}
