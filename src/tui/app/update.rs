//! What an action does to the app: on its screen, or between screens.

use super::{App, Page};
use crate::game::Game;
use crate::session::Purpose;
use crate::settings::Command;
use crate::tui::action::{Action, Effect};
use crate::tui::overlay::Overlay;
use crate::tui::screen::discard::Discard;
use crate::tui::screen::help::Help;
use crate::tui::screen::menu::Menu;
use crate::tui::screen::new_game::NewGame;
use crate::tui::screen::review::ReviewScreen;
use crate::tui::screen::share::Share;
use crate::tui::screen::{Screen, Step};
use crate::tui::tab::Tab;
use crate::words;

impl App {
    /// Hands `action` to the same screen as `top`.
    fn offer(&mut self, action: &Action) -> Option<Step> {
        let screen: &mut dyn Screen =
            match (&mut self.overlay, &mut self.pages[self.tab as usize].review, self.tab) {
                (Some((overlay, _)), ..) => overlay.screen_mut(),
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

    /// False if the action does nothing here.
    pub fn update(&mut self, action: &Action) -> bool {
        use Command::{First, Last, Left, NextTab, PreviousTab, Quit, Right};
        self.cx.notices.clear();
        match action {
            Action::Suspend => self.cx.effects.push(Effect::Suspend),
            Action::Command(Quit) => self.cx.effects.push(Effect::Quit),
            Action::Command(NextTab) => self.go(self.tab.next()),
            Action::Command(PreviousTab) => self.go(self.tab.previous()),
            Action::Go(tab) if *tab != self.tab || self.overlay.is_some() => self.go(*tab),
            Action::ScrollTo(line) => self.scroll_to(*line),
            Action::Command(Left | Right | First | Last) | Action::Digit(_) | Action::Nothing => {
                return self.on_screen(action);
            }
            _ => {
                self.scroll_to(0);
                return self.on_screen(action);
            }
        }
        true
    }

    fn on_screen(&mut self, action: &Action) -> bool {
        match self.offer(action).unwrap_or(Step::Pass) {
            Step::Stay => {}
            Step::Pass => return self.anywhere(action),
            Step::Close => self.close(),
            Step::Run(action) => {
                self.close();
                self.update(&action);
            }
            Step::Review(record) => self.page().review = Some(ReviewScreen::new(record)),
            Step::Propose(plan) if self.play.session.is_in_progress() => {
                self.cover(Overlay::NewGame(NewGame::asking(plan)));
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
            Step::AskToDiscard(game) => {
                self.cover(Overlay::Discard(Box::new(Discard { row: 0, game })))
            }
            Step::Discard(game) => {
                match game.session.id() == self.play.session.id() {
                    true => self.play.start(self.cx.settings.setup().into(), &mut self.cx),
                    false => self.cx.effects.push(Effect::Discard(game.name.clone())),
                }
                self.play.waiting.take_if(|it| it.name == game.name);
                self.go(Tab::Games);
            }
            Step::Share(text) => {
                self.cx.effects.push(Effect::Copy(text.clone()));
                self.cover(Overlay::Share(Share { text, selecting: false }));
            }
            Step::Changed(setting) => self.play.adopt(setting, &mut self.cx),
        }
        true
    }

    /// The actions that mean the same on every screen.
    fn anywhere(&mut self, action: &Action) -> bool {
        match action {
            Action::Menu if matches!(self.overlay(), Some(Overlay::Menu(_))) => self.close(),
            Action::Menu => self.open_menu(),
            Action::Command(Command::Back) if self.is_home() => self.open_menu(),
            Action::Command(Command::Back) => self.close(),
            Action::Command(Command::Help) => self.cover(Overlay::Help(Help)),
            Action::Command(Command::NewGame) => {
                let gives_up = self.play.session.is_in_progress();
                self.cover(Overlay::NewGame(NewGame::new(self.play.afresh(&self.cx), gives_up)));
            }
            Action::Command(Command::Puzzles) => self.visit(Tab::Puzzles),
            Action::Command(Command::Settings) => {
                self.settings.reopen();
                self.visit(Tab::Settings);
            }
            // A click on the open tab leads back to its own screen.
            Action::Go(_) => self.page().review = None,
            Action::Paste(text) => match Game::from_code(text) {
                Ok(game) => self
                    .open_shared(if self.tab == Tab::Play { Tab::Play } else { Tab::Games }, game),
                Err(why) => self.cx.warn(words::share::refusal(&why)),
            },
            _ => return false,
        }
        true
    }

    /// Shows the game itself.
    pub(super) fn go_home(&mut self) {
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
