//! The three logs, summed up. They are read once, and after that only what is appended is.

use std::collections::HashSet;

use super::log::{Change, Reader};
use super::{HISTORY, NotSaving, PRACTICE, Store, Trouble, WAITING, format};
use crate::disk;
use crate::progress::{Progress, Stats};
use crate::session::{Finished, GameId};

#[derive(Debug)]
pub struct Records {
    store: Store,
    history_log: Reader,
    waiting_log: Reader,
    practice_log: Reader,
    pub stats: Stats,
    pub progress: Progress,
    in_history: HashSet<GameId>,
    /// The games in the waiting log, which count but are yet to be moved to the history.
    waiting: Vec<Finished>,
}

impl Records {
    pub fn read(store: &Store) -> Self {
        let mut records = Self {
            store: store.clone(),
            history_log: Reader::new(store.path(HISTORY)),
            waiting_log: Reader::new(store.path(WAITING)),
            practice_log: Reader::new(store.path(PRACTICE)),
            stats: Stats::default(),
            progress: Progress::default(),
            in_history: HashSet::new(),
            waiting: Vec::new(),
        };
        records.read_on();
        records
    }

    /// Adds what any copy has appended, or starts again if a log was replaced.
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

    /// All that could not be read.
    pub fn troubles(&self) -> Vec<Trouble> {
        let logs = [&self.practice_log, &self.history_log, &self.waiting_log];
        logs.into_iter().flat_map(Reader::troubles).collect()
    }

    pub(super) fn has_waiting_games(&self) -> bool {
        !self.waiting.is_empty()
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

    /// Writes a game that the history refused into the waiting log.
    pub(super) fn add_to_waiting(&self, game: &Finished) -> Result<(), NotSaving> {
        self.store.append_game(WAITING, game)
    }

    /// Moves the games that wait into the history.
    pub(super) fn record_waiting_games(&mut self) -> Result<(), NotSaving> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        for game in self.waiting.clone() {
            self.add_to_history(&game)?;
        }
        // A line that could not be read may still be of use to someone, so its file stays.
        if self.waiting_log.troubles().is_empty() {
            self.store.write(WAITING, disk::remove)?;
        }
        self.waiting.clear();
        Ok(())
    }

    fn read_on(&mut self) -> [Change; 3] {
        let history = self.history_log.read_on(|line| {
            let game = format::read_finished(line)?;
            self.in_history.extend(game.id);
            self.stats.add(game);
            Ok(())
        });
        let waiting = self.waiting_log.read_on(|line| {
            let game = format::read_finished(line)?;
            self.waiting.push(game.clone());
            self.stats.add(game);
            Ok(())
        });
        let practice = self.practice_log.read_on(|line| {
            self.progress.add(&format::read(line)?);
            Ok(())
        });
        [history, waiting, practice]
    }
}
