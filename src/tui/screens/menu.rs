//! The menu: all that the screen under it can do, and the tabs that are hard to reach.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{Effect, ListEvent, Response, Screen, navigate_list};
use crate::settings::Command;
use crate::tui::widgets::{Dialog, MARGIN, Panel, Status, Surface, draw_choices, to_u16};
use crate::tui::{Action, Context, KeyHint, Tab};
use crate::words;

/// As wide as the longest label needs, with its key.
const WIDTH: u16 = 30;
/// Every menu ends with these.
const LAST: [Command; 3] = [Command::OpenCode, Command::Help, Command::Quit];

struct Entry {
    label: String,
    action: Action,
    shortcut: Option<Command>,
}

impl Entry {
    fn for_command(command: Command, label: String) -> Self {
        Self { label, action: command.into(), shortcut: Some(command) }
    }

    fn response_when_chosen(&self) -> Response {
        Response::Handled(vec![Effect::Close, Effect::RunAction(self.action.clone())])
    }
}

pub struct Menu {
    row: usize,
    entries: Vec<Entry>,
}

impl Menu {
    /// Builds the menu's entries. `key_hints` are those of the screen under it, and `tabs` those
    /// that it is to lead to.
    pub fn new(mut key_hints: Vec<KeyHint>, tabs: &[Tab]) -> Self {
        let close = Entry {
            label: "Close".to_owned(),
            action: Action::Nothing,
            shortcut: Some(Command::Back),
        };
        let mut entries = vec![close];
        let has_new_game = key_hints.iter().any(|it| it.usual_command() == Some(Command::NewGame));
        key_hints.sort_by_key(|key_hint| key_hint.commands.first().copied());
        for key_hint in key_hints {
            // Moving and placing need no entry: the board and the lists take clicks themselves.
            if let [command] = key_hint.commands[..]
                && command != Command::Select
                && !LAST.contains(&command)
            {
                entries.push(Entry::for_command(command, key_hint.menu_label()));
            }
        }
        for &tab in tabs {
            if let Some(shortcut) = tab.shortcut() {
                entries.retain(|entry| entry.shortcut != Some(shortcut));
            }
            let label = format!("Go to {}", tab.name());
            entries.push(Entry { label, action: Action::GoToTab(tab), shortcut: tab.shortcut() });
        }
        if !has_new_game {
            let label = KeyHint::from(Command::NewGame).menu_label();
            entries.push(Entry { label, action: Action::ChooseGame, shortcut: None });
        }
        let label = words::message::INVITE.to_owned();
        entries.push(Entry { label, action: Action::Invite, shortcut: None });
        for command in LAST {
            entries.push(Entry::for_command(command, KeyHint::from(command).menu_label()));
        }
        Self { row: 0, entries }
    }
}

impl Screen for Menu {
    /// Moves through the menu, or does the entry that is chosen. An entry's own key chooses it too.
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        match (navigate_list(&mut self.row, self.entries.len(), action), action) {
            (Some(ListEvent::Moved), _) => Response::DONE,
            (Some(ListEvent::Chosen), _) => self.entries[self.row].response_when_chosen(),
            (None, Action::OpenMenu) => Effect::Close.into(),
            (None, Action::Command(command)) => {
                let entry = self.entries.iter().find(|entry| entry.shortcut == Some(*command));
                entry.map_or(Response::Ignored, Entry::response_when_chosen)
            }
            (None, _) => Response::Ignored,
        }
    }

    /// The menu hangs under its button, at the right.
    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let columns = Layout::horizontal([Fill(1), Length(WIDTH)]);
        let [_, column] = area.inner(MARGIN).layout(&columns);
        let rows = to_u16(self.entries.len()) + Panel::FRAME_ROWS;
        let [place] = column.layout(&Layout::vertical([Length(rows)]));

        let mut choices = Vec::new();
        for entry in &self.entries {
            let key = entry.shortcut.and_then(|command| surface.look.key_label(command));
            choices.push((entry.label.as_str(), key));
        }
        let inside = Dialog { title: "Menu", behind: area, place }.draw_box(surface);
        draw_choices(surface, inside, &choices, self.row);
        Status::default()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        KeyHint::for_a_list("select")
    }
}
