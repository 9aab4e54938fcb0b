//! The menu: all that the screen under it can do, and every tab.

use super::{Choice, Effect, Focus, Screen, navigate};
use crate::settings::Command;
use crate::text::capital;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::tab::Tab;
use crate::tui::view::{self, Canvas, Status};
use crate::words::{frame, keys};
use ratatui::layout::Rect;

pub struct Entry {
    pub label: String,
    /// `None` only closes the menu.
    pub action: Option<Action>,
    pub shortcut: Option<Command>,
}

pub struct Menu {
    pub row: usize,
    pub entries: Vec<Entry>,
}

impl Menu {
    pub fn new(mut offers: Vec<Offer>, open: Tab) -> Self {
        offers.sort_by_key(|offer| offer.commands.first().copied());
        let close =
            Entry { label: frame::CLOSE.to_owned(), action: None, shortcut: Some(Command::Back) };
        let entry = |offer: Offer| match offer.commands[..] {
            // The board and the lists take clicks themselves.
            [command] if command != Command::Place => Some(Entry {
                label: capital(offer.word),
                action: Some(command.into()),
                shortcut: Some(command),
            }),
            _ => None,
        };
        let tabs = Tab::all().filter(|&tab| tab != open).map(|tab| Entry {
            label: frame::go_to(tab.name()),
            action: Some(Action::Go(tab)),
            shortcut: tab.shortcut(),
        });
        let own = offers.into_iter().filter_map(entry);
        let last = [Command::Help, Command::Quit].map(Offer::from).into_iter().filter_map(entry);
        Self { row: 0, entries: [close].into_iter().chain(own).chain(tabs).chain(last).collect() }
    }
}

impl Screen for Menu {
    fn update(&mut self, action: &Action, _: &Context) -> Option<Vec<Effect>> {
        let entry = match (navigate(&mut self.row, self.entries.len(), action), action) {
            (Some(Choice::Moved), _) => return Some(Vec::new()),
            (Some(Choice::Made), _) => &self.entries[self.row],
            (None, Action::Menu) => return Some(vec![Effect::Close]),
            (None, Action::Command(command)) => {
                self.entries.iter().find(|entry| entry.shortcut == Some(*command))?
            }
            (None, _) => return None,
        };
        Some([Effect::Close].into_iter().chain(entry.action.clone().map(Effect::Run)).collect())
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        view::dialogs::menu(canvas, area, self);
        let _ = cx;
        Status::default()
    }

    fn focus(&self) -> Focus {
        Focus::Rows
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::choosing(), Offer::new(Command::Place, keys::SELECT)]
    }
}
