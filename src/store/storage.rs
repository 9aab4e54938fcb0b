//! One window's dealings with the data folder: what it has read, what it has yet to write,
//! and the save that it holds. Writes wait for `write_queued`, so that a burst of keys costs one, and
//! whatever fails waits for the next.

use jiff::Timestamp;

use super::log::LogChange;
use super::saves::{Save, Saves};
use super::{
    DataFolder, FRIENDS, Holder, ListedSave, Logs, PRACTICE, SaveError, SaveName, StoreWarning,
    UNRECORDED, format,
};
use crate::disk::Lock;
use crate::game::FriendId;
use crate::progress::{FriendNameRecord, Practice, PracticeRecord, Progress, Stats};
use crate::session::{FinishedGame, RecordId, Session};
use crate::text::name::PlayerName;

#[derive(Debug, Default)]
pub struct Storage {
    pub folder: DataFolder,
    logs: Logs,
    /// The save of the game on the board.
    save: Option<Save>,
    /// The game on the board, while it is ahead of its save.
    unsaved_game: Option<Session>,
    /// The saves to remove. That of a finished game stays until the game is in a log.
    saves_to_remove: Vec<Save>,
    unwritten_games: Vec<FinishedGame>,
    unwritten_practice: Vec<PracticeRecord>,
    unwritten_names: Vec<FriendNameRecord>,
    /// The saves that could not be read, since `take_new_warnings` was last called.
    save_warnings: Vec<StoreWarning>,
    told_warnings: Vec<StoreWarning>,
}

impl Storage {
    pub fn new(data_folder: DataFolder) -> Self {
        let logs = Logs::load(&data_folder);
        Self { folder: data_folder, logs, ..Self::default() }
    }

    /// The games in the logs, with those that are yet to be written there.
    pub fn stats(&self) -> &Stats {
        &self.logs.stats
    }

    pub fn progress(&self) -> &Progress {
        self.logs.progress()
    }

    /// Takes in what any window has written since the logs were last read.
    pub fn read_new_records(&mut self) {
        let change = self.logs.read_new_records();
        if change == LogChange::Replaced {
            for game in &self.unwritten_games {
                self.logs.stats.add(game.clone());
            }
            for practised in &self.unwritten_practice {
                self.logs.practice.add(practised.clone());
            }
            for naming in &self.unwritten_names {
                self.logs.stats.friends.add_name(naming.clone());
            }
        }
    }

    /// What could not be read. Each warning is given once.
    pub fn take_new_warnings(&mut self) -> Vec<StoreWarning> {
        let mut found = self.logs.warnings();
        found.append(&mut self.save_warnings);
        let mut new = Vec::new();
        for warning in found {
            if !self.told_warnings.contains(&warning) {
                self.told_warnings.push(warning.clone());
                new.push(warning);
            }
        }
        new
    }

    pub fn record_game(&mut self, game: FinishedGame) {
        self.logs.stats.add(game.clone());
        self.unwritten_games.push(game);
    }

    pub fn record_practice(&mut self, practice: Practice, now: Timestamp) {
        let time = self.logs.practice.time_for_new_record(now);
        let practised = PracticeRecord { id: RecordId::fresh(), time, practice };
        self.logs.practice.add(practised.clone());
        self.unwritten_practice.push(practised);
    }

    pub fn record_friend_name(&mut self, friend: FriendId, name: PlayerName, now: Timestamp) {
        let naming = FriendNameRecord {
            friend,
            name,
            time: self.stats().friends.next_name_time(friend, now),
        };
        self.logs.stats.friends.add_name(naming.clone());
        self.unwritten_names.push(naming);
    }

    /// Brings the save of the game on the board up to date. It has one only while in progress.
    pub fn queue_save(&mut self, session: &Session) {
        if !session.is_in_progress() {
            self.queue_save_removal();
            return;
        }
        // An undo takes back the end of a game, whose save may still be waiting to be removed.
        if self.save.is_none()
            && let Some(index) =
                self.saves_to_remove.iter().position(|save| save.id == session.id())
        {
            self.save = Some(self.saves_to_remove.remove(index));
        }
        self.unsaved_game = Some(session.clone());
    }

    /// Lets go of the save of the game on the board if someone else has changed it, and says so.
    pub fn release_save_if_changed(&mut self) -> bool {
        let is_changed = self.save.take_if(|save| save.has_changed_on_disk(&self.folder)).is_some();
        if is_changed {
            self.save_warnings.push(StoreWarning::ChangedElsewhere);
        }
        is_changed
    }

    /// Lets go of the save of the game on the board, which stays on the disk.
    pub fn release_save(&mut self) {
        self.save = None;
    }

    /// Removes the save of the game on the board.
    pub fn queue_save_removal(&mut self) {
        self.unsaved_game = None;
        self.saves_to_remove.extend(self.save.take());
    }

    /// Whether the game on the board has moves that are not on the disk.
    pub fn has_unsaved_moves(&self) -> bool {
        self.unsaved_game.is_some()
    }

    pub fn is_holding(&self, name: &SaveName) -> bool {
        self.save.as_ref().is_some_and(|save| save.name == *name)
    }

