//! Unfinished games. Each has a file of its own, and the copy that plays it holds its lock.

use std::fs;
use std::io::{self, Read};
use std::time::SystemTime;

use super::{HISTORY, NotSaving, Store, Trouble, format};
use crate::disk::{self, Lock};
use crate::session::{GameId, Session};

/// Names the save that was written last, so that a launch need not look at the others.
const LATEST: &str = "latest";
/// How much of the history's end is searched for a game that was recorded but not removed. One
/// that is further back resumes, and is still not recorded again.
const RECENT: u64 = 1 << 15;

/// The file name of a save: `game.json`, or `game-` and anything before `.json`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveName(String);

impl SaveName {
    fn new(name: &str) -> Option<Self> {
        let stem = name.strip_suffix(".json").filter(|stem| !stem.contains(['/', '\\']))?;
        (stem == "game" || stem.starts_with("game-")).then(|| Self(name.to_owned()))
    }
}

/// A game's save, which no other copy takes while this lives.
#[derive(Debug)]
pub struct Save {
    id: GameId,
    name: SaveName,
    lock: Lock,
}

/// A saved game as it was seen, without taking it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub name: SaveName,
    pub session: Session,
    pub saved: SystemTime,
    pub holder: Option<Holder>,
}

/// The running copy that plays a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    ThisCopy,
    AnotherCopy,
}

impl Save {
    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn name(&self) -> &SaveName {
        &self.name
    }
}

impl Store {
    /// Takes the latest unfinished game that no running copy holds.
    pub fn take_latest(&self, troubles: &mut Vec<Trouble>) -> Option<(Unfinished, Save)> {
        let noted =
            self.noted_latest().filter(|name| self.path(&name.0).is_ok_and(|it| it.exists()));
        noted.as_ref().and_then(|name| self.take(name, &mut Vec::new())).or_else(|| {
            let names = self.save_names();
            if noted.is_none() {
                names.first().into_iter().for_each(|name| self.note_latest(name));
            }
            names.iter().find_map(|name| self.take(name, troubles))
        })
    }

    /// `None` if the game is gone, or another copy holds it.
    pub fn take(&self, name: &SaveName, troubles: &mut Vec<Trouble>) -> Option<(Unfinished, Save)> {
        let lock = Lock::take(&self.path(&name.0).ok()?)?;
        let game = self.read_save(name, None, troubles)?;
        let save = Save { id: game.session.id(), name: name.clone(), lock };
        Some((game, save))
    }

    /// Every unfinished game, the latest first.
    pub(super) fn unfinished(&self, troubles: &mut Vec<Trouble>) -> Vec<Unfinished> {
        self.folder.iter().for_each(|folder| Lock::sweep(folder));
        let read = |name: &SaveName| {
            let held = Lock::is_taken(&self.path(&name.0).ok()?);
            self.read_save(name, held.then_some(Holder::AnotherCopy), troubles)
        };
        self.save_names().iter().filter_map(read).collect()
    }

    /// Writes `session` into its `save`, or into a new one.
    pub(super) fn keep(&self, session: &Session, save: &mut Option<Save>) -> Result<(), NotSaving> {
        let save = match save {
            Some(save) => save,
            None => {
                let (id, name) = (session.id(), SaveName(format!("game-{}.json", session.id())));
                save.insert(Save { id, lock: self.write(&name.0, Lock::wait)?, name })
            }
        };
        self.write(&save.name.0, |_| {
            save.lock.replace(format::write_session(session)?.as_bytes())
        })?;
        self.note_latest(&save.name);
        Ok(())
    }

    pub(super) fn discard(&self, save: &Save) -> Result<(), NotSaving> {
        self.write(&save.name.0, disk::remove)
    }

    fn read_save(
        &self,
        name: &SaveName,
        holder: Option<Holder>,
        troubles: &mut Vec<Trouble>,
    ) -> Option<Unfinished> {
        let (path, mut bytes) = (self.path(&name.0).ok()?, Vec::new());
        let saved = disk::open(&path).and_then(|file| {
            (&file).take(1 << 20).read_to_end(&mut bytes)?;
            file.metadata()?.modified()
        });
        troubles.push(match (saved, format::read_session(&bytes, &name.0)) {
            // A copy was killed, or could not remove it, after recording the game.
            (Ok(_), Ok(session)) if holder.is_none() && self.has_outlived_its_record(&session) => {
                let _: io::Result<()> = disk::remove(&path);
                return None;
            }
            (Ok(saved), Ok(session)) => {
                return Some(Unfinished { name: name.clone(), session, saved, holder });
            }
            (Ok(_), Err(_)) if format::is_blank(&bytes) => return None,
            (Ok(_), Err(why)) => Trouble::Kept(path, why),
            (Err(error), _) if disk::is_absent(&error) => return None,
            (Err(error), _) => Trouble::Unopened(path, error),
        });
        None
    }

    fn has_outlived_its_record(&self, session: &Session) -> bool {
        !session.is_recorded() && self.has_record(HISTORY, session.id(), RECENT)
    }

    /// The latest first.
    fn save_names(&self) -> Vec<SaveName> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let dated = |entry: fs::DirEntry| {
            let name = SaveName::new(entry.file_name().to_str()?)?;
            Some((entry.metadata().and_then(|it| it.modified()).ok(), name))
        };
        let mut names: Vec<_> = entries.filter_map(dated).collect();
        names.sort_unstable_by(|(a, first), (b, second)| {
            b.cmp(a).then_with(|| first.0.cmp(&second.0))
        });
        names.into_iter().map(|(_, name)| name).collect()
    }

    fn noted_latest(&self) -> Option<SaveName> {
        let file = disk::open(&self.path(LATEST).ok()?).ok()?;
        SaveName::new(io::read_to_string(file.take(256)).ok()?.trim())
    }

    /// It only saves time, so a failure does not matter.
    fn note_latest(&self, name: &SaveName) {
        if self.noted_latest().as_ref() != Some(name) {
            let _ = self.write(LATEST, |path| disk::write(path, &name.0));
        }
    }
}
