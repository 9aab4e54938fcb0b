//! The menu: all that the screen under it can do, and every tab.

use super::{Offer, Screen, Step, navigate};
use crate::settings::Command;
use crate::text::capital;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::tab::Tab;
use crate::words::{frame, keys};

#[derive(Debug)]
pub struct Entry {
    pub label: String,
    /// `None` only closes the menu.
    pub action: Option<Action>,
    pub shortcut: Option<Command>,
}

#[derive(Debug)]
pub struct Menu {
    pub row: usize,
    pub entries: Vec<Entry>,
}

impl Menu {
    pub fn new(mut offers: Vec<Offer>, open: Tab) -> Self {
        offers.sort_by_key(|offer| offer.commands.first().map(|&command| command as usize));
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
        let tabs = Tab::ALL.into_iter().filter(|&tab| tab != open).map(|tab| Entry {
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
    fn update(&mut self, action: &Action, _: &mut Context) -> Step {
        let entry = match (navigate(&mut self.row, self.entries.len(), action), action) {
            (Some(true), _) => self.entries.get(self.row),
            (Some(false), _) => return Step::Stay,
            (None, Action::Command(command)) => {
                self.entries.iter().find(|it| it.shortcut == Some(*command))
            }
            (None, _) => None,
        };
        entry.map_or(Step::Pass, |entry| entry.action.clone().map_or(Step::Close, Step::Run))
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::choosing(), Offer::new(Command::Place, keys::SELECT)]
    }
}
