//! A titled panel of text and buttons. Short of room it loses its frame, and then scrolls.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, StatefulWidget, Widget};

use super::{BOLD, FAINT, Hotspots, Links, Look, Prose, Surface, extent, height};
use crate::settings::Command;
use crate::text::{shorten, width};
use crate::tui::action::Action;
use crate::words::Phrase;

/// A lower panel has no frame.
pub const FRAMED: u16 = 6;

#[derive(Clone, Copy)]
pub enum Mood {
    Calm,
    Tinted(Style),
    /// A heavy frame, and stars.
    Festive(Style),
}

pub struct Panel<'a> {
    pub look: Look<'a>,
    pub title: String,
    /// Whether the title has to show even where it leaves little room for the rest.
    pub title_matters: bool,
    /// Whether the text needs the rows of frame and title more.
    pub bare: bool,
    pub mood: Mood,
    pub lines: Vec<Line<'a>>,
    /// The first is the one to press.
    pub buttons: Vec<Button>,
}

pub struct Button {
    text: String,
    action: Action,
}

impl Button {
    pub fn new(label: &str, action: Action) -> Self {
        Self { text: format!(" {label} "), action }
    }

    /// As a widget, outside a panel.
    pub fn alone(self) -> Links<'static> {
        Links::default().link(Span::styled(self.text, Style::new().reversed()), self.action)
    }

    /// With the key that does the same.
    pub fn keyed(look: Look, label: &str, command: Command) -> Self {
        let key = look.keys(&[command]).map(|key| key + "  ").unwrap_or_default();
        Self::new(&(key + label), command.into())
    }
}

impl<'a> Panel<'a> {
    /// The columns that its frame takes.
    pub const SIDES: u16 = 4;

    pub fn new(look: Look<'a>, title: impl Into<String>) -> Self {
        let (lines, buttons) = Default::default();
        Self {
            look,
            title: title.into(),
            title_matters: false,
            bare: false,
            mood: Mood::Calm,
            lines,
            buttons,
        }
    }

    pub fn saying(mut self, phrases: impl IntoIterator<Item = Phrase>) -> Self {
        self.lines.extend(phrases.into_iter().map(|phrase| self.look.line(&phrase)));
        self
    }

    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    /// The buttons, in rows of at most `room`.
    fn button_rows(&self, room: u16) -> Vec<Links<'a>> {
        let mut rows: Vec<Links> = Vec::new();
        for Button { text, action } in &self.buttons {
            // Among answers, none is the one to press.
            let style = if rows.is_empty() && !matches!(action, Action::Digit(_)) {
                self.look.chosen()
            } else {
                Style::new().reversed()
            };
            let row = rows.pop_if(|row| row.width() + extent(width(text)) <= room);
            let button = Span::styled(text.clone(), style);
            rows.push(row.unwrap_or_default().link(button, action.clone()).text("  "));
        }
        rows
    }
}

impl StatefulWidget for Panel<'_> {
    type State = Hotspots;

    fn render(mut self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let (title, border, lines) = match self.mood {
            Mood::Calm => (Span::styled(self.title.clone(), BOLD), FAINT, BorderType::Rounded),
            Mood::Tinted(style) => {
                (Span::styled(self.title.clone(), style.bold()), style, BorderType::Rounded)
            }
            Mood::Festive(style) => (
                Span::styled(format!("★ {} ★", self.title), style.bold()),
                style.bold(),
                BorderType::Thick,
            ),
        };
        let (framed, mut inside) = (area.height >= FRAMED && !self.bare, area);
        if framed {
            let block = block(title, border, lines, area.width);
            inside = block.inner(area);
            block.render(area, buffer);
        } else if area.height > 4 && !self.bare || self.title_matters {
            self.lines.insert(0, title.into());
        }
        // The key bar and the menu stand in for buttons that would crowd the text out.
        let mut rows = self.button_rows(inside.width);
        rows.truncate(usize::from(inside.height.saturating_sub(2) / 2));
        let buttons = extent(rows.len());
        let needed = height(&self.lines, inside.width);
        let spare = inside.height.saturating_sub(needed + buttons);
        let gap = u16::from(buttons > 0 && spare > 0);
        let inside = Rect { y: inside.y + u16::from(framed && spare > gap), ..inside };
        let heights = [needed.min(inside.height - buttons), buttons];
        let [text, buttons] = inside.layout(&Layout::vertical(heights).spacing(gap));
        Prose { look: self.look, lines: self.lines }.render(text, buffer, hotspots);
        buttons.rows().zip(rows).for_each(|(place, row)| row.render(place, buffer, hotspots));
    }
}

/// A frame of some `width`, with as much of its title as fits.
pub(super) fn block(title: Span, border: Style, lines: BorderType, width: u16) -> Block<'static> {
    let rule = Span::styled(lines.to_border_set().horizontal_top, border);
    let name = shorten(&title.content, width.saturating_sub(6).into());
    Block::bordered()
        .title(vec![rule, Span::styled(format!(" {name} "), title.style.not_dim())])
        .border_type(lines)
        .border_style(border)
        .padding(Padding::horizontal(1))
}

/// Draws a panel's frame alone, and returns its inside.
pub fn titled(surface: &mut Surface, area: Rect, title: &str) -> Rect {
    let block = block(Span::styled(title, BOLD), FAINT, BorderType::Rounded, area.width);
    surface.render(&block, area);
    block.inner(area)
}

/// As `titled`, where there is room for a frame.
pub fn section(surface: &mut Surface, area: Rect, title: &str) -> Rect {
    if area.height < FRAMED { area } else { titled(surface, area, title) }
}
