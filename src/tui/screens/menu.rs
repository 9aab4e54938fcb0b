//! The menu: all that the screen under it can do, and every tab.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{Choice, Effect, Focus, Response, Screen, navigate};
use crate::settings::Command;
use crate::text::capital;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::tab::Tab;
use crate::tui::widgets::{Dialog, MARGIN, Status, Surface, extent};
use crate::words::{frame, keys};

struct Entry {
    label: String,
    /// `None` only closes the menu.
    action: Option<Action>,
    shortcut: Option<Command>,
}

pub struct Menu {
    row: usize,
    entries: Vec<Entry>,
}

impl Menu {
    pub fn new(mut offers: Vec<Offer>, open: Tab) -> Self {
        // Every menu has that one, among the last.
        offers.retain(|offer| offer.commands != [Command::OpenCode]);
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
        let last = [Command::OpenCode, Command::Help, Command::Quit]
            .map(Offer::from)
            .into_iter()
            .filter_map(entry);
        Self { row: 0, entries: [close].into_iter().chain(own).chain(tabs).chain(last).collect() }
    }
}

impl Screen for Menu {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        let mut respond = || -> Option<Vec<Effect>> {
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
        };
        respond().map_or(Response::Ignored, Response::Handled)
    }

    /// It hangs under its button, at the right.
    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let key = |entry: &Entry| surface.look.key(entry.shortcut?);
        let choices =
            Vec::from_iter(self.entries.iter().map(|entry| (entry.label.as_str(), key(entry))));
        let [_, column] =
            area.inner(MARGIN).layout(&Layout::horizontal([Fill(1), Length(Dialog::NARROW)]));
        let [place] = column.layout(&Layout::vertical([Length(extent(choices.len()) + 2)]));
        Dialog { title: &capital(frame::MENU), behind: area, place }
            .choose(surface, &choices, self.row);
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Rows
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::choosing(), Offer::new(Command::Place, keys::SELECT)]
    }
}
