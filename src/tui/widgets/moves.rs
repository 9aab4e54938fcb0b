//! A game as stacked rows: the board after each move.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::list::{ListWindow, POINTER_WIDTH};
use super::{BOLD, Hotspots, Look, to_u16};
use crate::coach::{Grade, GradedMove};
use crate::game::{Cell, Game, Ply, Side};
use crate::settings::Role;
use crate::text::{pad, width};
use crate::words::Names;

/// The columns of "12. ● 40 ".
const NUMBERS_WIDTH: usize = 9;
/// The columns that a review adds after a row: the bars with their axis, and the grade.
const BARS_WIDTH: usize = 7;
const GRADE_WIDTH: usize = 12;
/// A review's short rows are drawn out to this, so that the bars' heading clears the panel's title.
const USUAL_WIDTH: usize = 74;
const WIDEST_PITCH: usize = 4;

pub struct Moves<'a> {
    pub look: Look<'a>,
    pub game: &'a Game,
    pub names: &'a Names,
    /// Empty outside a review.
    pub grades: &'a [GradedMove],
    /// The moves around this one show.
    pub chosen: usize,
}

/// What a row of some width holds beside its numbers.
#[derive(Clone, Copy)]
struct Shape {
    /// The columns for the mover's name, or 0 for none.
    name_width: usize,
    /// The columns for each cell of the board, or 0 for no board.
    columns_per_cell: usize,
}

impl Moves<'_> {
    /// The least width that shows the board on each row.
    pub fn min_width(game: &Game) -> u16 {
        to_u16(NUMBERS_WIDTH + 1 + game.board().size().get())
    }

    /// The column that divides the bars, in a review.
    pub fn bar_axis_x(&self, area: Rect) -> u16 {
        area.x
            + to_u16(self.grades_end(area.width).saturating_sub(GRADE_WIDTH + BARS_WIDTH / 2 + 1))
    }

    /// Where the grades end. They stay near their rows, however much `room` there is.
    fn grades_end(&self, room: u16) -> usize {
        self.row_width(self.best_shape(room)).max(USUAL_WIDTH).min(room.into())
    }

    fn row_width(&self, Shape { name_width: name, columns_per_cell: pitch }: Shape) -> usize {
        let cells = self.game.board().size().get();
        let strip = if pitch > 0 { 2 + pitch * (cells - 1) } else { 0 };
        let around = usize::from(POINTER_WIDTH) + BARS_WIDTH + GRADE_WIDTH;
        let review = if self.grades.is_empty() { 0 } else { around };
        NUMBERS_WIDTH + name + strip + review
    }

    /// The fullest shape of row that fits into `room`.
    fn best_shape(&self, room: u16) -> Shape {
        let name = 1 + width(self.names.name_of(Side::Player))
            .max(width(self.names.name_of(Side::Opponent)));
        let mut shapes: Vec<Shape> = (2..=WIDEST_PITCH)
            .rev()
            .map(|pitch| Shape { name_width: name, columns_per_cell: pitch })
            .collect();
        // A review's title has the names, so its rows give them up before the cells' gaps.
        if !self.grades.is_empty() {
            shapes.push(Shape { name_width: 0, columns_per_cell: 2 });
        }
        shapes.extend([
            Shape { name_width: name, columns_per_cell: 1 },
            Shape { name_width: 0, columns_per_cell: 1 },
            Shape { name_width: name, columns_per_cell: 0 },
        ]);
        let fitting = shapes.into_iter().find(|&shape| self.row_width(shape) <= room.into());
        fitting.unwrap_or(Shape { name_width: 0, columns_per_cell: 0 })
    }

    /// A bar on the side of whoever is winning after the move, and its grade.
    fn verdict_spans(&self, graded: GradedMove) -> [Span<'static>; 4] {
        let bar = |side, text| {
            Span::styled(
                if graded.side_winning_after() == side { text } else { "   " },
                self.look.side_style(side),
            )
        };
        let (grade, style) = match graded.grade {
            Grade::Best => ("best", self.look.style(Role::Good)),
            Grade::Wins => ("wins", self.look.style(Role::Good)),
            Grade::Blunder => ("blunder", self.look.bold_style(Role::Bad)),
            Grade::Giveaway => ("lost at once", self.look.style(Role::Bad)),
            Grade::Lost if graded.ply.before.safe_cells().is_empty() => {
                ("no safe cell", self.look.quiet_style())
            }
            Grade::Lost => ("lost anyway", self.look.quiet_style()),
        };
        [
            bar(Side::Player, " ██"),
            Span::styled("│", self.look.quiet_style()),
            bar(Side::Opponent, "██ "),
            Span::styled(grade, style),
        ]
    }

    /// The row of the move at `index`, which has `spare` columns before any verdict.
    fn move_row(&self, index: usize, ply: Ply, shape: Shape, spare: usize) -> Line<'static> {
        let is_chosen = self.chosen == index;
        let number_style =
            if is_chosen { self.look.chosen_style() } else { self.look.quiet_style() };
        let badge = self.look.side_badge(ply.side);
        let name = if shape.name_width > 0 {
            pad(self.names.name_of(ply.side), shape.name_width)
        } else {
            String::new()
        };
        let mut row = Line::from(vec![
            Span::styled(format!("{:>2}.", index + 1), number_style),
            Span::styled(format!(" {} {name}", badge.content), badge.style),
            Span::styled(format!("{:>2} ", ply.cell), BOLD),
        ]);
        if shape.columns_per_cell > 0 {
            row.extend(board_strip(
                self.look,
                &self.game.after_moves(index + 1),
                shape.columns_per_cell,
            ));
        }
        if let Some(&graded) = self.grades.get(index) {
            let pointer = if is_chosen { "› " } else { "  " };
            row.spans.insert(0, Span::styled(pointer, self.look.bold_style(Role::Accent)));
            row.push_span(" ".repeat(spare));
            row.extend(self.verdict_spans(graded));
        }
        row
    }
}

impl StatefulWidget for &Moves<'_> {
    type State = Hotspots;

    /// Draws a row for each move around the chosen one. In a review, the rows take clicks.
    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let window =
            ListWindow { look: self.look, rows: 0..self.game.moves().len(), chosen: self.chosen };
        let shape = self.best_shape(area.width);
        let spare = self.grades_end(area.width).saturating_sub(self.row_width(shape));
        let shown = self.game.moves_with_boards().enumerate().skip(window.visible_rows(area).start);
        for (place, (index, ply)) in area.rows().zip(shown) {
            self.move_row(index, ply, shape, spare).render(place, buffer);
        }
        if !self.grades.is_empty() {
            window.render(area, buffer, hotspots);
        }
    }
}

/// The board of `game` on one row, after a space, with `pitch` columns from cell to cell.
pub fn board_strip(look: Look, game: &Game, pitch: usize) -> Line<'static> {
    let sign = |cell| match game.moves_with_boards().find(|ply| ply.cell == cell) {
        Some(ply) if game.moves().last() == Some(&cell) => {
            Span::styled("█", look.side_style(ply.side))
        }
        Some(ply) => look.side_badge(ply.side),
        None if game.board().is_marked(cell) => Span::styled("■", look.style(Role::Frame)),
        None => Span::styled(look.empty_dot(), look.quiet_style()),
    };
    let mut line = Line::default();
    for cell in game.board().cells() {
        let gap = if cell == Cell::FIRST { 1 } else { pitch - 1 };
        line.push_span(" ".repeat(gap));
        line.push_span(sign(cell));
    }
    line
}
