//! Doing the I/O that updates ask for.

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

use super::action::{Data, Effect};
use super::app::App;
use crate::coach::progress::Practice;
use crate::disk::NO_HOME;
use crate::session::Session;
use crate::settings::{ConfigFile, Value};
use crate::store::{Finished, NotSaving, Save, SaveName, Store, Unfinished};
use crate::words::{self, Phrase, Tone};

/// What an effect asks of the loop itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Suspend,
    Quit,
}

pub struct Effects<'a> {
    store: &'a Store,
    config: Option<&'a ConfigFile>,
    /// The save of the game on the board.
    save: Option<Save>,
    /// Held back until the next frame, so that a burst of keys costs one write.
    unsaved: Option<Session>,
    writes: Vec<Result<(), NotSaving>>,
    /// What the logs would not take, which still counts until quitting.
    unlogged: (Vec<Finished>, Vec<Practice>),
}

impl<'a> Effects<'a> {
    pub fn new(store: &'a Store, config: Option<&'a ConfigFile>, save: Option<Save>) -> Self {
        Self {
            store,
            config,
            save,
            unsaved: None,
            writes: vec![store.check()],
            unlogged: Default::default(),
        }
    }

    /// Reads the little that the first screen needs.
    pub(super) fn begin(&self, app: &mut App) {
        (app.cx.newcomer, app.cx.guide) = (self.store.is_newcomer(), self.store.has_guide());
    }

    pub(super) fn perform(&mut self, app: &mut App) -> Option<Exit> {
        let mut exit = None;
        for effect in std::mem::take(&mut app.cx.effects) {
            match effect {
                Effect::Keep(session) => {
                    if self.unsaved.as_ref().is_some_and(|it| it.id() != session.id()) {
                        self.keep();
                    }
                    self.unsaved = Some(session);
                }
                Effect::GiveUp => {
                    self.unsaved = None;
                    self.writes.extend(self.save.take().map(|save| self.store.discard(save)));
                }
                Effect::Continue(name) => self.take_up(&name, app),
                Effect::Discard(name) => {
                    let taken = self.take(&name, app);
                    self.writes.extend(taken.map(|(_, save)| self.store.discard(save)));
                }
                Effect::KeepGuide(on) => self.writes.push(self.store.keep_guide(on)),
                Effect::Record(id, record) => {
                    let written = self.store.record(id, &record);
                    if written.is_err() {
                        // The game keeps its save, to be finished and counted in a later launch.
                        self.save = None;
                        self.unlogged.0.push(Finished { at: app.cx.now, record });
                    }
                    self.add(written, app);
                }
                Effect::Practise(practice) => {
                    let written = self.store.practise(&practice);
                    self.unlogged.1.extend(written.is_err().then_some(practice));
                    self.add(written, app);
                }
                Effect::SaveSetting(value) => app.notify(self.save_setting(&value)),
                Effect::Copy(text) => {
                    _ = execute!(std::io::stdout(), CopyToClipboard::to_clipboard_from(text))
                }
                Effect::Fetch(data) => self.fetch(data, app),
                Effect::Suspend => exit = Some(Exit::Suspend),
                Effect::Quit => exit = Some(Exit::Quit),
            }
        }
        exit
    }

    /// Saves the game. It comes before each frame, so that what the player has seen is on disk.
    pub(super) fn flush(&mut self, app: &mut App) {
        self.keep();
        if !self.writes.is_empty() {
            app.saved(self.writes.drain(..).find_map(Result::err).map(|error| error.to_string()));
        }
    }

    fn keep(&mut self) {
        self.writes.extend(self.unsaved.take().map(|it| self.store.keep(&it, &mut self.save)));
    }

    fn take(&self, name: &SaveName, app: &mut App) -> Option<(Unfinished, Save)> {
        let taken = self.store.take(name, &mut Vec::new());
        if taken.is_none() {
            app.cx.warn(words::saved::NOT_FREE);
        }
        taken
    }

    fn take_up(&mut self, name: &SaveName, app: &mut App) {
        // The game on the board must not be left behind with moves that are not on the disk.
        self.unsaved = Some(app.play.session.clone());
        self.keep();
        if self.writes.last().is_some_and(Result::is_err) && app.play.session.is_in_progress() {
            return app.cx.warn(words::saved::WOULD_BE_LOST);
        }
        if let Some((Unfinished { session, .. }, save)) = self.take(name, app) {
            // Saving it again makes it the latest.
            (self.save, self.unsaved) = (Some(save), Some(session.clone()));
            app.resume(session);
        }
    }

    /// Takes note of an addition to one of the logs.
    fn add(&mut self, written: Result<(), NotSaving>, app: &mut App) {
        self.writes.push(written);
        app.cx.newcomer = app.cx.newcomer && self.store.is_newcomer();
    }

    fn save_setting(&self, value: &Value) -> Phrase {
        let why = match self.config.map(|file| file.save(value)) {
            Some(Ok(())) => return Tone::Good.of(words::settings::SAVED),
            Some(Err(error)) => error.problem.to_string(),
            None => NO_HOME.to_owned(),
        };
        Tone::Bad.of(words::settings::not_saved(why))
    }

    fn fetch(&mut self, data: Data, app: &mut App) {
        self.flush(app);
        let (cx, mut troubles) = (&mut app.cx, Vec::new());
        let (games, practice) = self.unlogged.clone();
        match data {
            Data::Progress => cx.stats.progress = self.store.progress(&mut troubles),
            Data::Stats => {
                cx.stats = self.store.stats(&mut troubles);
                games.into_iter().for_each(|game| cx.stats.add(game));
            }
            Data::Unfinished => cx.unfinished = self.store.unfinished(&mut troubles),
        }
        if data != Data::Unfinished {
            practice.into_iter().for_each(|it| cx.stats.progress.add(it));
        }
        troubles.iter().for_each(|trouble| cx.warn(trouble));
        app.fetched();
    }
}
