//! The guide's part of the board: shading, brackets, and moves that are only tried.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::Grid;
use super::ink::{dot, fill, put};
use crate::coach::guide::{Cut, Figure, Taught};
use crate::game::Side;
use crate::settings::Role;
use crate::solver::Run;
use crate::tui::widgets::{Look, extent};

pub struct FigureView<'a> {
    pub look: Look<'a>,
    pub grid: &'a Grid,
    pub figure: Figure,
    pub mover: Side,
    /// Whether a cut's pieces have a row of their own. If not, they stand in for their run.
    pub two_rows: bool,
}

impl FigureView<'_> {
    fn shade(&self, index: usize, skip: u16, signs: [&str; 2], style: Style, buffer: &mut Buffer) {
        if self.grid.shown.contains(&index) {
            for row in self.grid.inside(index).rows().skip(skip.into()) {
                fill(buffer, row, self.look.unlike_mark(signs), style);
            }
        }
    }

    /// "╰── 5 ──╯", heavy for the run that is lit, and open where the row scrolls on.
    fn bracket(&self, run: Run, is_piece: bool, area: Rect, buffer: &mut Buffer) {
        let (grid, lit) = (self.grid, self.figure.lit == Some(run) && !is_piece);
        let [left, line, right] = match (self.look.is_ascii(), lit) {
            (false, false) => ['╰', '─', '╯'],
            (false, true) => ['┗', '━', '┛'],
            (true, false) => ['[', '-', ']'],
            (true, true) => ['[', '=', ']'],
        };
        let style = self.look.style(if lit || is_piece { Role::Accent } else { Role::Run });
        let (from, to) = (grid.inside(run.start).x, grid.inside(run.end() - 1).right());
        let label = if to - from >= 6 { format!(" {} ", run.len) } else { run.len.to_string() };
        // Runs lie five cells apart, so one too narrow for its number can reach out.
        let reach = u16::from(to - from < extent(label.len()) + 2);
        let y = grid.frame().bottom() + u16::from(is_piece && self.two_rows);
        let (first, last) = (from.saturating_sub(reach), to - 1 + reach);
        // At the screen's edge it reaches out twice as far the other way.
        let (first, last) = match (from < area.x + reach, last >= area.right()) {
            (true, _) => (first, last + 1),
            (_, true) => (first - 1, last - 1),
            _ => (first, last),
        };
        (first..=last).for_each(|x| dot(buffer, x, y, line, style));
        for (x, corner, index) in [(first, left, run.start), (last, right, run.end() - 1)] {
            if grid.shown.contains(&index) {
                dot(buffer, x, y, corner, style);
            }
        }
        let x = ((first + last + 1).saturating_sub(extent(label.len())) / 2).max(area.x);
        put(buffer, x, y, &label, if lit { style.reversed() } else { style.bold() });
    }
}

impl Widget for &FigureView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Figure { board, taught, cut, tried, lit }, grid) = (self.figure, self.grid);
        if taught >= Taught::SafeCells {
            for cell in board.unsafe_cells() {
                self.shade(cell.index(), 0, ["░", ":"], self.look.quiet(), buffer);
            }
        }
        for index in cut.iter().flat_map(|cut| cut.used().filter(|&it| it != cut.cell.index())) {
            self.shade(index, grid.height - 1, ["▒", "="], self.look.side(self.mover), buffer);
        }
        if let Some((cell, reply)) = tried {
            for (cell, side) in
                [(cell, self.mover)].into_iter().chain(reply.map(|it| (it, self.mover.other())))
            {
                self.shade(cell.index(), 0, ["▓", "&"], self.look.side(side), buffer);
            }
        }
        let shows = |run: &Run| (run.start..run.end()).any(|index| grid.shown.contains(&index));
        let pieces = cut.map(Cut::remains).unwrap_or_default();
        // A hint's run stays whole.
        let replaced = cut.map(|cut| cut.run).filter(|_| !self.two_rows && !pieces.is_empty());
        let (replaced, pieces) = if replaced.is_some() && replaced == lit {
            (None, Vec::new())
        } else {
            (replaced, pieces)
        };
        for run in self.figure.runs().into_iter().filter(shows).filter(|&run| Some(run) != replaced)
        {
            if taught >= Taught::Runs || lit == Some(run) {
                self.bracket(run, false, area, buffer);
            }
        }
        pieces.into_iter().filter(shows).for_each(|run| self.bracket(run, true, area, buffer));
    }
}
