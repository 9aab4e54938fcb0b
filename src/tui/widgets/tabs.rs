//! The top of every screen: the tabs, and the way to the menu.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, StatefulWidget, Widget};

use super::{BOLD, FAINT, Hotspots, Links, Look, MARGIN, extent};
use crate::settings::{Command, Role};
use crate::text::{shorten, width};
use crate::tui::{Action, Tab};

const LOGO: &str = "■■■";
/// The columns beyond the tabs' own that the logo and the gaps need, and those with the title too.
const ROOM_FOR_LOGO: u16 = 14;
const ROOM_FOR_TITLE: u16 = 34;
const LONGEST_KEY: usize = 6;

/// The row of tabs. Given a second row, it draws a rule there.
pub struct TabBar<'a> {
    pub look: Look<'a>,
    pub open: Tab,
    /// Whether Back opens the menu.
    pub is_home: bool,
    pub save_error: bool,
}

impl TabBar<'_> {
    fn needed_width() -> u16 {
        extent(Tab::all().map(|tab| width(tab.name()) + 2).sum())
    }

    fn tab(&self, tab: Tab) -> Span<'static> {
        let style = if tab == self.open { self.look.chosen() } else { Style::new() };
        Span::styled(format!(" {} ", tab.name()), style)
    }

    /// Every tab if they fit the `room`, else the open one between two arrows.
    fn tabs(&self, room: u16) -> Links<'static> {
        let mut row = Links::default();
        let Some(spare) = room.checked_sub(Self::needed_width()) else {
            return row
                .link("‹ ", Action::Go(self.open.previous()))
                .link(self.tab(self.open), Action::Go(self.open))
                .link(" ›", Action::Go(self.open.next()));
        };
        let mut gap = "";
        if spare >= ROOM_FOR_LOGO {
            row = row.text(Span::styled(LOGO, self.look.style(Role::Accent)));
            if spare >= ROOM_FOR_TITLE {
                row = row.text(Span::styled(" Three in a row", BOLD));
            }
            row = row.text("  ");
            gap = " ";
        }
        for tab in Tab::all() {
            row = row.link(self.tab(tab), Action::Go(tab)).text(gap);
        }
        row
    }

    /// The way to the menu, with its key where it has one.
    fn menu(&self) -> Links<'static> {
        let key = match self.look.key(Command::Back) {
            Some(key) if self.is_home => shorten(&key, LONGEST_KEY),
            _ => "≡".to_owned(),
        };
        let key = Span::styled(key, self.look.strong(Role::Accent));
        Links::default().link(key, Action::Menu).link(" menu", Action::Menu)
    }
}

impl StatefulWidget for TabBar<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let warning = Span::styled(" not saving ", self.look.strong(Role::Bad).not_dim());
        let mut right = self.menu();
        if area.height > 1 {
            let mut rule = Block::new().borders(Borders::BOTTOM).border_style(FAINT);
            if self.save_error {
                rule = rule.title_bottom(Line::from(vec![warning, "─".into()]).right_aligned());
            }
            rule.render(area, buffer);
        } else if self.save_error {
            right = Links::default().text(warning).then(right);
        }
        let row = area.inner(MARGIN);
        let room = row.width.saturating_sub(right.width());
        hotspots.shows_every_tab = room >= Self::needed_width();
        self.tabs(room).render(Rect { width: room, ..row }, buffer, hotspots);
        right.render(Rect { x: row.x + room, ..row }.intersection(row), buffer, hotspots);
    }
}
