//! The whole interface's state: the game, and the stack of screens over it.

use std::mem::discriminant;

use super::action::{Action, Effect, Page};
use super::context::{Context, Message};
use super::screen::confirm::Confirm;
use super::screen::game::GameScreen;
use super::screen::history::History;
use super::screen::lessons::Lessons;
use super::screen::menu::Menu;
use super::screen::practice::PracticeScreen;
use super::screen::review::ReviewScreen;
use super::screen::settings::SettingsScreen;
use super::screen::{Screen, Step};
use crate::coach::progress::Progress;
use crate::session::Session;
use crate::settings::{Command, Settings};
use crate::store::Stats;

#[derive(Debug)]
pub struct App {
    pub(super) cx: Context,
    pub(super) game: GameScreen,
    stack: Vec<Screen>,
    /// How far the text that does not fit has been scrolled.
    pub(super) scroll: usize,
}

impl App {
    pub fn new(
        settings: Settings,
        defaults: Settings,
        config_path: Option<String>,
        session: Session,
    ) -> Self {
        let mut cx = Context {
            settings,
            defaults,
            config_path,
            progress: Progress::default(),
            seed: session.seed(),
            notices: Vec::new(),
            not_saving: None,
            effects: Vec::new(),
        };
        let mut game = GameScreen::new(session);
        // From a set position, the computer's first move may already have won.
        game.settle(&mut cx);
        Self { cx, game, stack: Vec::new(), scroll: 0 }
    }

    pub fn resume(&mut self, saved: Session) {
        self.game.resume(saved);
        self.notify(Message::good("Resumed your game."));
    }

    pub fn notify(&mut self, notice: Message) {
        self.cx.notices.push(notice);
    }

    pub fn open(&mut self, page: Page) {
        self.cx.effects.push(Effect::Fetch(page));
    }

    /// Shows `page`, now that its data is here. Only `Page::Stats` needs more than the progress.
    pub(super) fn show(&mut self, page: Page, stats: Stats) {
        // What could not be saved still counts until quitting.
        if self.cx.not_saving.is_none() {
            self.cx.progress = stats.progress.clone();
        }
        let screen = match page {
            Page::Puzzle(request) => {
                Screen::Practice(PracticeScreen::puzzle(request, &mut self.cx))
            }
            Page::Lessons => Screen::Lessons(Lessons::new(&self.cx.progress)),
            Page::Stats => Screen::Stats(Box::new(History { row: 0, stats })),
        };
        self.push(screen);
    }

    /// Takes note of how saving went. The reason is given once; the header keeps saying it.
    pub(super) fn saved(&mut self, trouble: Option<String>) {
        if trouble != self.cx.not_saving {
            self.cx.notices.extend(trouble.clone().map(Message::bad));
            self.cx.not_saving = trouble;
        }
    }

    pub(super) fn top(&self) -> Option<&Screen> {
        self.stack.last()
    }

    pub(super) fn update(&mut self, action: &Action) {
        use Command::{First, Last, Left, Right};
        self.cx.notices.clear();
        match action {
            Action::ScrollTo(line) => return self.scroll = *line,
            Action::Suspend => return self.cx.effects.push(Effect::Suspend),
            Action::Command(Command::Quit) => return self.cx.effects.push(Effect::Quit),
            Action::Command(Left | Right | First | Last) | Action::Digit(_) => {}
            _ => self.scroll = 0,
        }
        let step = match self.stack.last_mut() {
            Some(screen) => screen.update(action, &mut self.cx),
            None => self.game.update(action, &mut self.cx),
        };
        match step {
            Step::Stay => {}
            Step::Pass => self.anywhere(action),
            Step::Close => drop(self.stack.pop()),
            Step::Run(command) => {
                self.stack.clear();
                self.update(&Action::Command(command));
            }
            Step::Open(page) => self.open(page),
            Step::Lesson(index) => {
                if let Some(Screen::Lessons(list)) =
                    self.stack.iter_mut().rfind(|it| matches!(it, Screen::Lessons(_)))
                {
                    list.row = index;
                }
                if let Some(lesson) = PracticeScreen::lesson(index, &mut self.cx) {
                    self.push(Screen::Practice(lesson));
                }
            }
            Step::Review(record) => {
                ReviewScreen::new(record).into_iter().for_each(|it| self.push(Screen::Review(it)))
            }
            Step::Propose(plan) if self.game.session.is_in_progress() => {
                self.push(Screen::Confirm(Confirm { row: 0, plan }));
            }
            Step::Propose(plan) | Step::Start(plan) => {
                self.stack.clear();
                self.game.start(plan, &mut self.cx);
            }
            Step::Changed(setting) => self.game.adopt(setting, &mut self.cx),
        }
    }

    /// The actions that mean the same on every screen.
    fn anywhere(&mut self, action: &Action) {
        match action {
            Action::Command(Command::Back) if self.stack.is_empty() => {
                self.push(Screen::Menu(Menu { row: 0, new_game: self.cx.settings.setup() }));
            }
            Action::Command(Command::Back) => drop(self.stack.pop()),
            Action::Command(Command::Help) => self.push(Screen::Help),
            Action::Command(Command::Settings) => {
                self.push(Screen::Settings(SettingsScreen::default()))
            }
            Action::Command(Command::Puzzles) => {
                self.open(Page::Puzzle(PracticeScreen::next_request(&self.cx)))
            }
            Action::Paste(_) => self.cx.warn("Pasted text is ignored here."),
            _ => {}
        }
    }

    /// Opens `screen`. The menu has done its job by then, and no kind of screen is open twice.
    fn push(&mut self, screen: Screen) {
        self.stack.retain(|open| {
            !matches!(open, Screen::Menu(_)) && discriminant(open) != discriminant(&screen)
        });
        self.stack.push(screen);
    }
}
