//! The total as a column sum: a dot for each 4, 2 and 1 in a value.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{BOLD, FAINT, Look, extent};
use crate::coach::guide::Figure;
use crate::coach::sum::{COLUMNS, Sum};
use crate::settings::Role;
use crate::words::guide::{RUN, TOTAL, VALUE};

pub struct ColumnSum<'a> {
    pub look: Look<'a>,
    pub figure: Figure,
}

impl ColumnSum<'_> {
    pub const WIDTH: u16 = 16;

    /// The fewest rows that hold it: the heading, each run and the total. One more adds a rule.
    pub fn height(&self) -> u16 {
        extent(self.figure.runs().len()) + 2
    }

    fn row(&self, name: Span<'static>, value: u16, style: Style) -> Line<'static> {
        let blank = if self.look.is_ascii() { " ." } else { " ·" };
        let dots = COLUMNS.map(|it| {
            if value & it == 0 { Span::styled(blank, FAINT) } else { Span::styled(" ●", style) }
        });
        let gap = " ".repeat(8usize.saturating_sub(name.width()));
        [name, gap.into(), Span::styled(format!("{value} "), style)]
            .into_iter()
            .chain(dots)
            .collect()
    }
}

impl Widget for &ColumnSum<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Figure { board, cut, lit, .. } = self.figure;
        let numbers: String = COLUMNS.iter().map(|column| format!(" {column}")).collect();
        let mut rows = vec![Line::from(Span::styled(format!("{RUN} {VALUE} {numbers}"), FAINT))];
        rows.extend(self.figure.runs().into_iter().zip(Sum::of(board).values()).map(
            |(run, value)| {
                let chosen = lit.or(cut.map(|cut| cut.run)) == Some(run);
                let name = format!("{}{:>2}", if chosen { "›" } else { " " }, run.len);
                self.row(Span::styled(name, self.look.strong(Role::Run)), value, Style::new())
            },
        ));
        if area.height > self.height() {
            rows.push(Span::styled("─".repeat(ColumnSum::WIDTH.into()), FAINT).into());
        }
        rows.push(self.row(Span::styled(TOTAL, BOLD), Sum::of(board).total(), BOLD));
        for (place, row) in area.rows().zip(rows) {
            buffer.set_style(Rect { width: ColumnSum::WIDTH, ..place }, Style::reset());
            row.render(place, buffer);
        }
    }
}
