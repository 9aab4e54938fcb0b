//! The bottom of every screen: notices, the status bar and the key bar.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, StatefulWidget, Widget};

use super::prose::wrapped;
use super::{BOLD, Hotspots, Links, Look, MARGIN, extent, height};
use crate::game::{Cell, Game};
use crate::settings::{Command, KeyMap, Role};
use crate::text::{shorten, width};
use crate::tui::action::Action;
use crate::tui::offer::{DIGIT_KEYS, Offer};
use crate::words::game::{status, took};
use crate::words::{Names, Phrase};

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
        const GAP: usize = 2;
        let area = area.inner(MARGIN);
        let needed = self.line.width();
        if needed <= area.width.into() {
            (&self.line).render(area, buffer);
            if needed + GAP + width(&self.aside) <= area.width.into() {
                Line::from(self.aside.as_str()).right_aligned().render(area, buffer);
            }
            return;
        }
        // Wrapping drops whole words, so that no number is cut short.
        wrapped(std::slice::from_ref(&self.line))
            .render(Rect { width: area.width - 1, ..area }, buffer);
        let last_letter = area.positions().filter(|&at| buffer[at].symbol() != " ").last();
        let end = last_letter.map_or(area.x, |at| at.x + 1);
        buffer[(end, area.y)].set_char('…');
    }
}

/// Notices take the last rows of their area, over whatever is there.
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
        let notices: Vec<_> = self.said.iter().map(|notice| self.look.line(notice).spans).collect();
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
    /// So many of the screen's own offers come before any but the first common one.
    const FIRST_OFFERS: usize = 2;
    const LONGEST_KEY: usize = 20;
    const GAP: &'static str = "  ";

    /// The keys of an offer and its word. `None` if one of its commands has no key.
    fn entry(&self, offer: &Offer) -> Option<Links<'static>> {
        let key_style = self.look.strong(Role::Accent);
        let word = Span::styled(format!(" {}", offer.word), self.look.quiet());
        let mut entry = Links::default();
        let Some(&last_command) = offer.commands.last() else {
            return Some(
                entry.text(Span::styled(DIGIT_KEYS, key_style)).text(word).text(Self::GAP),
            );
        };
        let mut labels = Vec::new();
        for &command in &offer.commands {
            labels.push(self.keys.keys(command).first()?.label(self.look.is_ascii()));
        }
        // Arrows stand side by side, and any other keys have a slash between them.
        let are_arrows = labels.iter().all(|label| !label.is_ascii() && width(label) == 1);
        for (index, (label, &command)) in labels.iter().zip(&offer.commands).enumerate() {
            let slash = if index == 0 || are_arrows { "" } else { "/" };
            let label = shorten(&format!("{slash}{label}"), Self::LONGEST_KEY);
            entry = entry.link(Span::styled(label, key_style), command);
        }
        Some(entry.link(word, last_command).text(Self::GAP))
    }
}

impl StatefulWidget for KeyBar<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let area = area.inner(MARGIN);
        // The last entry's gap need not fit.
        let room = area.width + extent(Self::GAP.len());
        let mut common: Vec<Links> =
            self.common.iter().filter_map(|&command| self.entry(&command.into())).collect();
        let common_width = |common: &[Links]| common.iter().map(Links::width).sum::<u16>();
        let own = || self.own.iter().filter_map(|offer| self.entry(offer));

        let first_width: u16 = own().take(Self::FIRST_OFFERS).map(|entry| entry.width()).sum();
        let mut most_offers = self.own.len();
        while common.len() > 1 && first_width + common_width(&common) > room {
            common.pop();
            most_offers = Self::FIRST_OFFERS;
        }
        let mut row = Links::default();
        for entry in own().take(most_offers) {
            if row.width() + entry.width() + common_width(&common) > room {
                break;
            }
            row = row.then(entry);
        }
        for entry in common {
            row = row.then(entry);
        }
        row.render(area, buffer, hotspots);
    }
}
