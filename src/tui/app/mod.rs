//! The tabs, the stack of screens on each, and the way between them.

mod config;
mod draw;
mod effects;
mod events;
mod message;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use events::TerminalRequest;
use ratatui::layout::Size;

use super::screens::games::GamesScreen;
use super::screens::help::HelpScreen;
use super::screens::ladder::LadderScreen;
use super::screens::lessons::LessonsScreen;
use super::screens::menu::Menu;
use super::screens::new_game::NewGame;
use super::screens::play::PlayScreen;
use super::screens::prompt::{Asked, Prompt};
use super::screens::puzzles::PuzzlesScreen;
use super::screens::review::ReviewScreen;
use super::screens::settings::SettingsScreen;
use super::screens::{Focus, Response, Screen};
use super::stack::{Layer, Stack};
use super::{Action, Animation, Context, KeyHint, Tab};
use crate::coach::PuzzleRequest;
use crate::game::Game;
use crate::profile::Profile;
use crate::settings::Command;
use crate::words::Phrase;

/// Whether an action meant anything where the player is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Handled {
    Yes,
    No,
}

pub struct App {
    cx: Context,
    tab: Tab,
    stack: Stack,
    /// The other tabs that have been open, as they were left.
    other_tabs: HashMap<Tab, Stack>,
    /// Where Back leads from a tab other than Play.
    back_tab: Tab,
    /// Shown until the next key. After quitting, they are those that no frame has shown.
    pub notices: Vec<Phrase>,
    /// Why something is not written yet.
    save_error: Option<String>,
    /// That of the latest frame.
    size: Size,
    /// It grows whenever another screen, game or question may have taken the place of the last.
    screen_number: usize,
    terminal_requests: Vec<TerminalRequest>,
}

impl App {
    /// The app on its Play tab.
    pub fn new(profile: Profile) -> Self {
        let cx = Context {
            profile,
            unfinished_games: Vec::new(),
            misnamed_config: None,
            animation: Animation::default(),
            shows_runs: false,
        };
        Self {
            stack: Stack::new(Box::new(PlayScreen::new(&cx))),
            cx,
            tab: Tab::Play,
            other_tabs: HashMap::new(),
            back_tab: Tab::Play,
            notices: Vec::new(),
            save_error: None,
            size: Size::ZERO,
            screen_number: 0,
            terminal_requests: Vec::new(),
        }
    }

    /// A tab's screen is made when it is first opened.
    fn new_screen_for(&self, tab: Tab) -> Box<dyn Screen> {
        match tab {
            Tab::Play => Box::new(PlayScreen::new(&self.cx)),
            Tab::Ladder => Box::new(LadderScreen::new(&self.cx)),
            Tab::Puzzles => Box::new(PuzzlesScreen::default()),
            Tab::Lessons => Box::new(LessonsScreen::new(&self.cx)),
            Tab::Games => Box::new(GamesScreen::default()),
            Tab::Settings => Box::new(SettingsScreen::default()),
        }
    }

    /// Closes any dialog, and shows `tab` as it was left. The Puzzles and Games tabs are brought up
    /// to date first.
    pub fn go_to_tab(&mut self, tab: Tab) {
        self.screen_number += 1;
        self.stack.dialog = None;
        if tab != self.tab {
            let stack = match self.other_tabs.remove(&tab) {
                Some(stack) => stack,
                None => Stack::new(self.new_screen_for(tab)),
            };
            let left = std::mem::replace(&mut self.stack, stack);
            self.other_tabs.insert(self.tab, left);
        }
        self.tab = tab;
        self.back_tab = Tab::Play;
        match tab {
            Tab::Puzzles => self.ensure_current_puzzle(),
            Tab::Games => {
                self.cx.unfinished_games = self.cx.profile.save_and_list_games();
                for duplicate in self.cx.profile.data_folder().find_uncounted_logs() {
                    self.show_warning(duplicate);
                }
            }
            _ => {}
        }
    }

    pub fn open_lesson(&mut self, number: Option<usize>) {
        if let Some(number) = number {
            self.cx.profile.begin_lesson(number - 1);
            self.reset_tab(Tab::Lessons);
        }
        self.go_to_tab(Tab::Lessons);
    }

    pub fn open_puzzle(&mut self, request: PuzzleRequest) {
        self.cx.profile.open_puzzle(request);
        self.go_to_tab(Tab::Puzzles);
    }

    pub fn open_review_of_code(&mut self, game: Game, tab: Tab) {
        self.go_to_tab(tab);
        self.open_review(ReviewScreen::of_code(game));
    }

    fn open_review(&mut self, screen: ReviewScreen) {
        self.stack.review = Some(Layer::new(Box::new(screen)));
        self.screen_number += 1;
    }

    fn open_dialog(&mut self, dialog: Box<dyn Screen>) {
        self.stack.dialog = Some(Layer::new(dialog));
        self.screen_number += 1;
    }

    pub fn profile(&self) -> &Profile {
        &self.cx.profile
    }

    pub fn show_notice(&mut self, notice: Phrase) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Whether clicks are ours, and not the terminal's to select text with.
    pub(super) fn is_using_mouse(&self) -> bool {
        self.cx.settings().mouse && self.focus() != Focus::Selection
    }

    /// Opens a puzzle if none is open or the daily is out of date, with a new screen for it.
    fn ensure_current_puzzle(&mut self) {
        let before = self.cx.profile.puzzle().map(|puzzle| puzzle.request);
        self.cx.profile.ensure_current_puzzle();
        if self.cx.profile.puzzle().map(|puzzle| puzzle.request) != before {
            self.reset_tab(Tab::Puzzles);
        }
    }

