//! Doing what the screens ask for, and the reading and writing that goes with it.

use super::{App, Errand};
use crate::disk::NO_HOME;
use crate::progress::Ladder;
use crate::session::{Plan, Purpose, Session};
use crate::settings::Value;
use crate::store::{NotSaving, Save, SaveName};
use crate::tui::current::CurrentGame;
use crate::tui::screens::Effect;
use crate::tui::screens::new_game::NewGame;
use crate::tui::screens::share::Share;
use crate::tui::stack::Stack;
use crate::tui::tab::Tab;
use crate::words::{self, Tone, saved};

impl App {
    pub(super) fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Say(notice) => self.notify(notice),
            Effect::Animate(pace) if self.cx.settings.animations => self.cx.pace = pace,
            Effect::Animate(_) => {}
            Effect::Open(screen) => self.stack.open(screen),
            Effect::Close => self.close(),
            Effect::Run(action) => _ = self.update(&action),
            Effect::Update(session) => {
                self.cx.game.session = session;
                self.keep_game();
            }
            Effect::Propose(plan) if self.cx.game.session.is_in_progress() => {
                self.stack.open(Box::new(NewGame::asking(plan)));
            }
            Effect::Propose(plan) | Effect::Start(plan) => {
                self.go(Tab::Play);
                self.start(plan);
            }
            Effect::Continue(name) => self.take_up(&name),
            Effect::Discard(name) => self.discard(&name),
            Effect::Practise(practice) => {
                self.cx.stored.stats.progress.add(practice.clone());
                self.keeper.practise(practice);
            }
            Effect::ShowGuide(on) => {
                self.cx.guide = on;
                self.keeper.keep_guide(on);
            }
            Effect::Set(value) => self.set(value),
            Effect::Review(game) if self.tab == Tab::Play => self.open_shared(Tab::Play, game),
            Effect::Review(game) => self.open_shared(Tab::Games, game),
            Effect::Share(text) => {
                self.errands.push(Errand::Copy(text.clone()));
                self.stack.open(Box::new(Share::new(text)));
            }
        }
    }

    /// Writes what has changed. It comes before each frame, so that what the player has seen is on
    /// the disk. The reason for a failure is given once; the tab bar keeps saying it.
    pub fn save(&mut self) -> Result<(), NotSaving> {
        let saved = self.keeper.flush();
        let homeless = self.keeper.store().check().err();
        let trouble = saved.as_ref().err().or(homeless.as_ref()).map(NotSaving::to_string);
        if trouble != self.not_saving {
            self.notices.extend(trouble.iter().map(|text| Tone::Bad.of(text)));
            self.not_saving = trouble;
        }
        saved
    }

    /// Reads afresh what `tab` shows, because other copies add to it.
    pub(super) fn read_for(&mut self, tab: Tab) {
        let _ = self.save();
        let (stored, troubles) = (&mut self.cx.stored, &mut Vec::new());
        match tab {
            Tab::Play => stored.newcomer = stored.newcomer && self.keeper.store().is_newcomer(),
            Tab::Puzzles | Tab::Lessons => stored.stats.progress = self.keeper.progress(troubles),
            Tab::Ladder => stored.stats = self.keeper.stats(troubles),
            Tab::Games => {
                stored.stats = self.keeper.stats(troubles);
                stored.unfinished = self.keeper.unfinished(troubles);
            }
            Tab::Settings => {}
        }
        self.notices.extend(troubles.iter().map(|trouble| Tone::Bad.of(trouble)));
    }

    /// Puts a saved game on the board.
    pub fn resume(&mut self, session: Session, save: Save) {
        self.keeper.hold(save);
        self.cx.game = CurrentGame::new(session);
        self.renew(Tab::Play);
        self.notify(Tone::Good.of(saved::RESUMED));
    }

    /// Saves the game on the board, and records it if it has just ended.
    pub(super) fn keep_game(&mut self) {
        let CurrentGame { session, waiting, .. } = &mut self.cx.game;
        waiting.take_if(|_| session.is_touched());
        let finished = session.take_record(self.cx.now);
        self.keeper.keep(session);
        let Some(finished) = finished else { return };
        let climbs = Ladder::rung_of(&finished.record).is_some();
        self.keeper.record(finished);
        if climbs {
            self.read_for(Tab::Ladder);
        }
    }

    /// One glance at the guide puts a game's star out of reach.
    pub(super) fn note_guide(&mut self) {
        if self.tab == Tab::Play && self.cx.guide && self.cx.game.session.see_guide() {
            self.keep_game();
        }
    }

    /// Starts a game in place of the one on the board, which is given up.
    fn start(&mut self, plan: Plan) {
        self.keeper.give_up();
        self.cx.game.start(plan, &self.cx.settings);
        match plan.purpose {
            Purpose::Free(_) => {}
            Purpose::Lessons => self.perform(Effect::ShowGuide(true)),
            Purpose::Rung(rung) => {
                if self.cx.guide && self.cx.stored.stats.ladder.starts_unguided(rung) {
                    self.perform(Effect::ShowGuide(false));
                }
                self.renew(Tab::Ladder);
            }
        }
        self.keep_game();
        self.renew(Tab::Play);
    }

    /// Lets `tab` begin again with a new screen.
    fn renew(&mut self, tab: Tab) {
        self.left.remove(&tab);
        if tab == self.tab {
            self.stack = Stack::new(self.screen_of(tab));
        }
    }

    fn take_up(&mut self, name: &SaveName) {
        if self.keeper.holds(name) {
            self.go(Tab::Play);
            return self.stack.close_all();
        }
        // The game on the board must not be left behind with moves that are not on the disk.
        if self.save().is_err() && self.keeper.is_behind() {
            return self.perform(Effect::warn(saved::WOULD_BE_LOST));
        }
        match self.keeper.store().take(name, &mut Vec::new()) {
            Some((game, save)) => {
                self.go(Tab::Play);
                self.resume(game.session, save);
                // Saving it again makes it the latest.
                self.keep_game();
            }
            None => self.perform(Effect::warn(saved::NOT_FREE)),
        }
    }

    fn discard(&mut self, name: &SaveName) {
        self.cx.game.waiting.take_if(|game| game.name == *name);
        if self.keeper.holds(name) {
            self.start(self.cx.settings.setup().into());
        } else if let Some((_, save)) = self.keeper.store().take(name, &mut Vec::new()) {
            self.keeper.discard(save);
        } else {
            self.perform(Effect::warn(saved::NOT_FREE));
        }
        self.read_for(Tab::Games);
    }

    fn set(&mut self, value: Value) {
        let Ok(settings) = self.cx.settings.with([value.clone()]) else { return };
        self.cx.settings = settings;
        self.adopt(&value);
        self.notify(match self.config.file.as_ref().map(|file| file.save(&value)) {
            Some(Ok(())) => Tone::Good.of(words::settings::SAVED),
            Some(Err(error)) => Tone::Bad.of(words::settings::not_saved(error.problem)),
            None => Tone::Bad.of(words::settings::not_saved(NO_HOME)),
        });
    }

    /// Takes a changed setting into the game. Size, seat and opponent wait for the next free game,
    /// unless this is one in which nobody has moved.
    fn adopt(&mut self, value: &Value) {
        let game = &mut self.cx.game;
        match (value, &mut game.session.people) {
            (Value::PlayerName(name), Some(people)) => people.player = name.clone(),
            (Value::SecondName(name), Some(people)) => people.second = name.clone(),
            _ if value.setting().describes_game() => game.changed.push(value.setting()),
            _ => return,
        }
        let wanted = game.with_changes(game.session.setup(), &self.cx.settings);
        match (value.setting().describes_game(), game.takes_changes()) {
            (false, _) => self.keep_game(),
            (true, false) => self.notify(words::settings::FROM_NEXT_GAME.into()),
            (true, true) if wanted != game.session.setup() => self.start(wanted.into()),
            (true, true) => game.changed.clear(),
        }
    }
}
