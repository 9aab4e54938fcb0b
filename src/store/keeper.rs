//! One window's dealings with the data folder: what it has read, what it has yet to write,
//! and the save that it holds. Writes wait for `flush`, so that a burst of keys costs one, and
//! whatever fails waits for the next.

use jiff::Timestamp;

use super::saves::{Save, Saves};
use super::{GUIDE, Holder, NotSaving, Records, SaveName, Store, Trouble, UNRECORDED, Unfinished};
use crate::game::FriendId;
use crate::progress::{FriendNameRecord, FriendNames, Practice, PracticeRecord, Progress, Stats};
use crate::session::{FinishedGame, RecordId, Session};
use crate::text::name::PlayerName;

#[derive(Debug, Default)]
pub struct Keeper {
    pub store: Store,
    records: Records,
    /// The save of the game on the board.
    save: Option<Save>,
    /// The game on the board, while it is ahead of its save.
    unsaved: Option<Session>,
    /// The saves to remove. That of a finished game stays until the game is in a log.
    ended: Vec<Save>,
    unwritten_games: Vec<FinishedGame>,
    unwritten_practice: Vec<PracticeRecord>,
    unwritten_names: Vec<FriendNameRecord>,
    unwritten_guide: Option<bool>,
    /// The saves that could not be read, since `take_troubles` was last called.
    save_troubles: Vec<Trouble>,
    told_troubles: Vec<Trouble>,
}

impl Keeper {
    pub fn new(store: Store) -> Self {
        let records = Records::load(&store);
        Self { store, records, ..Self::default() }
    }

    /// The games in the logs, with those that are yet to be written there.
    pub fn stats(&self) -> &Stats {
        &self.records.stats
    }

    pub fn progress(&self) -> &Progress {
        self.records.progress()
    }

    pub fn friend_names(&self) -> &FriendNames {
        &self.records.friend_names
    }

    /// Takes in what any window has written since the logs were last read.
    pub fn catch_up(&mut self) {
        let has_started_again = self.records.catch_up();
        if has_started_again {
            for game in &self.unwritten_games {
                self.records.stats.add(game.clone());
            }
            for practised in &self.unwritten_practice {
                self.records.practice.add(practised.clone());
            }
            for naming in &self.unwritten_names {
                self.records.friend_names.add(naming.clone());
            }
        }
    }

