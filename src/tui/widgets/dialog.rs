//! A framed box over a screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, Clear, Row};

use super::panel::titled_block;
use super::{
    Field, Listing, MARGIN, POINTER_WIDTH, Panel, Prose, Surface, dialog_area, to_u16,
    wrapped_height,
};
use crate::settings::{Command, Role};
use crate::text::shorten;
use crate::tui::Action;

const KEY_WIDTH: u16 = 4;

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
        lines: Vec<Line>,
        answers: &[&str],
        chosen: usize,
    ) {
        /// The empty rows around and between the two parts, where there is room for them.
        const GAPS: u16 = 3;
        let look = surface.look;
        let answer_rows = to_u16(answers.len()).min(area.height / 2);
        let needed =
            wrapped_height(&lines, Self::text_width(area)) + answer_rows + Panel::FRAME_ROWS;
        let gap = if area.height >= needed + GAPS { 1 } else { 0 };

        let place = dialog_area(area, Self::WIDE, needed + GAPS * gap);
        let inside = Dialog { title, behind: area, place }.draw_box(surface);
        let rows =
            Layout::vertical([Fill(1), Length(answer_rows)]).spacing(gap).vertical_margin(gap);
        let [text_area, answers_area] = inside.layout(&rows);

        surface.render_clickable(Prose { look, lines }, text_area);
        let room = answers_area.width - POINTER_WIDTH;
        let row = |index: usize| Row::new([shorten(answers[index], room.into())]);
        let rows = 0..answers.len();
        surface.render_clickable(
            Listing { look, rows, row, widths: &[Fill(1)], chosen },
            answers_area,
        );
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

    /// Draws the box around a list of labels with their keys.
    pub fn draw_choices(
        self,
        surface: &mut Surface,
        choices: &[(&str, Option<String>)],
        chosen: usize,
    ) {
        let look = surface.look;
        let row = |index: usize| {
            let (label, key) = &choices[index];
            let key = Line::styled(
                shorten(key.as_deref().unwrap_or(""), KEY_WIDTH.into()),
                look.quiet_style(),
            );
            Row::new([Line::from(*label), key.right_aligned()])
        };
        let inside = self.draw_box(surface);
        let widths = &[Fill(1), Length(KEY_WIDTH)];
        surface.render_clickable(
            Listing { look, rows: 0..choices.len(), row, widths, chosen },
            inside,
        );
    }
}
