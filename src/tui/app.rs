//! The whole interface's state: a screen on each tab, and what lies over them.

use super::action::{Action, Effect};
use super::context::Context;
use super::screen::confirm::{Confirm, Question};
use super::screen::games::GamesScreen;
use super::screen::help::Help;
use super::screen::ladder::LadderScreen;
use super::screen::lessons::LessonsScreen;
use super::screen::menu::Menu;
use super::screen::play::PlayScreen;
use super::screen::puzzles::PuzzlesScreen;
use super::screen::review::ReviewScreen;
use super::screen::settings::SettingsScreen;
use super::screen::{Offer, Screen, Step};
use super::tab::Tab;
use crate::coach::puzzle::Request;
use crate::session::{Purpose, Session};
use crate::settings::{Command, Settings};
use crate::store::Unfinished;
use crate::words::{self, Phrase, Tone};

/// What can lie over any tab. One replaces another.
#[derive(Debug)]
pub enum Overlay {
    Menu(Menu),
    Confirm(Confirm),
    Help(Help),
}

/// What a tab keeps beside its screen.
#[derive(Debug, Default)]
struct Page {
    /// It covers the screen that it was opened from.
    review: Option<ReviewScreen>,
    scroll: usize,
}

#[derive(Debug)]
pub struct App {
    pub(super) cx: Context,
    pub(super) tab: Tab,
    /// Where Back leads from a tab other than Play.
    origin: Tab,
    pub(super) play: PlayScreen,
    // These three open where the stored data says, so they wait for it.
    pub(super) ladder: Option<LadderScreen>,
    pub(super) puzzles: Option<PuzzlesScreen>,
    pub(super) lessons: Option<LessonsScreen>,
    pub(super) games: GamesScreen,
    pub(super) settings: SettingsScreen,
    pages: [Page; Tab::ALL.len()],
    /// With how far its text is scrolled.
    overlay: Option<(Overlay, usize)>,
    /// The puzzle that the command line asked for.
    request: Option<Request>,
}

impl App {
    pub fn new(
        settings: Settings,
        defaults: Settings,
        config_path: Option<String>,
        session: Session,
    ) -> Self {
        let mut cx = Context::new(settings, defaults, config_path, session.seed());
        let mut play = PlayScreen::new(session);
        // From a set position, the computer's first move may already have won.
        play.settle(&mut cx);
        Self {
            cx,
            tab: Tab::Play,
            origin: Tab::Play,
            play,
            ladder: None,
            puzzles: None,
            lessons: None,
            games: GamesScreen::default(),
            settings: SettingsScreen::default(),
            pages: Default::default(),
            overlay: None,
            request: None,
        }
    }

    pub fn resume(&mut self, saved: Session) {
        self.go_home();
        self.play.resume(saved);
        self.notify(Tone::Good.of(words::saved::RESUMED));
    }

    /// Lets the first screen offer `saved` in place of the new game.
    pub fn mention(&mut self, saved: Unfinished) {
        self.play.waiting = Some(saved);
    }

    pub fn notify(&mut self, notice: Phrase) {
        self.cx.notices.push(notice);
    }

    pub fn go(&mut self, tab: Tab) {
        (self.tab, self.origin, self.overlay) = (tab, Tab::Play, None);
        self.cx.effects.extend(tab.needs().iter().copied().map(Effect::Fetch));
    }

    pub fn open_puzzle(&mut self, request: Request) {
        self.request = Some(request);
        self.go(Tab::Puzzles);
    }

    /// Opens the tab that waited for its data.
    pub(super) fn fetched(&mut self) {
        let cx = &self.cx;
        match self.tab {
            Tab::Ladder if self.ladder.is_none() => {
                self.ladder = Some(LadderScreen::new(&cx.stats))
            }
            Tab::Lessons if self.lessons.is_none() => {
                self.lessons = Some(LessonsScreen::new(&cx.stats.progress));
            }
            Tab::Puzzles if self.puzzles.is_none() => {
                self.puzzles = Some(PuzzlesScreen::new(self.request.take(), cx));
            }
            _ => {}
        }
    }

    /// Takes note of how saving went. The reason is given once; the tab bar keeps saying it.
    pub(super) fn saved(&mut self, trouble: Option<String>) {
        if trouble != self.cx.not_saving {
            self.cx.notices.extend(trouble.clone().map(|text| Tone::Bad.of(text)));
            self.cx.not_saving = trouble;
        }
    }