    /// What could not be read. Each trouble is given once.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        let mut found = self.records.troubles();
        found.append(&mut self.save_troubles);
        let mut new = Vec::new();
        for trouble in found {
            if !self.told_troubles.contains(&trouble) {
                self.told_troubles.push(trouble.clone());
                new.push(trouble);
            }
        }
        new
    }

    pub fn record(&mut self, game: FinishedGame) {
        self.records.stats.add(game.clone());
        self.unwritten_games.push(game);
    }

    pub fn practise(&mut self, practice: Practice, now: Timestamp) {
        let time = self.records.practice.time_for_new_record(now);
        let practised = PracticeRecord { id: RecordId::fresh(), time, practice };
        self.records.practice.add(practised.clone());
        self.unwritten_practice.push(practised);
    }

    pub fn name_friend(&mut self, friend: FriendId, name: PlayerName, now: Timestamp) {
        let naming =
            FriendNameRecord { friend, name, time: self.friend_names().next_time(friend, now) };
        self.records.friend_names.add(naming.clone());
        self.unwritten_names.push(naming);
    }

    pub fn keep_guide(&mut self, on: bool) {
        self.unwritten_guide = Some(on);
    }

    /// Brings the save of the game on the board up to date. It has one only while in progress.
    pub fn keep(&mut self, session: &Session) {
        if !session.is_in_progress() {
            self.give_up();
            return;
        }
        // An undo takes back the end of a game, whose save may still be waiting to be removed.
        if self.save.is_none()
            && let Some(index) = self.ended.iter().position(|save| save.id == session.id())
        {
            self.save = Some(self.ended.remove(index));
        }
        self.unsaved = Some(session.clone());
    }

    /// Lets go of the save of the game on the board, if someone else has changed it. True if so.
    pub fn leave_changed_save(&mut self) -> bool {
        let was_changed = self.save.take_if(|save| save.was_changed(&self.store)).is_some();
        if was_changed {
            self.save_troubles.push(Trouble::ChangedElsewhere);
        }
        was_changed
    }

    /// The game in the board's save, if someone else has changed that file.
    pub fn reload_changed_save(&mut self) -> Option<Session> {
        let name = self.save.take_if(|save| save.was_changed(&self.store))?.name;
        self.take_up(&name)
    }

    /// This can happen again, and is told each time.
    pub fn report_game_moved_elsewhere(&mut self) {
        self.told_troubles.retain(|told| *told != Trouble::MovedElsewhere);
        self.save_troubles.push(Trouble::MovedElsewhere);
    }

    /// Lets go of the save of the game on the board, which stays on the disk.
    pub fn put_aside(&mut self) {
        self.save = None;
    }

    /// Removes the save of the game on the board.
    pub fn give_up(&mut self) {
        self.unsaved = None;
        self.ended.extend(self.save.take());
    }

    /// Whether the game on the board has moves that are not on the disk.
    pub fn is_behind(&self) -> bool {
        self.unsaved.is_some()
    }

    pub fn holds(&self, name: &SaveName) -> bool {
        self.save.as_ref().is_some_and(|save| save.name == *name)
    }

    /// The latest unfinished game that no window holds.
    pub fn latest(&mut self) -> Option<Unfinished> {
        self.saves().take_latest().map(|(game, _save)| game)
    }

    /// As `latest`, and its save becomes that of the game on the board.
    pub fn take_up_latest(&mut self) -> Option<Session> {
        let (game, save) = self.saves().take_latest()?;
        self.save = Some(save);
        Some(game.session)
    }

    /// Makes `name` the save of the game on the board. The one before it stays on the disk. `None`
    /// if the game is gone, or another window holds it.
    pub fn take_up(&mut self, name: &SaveName) -> Option<Session> {
        let (game, save) = self.saves().take(name)?;
        self.save = Some(save);
        Some(game.session)
    }

    /// Removes a save other than the board's, and gives the id of its game. `None` if it is gone,
    /// or another window holds it.
    pub fn discard(&mut self, name: &SaveName) -> Option<RecordId> {
        let (game, save) = self.saves().take(name)?;
        self.ended.push(save);
        Some(game.session.id())
    }

    /// Every unfinished game, the latest first. Stale locks and the saves of ended games are removed.
    pub fn tidy_and_list_saves(&mut self) -> Vec<Unfinished> {
        let mut games = self.saves().list();
        games.retain(|game| self.ended.iter().all(|save| save.name != game.name));
        for game in &mut games {
            if self.holds(&game.name) {
                game.holder = Some(Holder::ThisWindow);
            }
        }
        games
    }

    /// Writes all that waits, and gives the first reason why something still does.
    pub fn flush(&mut self) -> Result<(), NotSaving> {
        // A game is recorded before its save is removed, so that no crash in between loses it.
        let games = self.write_games();
        let save = self.write_save();
        let ended = self.remove_ended_saves();
        let practice = self.write_practice();
        let names = self.write_names();
        let guide = self.write_guide();
        games.and(save).and(ended).and(practice).and(names).and(guide)
    }

    fn saves(&mut self) -> Saves<'_> {
        Saves { store: &self.store, stats: &self.records.stats, troubles: &mut self.save_troubles }
    }

    fn write_games(&mut self) -> Result<(), NotSaving> {
        if self.unwritten_games.is_empty() && self.records.unrecorded.is_empty() {
            return Ok(());
        }
        // Another window may have recorded one of them.
        self.catch_up();
        let mut recorded = self.records.move_unrecorded_games();
        for game in std::mem::take(&mut self.unwritten_games) {
            if recorded.is_ok() {
                recorded = self.records.add_to_history(&game);
            }
            if recorded.is_err() {
                let set_aside = self.store.append_game(UNRECORDED, &game);
                if set_aside.is_err() {
                    self.unwritten_games.push(game);
                }
            }
        }
        self.catch_up();
        recorded
    }

    fn write_save(&mut self) -> Result<(), NotSaving> {
        let Some(session) = &self.unsaved else { return Ok(()) };
        let save = match &mut self.save {
            Some(save) => save,
            None => self.save.insert(Save::new(&self.store, session.id())?),
        };
        save.write(&self.store, session)?;
        self.unsaved = None;
        Ok(())
    }

    fn remove_ended_saves(&mut self) -> Result<(), NotSaving> {
        let mut result = Ok(());
        for save in std::mem::take(&mut self.ended) {
            let is_unrecorded = self.unwritten_games.iter().any(|game| game.id == save.id);
            if is_unrecorded {
                self.ended.push(save);
            } else if let Err(error) = save.remove(&self.store) {
                result = Err(error);
                self.ended.push(save);
            }
        }
        result
    }

    fn write_practice(&mut self) -> Result<(), NotSaving> {
        while let Some(practice) = self.unwritten_practice.first() {
            self.store.append_practice(practice)?;
            self.unwritten_practice.remove(0);
        }
        Ok(())
    }

    fn write_names(&mut self) -> Result<(), NotSaving> {
        while let Some(naming) = self.unwritten_names.first() {
            self.store.append_naming(naming)?;
            self.unwritten_names.remove(0);
        }
        Ok(())
    }

    fn write_guide(&mut self) -> Result<(), NotSaving> {
        if let Some(on) = self.unwritten_guide {
            self.store.keep_mark(GUIDE, on)?;
            self.unwritten_guide = None;
        }
        Ok(())
    }
}
