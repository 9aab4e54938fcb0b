//! A titled panel of text and buttons. Short of room it loses its frame, and then scrolls.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, StatefulWidget, Widget};

use super::{BOLD, Button, FAINT, Hotspots, Links, Look, Prose, Surface, extent, height};
use crate::settings::{Command, Role};
use crate::text::shorten;
use crate::words::Phrase;

/// The least height of a panel with a frame.
pub const FRAMED: u16 = 6;
/// The least height of a panel that has a row to spare for its title.
const TITLED: u16 = 5;
/// The columns of a frame's top line that are not its title.
const AROUND_TITLE: u16 = 6;

#[derive(Clone, Copy)]
pub enum Mood {
    Calm,
    Tinted(Style),
    /// A heavy frame, and squares around the title.
    Festive(Style),
    /// As `Festive`, with stars. It is only for a rung that was won from memory.
    Starred(Style),
}

pub struct Panel<'a> {
    pub look: Look<'a>,
    pub title: String,
    /// Show the title even where it leaves little room for the text.
    pub title_matters: bool,
    /// Draw no frame or title, to leave their rows to the text.
    pub bare: bool,
    pub mood: Mood,
    pub lines: Vec<Line<'a>>,
    pub buttons: Vec<Button>,
}

impl<'a> Panel<'a> {
    /// The columns that its frame takes.
    pub const SIDES: u16 = 4;
    /// The rows that its frame takes.
    pub const ENDS: u16 = 2;

    pub fn new(look: Look<'a>, title: impl Into<String>) -> Self {
        Self {
            look,
            title: title.into(),
            title_matters: false,
            bare: false,
            mood: Mood::Calm,
            lines: Vec::new(),
            buttons: Vec::new(),
        }
    }

    /// Where the title of a panel in `area` starts.
    pub fn title_position(area: Rect) -> Position {
        let indent = if area.height >= FRAMED { AROUND_TITLE / 2 } else { 0 };
        Position::new(area.x + indent, area.y)
    }

    /// Whether `lines` fit into a panel in `area`, with no scrolling.
    pub fn has_room(area: Rect, lines: &[Line]) -> bool {
        let inside = if area.height >= FRAMED {
            area.inner(Margin::new(Self::SIDES / 2, Self::ENDS / 2))
        } else {
            area
        };
        height(lines, inside.width) <= inside.height
    }

    pub fn say(&mut self, phrase: impl Into<Phrase>) {
        self.lines.push(self.look.line(&phrase.into()));
    }

    pub fn say_all(&mut self, phrases: impl IntoIterator<Item = Phrase>) {
        for phrase in phrases {
            self.say(phrase);
        }
    }

    pub fn button(&mut self, label: &str, command: Command) {
        self.buttons.push(Button::keyed(self.look, label, command));
    }

    /// Turns it into the panel of something that is solved.
    pub fn celebrate(&mut self, title: &str) {
        self.title = title.into();
        self.mood = Mood::Festive(self.look.style(Role::Good));
    }

    fn heading(&self) -> Span<'static> {
        let title = &self.title;
        match self.mood {
            Mood::Calm => Span::styled(title.clone(), BOLD),
            Mood::Tinted(style) => Span::styled(title.clone(), style.bold()),
            Mood::Festive(style) => Span::styled(format!("■ {title} ■"), style.bold()),
            Mood::Starred(style) => Span::styled(format!("★ {title} ★"), style.bold()),
        }
    }

    fn frame(&self, width: u16) -> Block<'static> {
        let (border, lines) = match self.mood {
            Mood::Calm => (FAINT, BorderType::Rounded),
            Mood::Tinted(style) => (style, BorderType::Rounded),
            Mood::Festive(style) | Mood::Starred(style) => (style.bold(), BorderType::Thick),
        };
        block(&self.heading(), border, lines, width)
    }

    fn button_rows(&self, room: u16) -> Vec<Links<'a>> {
        let mut rows: Vec<Links> = Vec::new();
        for button in &self.buttons {
            let button = button.view(self.look);
            let row_with_room = rows.pop_if(|row| row.width() + button.width() <= room);
            rows.push(row_with_room.unwrap_or_default().then(button).text("  "));
        }
        rows
    }
}

impl StatefulWidget for Panel<'_> {
    type State = Hotspots;

    fn render(mut self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let is_framed = area.height >= FRAMED && !self.bare;
        let mut inside = area;
        if is_framed {
            let frame = self.frame(area.width);
            inside = frame.inner(area);
            frame.render(area, buffer);
        } else if self.title_matters || (area.height >= TITLED && !self.bare) {
            self.lines.insert(0, self.heading().into());
        }

        // The key bar and the menu stand in for buttons that would crowd the text out.
        let mut buttons = self.button_rows(inside.width);
        buttons.truncate(usize::from(inside.height.saturating_sub(2) / 2));
        let button_rows = extent(buttons.len());
        let text_rows = height(&self.lines, inside.width).min(inside.height - button_rows);
        // The first spare row goes above the buttons, and the second above the text.
        let spare = inside.height - text_rows - button_rows;
        let gap = if buttons.is_empty() { 0 } else { spare.min(1) };
        if is_framed && spare > gap {
            inside.y += 1;
        }
        let [text_area, button_area] =
            inside.layout(&Layout::vertical([text_rows, button_rows]).spacing(gap));

        Prose { look: self.look, lines: self.lines }.render(text_area, buffer, hotspots);
        for (place, row) in button_area.rows().zip(buttons) {
            row.render(place, buffer, hotspots);
        }
        let chosen = self.buttons.iter().find_map(Button::chosen_action);
        if let Some(place) = chosen.and_then(|action| hotspots.place_of(action)) {
            hotspots.cursor = place;
        }
    }
}

/// A frame of some `width`, with as much of its title as fits.
pub(super) fn block(title: &Span, border: Style, lines: BorderType, width: u16) -> Block<'static> {
    let rule = Span::styled(lines.to_border_set().horizontal_top, border);
    let name = shorten(&title.content, width.saturating_sub(AROUND_TITLE).into());
    Block::bordered()
        .title(vec![rule, Span::styled(format!(" {name} "), title.style.not_dim())])
        .border_type(lines)
        .border_style(border)
        .padding(Padding::horizontal(1))
}

/// Draws a panel's frame alone, and returns its inside.
pub fn titled(surface: &mut Surface, area: Rect, title: &str) -> Rect {
    let block = block(&Span::styled(title, BOLD), FAINT, BorderType::Rounded, area.width);
    surface.render(&block, area);
    block.inner(area)
}

/// As `titled`, where there is room for a frame.
pub fn section(surface: &mut Surface, area: Rect, title: &str) -> Rect {
    if area.height < FRAMED { area } else { titled(surface, area, title) }
}
