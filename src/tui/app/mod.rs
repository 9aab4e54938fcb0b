//! The tabs, the stack of screens on each, and the way between them.

mod draw;
mod effects;
mod events;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use events::Errand;
use jiff::Timestamp;

use super::action::Action;
use super::context::{Context, Stored};
use super::current::CurrentGame;
use super::offer::Offer;
use super::pace::Pace;
use super::repeat::Guard;
use super::screens::games::GamesScreen;
use super::screens::help::Help;
use super::screens::ladder::LadderScreen;
use super::screens::lessons::LessonsScreen;
use super::screens::menu::Menu;
use super::screens::new_game::NewGame;
use super::screens::open_code::OpenCode;
use super::screens::play::PlayScreen;
use super::screens::puzzles::PuzzlesScreen;
use super::screens::review::ReviewScreen;
use super::screens::settings::SettingsScreen;
use super::screens::{Effect, Focus, Screen};
use super::stack::Stack;
use super::tab::Tab;
use crate::coach::puzzle::Request;
use crate::disk::shown;
use crate::game::Game;
use crate::session::Session;
use crate::settings::{Command, ConfigFile, Settings};
use crate::store::{Keeper, Unfinished};
use crate::words::{self, Phrase};

pub struct App {
    cx: Context,
    keeper: Keeper,
    config: Config,
    tab: Tab,
    stack: Stack,
    /// The other tabs that have been open, as they were left.
    left: HashMap<Tab, Stack>,
    /// Where Back leads from a tab other than Play.
    origin: Tab,
    first_puzzle: Request,
    /// Shown until the next key.
    notices: Vec<Phrase>,
    /// Why something is not written yet.
    not_saving: Option<String>,
    guard: Guard,
    errands: Vec<Errand>,
}

/// Where the settings came from.
pub struct Config {
    pub defaults: Settings,
    pub file: Option<ConfigFile>,
}

impl App {
    pub fn new(
        settings: Settings,
        config: Config,
        keeper: Keeper,
        session: Session,
        now: Timestamp,
    ) -> Self {
        let (guide, newcomer) = (keeper.store().has_guide(), keeper.store().is_newcomer());
        let (game, stored) = (CurrentGame::new(session), Stored { newcomer, ..Stored::default() });
        let mut app = Self {
            keeper,
            config,
            tab: Tab::Play,
            stack: Stack::new(Box::new(PlayScreen::new(&game.session))),
            left: HashMap::new(),
            origin: Tab::Play,
            first_puzzle: Request::Practice { level: None, seed: game.session.seed() },
            notices: Vec::new(),
            not_saving: None,
            guard: Guard::default(),
            errands: Vec::new(),
            cx: Context { settings, game, stored, guide, now, pace: Pace::default() },
        };
        // From a set position, the computer's first move may already have won.
        app.keep_game();
        app
    }

    /// A tab's screen is made when it is first opened, once its data has been read.
    fn screen_of(&self, tab: Tab) -> Box<dyn Screen> {
        let (cx, Config { defaults, file }) = (&self.cx, &self.config);
        match tab {
            Tab::Play => Box::new(PlayScreen::new(&cx.game.session)),
            Tab::Ladder => Box::new(LadderScreen::new(cx)),
            Tab::Puzzles => Box::new(PuzzlesScreen::new(self.first_puzzle, cx)),
            Tab::Lessons => {
                Box::new(LessonsScreen::new(&cx.stored.stats.progress, cx.game.session.seed()))
            }
            Tab::Games => Box::new(GamesScreen::default()),
            Tab::Settings => {
                let path = file.as_ref().map(|file| shown(file.path()));
                Box::new(SettingsScreen::new(defaults.clone(), path))
            }
        }
    }

    pub fn go(&mut self, tab: Tab) {
        self.notices.clear();
        self.stack.close_dialog();
        self.read_for(tab);
        if tab != self.tab {
            let stack = self.left.remove(&tab).unwrap_or_else(|| Stack::new(self.screen_of(tab)));
            self.left.insert(self.tab, std::mem::replace(&mut self.stack, stack));
        }
        (self.tab, self.origin) = (tab, Tab::Play);
    }

    /// The lesson with this `number`, else their list.
    pub fn open_lesson(&mut self, number: Option<usize>) {
        self.go(Tab::Lessons);
        number.into_iter().for_each(|number| _ = self.on_screen(&Action::Pick(number - 1)));
    }

    pub fn open_puzzle(&mut self, request: Request) {
        self.first_puzzle = request;
        self.go(Tab::Puzzles);
    }

