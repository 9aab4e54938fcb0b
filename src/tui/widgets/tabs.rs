//! The top of every screen: the tabs, and the way to the menu.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, StatefulWidget, Widget};

use super::{BOLD, ClickableLine, FAINT, Hotspots, Look, MARGIN, to_u16};
use crate::settings::{Command, Role};
use crate::text::shorten;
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
    /// How many friends wait for the player's move.
    pub moves_owed: usize,
}

impl TabBar<'_> {
    fn needed_width(&self) -> u16 {
        to_u16(Tab::all().map(|tab| self.tab_label(tab).width()).sum())
    }

    fn tab_label(&self, tab: Tab) -> Span<'static> {
        let style = if tab == self.open { self.look.chosen_style() } else { Style::new() };
        match (tab, self.moves_owed) {
            (Tab::Games, owed @ 1..) => {
                Span::styled(format!(" {} ({owed}) ", tab.name()), style.bold())
            }
            _ => Span::styled(format!(" {} ", tab.name()), style),
        }
    }

    /// Every tab if they fit the `room`, else the open one between two arrows.
    fn tab_links(&self, room: u16) -> ClickableLine<'static> {
        let mut row = ClickableLine::default();
        let Some(spare) = room.checked_sub(self.needed_width()) else {
            return row
                .with_link("‹ ", Action::GoToTab(self.open.previous()))
                .with_link(self.tab_label(self.open), Action::GoToTab(self.open))
                .with_link(" ›", Action::GoToTab(self.open.next()));
        };
        let mut gap = "";
        if spare >= ROOM_FOR_LOGO {
            row = row.with_text(Span::styled(LOGO, self.look.style(Role::Accent)));
            if spare >= ROOM_FOR_TITLE {
                row = row.with_text(Span::styled(" Three in a row", BOLD));
            }
            row = row.with_text("  ");
            gap = " ";
        }
        for tab in Tab::all() {
            row = row.with_link(self.tab_label(tab), Action::GoToTab(tab)).with_text(gap);
        }
        row
    }

    /// The way to the menu, with its key where it has one.
    fn menu_link(&self) -> ClickableLine<'static> {
        let key = match self.look.key_label(Command::Back) {
            Some(key) if self.is_home => shorten(&key, LONGEST_KEY),
            _ => "≡".to_owned(),
        };
        let key = Span::styled(key, self.look.bold_style(Role::Accent));
        ClickableLine::default()
            .with_link(key, Action::OpenMenu)
            .with_link(" menu", Action::OpenMenu)
    }
}

impl StatefulWidget for TabBar<'_> {
    type State = Hotspots;

    /// Draws the tabs at the left and the menu's button at the right, with a warning while
    /// something is not saved.
    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let warning = Span::styled(" not saving ", self.look.bold_style(Role::Bad).not_dim());
        let mut right = self.menu_link();
        if area.height > 1 {
            let mut rule = Block::new().borders(Borders::BOTTOM).border_style(FAINT);
            if self.save_error {
                rule = rule.title_bottom(Line::from(vec![warning, "─".into()]).right_aligned());
            }
            rule.render(area, buffer);
        } else if self.save_error {
            right = ClickableLine::default().with_text(warning).followed_by(right);
        }
        let row = area.inner(MARGIN);
        let room = row.width.saturating_sub(right.width());
        hotspots.shows_every_tab = room >= self.needed_width();
        self.tab_links(room).render(Rect { width: room, ..row }, buffer, hotspots);
        right.render(Rect { x: row.x + room, ..row }.intersection(row), buffer, hotspots);
    }
}
