//! A framed box over a screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, Clear, Row};

use super::panel::{AROUND_TITLE, titled_block};
use super::{
    BOLD, Field, Listing, MARGIN, POINTER_WIDTH, Panel, Prose, Surface, dialog_area, to_u16,
    wrapped_height,
};
use crate::settings::{Command, Role};
use crate::text::{pad, shorten, width};
use crate::tui::Action;

const KEY_WIDTH: usize = 4;

/// A label, and the name of any key that chooses it.
type Choice<'a> = (&'a str, Option<String>);

pub struct Dialog<'a> {
    pub title: &'a str,
    /// What it lies over. That fades, and a click there only goes back.
    pub behind: Rect,
    pub place: Rect,
}

impl Dialog<'_> {
    /// As wide as a sentence needs.
    pub const WIDE: u16 = 56;

    /// Draws the box, and returns its inside.
    pub fn draw_box(self, surface: &mut Surface) -> Rect {
        let Self { title, behind, place } = self;
        surface.buffer.set_style(behind, Style::reset().dim());
        surface.hotspots.add_click_target(behind, Command::Back);
        surface.render(Clear, place.outer(MARGIN));
        surface.hotspots.add_click_target(place, Action::Nothing);
        let title = Span::styled(title, surface.look.bold_style(Role::Accent));
        let block = titled_block(
            &title,
            surface.look.style(Role::Accent),
            BorderType::Rounded,
            place.width,
        );
        surface.render(&block, place);
        block.inner(place)
    }

    /// The columns for text inside a wide dialog over `area`.
    pub fn text_width(area: Rect) -> u16 {
        Self::WIDE.min(area.inner(MARGIN).width) - Panel::FRAME_COLUMNS
    }

    /// Draws a wide dialog over `area`, with `lines` of text above a list of `answers`.
    pub fn draw_question(
        surface: &mut Surface,
        area: Rect,
        title: &str,
        mut lines: Vec<Line<'static>>,
        answers: &[Choice],
        chosen: usize,
    ) {
        /// The empty rows around and between the two parts, where there is room for them.
        const GAPS: u16 = 3;
        let look = surface.look;
        let room = Self::text_width(area);
        let is_title_cut = to_u16(width(title)) + AROUND_TITLE > room + Panel::FRAME_COLUMNS;
        if is_title_cut {
            lines.insert(0, Line::styled(title.to_owned(), BOLD));
        }
        let title = if is_title_cut { "Question" } else { title };
        let answer_rows = to_u16(answers.len());
        let needed = wrapped_height(&lines, room) + answer_rows + Panel::FRAME_ROWS;
        let gap = if area.height >= needed + GAPS { 1 } else { 0 };

        let place = dialog_area(area, Self::WIDE, needed + GAPS * gap);
        let inside = Dialog { title, behind: area, place }.draw_box(surface);
        let rows =
            Layout::vertical([Fill(1), Length(answer_rows)]).spacing(gap).vertical_margin(gap);
        let [text_area, answers_area] = inside.layout(&rows);

        surface.render_clickable(Prose { look, lines }, text_area);
        draw_choices(surface, answers_area, answers, chosen);
    }

    /// Draws a wide dialog over `area`, with a `field` above a `note`.
    pub fn draw_field(surface: &mut Surface, area: Rect, title: &str, field: &Field, note: Line) {
        /// The frame, the field, and three rows for the note.
        const HEIGHT: u16 = 7;
        let look = surface.look;
        let place = dialog_area(area, Self::WIDE, HEIGHT);
        let inside = Dialog { title, behind: area, place }.draw_box(surface);
        let [field_area, note_area] =
            inside.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(1));

        surface.render_clickable(Prose { look, lines: vec![note] }, note_area);
        surface.render_clickable(field.to_widget(look), field_area);
    }
}

/// Draws a list of labels, each with any key at its right.
pub fn draw_choices(surface: &mut Surface, area: Rect, choices: &[Choice], chosen: usize) {
    let look = surface.look;
    let row = |index: usize| {
        let (label, key) = &choices[index];
        let key =
            key.as_deref().map(|key| format!(" {}", shorten(key, KEY_WIDTH))).unwrap_or_default();
        let room = usize::from(area.width - POINTER_WIDTH) - width(&key);
        let label = Span::raw(pad(&shorten(label, room), room));
        Row::new([label + Span::styled(key, look.quiet_style())])
    };
    let rows = 0..choices.len();
    surface.render_clickable(Listing { look, rows, row, widths: &[Fill(1)], chosen }, area);
}
