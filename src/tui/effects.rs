//! Doing the I/O that updates ask for.

use super::action::{Data, Effect};
use super::app::App;
use crate::disk::NO_HOME;
use crate::session::Session;
use crate::settings::{ConfigFile, Setting};
use crate::store::{NotSaving, Stats, Store};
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
    /// Held back until the next frame, so that a burst of keys costs one write.
    unsaved: Option<Session>,
    writes: Vec<Result<(), NotSaving>>,
}

impl<'a> Effects<'a> {
    pub fn new(store: &'a Store, config: Option<&'a ConfigFile>) -> Self {
        Self { store, config, unsaved: None, writes: vec![store.check()] }
    }

    pub fn perform(&mut self, app: &mut App) -> Option<Exit> {
        let mut exit = None;
        for effect in std::mem::take(&mut app.cx.effects) {
            match effect {
                Effect::Keep(session) => self.unsaved = Some(session),
                Effect::Record(record) => self.add(self.store.record(record), app),
                Effect::Practise(practice) => self.add(self.store.practise(&practice), app),
                Effect::KeepGuide(on) => self.writes.push(self.store.keep_guide(on)),
                Effect::SaveSetting(setting, value) => app.notify(self.save(setting, &value)),
                Effect::Fetch(data) => self.fetch(data, app),
                Effect::Suspend => exit = Some(Exit::Suspend),
                Effect::Quit => exit = Some(Exit::Quit),
            }
        }
        exit
    }

    /// Saves the game. It comes before each frame, so that what the player has seen is on disk.
    pub fn flush(&mut self, app: &mut App) {
        self.writes.extend(self.unsaved.take().map(|session| self.store.keep(&session)));
        if !self.writes.is_empty() {
            app.saved(self.writes.drain(..).find_map(Result::err).map(|error| error.to_string()));
        }
    }

    /// Takes note of an addition to one of the logs.
    fn add(&mut self, written: Result<(), NotSaving>, app: &mut App) {
        self.writes.push(written);
        app.cx.newcomer = app.cx.newcomer && self.store.is_newcomer();
    }

    fn save(&self, setting: Setting, value: &str) -> Phrase {
        let why = match self.config.map(|file| file.save(setting, value)) {
            Some(Ok(())) => return Tone::Good.of(words::settings::SAVED),
            Some(Err(error)) => error.problem.to_string(),
            None => NO_HOME.to_owned(),
        };
        Tone::Bad.of(words::settings::not_saved(why))
    }

    fn fetch(&self, data: Data, app: &mut App) {
        let mut stats = Stats::default();
        let notices;
        match data {
            Data::Progress => (stats.progress, notices) = self.store.progress(),
            Data::Stats => (stats, notices) = self.store.stats(),
        }
        app.fetched(data, stats);
        notices.into_iter().for_each(|notice| app.notify(Tone::Bad.of(notice)));
    }
}
