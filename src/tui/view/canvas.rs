//! Drawing that cannot leave the screen, and that notes where a click would land.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    Block, BorderType, Clear, HighlightSpacing, LineGauge, Padding, Row, StatefulWidget, Table,
    TableState,
};

use super::area::{columns, window};
use super::wrap::wrap;
use crate::settings::{Command, Role};
use crate::text::{shorten, width};
use crate::tui::action::Action;
pub use crate::tui::widgets::Canvas;
use crate::tui::widgets::{BOLD, FAINT};

impl Canvas<'_> {
    /// Writes `text` at a place, and returns the column after it.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        write(self.buffer, Rect::new(x, y, u16::MAX - x, 1), text, style)
    }

    /// Writes `line` on the first row of `area`, as it is aligned.
    pub fn line(&mut self, area: Rect, line: &Line) {
        let spare =
            || area.width.saturating_sub(columns(line.iter().map(|it| width(&it.content)).sum()));
        let mut x = match line.alignment {
            Some(Alignment::Center) => area.x + spare() / 2,
            Some(Alignment::Right) => area.x + spare(),
            Some(Alignment::Left) | None => area.x,
        };
        for span in line {
            let rest = Rect { x, width: area.right() - x, ..area };
            x = write(self.buffer, rest, &span.content, line.style.patch(span.style));
        }
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn clear(&mut self, area: Rect) {
        self.render(Clear, area);
        self.map.on_click(area, Action::Nothing);
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.map.on_click(area, action);
    }

    /// How much of something is done, after a `label` that says so.
    pub fn gauge(&mut self, area: Rect, label: String, done: usize, all: usize) {
        let gauge = LineGauge::default()
            .label(Span::styled(label + " ", BOLD))
            .ratio(done as f64 / all as f64)
            .filled_symbol("━")
            .filled_style(self.look.strong(Role::Good))
            .unfilled_style(FAINT);
        self.render(gauge, area);
    }

    /// Draws a frame with a title, and returns its inside.
    pub fn frame(&mut self, area: Rect, title: Span, border: Style, lines: BorderType) -> Rect {
        let rule = Span::styled(lines.to_border_set().horizontal_top, border);
        let name = shorten(&title.content, area.width.saturating_sub(6).into());
        let title =
            Line::from(vec![rule, Span::styled(format!(" {name} "), title.style.not_dim())]);
        let block = Block::bordered()
            .border_type(lines)
            .border_style(border)
            .padding(Padding::horizontal(1));
        let inside = block.inner(area);
        self.render(block.title(title), area);
        inside
    }

    /// Draws the part of a table that holds the `selected` row, and returns that row's area. Its
    /// rows are `all` of a list that may go on in another table.
    pub fn table<'r>(
        &mut self,
        area: Rect,
        all: Range<usize>,
        row: impl Fn(usize) -> Row<'r>,
        widths: &[Constraint],
        selected: usize,
    ) -> Rect {
        let shown = window(all.clone(), area.height, selected);
        let table = Table::new(shown.clone().map(row), widths)
            .row_highlight_style(self.look.chosen().not_dim())
            .highlight_symbol("› ")
            .highlight_spacing(HighlightSpacing::Always);
        let mut state =
            TableState::new().with_selected(shown.clone().position(|it| it == selected));
        StatefulWidget::render(table, area.intersection(self.buffer.area), self.buffer, &mut state);
        self.rows(area, all, selected)
    }

    /// Makes the rows of a list answer clicks, and returns the selected one's area.
    pub fn rows(&mut self, area: Rect, all: Range<usize>, selected: usize) -> Rect {
        let (mut found, shown) = (Rect::default(), window(all.clone(), area.height, selected));
        self.more(
            area,
            [shown.start > all.start, shown.end < all.end],
            [Command::Up, Command::Down],
        );
        for (row, index) in area.rows().zip(shown) {
            self.on_click(row, Action::Pick(index));
            if index == selected {
                (found, self.map.cursor) = (row, row.as_position());
            }
        }
        found
    }

    /// Wraps `lines` into `area`, and scrolls them if they do not fit. Returns the rows used.
    pub fn text(&mut self, area: Rect, lines: Vec<Line<'static>>) -> u16 {
        let mut rows: Vec<Line> =
            lines.into_iter().flat_map(|line| wrap(line, area.width.into())).collect();
        if rows.len() > area.height.into() {
            rows.retain(|row| row.width() > 0);
        }
        let page = usize::from(area.height);
        let limit = rows.len().saturating_sub(page.max(1));
        let at = self.map.scroll.wanted.min(limit);
        if limit > self.map.scroll.limit {
            (self.map.scroll.limit, self.map.scroll.page) = (limit, page);
        }
        for (row, line) in area.rows().zip(&rows[at..]) {
            self.line(row, line);
        }
        self.more(area, [at > 0, at < limit], [Command::PageUp, Command::PageDown]);
        columns(rows.len()).min(area.height)
    }

    /// Arrows in the margin, where there is more above and below.
    fn more(&mut self, area: Rect, [above, below]: [bool; 2], [up, down]: [Command; 2]) {
        let arrows =
            [(above, area.y, "↑", up), (below, area.bottom().saturating_sub(1), "↓", down)];
        for (_, y, arrow, command) in
            arrows.into_iter().filter(|&(more, ..)| more && !area.is_empty())
        {
            self.put(area.right(), y, arrow, self.look.strong(Role::Accent));
            self.on_click(Rect::new(area.right(), y, 1, 1), Action::Command(command));
        }
    }
}

/// Writes as much of `text` as fits on the first row of `area`, and returns the column after it.
fn write(buffer: &mut Buffer, area: Rect, text: &str, style: Style) -> u16 {
    let row = area.intersection(buffer.area);
    if row.is_empty() {
        return area.x;
    }
    if !text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return buffer.set_stringn(row.x, row.y, text, row.width.into(), style).0;
    }
    // Most text needs no splitting into graphemes, which is the larger part of drawing it.
    let (first, count) = (buffer.index_of(row.x, row.y), text.len().min(row.width.into()));
    for (cell, letter) in buffer.content[first..first + count].iter_mut().zip(text.chars()) {
        cell.set_char(letter).set_style(style);
    }
    row.x + columns(count)
}
