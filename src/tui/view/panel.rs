//! A titled panel of text and buttons. Short of room it loses its frame, and then scrolls.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use super::area::{below, columns, top};
use super::canvas::Canvas;
use super::wrap::height;
use crate::settings::Command;
use crate::text::width;
use crate::tui::action::Action;
use crate::tui::widgets::{BOLD, FAINT, Look};
use crate::words::Phrase;

/// A lower panel has no frame.
pub const FRAMED: u16 = 6;
/// The columns between two buttons.
const BETWEEN: u16 = 2;

#[derive(Clone, Copy, Default)]
pub enum Mood {
    #[default]
    Calm,
    Tinted(Style),
    /// A heavy frame, and stars.
    Festive(Style),
}

#[derive(Default)]
pub struct Panel {
    pub title: String,
    /// Whether the title has to show even where it leaves little room for the rest.
    pub title_matters: bool,
    pub mood: Mood,
    pub lines: Vec<Line<'static>>,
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

    /// With the key that does the same.
    pub fn keyed(look: Look, label: &str, command: Command) -> Self {
        let key = look.keys(&[command]).map(|key| key + "  ").unwrap_or_default();
        Self::new(&(key + label), command.into())
    }
}

impl Panel {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn saying(mut self, look: Look, phrases: impl IntoIterator<Item = Phrase>) -> Self {
        self.lines.extend(phrases.into_iter().map(|phrase| look.line(&phrase)));
        self
    }

    /// Draws the frame alone, if there is room for one, and returns what is left.
    pub fn open(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        if area.height < FRAMED { area } else { self.frame(canvas, area) }
    }

    /// Draws the frame alone, and returns its inside.
    pub fn frame(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (border, lines) = match self.mood {
            Mood::Calm => (FAINT, BorderType::Rounded),
            Mood::Tinted(style) => (style, BorderType::Rounded),
            Mood::Festive(style) => (style.bold(), BorderType::Thick),
        };
        canvas.frame(area, self.heading(), border, lines)
    }

    pub fn draw(mut self, canvas: &mut Canvas, area: Rect) {
        let inside = self.open(canvas, area);
        if area.height < FRAMED && (area.height > 4 || self.title_matters) {
            self.lines.insert(0, self.heading().into());
        }
        let text = height(&self.lines, inside.width);
        // The key bar and the menu stand in for buttons that would crowd the text out.
        let mut rows = in_rows(self.buttons, inside.width);
        rows.truncate(usize::from(inside.height.saturating_sub(2) / 2));
        let buttons = columns(rows.len());
        let spare = inside.height.saturating_sub(text + buttons);
        let gap = u16::from(buttons > 0 && spare > 0);
        let inside = below(inside, u16::from(area.height >= FRAMED && spare > gap));
        let used = canvas.text(top(inside, inside.height - buttons), self.lines);
        let mut style = canvas.look.chosen();
        for (row, buttons) in below(inside, used + gap).rows().zip(rows) {
            let mut x = row.x;
            for Button { text, action } in buttons {
                let place = Rect { x, width: columns(width(&text)), ..row }.intersection(row);
                canvas.line(place, &Span::styled(text, style).into());
                canvas.on_click(place, action);
                (x, style) = (place.right() + BETWEEN, Style::new().reversed());
            }
        }
    }

    fn heading(&self) -> Span<'static> {
        match self.mood {
            Mood::Calm => Span::styled(self.title.clone(), BOLD),
            Mood::Tinted(style) => Span::styled(self.title.clone(), style.bold()),
            Mood::Festive(style) => Span::styled(format!("★ {} ★", self.title), style.bold()),
        }
    }
}

fn in_rows(buttons: Vec<Button>, room: u16) -> Vec<Vec<Button>> {
    let needed = |button: &Button| columns(width(&button.text)) + BETWEEN;
    let mut rows: Vec<Vec<Button>> = Vec::new();
    for button in buttons {
        match rows.last_mut() {
            Some(row) if row.iter().chain([&button]).map(needed).sum::<u16>() <= room + BETWEEN => {
                row.push(button)
            }
            _ => rows.push(vec![button]),
        }
    }
    rows
}
