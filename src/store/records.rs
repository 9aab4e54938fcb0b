//! The three logs, summed up. They are read once, and after that only what is appended is.

use std::collections::HashSet;

use super::log::{Change, Reader};
use super::{HISTORY, NotSaving, PRACTICE, Store, Trouble, UNRECORDED, format};
use crate::disk;
use crate::progress::{Progress, Stats};
use crate::session::{Finished, RecordId};

#[derive(Debug, Default)]
pub struct Records {
    store: Store,
    history_log: Reader,
    unrecorded_log: Reader,
    practice_log: Reader,
    pub stats: Stats,
    pub progress: Progress,
    in_history: HashSet<RecordId>,
    /// The games that the history would not take. They count, and are yet to be moved there.
    pub(super) unrecorded: Vec<Finished>,
}

impl Records {
    pub fn read(store: &Store) -> Self {
        let mut records = Self {
            store: store.clone(),
            history_log: Reader::new(store.path(HISTORY)),
            unrecorded_log: Reader::new(store.path(UNRECORDED)),
            practice_log: Reader::new(store.path(PRACTICE)),
            ..Self::default()
        };
        records.read_on();
        records
    }

    /// Adds what any window has appended, or starts again if a log was replaced.
    pub(super) fn catch_up(&mut self) -> Change {
        let changes = self.read_on();
        if changes.contains(&Change::Replaced) {
            *self = Self::read(&self.store);
            Change::Replaced
        } else if changes.contains(&Change::Appended) {
            Change::Appended
        } else {
            Change::None
        }
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        let logs = [&self.practice_log, &self.history_log, &self.unrecorded_log];
        logs.into_iter().flat_map(Reader::troubles).collect()
    }

    /// Writes `game` into the history, unless it is there.
    pub(super) fn add_to_history(&mut self, game: &Finished) -> Result<(), NotSaving> {
        if game.id.is_some_and(|id| self.in_history.contains(&id)) {
            return Ok(());
        }
        self.store.append_game(HISTORY, game)?;
        self.in_history.extend(game.id);
        Ok(())
    }

    pub(super) fn move_unrecorded_games(&mut self) -> Result<(), NotSaving> {
        if self.unrecorded.is_empty() {
            return Ok(());
        }
        for game in self.unrecorded.clone() {
            self.add_to_history(&game)?;
        }
        // A line that could not be read may still be of use to someone, so its file stays.
        if self.unrecorded_log.troubles().is_empty() {
            self.store.write(UNRECORDED, disk::remove)?;
        }
        self.unrecorded.clear();
        Ok(())
    }

    fn read_on(&mut self) -> [Change; 3] {
        let history = self.history_log.read_on(|line| {
            let game = format::read_finished(line)?;
            self.in_history.extend(game.id);
            self.stats.add(game);
            Ok(())
        });
        let unrecorded = self.unrecorded_log.read_on(|line| {
            let game = format::read_finished(line)?;
            self.unrecorded.push(game.clone());
            self.stats.add(game);
            Ok(())
        });
        let practice = self.practice_log.read_on(|line| {
            self.progress.add(&format::read(line)?);
            Ok(())
        });
        [history, unrecorded, practice]
    }
}
