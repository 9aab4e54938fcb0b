//! From a terminal event to an action, through the key map and the map of clicks.

use std::time::Duration;

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use jiff::Timestamp;
use ratatui::layout::{Position, Size};

use super::App;
use super::draw::fits;
use crate::settings::{Command, Theme};
use crate::tui::action::Action;
use crate::tui::keys;
use crate::tui::pace::Pace;
use crate::tui::repeat::Press;
use crate::tui::screens::Focus;
use crate::tui::tab::Tab;
use crate::words;

/// What only the loop can do, because it has the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    Copy(String),
    Suspend,
    Quit,
}

impl App {
    /// Handles an event that came at `now`, on a screen of this `size`.
    pub fn handle(&mut self, event: Event, size: Size, now: Timestamp) -> Vec<Errand> {
        self.cx.now = now;
        for event in keys::separate(event, &self.cx.settings.keys) {
            self.act_on(event, size);
            self.note_guide();
        }
        std::mem::take(&mut self.errands)
    }

    /// Brings what is on show up to `now`, and says how long it stays as it is. With `None`, only an
    /// event changes it.
    pub fn advance(&mut self, now: Timestamp) -> Option<Duration> {
        self.cx.now = now;
        self.note_guide();
        // The puzzles count down the minutes to the next daily.
        let minute = Duration::from_secs(60 - now.as_second().rem_euclid(60).unsigned_abs());
        self.cx.pace.advance(now).or((self.tab == Tab::Puzzles).then_some(minute))
    }

    fn act_on(&mut self, event: Event, size: Size) {
        let action = match &event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                Some(keys::action(*key, &self.cx.settings.keys, self.focus()))
            }
            Event::Paste(text) => Some(Action::Paste(text.clone())),
            Event::Mouse(mouse) if self.cx.settings.mouse => self.aimed_at(*mouse, size),
            _ => None,
        };
        let Some(action) = action else { return };
        let press = match event {
            Event::Key(key) => Some(Press::Key(key.into())),
            Event::Mouse(MouseEvent { kind: MouseEventKind::Down(_), column, row, .. }) => {
                Some(Press::Click(Position::new(column, row)))
            }
            _ => None,
        };
        if press.is_some_and(|press| self.guard.holds_back(press, self.cx.now)) {
            return;
        }
        // Not before now, because a click means what was on the screen.
        self.cx.pace = Pace::default();
        let action = match action {
            Action::Command(Command::Quit) | Action::Suspend => action,
            // Nobody should move on a board that they cannot see.
            _ if !fits(size) => return,
            _ => self.scrolling(action, size),
        };
        let before = self.scene();
        let acted = self.update(&action);
        let places = action == Command::Place.into() || matches!(press, Some(Press::Click(_)));
        if let Some(press) = press.filter(|_| places && self.scene() != before) {
            self.guard.arm(press, self.cx.now);
        }
        if let (false, Some(Press::Key(key))) = (acted, press) {
            let (settings, typing) = (&self.cx.settings, self.focus().is_typing());
            let ascii = settings.theme == Theme::Ascii;
            self.notify(words::keys::idle(key, &settings.keys, ascii, typing).into());
        }
    }

    /// What tells one screen from the next, and a game from its end.
    fn scene(&self) -> impl PartialEq + use<> {
        let session = &self.cx.game.session;
        (
            self.tab,
            self.stack.changes(),
            self.stack.top().screen.scene(),
            session.id(),
            session.board().is_over(),
        )
    }

    /// `action`, or what it means for text that does not fit.
    fn scrolling(&self, action: Action, size: Size) -> Action {
        let scroll = || self.measure(size).scroll;
        let line = match (&action, self.focus()) {
            (Action::Command(Command::PageUp), _) => scroll().by_pages(-1),
            (Action::Command(Command::PageDown), _) => scroll().by_pages(1),
            (Action::Command(Command::Up), Focus::Page) => scroll().by_lines(-1),
            (Action::Command(Command::Down), Focus::Page) => scroll().by_lines(1),
            _ => return action,
        };
        line.map_or(Action::Nothing, Action::ScrollTo)
    }

    fn aimed_at(&self, mouse: MouseEvent, size: Size) -> Option<Action> {
        let (map, at) = (|| self.measure(size), Position::new(mouse.column, mouse.row));
        let wheel = |on_board, elsewhere| {
            Action::Command(if map().board.contains(at) { on_board } else { elsewhere })
        };
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => map().target_at(at),
            MouseEventKind::Down(_) => Action::Nothing,
            MouseEventKind::ScrollUp => wheel(Command::Left, Command::Up),
            MouseEventKind::ScrollDown => wheel(Command::Right, Command::Down),
            _ => return None,
        })
    }
}
