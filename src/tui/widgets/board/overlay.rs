//! The guide's part of the board: shading, brackets, and moves that are only tried.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::Grid;
use super::ink::{draw_sign, draw_text, fill_area};
use crate::coach::{Cut, Overlay, Taught};
use crate::game::Side;
use crate::settings::Role;
use crate::solver::Run;
use crate::tui::widgets::{Look, to_u16};

pub struct OverlayView<'a> {
    pub look: Look<'a>,
    pub grid: &'a Grid,
    pub overlay: Overlay,
    pub mover: Side,
}

/// A sign for shading, and another for when the mark looks like the first.
const UNSAFE: [&str; 2] = ["░", ":"];
const USED_UP: [&str; 2] = ["▒", "="];
const TRIED: [&str; 2] = ["▓", "&"];
/// A bracket of this width has spaces around its number.
const WIDE_BRACKET: u16 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bracket {
    Run,
    /// The cells that a hint points at.
    Lit,
    /// What a mark under the cursor would leave of its run.
    Piece,
}

impl OverlayView<'_> {
    /// Shades the last `rows` of the cell at `index`.
    fn shade_cell(
        &self,
        index: usize,
        rows: u16,
        signs: [&str; 2],
        style: Style,
        buffer: &mut Buffer,
    ) {
        if self.grid.visible.contains(&index) {
            let inside = self.grid.cell_interior(index);
            let area = Rect { y: inside.bottom() - rows, height: rows, ..inside };
            fill_area(buffer, area, self.look.sign_unlike_mark(signs), style);
        }
    }

    /// Shades the cells that are not safe, those that a mark under the cursor would use up, and any
    /// tried move with its reply.
    fn draw_shading(&self, buffer: &mut Buffer) {
        let overlay = self.overlay;
        let whole = self.grid.height;
        let movers = self.look.side_style(self.mover);
        for cell in overlay.shaded_cells() {
            self.shade_cell(cell.index(), whole, UNSAFE, self.look.quiet_style(), buffer);
        }
        if let (Some(cut), None) = (overlay.cut, overlay.tried) {
            for index in cut.used_cells().filter(|&index| index != cut.cell.index()) {
                self.shade_cell(index, 1, USED_UP, movers, buffer);
            }
        }
        if let Some(tried) = overlay.tried {
            self.shade_cell(tried.cell.index(), whole, TRIED, movers, buffer);
            if let Some(reply) = tried.reply {
                self.shade_cell(
                    reply.index(),
                    whole,
                    TRIED,
                    self.look.side_style(self.mover.other()),
                    buffer,
                );
            }
        }
    }

    /// Each run has its bracket under the board. A cut's pieces have theirs inside the cells, in one
    /// row with the cells that it uses up.
    fn draw_brackets(&self, area: Rect, buffer: &mut Buffer) {
        let overlay = self.overlay;
        for run in overlay.runs() {
            let lit = overlay.highlighted_run.filter(|lit| run.contains(lit.start));
            if let Some(lit) = lit {
                self.draw_bracket(lit, Bracket::Lit, area, buffer);
            } else if overlay.taught >= Taught::Runs {
                self.draw_bracket(run, Bracket::Run, area, buffer);
            }
        }
        for piece in overlay.cut.map(Cut::pieces).unwrap_or_default() {
            self.draw_bracket(piece, Bracket::Piece, area, buffer);
        }
    }

    /// Draws a bracket such as "╰── 5 ──╯" across the cells of `run`. It is heavy for a highlighted
    /// run, and open where the row scrolls on.
    fn draw_bracket(&self, run: Run, bracket: Bracket, area: Rect, buffer: &mut Buffer) {
        let grid = self.grid;
        if run.end() <= grid.visible.start || run.start >= grid.visible.end {
            return;
        }
        let is_lit = bracket == Bracket::Lit;
        let [left, line, right] = match (self.look.is_ascii(), is_lit) {
            (false, false) => ['╰', '─', '╯'],
            (false, true) => ['┗', '━', '┛'],
            (true, false) => ['[', '-', ']'],
            (true, true) => ['[', '=', ']'],
        };
        let style = self.look.style(if bracket == Bracket::Run { Role::Run } else { Role::Accent });
        let last_row_of_cells = grid.cell_interior(run.start).bottom() - 1;
        let y =
            if bracket == Bracket::Piece { last_row_of_cells } else { grid.frame_area().bottom() };
        let mut first = grid.cell_interior(run.start).x;
        let mut last = grid.cell_interior(run.end() - 1).right() - 1;
        let width = last + 1 - first;
        // To someone who does not know runs, a length would look like a cell's number.
        let label = if self.overlay.taught < Taught::Runs {
            String::new()
        } else if width >= WIDE_BRACKET {
            format!(" {} ", run.len)
        } else {
            run.len.to_string()
        };
        let label_width = to_u16(label.len());
        // Runs lie five cells apart, so a bracket too narrow for its number and corners can reach
        // out. At the screen's edge it reaches out twice as far the other way.
        if width < label_width + 2 {
            if first == area.x {
                last += 2;
            } else if last + 1 == area.right() {
                first -= 2;
            } else {
                first -= 1;
                last += 1;
            }
        }

        for x in first..=last {
            draw_sign(buffer, x, y, line, style);
        }
        if grid.visible.contains(&run.start) {
            draw_sign(buffer, first, y, left, style);
        }
        if grid.visible.contains(&(run.end() - 1)) {
            draw_sign(buffer, last, y, right, style);
        }
        let x = (first + last + 1).saturating_sub(label_width) / 2;
        draw_text(
            buffer,
            x.max(area.x),
            y,
            &label,
            if is_lit { style.reversed() } else { style.bold() },
        );
    }
}

impl Widget for &OverlayView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.draw_shading(buffer);
        self.draw_brackets(area, buffer);
    }
}
