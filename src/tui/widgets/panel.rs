//! A titled panel of text and buttons. Short of room it loses its frame, and then scrolls.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, StatefulWidget, Widget};

use super::{
    BOLD, Button, ClickableLine, FAINT, Hotspots, Look, Prose, Surface, to_u16, wrapped_height,
};
use crate::settings::{Command, Role};
use crate::text::shorten;
use crate::words::Phrase;

/// The least height of a panel with a frame.
pub const MIN_FRAMED_HEIGHT: u16 = 6;
/// The least height of a panel that has a row to spare for its title.
const MIN_TITLED_HEIGHT: u16 = 5;
/// The columns of a frame's top line that are not its title.
pub(super) const AROUND_TITLE: u16 = 6;

#[derive(Clone, Copy)]
pub enum PanelStyle {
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
    pub always_show_title: bool,
    /// Draw no frame or title, to leave their rows to the text.
    pub is_frameless: bool,
    pub mood: PanelStyle,
    pub lines: Vec<Line<'a>>,
    pub buttons: Vec<Button>,
}

impl<'a> Panel<'a> {
    /// The columns that its frame takes.
    pub const FRAME_COLUMNS: u16 = 4;
    /// The rows that its frame takes.
    pub const FRAME_ROWS: u16 = 2;

    pub fn new(look: Look<'a>, title: impl Into<String>) -> Self {
        Self {
            look,
            title: title.into(),
            always_show_title: false,
            is_frameless: false,
            mood: PanelStyle::Calm,
            lines: Vec::new(),
            buttons: Vec::new(),
        }
    }

    /// Where the title of a panel in `area` starts.
    pub fn title_position(area: Rect) -> Position {
        let indent = if area.height >= MIN_FRAMED_HEIGHT { AROUND_TITLE / 2 } else { 0 };
        Position::new(area.x + indent, area.y)
    }

    /// Whether `lines` fit into a panel in `area`, with no scrolling.
    pub fn has_room(area: Rect, lines: &[Line]) -> bool {
        let inside = if area.height >= MIN_FRAMED_HEIGHT {
            area.inner(Margin::new(Self::FRAME_COLUMNS / 2, Self::FRAME_ROWS / 2))
        } else {
            area
        };
        wrapped_height(lines, inside.width) <= inside.height
    }

    pub fn add_line(&mut self, phrase: impl Into<Phrase>) {
        self.lines.push(self.look.styled_line(&phrase.into()));
    }

    pub fn add_lines(&mut self, phrases: impl IntoIterator<Item = Phrase>) {
        for phrase in phrases {
            self.add_line(phrase);
        }
    }

    pub fn add_button(&mut self, label: &str, command: Command) {
        self.buttons.push(Button::for_command(self.look, label, command));
    }

    /// Turns it into the panel of something that is solved.
    pub fn mark_as_solved(&mut self, title: &str) {
        self.title = title.into();
        self.mood = PanelStyle::Festive(self.look.style(Role::Good));
    }

    fn title_span(&self) -> Span<'static> {
        let title = &self.title;
        match self.mood {
            PanelStyle::Calm => Span::styled(title.clone(), BOLD),
            PanelStyle::Tinted(style) => Span::styled(title.clone(), style.bold()),
            PanelStyle::Festive(style) => Span::styled(format!("■ {title} ■"), style.bold()),
            PanelStyle::Starred(style) => Span::styled(format!("★ {title} ★"), style.bold()),
        }
    }

    fn frame_block(&self, width: u16) -> Block<'static> {
        let (border, lines) = match self.mood {
            PanelStyle::Calm => (FAINT, BorderType::Rounded),
            PanelStyle::Tinted(style) => (style, BorderType::Rounded),
            PanelStyle::Festive(style) | PanelStyle::Starred(style) => {
                (style.bold(), BorderType::Thick)
            }
        };
        titled_block(&self.title_span(), border, lines, width)
    }

    fn button_rows(&self, room: u16) -> Vec<ClickableLine<'a>> {
        let mut rows: Vec<ClickableLine> = Vec::new();
        for button in &self.buttons {
            let button = button.to_links(self.look);
            let row_with_room = rows.pop_if(|row| row.width() + button.width() <= room);
            rows.push(row_with_room.unwrap_or_default().followed_by(button).with_text("  "));
        }
        rows
    }
}

impl StatefulWidget for Panel<'_> {
    type State = Hotspots;

    /// Draws the frame or the title if there is room, then the text, and then the buttons that fit.
    fn render(mut self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let is_framed = area.height >= MIN_FRAMED_HEIGHT && !self.is_frameless;
        let mut inside = area;
        if is_framed {
            let frame = self.frame_block(area.width);
            inside = frame.inner(area);
            frame.render(area, buffer);
        } else if self.always_show_title || (area.height >= MIN_TITLED_HEIGHT && !self.is_frameless)
        {
            self.lines.insert(0, self.title_span().into());
        }

        // The key bar and the menu stand in for buttons that would crowd the text out.
        let mut buttons = self.button_rows(inside.width);
        buttons.truncate(usize::from(inside.height.saturating_sub(2) / 2));
        let button_rows = to_u16(buttons.len());
        let text_rows = wrapped_height(&self.lines, inside.width).min(inside.height - button_rows);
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
        if let Some(place) = chosen.and_then(|action| hotspots.position_of(action)) {
            hotspots.cursor = place;
        }
    }
}

/// A frame of some `width`, with as much of its title as fits.
pub(super) fn titled_block(
    title: &Span,
    border: Style,
    lines: BorderType,
    width: u16,
) -> Block<'static> {
    let rule = Span::styled(lines.to_border_set().horizontal_top, border);
    let name = shorten(&title.content, width.saturating_sub(AROUND_TITLE).into());
    Block::bordered()
        .title(vec![rule, Span::styled(format!(" {name} "), title.style.not_dim())])
        .border_type(lines)
        .border_style(border)
        .padding(Padding::horizontal(1))
}

/// Draws a panel's frame alone, and returns its inside.
pub fn draw_titled_frame(surface: &mut Surface, area: Rect, title: &str) -> Rect {
    let block = titled_block(&Span::styled(title, BOLD), FAINT, BorderType::Rounded, area.width);
    surface.render(&block, area);
    block.inner(area)
}

/// Draws a titled frame if `area` is high enough, and returns the room that is left inside.
pub fn draw_frame_if_room(surface: &mut Surface, area: Rect, title: &str) -> Rect {
    if area.height < MIN_FRAMED_HEIGHT { area } else { draw_titled_frame(surface, area, title) }
}
