//! The logs, summed up. They are read once, and after that only what is appended is.

use std::collections::HashSet;

use super::log::{LogChange, LogReader};
use super::{DataFolder, FRIENDS, HISTORY, PRACTICE, SaveError, StoreWarning, UNRECORDED, format};
use crate::disk;
use crate::progress::{PracticeLog, Progress, Stats};
use crate::session::{FinishedGame, RecordId};

#[derive(Debug, Default)]
pub struct Logs {
    pub(super) folder: DataFolder,
    history_log: LogReader,
    unrecorded_log: LogReader,
    practice_log: LogReader,
    friends_log: LogReader,
    /// What could not be read in a sync tool's conflict files.
    pub(super) conflict_warnings: Vec<StoreWarning>,
    pub stats: Stats,
    pub(super) practice: PracticeLog,
    in_history: HashSet<RecordId>,
    /// The games that the history would not take. They count, and are yet to be moved there.
    pub(super) unrecorded: Vec<FinishedGame>,
}

impl Logs {
    /// Reads the logs, and adds to them what only a sync tool's conflict files have.
    pub fn load(data_folder: &DataFolder) -> Self {
        let reader = |name: &str| LogReader::new(data_folder.path_of(name));
        let mut logs = Self {
            folder: data_folder.clone(),
            history_log: reader(HISTORY),
            unrecorded_log: reader(UNRECORDED),
            practice_log: reader(PRACTICE),
            friends_log: reader(FRIENDS),
            ..Self::default()
        };
        logs.read_each_log();
        logs.merge_conflict_files();
        logs
    }

    pub fn progress(&self) -> &Progress {
        self.practice.progress()
    }

    /// Adds what any window has appended, and gives the greatest change to any log. If one was
    /// replaced, all are read again from their start.
    pub(super) fn read_new_records(&mut self) -> LogChange {
        let change = self.read_each_log().into_iter().max().unwrap_or(LogChange::None);
        if change == LogChange::Replaced {
            *self = Self::load(&self.folder);
        }
        change
    }

    pub fn warnings(&self) -> Vec<StoreWarning> {
        let logs = [&self.practice_log, &self.history_log, &self.unrecorded_log, &self.friends_log];
        let mut warnings: Vec<StoreWarning> =
            logs.into_iter().flat_map(LogReader::warnings).collect();
        warnings.extend(self.conflict_warnings.iter().cloned());
        warnings
    }

    /// Writes `game` into the history, unless it is there.
    pub(super) fn add_to_history(&mut self, game: &FinishedGame) -> Result<(), SaveError> {
        if !self.in_history.contains(&game.id) {
            self.folder.append_line(HISTORY, format::finished_game_to_line(game))?;
            self.in_history.insert(game.id);
        }
        Ok(())
    }

    /// Moves the games that the history once refused into it, and removes the file in which they
    /// waited.
    pub(super) fn move_unrecorded_games(&mut self) -> Result<(), SaveError> {
        if self.unrecorded.is_empty() {
            return Ok(());
        }
        for game in self.unrecorded.clone() {
            self.add_to_history(&game)?;
        }
        // A line that could not be read may still be of use to someone, so its file stays.
        if self.unrecorded_log.warnings().is_empty() {
            self.folder.write_file(UNRECORDED, disk::remove_if_present)?;
        }
        self.unrecorded.clear();
        Ok(())
    }

    /// Counts the records that were added to each log, and says how each log has changed.
    fn read_each_log(&mut self) -> [LogChange; 4] {
        let history = self.history_log.read_new_records(|line, place| {
            let game = format::parse_finished_game(line, place)?;
            self.in_history.insert(game.id);
            self.stats.add(game);
            Ok(())
        });
        let unrecorded = self.unrecorded_log.read_new_records(|line, place| {
            let game = format::parse_finished_game(line, place)?;
            self.unrecorded.push(game.clone());
            self.stats.add(game);
            Ok(())
        });
        let practice = self.practice_log.read_new_records(|line, place| {
            self.practice.add(format::parse_practice(line, place)?);
            Ok(())
        });
        let friends = self.friends_log.read_new_records(|line, _| {
            self.stats.friends.add_name(format::parse_friend_name(line)?);
            Ok(())
        });
        [history, unrecorded, practice, friends]
    }
}