    /// The latest unfinished game that no window holds.
    pub fn find_latest_save(&mut self) -> Option<ListedSave> {
        self.saves().open_latest().map(|(game, _save)| game)
    }

    /// The latest unfinished game that no window holds. Its save becomes that of the game on the board.
    pub fn open_latest_save(&mut self) -> Option<Session> {
        let (game, save) = self.saves().open_latest()?;
        self.save = Some(save);
        Some(game.session)
    }

    /// Makes `name` the save of the game on the board. The one before it stays on the disk. `None`
    /// if the game is gone, or another window holds it.
    pub fn open_save(&mut self, name: &SaveName) -> Option<Session> {
        let (game, save) = self.saves().open(name)?;
        self.save = Some(save);
        Some(game.session)
    }

    /// Removes a save other than the board's, and gives its game. `None` if it is gone,
    /// or another window holds it.
    pub fn discard_save(&mut self, name: &SaveName) -> Option<Session> {
        let (game, save) = self.saves().open(name)?;
        self.saves_to_remove.push(save);
        Some(game.session)
    }

    /// Every unfinished game with the window that holds it, the latest first. Stale locks are removed.
    pub fn tidy_and_list_saves(&mut self) -> Vec<ListedSave> {
        let mut games = self.saves().list();
        games.retain(|game| !self.is_being_removed(game));
        let Some(folder) = &self.folder.folder else { return games };
        Lock::remove_stale_locks(folder);
        for game in &mut games {
            if self.is_holding(&game.name) {
                game.holder = Some(Holder::ThisWindow);
            } else if Lock::is_held(&folder.join(&game.name.0)) {
                game.holder = Some(Holder::AnotherWindow);
            }
        }
        games
    }

    /// The unfinished games by message. It passes over a save that cannot be read.
    pub fn list_games_by_message(&self) -> Vec<ListedSave> {
        let mut games =
            Saves { folder: &self.folder, stats: self.stats(), warnings: &mut Vec::new() }.list();
        games.retain(|game| game.session.tag().is_some() && !self.is_being_removed(game));
        games
    }

    fn is_being_removed(&self, game: &ListedSave) -> bool {
        self.saves_to_remove.iter().any(|save| save.name == game.name)
    }

    /// Writes all that waits, and gives the first reason why something still does.
    pub fn write_queued(&mut self) -> Result<(), SaveError> {
        // A game is recorded before its save is removed, so that no crash in between loses it.
        let games = self.write_games();
        let save = self.write_save();
        let ended = self.remove_ended_saves();
        let practice = self.write_practice();
        let names = self.write_names();
        games.and(save).and(ended).and(practice).and(names)
    }

    fn saves(&mut self) -> Saves<'_> {
        Saves { folder: &self.folder, stats: &self.logs.stats, warnings: &mut self.save_warnings }
    }

    /// Writes the finished games that are queued into the history. If that fails, they go into a
    /// file of their own, or else stay queued.
    fn write_games(&mut self) -> Result<(), SaveError> {
        if self.unwritten_games.is_empty() && self.logs.unrecorded.is_empty() {
            return Ok(());
        }
        // Another window may have recorded one of them.
        self.read_new_records();
        let mut recorded = self.logs.move_unrecorded_games();
        for game in std::mem::take(&mut self.unwritten_games) {
            if recorded.is_ok() {
                recorded = self.logs.add_to_history(&game);
            }
            if recorded.is_err() {
                let set_aside =
                    self.folder.append_line(UNRECORDED, format::finished_game_to_line(&game));
                if set_aside.is_err() {
                    self.unwritten_games.push(game);
                }
            }
        }
        self.read_new_records();
        recorded
    }

    fn write_save(&mut self) -> Result<(), SaveError> {
        let Some(session) = &self.unsaved_game else { return Ok(()) };
        let save = match &mut self.save {
            Some(save) => save,
            None => self.save.insert(Save::create(&self.folder, session)?),
        };
        save.write(&self.folder, session)?;
        self.unsaved_game = None;
        Ok(())
    }

    /// Removes the saves that are queued for that. One stays queued while its game is not in a log
    /// yet, or if removing it fails.
    fn remove_ended_saves(&mut self) -> Result<(), SaveError> {
        let mut result = Ok(());
        for save in std::mem::take(&mut self.saves_to_remove) {
            let is_unrecorded = self.unwritten_games.iter().any(|game| game.id == save.id);
            if is_unrecorded {
                self.saves_to_remove.push(save);
            } else if let Err(error) = save.remove(&self.folder) {
                result = Err(error);
                self.saves_to_remove.push(save);
            }
        }
        result
    }

    fn write_practice(&mut self) -> Result<(), SaveError> {
        while let Some(practice) = self.unwritten_practice.first() {
            self.folder.append_line(PRACTICE, format::practice_to_line(practice))?;
            self.unwritten_practice.remove(0);
        }
        Ok(())
    }

    fn write_names(&mut self) -> Result<(), SaveError> {
        while let Some(naming) = self.unwritten_names.first() {
            self.folder.append_line(FRIENDS, format::friend_name_to_line(naming))?;
            self.unwritten_names.remove(0);
        }
        Ok(())
    }
}
