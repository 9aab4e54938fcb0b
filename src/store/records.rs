//! The logs, summed up. They are read once, and after that only what is appended is.

use std::collections::HashSet;

use super::log::{Change, Reader};
use super::{
    FRIENDS, HISTORY, NotSaving, PRACTICE, Store, Trouble, UNRECORDED, format, is_conflict,
};
use crate::disk;
use crate::progress::{FriendNames, PracticeLog, Progress, Stats};
use crate::session::{Finished, RecordId};

#[derive(Debug, Default)]
pub struct Records {
    store: Store,
    history_log: Reader,
    unrecorded_log: Reader,
    /// A sync tool's duplicates of those two. They count, and are never written.
    other_game_logs: Vec<Reader>,
    /// The practice log, and then a sync tool's duplicates of it.
    practice_logs: Vec<Reader>,
    /// The same for the friends' names.
    friend_logs: Vec<Reader>,
    pub stats: Stats,
    pub(super) friend_names: FriendNames,
    pub(super) practice: PracticeLog,
    in_history: HashSet<RecordId>,
    /// The games that the history would not take. They count, and are yet to be moved there.
    pub(super) unrecorded: Vec<Finished>,
}

impl Records {
    pub fn read(store: &Store) -> Self {
        let reader = |name: &str| Reader::new(store.path(name));
        let mut records = Self {
            store: store.clone(),
            history_log: reader(HISTORY),
            unrecorded_log: reader(UNRECORDED),
            practice_logs: vec![reader(PRACTICE)],
            friend_logs: vec![reader(FRIENDS)],
            ..Self::default()
        };
        for (log, name) in store.duplicates().into_iter().filter(|(_, name)| is_conflict(name)) {
            match log {
                PRACTICE => records.practice_logs.push(reader(&name)),
                FRIENDS => records.friend_logs.push(reader(&name)),
                _ => records.other_game_logs.push(reader(&name)),
            }
        }
        records.read_on();
        records
    }

    pub fn progress(&self) -> &Progress {
        self.practice.progress()
    }

    /// Adds what any window has appended. If a log was replaced, it starts again and returns true.
    pub(super) fn catch_up(&mut self) -> bool {
        let starts_again = self.read_on().contains(&Change::Replaced);
        if starts_again {
            *self = Self::read(&self.store);
        }
        starts_again
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        let game_logs = [&self.history_log, &self.unrecorded_log];
        let logs = self.practice_logs.iter().chain(game_logs).chain(&self.other_game_logs);
        logs.chain(&self.friend_logs).flat_map(Reader::troubles).collect()
    }

    /// Writes `game` into the history, unless it is there.
    pub(super) fn add_to_history(&mut self, game: &Finished) -> Result<(), NotSaving> {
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
            self.store.write(UNRECORDED, disk::remove)?;
        }
        self.unrecorded.clear();
        Ok(())
    }

    fn read_on(&mut self) -> Vec<Change> {
        let mut changes = Vec::new();
        changes.push(self.history_log.read_on(|line, stand_in| {
            let game = format::read_finished(line, stand_in)?;
            self.in_history.insert(game.id);
            self.stats.add(game);
            Ok(())
        }));
        changes.push(self.unrecorded_log.read_on(|line, stand_in| {
            let game = format::read_finished(line, stand_in)?;
            self.unrecorded.push(game.clone());
            self.stats.add(game);
            Ok(())
        }));
        for log in &mut self.other_game_logs {
            changes.push(log.read_on(|line, stand_in| {
                self.stats.add(format::read_finished(line, stand_in)?);
                Ok(())
            }));
        }
        for log in &mut self.practice_logs {
            changes.push(log.read_on(|line, stand_in| {
                self.practice.add(format::read_practice(line, stand_in)?);
                Ok(())
            }));
        }
        for log in &mut self.friend_logs {
            changes.push(log.read_on(|line, _| {
                self.friend_names.add(format::read_naming(line)?);
                Ok(())
            }));
        }
        changes
    }
}
