//! The logs, summed up. They are read once, and after that only what is appended is.

use std::collections::HashSet;

use super::log::{Change, Reader};
use super::{FRIENDS, HISTORY, NotSaving, PRACTICE, Store, Trouble, UNRECORDED, format};
use crate::disk;
use crate::progress::{FriendNames, PracticeLog, Progress, Stats};
use crate::session::{FinishedGame, RecordId};

#[derive(Debug, Default)]
pub struct Records {
    pub(super) store: Store,
    history_log: Reader,
    unrecorded_log: Reader,
    practice_log: Reader,
    friends_log: Reader,
    /// What could not be read in a sync tool's conflict files.
    pub(super) conflict_troubles: Vec<Trouble>,
    pub stats: Stats,
    pub(super) practice: PracticeLog,
    pub(super) friend_names: FriendNames,
    in_history: HashSet<RecordId>,
    /// The games that the history would not take. They count, and are yet to be moved there.
    pub(super) unrecorded: Vec<FinishedGame>,
}

impl Records {
    /// Reads the logs, and adds to them what only a sync tool's conflict files have.
    pub fn load(store: &Store) -> Self {
        let reader = |name: &str| Reader::new(store.path(name));
        let mut records = Self {
            store: store.clone(),
            history_log: reader(HISTORY),
            unrecorded_log: reader(UNRECORDED),
            practice_log: reader(PRACTICE),
            friends_log: reader(FRIENDS),
            ..Self::default()
        };
        records.read_on();
        records.merge_conflict_files();
        records
    }

    pub fn progress(&self) -> &Progress {
        self.practice.progress()
    }

    /// Adds what any window has appended. If a log was replaced, it starts again and returns true.
    pub(super) fn catch_up(&mut self) -> bool {
        let starts_again = self.read_on().contains(&Change::Replaced);
        if starts_again {
            *self = Self::load(&self.store);
        }
        starts_again
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        let logs = [&self.practice_log, &self.history_log, &self.unrecorded_log, &self.friends_log];
        let mut troubles: Vec<Trouble> = logs.into_iter().flat_map(Reader::troubles).collect();
        troubles.extend(self.conflict_troubles.iter().cloned());
        troubles
    }

    /// Writes `game` into the history, unless it is there.
    pub(super) fn add_to_history(&mut self, game: &FinishedGame) -> Result<(), NotSaving> {
        if !self.in_history.contains(&game.id) {
            self.store.append_game(HISTORY, game)?;
            self.in_history.insert(game.id);
        }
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
            self.store.write(UNRECORDED, disk::remove_if_present)?;
        }
        self.unrecorded.clear();
        Ok(())
    }

    fn read_on(&mut self) -> [Change; 4] {
        let history = self.history_log.read_on(|line, place| {
            let game = format::read_finished(line, place)?;
            self.in_history.insert(game.id);
            self.stats.add(game);
            Ok(())
        });
        let unrecorded = self.unrecorded_log.read_on(|line, place| {
            let game = format::read_finished(line, place)?;
            self.unrecorded.push(game.clone());
            self.stats.add(game);
            Ok(())
        });
        let practice = self.practice_log.read_on(|line, place| {
            self.practice.add(format::read_practice(line, place)?);
            Ok(())
        });
        let friends = self.friends_log.read_on(|line, _| {
            self.friend_names.add(format::read_naming(line)?);
            Ok(())
        });
        [history, unrecorded, practice, friends]
    }
}
