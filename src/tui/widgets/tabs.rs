//! The top of every screen: the tabs, and the way to the menu.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, StatefulWidget, Widget};

use super::{BOLD, FAINT, Hotspots, Links, Look, MARGIN, extent};
use crate::settings::{Command, Role};
use crate::text::{shorten, width};
use crate::tui::action::Action;
use crate::tui::tab::Tab;
use crate::words::frame::{MENU, NOT_SAVING, TITLE};

const LOGO: &str = "■■■";

/// With a second row, it has a rule there.
pub struct TabBar<'a> {
    pub look: Look<'a>,
    pub open: Tab,
    /// Whether Back opens the menu.
    pub home: bool,
    pub not_saving: bool,
}

impl TabBar<'_> {
    fn tab(&self, tab: Tab) -> Span<'static> {
        let style = if tab == self.open { self.look.chosen() } else { Style::new() };
        Span::styled(format!(" {} ", tab.name()), style)
    }

    /// Every tab if they fit the `room`, else the open one between two arrows.
    fn tabs(&self, room: u16) -> Links<'static> {
        let (row, open) = (Links::default(), self.open);
        let logo = Span::styled(LOGO, self.look.style(Role::Accent));
        let needed = extent(Tab::all().map(|tab| width(tab.name()) + 2).sum());
        let (row, gap) = match room.checked_sub(needed) {
            Some(34..) => (row.text(logo).text(Span::styled(format!(" {TITLE}  "), BOLD)), " "),
            Some(14..) => (row.text(logo).text("  "), " "),
            Some(_) => (row, ""),
            None => {
                let row = row.link("‹ ", Action::Go(open.previous()));
                return row
                    .link(self.tab(open), Action::Go(open))
                    .link(" ›", Action::Go(open.next()));
            }
        };
        Tab::all().fold(row, |row, tab| row.link(self.tab(tab), Action::Go(tab)).text(gap))
    }
}

impl StatefulWidget for TabBar<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let key = self.look.key(Command::Back).filter(|_| self.home);
        let key =
            Span::styled(shorten(key.as_deref().unwrap_or("≡"), 6), self.look.strong(Role::Accent));
        let mut right = Links::default();
        let warning = self
            .not_saving
            .then(|| Span::styled(format!(" {NOT_SAVING} "), self.look.strong(Role::Bad)));
        if area.height > 1 {
            let rule = Block::new().borders(Borders::BOTTOM).border_style(FAINT);
            let warning = warning
                .map(|span| Line::from(vec![span.patch_style(Style::new().not_dim()), "─".into()]));
            rule.title_bottom(warning.unwrap_or_default().right_aligned()).render(area, buffer);
        } else if let Some(warning) = warning {
            right = right.text(warning);
        }
        let right = right.link(key, Action::Menu).link(format!(" {MENU}"), Action::Menu);
        let row = area.inner(MARGIN);
        let room = row.width.saturating_sub(right.width());
        self.tabs(room).render(Rect { width: room, ..row }, buffer, hotspots);
        right.render(Rect { x: row.x + room, ..row }.intersection(row), buffer, hotspots);
    }
}
