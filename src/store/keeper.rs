//! What one running copy has to write, and the save that it holds. Writes wait for `flush`, so
//! that a burst of keys costs one, and whatever fails waits for the next.

use super::{Holder, NotSaving, Save, SaveName, Store, Trouble, Unfinished};
use crate::progress::{Practice, Progress, Stats};
use crate::session::{Finished, Session};

#[derive(Debug)]
pub struct Keeper {
    store: Store,
    /// The save of the game on the board.
    save: Option<Save>,
    /// That game, while it is ahead of its save.
    unsaved: Option<Session>,
    records: Vec<Finished>,
    /// Whether an earlier launch may have left games for the history.
    inherited: bool,
    /// The saves of games that are over. Each stays until its game is in the history.
    ended: Vec<Save>,
    practice: Vec<Practice>,
    guide: Option<bool>,
}

impl Keeper {
    pub fn new(store: Store) -> Self {
        let (records, ended, practice) = Default::default();
        Self {
            store,
            save: None,
            unsaved: None,
            records,
            inherited: true,
            ended,
            practice,
            guide: None,
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Brings the save of the game on the board up to date. It has one only while in progress.
    pub fn keep(&mut self, session: &Session) {
        if !session.is_in_progress() {
            return self.give_up();
        }
        // An undo takes back the end of a game.
        let is_own = |save: &mut Save| save.id() == session.id();
        self.save = self.save.take().or_else(|| self.ended.extract_if(.., is_own).next());
        self.unsaved = Some(session.clone());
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

    /// Whether `name` is the save of the game on the board.
    pub fn holds(&self, name: &SaveName) -> bool {
        self.save.as_ref().is_some_and(|save| save.name() == name)
    }

    /// Makes `save` that of the game on the board. The one before it stays on the disk.
    pub fn hold(&mut self, save: Save) {
        self.save = Some(save);
    }

    pub fn discard(&mut self, save: Save) {
        self.ended.push(save);
    }

    pub fn record(&mut self, game: Finished) {
        self.records.push(game);
    }

    pub fn practise(&mut self, practice: Practice) {
        self.practice.push(practice);
    }

    pub fn keep_guide(&mut self, on: bool) {
        self.guide = Some(on);
    }

    /// Writes all that waits, and gives the first reason why something still does.
    pub fn flush(&mut self) -> Result<(), NotSaving> {
        let (store, mut failure) = (&self.store, None);
        let mut fails = |written: Result<(), NotSaving>| {
            written.map_err(|error| _ = failure.get_or_insert(error)).is_err()
        };
        self.inherited = self.inherited && fails(store.record_waiting());
        self.records.retain(|game| fails(store.record(game)));
        self.unsaved.take_if(|session| !fails(store.keep(session, &mut self.save)));
        let is_unrecorded =
            |save: &Save| self.records.iter().any(|game| game.id == Some(save.id()));
        self.ended.retain(|save| is_unrecorded(save) || fails(store.discard(save)));
        // Their order counts, so none is written past one that fails.
        let written = self.practice.iter().take_while(|it| !fails(store.practise(it))).count();
        self.practice.drain(..written);
        self.guide.take_if(|on| !fails(store.keep_guide(*on)));
        failure.map_or(Ok(()), Err)
    }

    /// What is stored, and what waits to be.
    pub fn progress(&self, troubles: &mut Vec<Trouble>) -> Progress {
        let mut progress = self.store.progress(troubles);
        self.practice.iter().for_each(|practice| progress.add(practice.clone()));
        progress
    }

    /// What is stored, and what waits to be.
    pub fn stats(&self, troubles: &mut Vec<Trouble>) -> Stats {
        let mut stats = self.store.stats(troubles);
        self.records.iter().for_each(|game| stats.add(game.clone()));
        self.practice.iter().for_each(|practice| stats.progress.add(practice.clone()));
        stats
    }

    /// Every unfinished game, the latest first.
    pub fn unfinished(&self, troubles: &mut Vec<Trouble>) -> Vec<Unfinished> {
        let mut games = self.store.unfinished(troubles);
        games.retain(|game| self.ended.iter().all(|save| *save.name() != game.name));
        for game in games.iter_mut().filter(|game| self.holds(&game.name)) {
            game.holder = Some(Holder::ThisCopy);
        }
        games
    }
}