    /// Turns to the Play tab, with a new screen for the game that is on the board now.
    fn show_board(&mut self) {
        self.go_to_tab(Tab::Play);
        self.reset_tab(Tab::Play);
    }

    /// Lets `tab` begin again with a new screen.
    fn reset_tab(&mut self, tab: Tab) {
        self.other_tabs.remove(&tab);
        if tab == self.tab {
            self.stack = Stack::new(self.new_screen_for(tab));
        }
    }

    /// Does `action` itself if it goes between tabs or leaves the app, and otherwise hands it to the
    /// screen on top.
    fn dispatch_action(&mut self, action: &Action) -> Handled {
        // Leaving a text field confirms its edit. If the edit is refused, the field stays open.
        if self.focus().is_typing() && action.is_leaving_field() {
            let handled = self.send_to_screen(&Action::LeaveField);
            if handled == Handled::Yes && self.focus().is_typing() {
                return Handled::Yes;
            }
        }
        match action {
            Action::Suspend => self.terminal_requests.push(TerminalRequest::Suspend),
            Action::Command(Command::Quit) => self.terminal_requests.push(TerminalRequest::Quit),
            Action::Command(Command::NextTab) => self.go_to_tab(self.tab.next()),
            Action::Command(Command::PreviousTab) => self.go_to_tab(self.tab.previous()),
            Action::GoToTab(tab) if *tab != self.tab || self.stack.dialog.is_some() => {
                self.go_to_tab(*tab);
            }
            Action::OpenLesson(index) => self.open_lesson(Some(index + 1)),
            Action::ScrollTo(line) => self.stack.top_mut().scroll = *line,
            _ => return self.send_to_screen(action),
        }
        Handled::Yes
    }

    /// Hands `action` to the screen on top, and performs the effects that it asks for.
    fn send_to_screen(&mut self, action: &Action) -> Handled {
        let layer = self.stack.top_mut();
        if !action.is_keeping_scroll() {
            layer.scroll = 0;
        }
        match layer.screen.update(action, &self.cx) {
            Response::Ignored => self.handle_global_action(action),
            Response::Handled(effects) => {
                for effect in effects {
                    self.perform_effect(effect);
                }
                Handled::Yes
            }
        }
    }

    /// The actions that mean the same on every screen that has no use of its own for them.
    fn handle_global_action(&mut self, action: &Action) -> Handled {
        match action {
            Action::OpenMenu => self.open_menu(),
            Action::Command(Command::Back) if self.is_on_game_board() => self.open_menu(),
            Action::Command(Command::Back) => self.close_top_layer(),
            Action::Command(Command::Help) => self.open_dialog(Box::new(HelpScreen)),
            Action::Command(Command::OpenCode) => {
                self.open_dialog(Box::new(Prompt::new(Asked::LineOrCode, "")));
            }
            Action::Command(Command::NewGame) | Action::ChooseGame => {
                self.open_dialog(Box::<NewGame>::default());
            }
            Action::Command(Command::Puzzles) => self.go_to_tab_and_remember_origin(Tab::Puzzles),
            Action::Command(Command::Settings) => self.go_to_tab_and_remember_origin(Tab::Settings),
            // A click on the open tab leads back to its own screen.
            Action::GoToTab(_) => self.stack.close_all(),
            Action::Invite => {
                let asked = Asked::NameToInvite(self.cx.settings().start.size());
                self.open_dialog(Box::new(Prompt::new(asked, "")));
            }
            Action::Paste(text) => self.open_pasted_text(text),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    /// Goes to `tab`, so that Back returns here.
    fn go_to_tab_and_remember_origin(&mut self, tab: Tab) {
        let origin = if tab == self.tab { self.back_tab } else { self.tab };
        self.go_to_tab(tab);
        self.back_tab = origin;
        if tab == Tab::Settings {
            self.reset_tab(tab);
        }
    }

    /// The menu leads to each tab that is not on show, or that no key leads to.
    fn open_menu(&mut self) {
        self.stack.dialog = None;
        let has_no_key = |command| self.cx.settings().keys.keys_for(command).is_empty();
        let lists_all = !self.current_hotspots().shows_every_tab || has_no_key(Command::NextTab);
        let is_listed = |tab: &Tab| lists_all || tab.shortcut().is_some_and(has_no_key);
        let tabs: Vec<Tab> = Tab::all().filter(|&tab| tab != self.tab).filter(is_listed).collect();
        self.open_dialog(Box::new(Menu::new(self.current_key_hints(), &tabs)));
    }

    /// Takes away whatever is on top.
    fn close_top_layer(&mut self) {
        self.screen_number += 1;
        if self.stack.dialog.is_some() {
            self.stack.dialog = None;
        } else if self.stack.review.is_some() {
            self.stack.review = None;
        } else {
            self.go_to_tab(self.back_tab);
        }
    }

    /// Whether the game is on show, with nothing to go back from.
    fn is_on_game_board(&self) -> bool {
        self.tab == Tab::Play && self.stack.review.is_none() && self.stack.dialog.is_none()
    }

    fn focus(&self) -> Focus {
        self.stack.top().screen.focus(&self.cx)
    }

    fn current_key_hints(&self) -> Vec<KeyHint> {
        self.stack.top().screen.key_hints(&self.cx)
    }
}
