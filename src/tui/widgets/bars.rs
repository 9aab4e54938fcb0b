//! The bottom of every screen: notices, the status bar and the key bar.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, StatefulWidget, Widget};

use super::prose::wrapped;
use super::{BOLD, Hotspots, Links, Look, MARGIN, height};
use crate::game::{Cell, Game};
use crate::settings::{Command, KeyMap, Role};
use crate::text::{shorten, width};
use crate::tui::action::Action;
use crate::tui::offer::Offer;
use crate::words::game::{status, took};
use crate::words::{Names, Phrase, help};

/// What a screen wants in the status bar.
#[derive(Default)]
pub struct Status {
    pub line: Line<'static>,
    /// At the right, if there is room.
    pub aside: String,
}

impl Status {
    pub fn new(line: impl Into<Line<'static>>) -> Self {
        Self { line: line.into(), aside: String::new() }
    }

    /// Whose turn it is and the cursor's cell, or the winner; and the last move.
    pub fn of_game(look: Look, names: &Names, game: &Game, cursor: Option<Cell>) -> Self {
        let aside = game.plies().last().map(|ply| took(names, ply)).unwrap_or_default();
        Self { line: look.line(&status(names, game, cursor)), aside }
    }

    /// `other`, if this says nothing.
    pub fn or(self, other: Self) -> Self {
        if self.line.spans.is_empty() { other } else { self }
    }
}

impl Widget for &Status {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (area, needed) = (area.inner(MARGIN), self.line.width());
        if needed <= area.width.into() {
            (&self.line).render(area, buffer);
            if needed + 2 + width(&self.aside) <= area.width.into() {
                Line::from(self.aside.as_str()).right_aligned().render(area, buffer);
            }
            return;
        }
        // Wrapping drops whole words, so that no number is cut short.
        wrapped(std::slice::from_ref(&self.line))
            .render(Rect { width: area.width - 1, ..area }, buffer);
        let last = area.positions().filter(|&at| buffer[at].symbol() != " ").last();
        buffer[(last.map_or(area.x, |at| at.x + 1), area.y)].set_char('…');
    }
}

/// They take the last rows of their area, over whatever is there.
pub struct Notices<'a> {
    pub look: Look<'a>,
    pub said: &'a [Phrase],
}

impl StatefulWidget for Notices<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        if self.said.is_empty() {
            return;
        }
        let notices = Vec::from_iter(self.said.iter().map(|notice| self.look.line(notice).spans));
        let text = [Line::from(notices.join(&Span::raw(" "))).style(BOLD)];
        let rows = height(&text, area.inner(MARGIN).width).min(area.height / 2 + 1);
        let [_, place] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
        Clear.render(place, buffer);
        hotspots.on_click(place, Action::Nothing);
        wrapped(&text).render(place.inner(MARGIN), buffer);
    }
}

/// As many of a screen's `own` offers as fit before the `common` ones.
pub struct KeyBar<'a> {
    pub look: Look<'a>,
    pub keys: &'a KeyMap,
    pub own: Vec<Offer>,
    pub common: &'a [Command],
}

impl KeyBar<'_> {
    /// `None` if one of its commands has no key.
    fn entry(&self, Offer { commands, word }: &Offer) -> Option<Links<'static>> {
        let mut entry = Links::default();
        if commands.is_empty() {
            let digits = Span::styled(help::DIGITS.0, self.look.strong(Role::Accent));
            return Some(
                entry.text(digits).text(Span::styled(format!(" {word}  "), self.look.quiet())),
            );
        }
        for (key, &command) in self.look.labels(self.keys, commands)?.iter().zip(commands) {
            entry =
                entry.link(Span::styled(shorten(key, 20), self.look.strong(Role::Accent)), command);
        }
        Some(
            entry
                .link(Span::styled(format!(" {word}"), self.look.quiet()), *commands.last()?)
                .text("  "),
        )
    }
}

impl StatefulWidget for KeyBar<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let area = area.inner(MARGIN);
        let entry = |offer: &Offer| self.entry(offer);
        let mut common: Vec<_> = self.common.iter().filter_map(|&it| entry(&it.into())).collect();
        let mut own = self.own.iter().filter_map(entry);
        let (mut row, room) = (Links::default(), area.width + 2);
        let width = |entries: &[Links]| entries.iter().map(Links::width).sum::<u16>();
        // Two of the screen's own outlast all but one of the others.
        let first = Vec::from_iter(own.by_ref().take(2));
        while common.len() > 1 && width(&first) + width(&common) > room {
            common.pop();
            own = [].iter().filter_map(entry);
        }
        let mut used = width(&common);
        for entry in first.into_iter().chain(own) {
            used += entry.width();
            if used > room {
                break;
            }
            row = row.then(entry);
        }
        let row = common.into_iter().fold(row, Links::then);
        row.render(area, buffer, hotspots);
    }
}