    /// Reviews a game that came as a code.
    pub fn open_shared(&mut self, tab: Tab, game: Game) {
        self.go(tab);
        if tab == Tab::Play {
            // The review uses the words that the lessons have taught. Games has read them.
            self.read_for(Tab::Lessons);
        }
        self.stack.close_all();
        self.stack.open(Box::new(ReviewScreen::shared(game)));
    }

    /// Lets the first screen offer `saved` in place of the new game.
    pub fn mention(&mut self, saved: Unfinished) {
        self.cx.game.waiting = Some(saved);
    }

    pub fn notify(&mut self, notice: Phrase) {
        self.notices.push(notice);
    }

    /// Whether clicks are ours, and not the terminal's to select text with.
    pub(super) fn wants_mouse(&self) -> bool {
        self.cx.settings.mouse && self.focus() != Focus::Selection
    }

    /// False if the action does nothing here.
    fn update(&mut self, action: &Action) -> bool {
        use Command::{First, Last, Left, NextTab, PreviousTab, Quit, Right};
        self.notices.clear();
        if let (Tab::Play, Action::Command(Command::Hint | Command::Review)) = (self.tab, action) {
            // They use the words that the lessons have taught, which a launch does not read.
            self.read_for(Tab::Lessons);
        }
        match action {
            Action::Suspend => self.errands.push(Errand::Suspend),
            Action::Command(Quit) => self.errands.push(Errand::Quit),
            Action::Command(NextTab) => self.go(self.tab.next()),
            Action::Command(PreviousTab) => self.go(self.tab.previous()),
            Action::Go(tab) if *tab != self.tab || self.stack.has_dialog() => self.go(*tab),
            Action::ScrollTo(line) => self.stack.top_mut().scroll = *line,
            Action::Command(Left | Right | First | Last) | Action::Digit(_) | Action::Nothing => {
                return self.on_screen(action);
            }
            _ => {
                self.stack.top_mut().scroll = 0;
                return self.on_screen(action);
            }
        }
        true
    }

    fn on_screen(&mut self, action: &Action) -> bool {
        match self.stack.top_mut().screen.update(action, &self.cx) {
            Some(effects) => effects.into_iter().for_each(|effect| self.perform(effect)),
            None => return self.anywhere(action),
        }
        true
    }

    /// The actions that mean the same on every screen that has no use of its own for them.
    fn anywhere(&mut self, action: &Action) -> bool {
        match action {
            Action::Menu => self.open_menu(),
            Action::Command(Command::Back) if self.is_home() => self.open_menu(),
            Action::Command(Command::Back) => self.close(),
            Action::Command(Command::Help) => self.stack.open(Box::new(Help)),
            Action::Command(Command::OpenCode) => self.stack.open(Box::<OpenCode>::default()),
            Action::Command(Command::NewGame) => {
                let (game, settings) = (&self.cx.game, &self.cx.settings);
                let dialog = NewGame::new(game.afresh(settings), game.session.is_in_progress());
                self.stack.open(Box::new(dialog));
            }
            Action::Command(command) => {
                match Tab::all().find(|tab| tab.shortcut() == Some(*command)) {
                    Some(tab) => self.visit(tab),
                    None => return false,
                }
            }
            // A click on the open tab leads back to its own screen.
            Action::Go(_) => self.stack.close_all(),
            Action::Paste(text) => match Game::from_code(text) {
                Ok(game) => self.perform(Effect::Review(game)),
                Err(why) => self.perform(Effect::warn(words::share::refusal(&why))),
            },
            _ => return false,
        }
        true
    }

    /// Goes to `tab`, so that Back returns here.
    fn visit(&mut self, tab: Tab) {
        let origin = if tab == self.tab { self.origin } else { self.tab };
        self.go(tab);
        self.origin = origin;
        self.stack.top_mut().screen.reopen();
    }

    fn open_menu(&mut self) {
        self.stack.close_dialog();
        self.stack.open(Box::new(Menu::new(self.offers(), self.tab)));
    }

    /// Takes away whatever is on top.
    fn close(&mut self) {
        if !self.stack.close() {
            self.go(self.origin);
        }
    }

    /// Whether the game is on show, with nothing to go back from.
    fn is_home(&self) -> bool {
        self.tab == Tab::Play && self.stack.is_bare()
    }

    fn focus(&self) -> Focus {
        self.stack.top().screen.focus()
    }

    /// What the keys do now.
    fn offers(&self) -> Vec<Offer> {
        self.stack.top().screen.offers(&self.cx)
    }
}
