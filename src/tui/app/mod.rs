//! The whole interface's state: a screen on each tab, and what lies over them.

mod update;

use super::action::Effect;
use super::context::Context;
use super::overlay::Overlay;
use super::screen::games::GamesScreen;
use super::screen::ladder::LadderScreen;
use super::screen::lessons::LessonsScreen;
use super::screen::play::PlayScreen;
use super::screen::puzzles::PuzzlesScreen;
use super::screen::review::ReviewScreen;
use super::screen::settings::SettingsScreen;
use super::screen::{Offer, Screen};
use super::tab::Tab;
use crate::coach::puzzle::Request;
use crate::game::Game;
use crate::session::Session;
use crate::settings::Settings;
use crate::store::Unfinished;
use crate::words::{self, Phrase, Tone};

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
        self.cx.notices.clear();
        self.cx.effects.extend(tab.needs().iter().copied().map(Effect::Fetch));
    }

    pub fn open_puzzle(&mut self, request: Request) {
        self.request = Some(request);
        self.go(Tab::Puzzles);
    }

    /// Reviews a game that came as a code.
    pub fn open_shared(&mut self, tab: Tab, game: Game) {
        self.go(tab);
        self.pages[tab as usize] = Page { review: Some(ReviewScreen::shared(game)), scroll: 0 };
    }

    /// Whether clicks are ours, and not the terminal's to select text with.
    pub(super) fn wants_mouse(&self) -> bool {
        self.cx.settings.mouse
            && !matches!(self.overlay(), Some(Overlay::Share(it)) if it.selecting)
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
            (Some(overlay), ..) => overlay.screen(),
            (None, Some(review), _) => review,
            (.., Tab::Play) => &self.play,
            (.., Tab::Ladder) => self.ladder.as_ref()?,
            (.., Tab::Puzzles) => self.puzzles.as_ref()?,
            (.., Tab::Lessons) => self.lessons.as_ref()?,
            (.., Tab::Games) => &self.games,
            (.., Tab::Settings) => &self.settings,
        })
    }
}
