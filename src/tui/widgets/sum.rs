//! The total as a column sum: each value is split into its parts of 4, 2 and 1.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{BOLD, FAINT, Look, to_u16};
use crate::coach::{COLUMNS, Overlay, RunLengths};
use crate::settings::Role;
use crate::text::pad;

pub struct ColumnSum<'a> {
    pub look: Look<'a>,
    pub overlay: Overlay,
}

/// The columns before a row's value.
const NAME_WIDTH: usize = 8;

impl ColumnSum<'_> {
    pub const WIDTH: u16 = 16;
    /// The rows for a cut's two pieces and their heading.
    const PIECE_ROWS: u16 = 3;

    /// The fewest rows that hold it: the heading, each run and the total.
    pub fn height(&self) -> u16 {
        to_u16(self.overlay.runs().len()) + 2
    }

    pub fn has_room_for_pieces(&self, area: Rect) -> bool {
        self.height() + Self::PIECE_ROWS <= area.height
    }

    /// The heading, and a row for each run.
    pub fn heading_and_run_rows(&self) -> Vec<Line<'static>> {
        let Overlay { board, cut, highlighted_run: lit, .. } = self.overlay;
        let mut rows = vec![Line::from("Run Value  Parts")];
        for (run, value) in
            self.overlay.runs().into_iter().zip(RunLengths::of_board(board).values())
        {
            let is_pointed_at = lit.or(cut.map(|cut| cut.run)) == Some(run);
            let pointer = if is_pointed_at { "›" } else { " " };
            let name =
                Span::styled(format!("{pointer}{:>2}", run.len), self.look.bold_style(Role::Run));
            rows.push(self.value_row(name, value, Style::new()));
        }
        rows
    }

    fn rule_row() -> Line<'static> {
        Span::styled("─".repeat(Self::WIDTH.into()), FAINT).into()
    }

    pub fn total_row(&self) -> Line<'static> {
        self.value_row(
            Span::styled("Total", BOLD),
            RunLengths::of_board(self.overlay.board).total(),
            BOLD,
        )
    }

    /// The total's row, while the player is asked for it.
    pub fn unknown_total_row(&self) -> Line<'static> {
        Span::styled(pad("Total", NAME_WIDTH), BOLD)
            + Span::styled("?", self.look.bold_style(Role::Accent))
    }

    fn value_row(&self, name: Span<'static>, value: u16, style: Style) -> Line<'static> {
        let gap = pad("", NAME_WIDTH.saturating_sub(name.width()));
        let mut row = Line::from(vec![name, gap.into(), Span::styled(format!("{value} "), style)]);
        for part in COLUMNS {
            row.push_span(match value & part {
                0 => Span::styled(format!(" {}", self.look.empty_dot()), self.look.quiet_style()),
                _ => Span::styled(format!(" {part}"), style),
            });
        }
        row
    }
}

impl Widget for &ColumnSum<'_> {
    /// Draws a row for each run and one for the total. If there is room, it adds the pieces that
    /// the cursor's cell would leave.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let with_pieces = self.has_room_for_pieces(area);
        let piece_rows = if with_pieces { ColumnSum::PIECE_ROWS } else { 0 };
        let mut rows = self.heading_and_run_rows();
        if area.height > self.height() + piece_rows {
            rows.push(ColumnSum::rule_row());
        }
        rows.push(self.total_row());
        if let Some(cut) = self.overlay.cut
            && with_pieces
            && !cut.pieces().is_empty()
        {
            let style = self.look.style(Role::Accent);
            let pieces = cut.piece_lengths();
            rows.push(Span::styled(format!("Cell {} leaves", cut.cell), style).into());
            for (len, value) in pieces.lengths().iter().zip(pieces.values()) {
                rows.push(self.value_row(
                    Span::styled(format!("{len:>3}"), style.bold()),
                    value,
                    style,
                ));
            }
        }
        for (place, row) in area.rows().zip(rows) {
            buffer.set_style(Rect { width: ColumnSum::WIDTH, ..place }, Style::reset());
            row.render(place, buffer);
        }
    }
}