    pub(super) fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref().map(|(overlay, _)| overlay)
    }

    pub(super) fn review(&self) -> Option<&ReviewScreen> {
        self.pages[self.tab as usize].review.as_ref()
    }

    /// How far the text that does not fit has been scrolled.
    pub(super) fn scroll(&self) -> usize {
        self.overlay.as_ref().map_or(self.pages[self.tab as usize].scroll, |(_, scroll)| *scroll)
    }

    /// Whether the game is on show, with nothing to go back from.
    pub(super) fn is_home(&self) -> bool {
        self.tab == Tab::Play && self.review().is_none() && self.overlay.is_none()
    }

    /// Whether keys type into a text field.
    pub(super) fn is_typing(&self) -> bool {
        self.tab == Tab::Settings && self.overlay.is_none() && self.settings.field.is_some()
    }

    /// What the keys do now.
    pub(super) fn offers(&self) -> Vec<Offer> {
        self.top().map(|screen| screen.offers(&self.cx)).unwrap_or_default()
    }

    /// The screen that gets the keys.
    pub(super) fn top(&self) -> Option<&dyn Screen> {
        Some(match (self.overlay(), self.review(), self.tab) {
            (Some(Overlay::Menu(screen)), ..) => screen,
            (Some(Overlay::Confirm(screen)), ..) => screen,
            (Some(Overlay::Help(screen)), ..) => screen,
            (None, Some(review), _) => review,
            (.., Tab::Play) => &self.play,
            (.., Tab::Ladder) => self.ladder.as_ref()?,
            (.., Tab::Puzzles) => self.puzzles.as_ref()?,
            (.., Tab::Lessons) => self.lessons.as_ref()?,
            (.., Tab::Games) => &self.games,
            (.., Tab::Settings) => &self.settings,
        })
    }

    /// Hands `action` to the same screen as `top`.
    fn offer(&mut self, action: &Action) -> Option<Step> {
        let screen: &mut dyn Screen =
            match (&mut self.overlay, &mut self.pages[self.tab as usize].review, self.tab) {
                (Some((Overlay::Menu(screen), _)), ..) => screen,
                (Some((Overlay::Confirm(screen), _)), ..) => screen,
                (Some((Overlay::Help(screen), _)), ..) => screen,
                (None, Some(review), _) => review,
                (.., Tab::Play) => &mut self.play,
                (.., Tab::Ladder) => self.ladder.as_mut()?,
                (.., Tab::Puzzles) => self.puzzles.as_mut()?,
                (.., Tab::Lessons) => self.lessons.as_mut()?,
                (.., Tab::Games) => &mut self.games,
                (.., Tab::Settings) => &mut self.settings,
            };
        Some(screen.update(action, &mut self.cx))
    }

    pub(super) fn update(&mut self, action: &Action) {
        use Command::{First, Last, Left, NextTab, PreviousTab, Quit, Right};
        self.cx.notices.clear();
        match action {
            Action::Suspend => return self.cx.effects.push(Effect::Suspend),
            Action::Command(Quit) => return self.cx.effects.push(Effect::Quit),
            Action::Command(NextTab) => return self.go(self.tab.next()),
            Action::Command(PreviousTab) => return self.go(self.tab.previous()),
            Action::Go(tab) if *tab != self.tab || self.overlay.is_some() => return self.go(*tab),
            Action::ScrollTo(line) => return self.scroll_to(*line),
            Action::Command(Left | Right | First | Last) | Action::Digit(_) => {}
            _ => self.scroll_to(0),
        }
        match self.offer(action).unwrap_or(Step::Pass) {
            Step::Stay => {}
            Step::Pass => self.anywhere(action),
            Step::Close => self.close(),
            Step::Run(action) => {
                self.close();
                self.update(&action);
            }
            Step::Review(record) => self.page().review = Some(ReviewScreen::new(record)),
            Step::Propose(plan) if self.play.session.is_in_progress() => {
                self.cover(Overlay::Confirm(Confirm { row: 0, question: Question::GiveUp(plan) }));
            }
            Step::Propose(plan) | Step::Start(plan) => {
                self.go_home();
                self.play.start(plan, &mut self.cx);
                if let (Some(ladder), Purpose::Rung(rung)) = (&mut self.ladder, plan.purpose) {
                    ladder.rung = rung;
                }
            }
            Step::Continue(game) if game.session.id() == self.play.session.id() => self.go_home(),
            Step::Continue(game) => self.cx.effects.push(Effect::Continue(game.name)),
            Step::Ask(question) => self.cover(Overlay::Confirm(Confirm { row: 0, question })),
            Step::Discard(game) => {
                match game.session.id() == self.play.session.id() {
                    true => self.play.start(self.cx.settings.setup().into(), &mut self.cx),
                    false => self.cx.effects.push(Effect::Discard(game.name.clone())),
                }
                self.play.waiting.take_if(|it| it.name == game.name);
                self.go(Tab::Games);
            }
            Step::Changed(setting) => self.play.adopt(setting, &mut self.cx),
        }
    }

    /// The actions that mean the same on every screen.
    fn anywhere(&mut self, action: &Action) {
        match action {
            Action::Menu if matches!(self.overlay(), Some(Overlay::Menu(_))) => self.close(),
            Action::Menu => self.open_menu(),
            Action::Command(Command::Back) if self.is_home() => self.open_menu(),
            Action::Command(Command::Back) => self.close(),
            Action::Command(Command::Help) => self.cover(Overlay::Help(Help)),
            Action::Command(Command::Puzzles) => self.visit(Tab::Puzzles),
            Action::Command(Command::Settings) => {
                self.settings.reopen();
                self.visit(Tab::Settings);
            }
            // A click on the open tab leads back to its own screen.
            Action::Go(_) => self.page().review = None,
            Action::Paste(_) => self.cx.warn(words::frame::PASTE_IGNORED),
            _ => {}
        }
    }

    /// Shows the game itself.
    fn go_home(&mut self) {
        self.go(Tab::Play);
        *self.page() = Page::default();
    }

    /// Goes to `tab`, so that Back returns here.
    fn visit(&mut self, tab: Tab) {
        let origin = if tab == self.tab { self.origin } else { self.tab };
        self.go(tab);
        self.origin = origin;
    }

    fn open_menu(&mut self) {
        self.overlay = None;
        self.cover(Overlay::Menu(Menu::new(self.offers(), self.tab)));
    }

    fn cover(&mut self, overlay: Overlay) {
        self.overlay = Some((overlay, 0));
    }

    /// Takes away whatever is on top.
    fn close(&mut self) {
        if self.overlay.take().is_none() && self.page().review.take().is_none() {
            self.go(self.origin);
        }
    }

    fn page(&mut self) -> &mut Page {
        &mut self.pages[self.tab as usize]
    }

    fn scroll_to(&mut self, line: usize) {
        match &mut self.overlay {
            Some((_, scroll)) => *scroll = line,
            None => self.page().scroll = line,
        }
    }
}
