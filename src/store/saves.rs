//! Unfinished games. Each has a file of its own, which the copy that plays it keeps locked.

use std::fs::{self, File};
use std::io::{self, Read};
use std::time::SystemTime;

use super::{HISTORY, NotSaving, Store, Trouble, format};
use crate::disk::{self, Hold};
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
    _lock: File,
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
        let (game, file) =
            self.open_save(name, troubles).filter(|(game, _)| game.holder.is_none())?;
        let save = Save { id: game.session.id(), name: name.clone(), _lock: file };
        Some((game, save))
    }

    /// Every unfinished game, the latest first.
    pub fn unfinished(&self, troubles: &mut Vec<Trouble>) -> Vec<Unfinished> {
        self.save_names()
            .iter()
            .filter_map(|name| Some(self.open_save(name, troubles)?.0))
            .collect()
    }

    /// Writes `session` into its `save`, or into a new one.
    pub(super) fn keep(&self, session: &Session, save: &mut Option<Save>) -> Result<(), NotSaving> {
        let id = session.id();
        let name = save.as_ref().map_or(SaveName(format!("game-{id}.json")), |it| it.name.clone());
        let file = self.write(&name.0, |path| {
            disk::replace(path, format::write_session(session)?.as_bytes())
        })?;
        self.note_latest(&name);
        *save = Some(Save { id, name, _lock: file });
        Ok(())
    }

    pub(super) fn discard(&self, save: &Save) -> Result<(), NotSaving> {
        self.write(&save.name.0, disk::remove)
    }

    /// The game, and its file, which is locked unless another holds it.
    fn open_save(
        &self,
        name: &SaveName,
        troubles: &mut Vec<Trouble>,
    ) -> Option<(Unfinished, File)> {
        let (path, mut bytes, mut held) = (self.path(&name.0).ok()?, Vec::new(), false);
        let opened = disk::open(&path).and_then(|file| {
            held = disk::hold(&file, &path) == Hold::Theirs;
            (&file).take(1 << 20).read_to_end(&mut bytes)?;
            Ok((file.metadata()?.modified()?, file))
        });
        let trouble = match opened.map(|opened| (opened, format::read_session(&bytes, &name.0))) {
            Ok(((saved, file), Ok(session))) => {
                // A copy was killed, or could not remove it, after recording the game.
                if !session.is_recorded() && self.has_record(HISTORY, session.id(), RECENT) {
                    let _: io::Result<()> = disk::remove(&path);
                    return None;
                }
                return Some((
                    Unfinished {
                        name: name.clone(),
                        session,
                        saved,
                        holder: held.then_some(Holder::AnotherCopy),
                    },
                    file,
                ));
            }
            Ok(_) if format::is_blank(&bytes) => return None,
            Ok((_, Err(why))) => Trouble::Kept(path, why),
            // Windows lets nobody read a file that is locked.
            Err(error) if held || disk::is_absent(&error) => return None,
            Err(error) => Trouble::Unopened(path, error),
        };
        troubles.push(trouble);
        None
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
            let _ = self.write(LATEST, |path| {
                disk::check_writable(path).and_then(|()| fs::write(path, &name.0))
            });
        }
    }
}
