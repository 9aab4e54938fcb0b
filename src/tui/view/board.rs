//! The board widget: ruler, cells, cursor, and the signs under them.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, below, centred, columns, lowered, top};
use super::grid::Grid;
use super::look::{BOLD, FAINT, Look};
use crate::coach::survey::Prospect;
use crate::game::{Cell, Game, Side};
use crate::settings::{Command, Role};
use crate::solver::{analyse, nim_value, runs};
use crate::text::width;
use crate::tui::action::Action;
use crate::words::guide::symbol;

/// The widest that text under a board gets.
const PANEL: u16 = 76;

pub struct BoardView<'a> {
    pub game: &'a Game,
    pub cursor: Option<Cell>,
    pub analysis: bool,
    /// An empty cell to cross out: the blunder that is being retried.
    pub crossed: Option<Cell>,
}

pub fn prospect_style(look: Look, prospect: Prospect) -> Style {
    match prospect {
        Prospect::Wins => look.strong(Role::Good),
        Prospect::Loses => look.strong(Role::Bad),
        Prospect::GivesAway => FAINT,
    }
}

impl<'a> BoardView<'a> {
    /// A finished game shows no cursor.
    pub fn new(game: &'a Game, cursor: Option<Cell>) -> Self {
        Self {
            game,
            cursor: cursor.filter(|_| !game.board().is_over()),
            analysis: false,
            crossed: None,
        }
    }

    /// Draws the board in `area`, leaving `panel_rows` under it if it can, and returns those.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, panel_rows: u16) -> Rect {
        let board = self.game.board();
        let markers = canvas.look.markers();
        let marker = columns(width(&markers[0]).max(width(&markers[1])));
        let focus = self.cursor.or(self.game.moves().last().copied()).unwrap_or(Cell::FIRST);
        let room = top(area, area.height.saturating_sub(panel_rows));
        let grid = Grid::fit(room, board.size().get(), marker, focus.index());
        let area = lowered(area, grid.rows() + panel_rows);
        let frame = Rect { y: area.y + grid.ruler_rows, height: grid.height + 2, ..area };

        self.frame(canvas, &grid, frame);
        for cell in board.cells().filter(|cell| grid.shown.contains(&cell.index())) {
            self.number(canvas, &grid, area.y, cell);
            self.cell(canvas, &grid, frame, cell, &markers);
            let (x, reach) = (grid.x(cell.index()), grid.width + u16::from(grid.dividers));
            canvas.on_click(Rect::new(x, area.y, reach, grid.rows() - 1), Action::Click(cell));
        }
        self.signs(canvas, &grid, frame.bottom(), marker);
        canvas.map.cursor =
            Position::new(grid.centre(focus.index(), marker), frame.y + frame.height / 2);

        // A short screen lends the row of signs to the text while there is no sign to show.
        let lent = area.height < grid.rows() + 3 && self.game.moves().is_empty() && !self.analysis;
        let mut rest = below(area, grid.rows() - u16::from(lent));
        if self.analysis && !board.is_over() && rest.height > 2 {
            self.brackets(canvas, &grid, rest);
            rest = below(rest, 2);
        }
        centred(below(rest, u16::from(rest.height > 5)), PANEL)
    }

    fn frame(&self, canvas: &mut Canvas, grid: &Grid, frame: Rect) {
        let (style, cells) = (canvas.look.style(Role::Frame), self.game.board().size().get());
        let more = [grid.shown.start > 0, grid.shown.end < cells];
        let start = grid.x(0) - u16::from(grid.ends);
        for y in frame.top()..frame.bottom() {
            let [left, fill, joint, right] = match y {
                _ if y == frame.top() => ["╭", "─", "┬", "╮"],
                _ if y + 1 == frame.bottom() => ["╰", "─", "┴", "╯"],
                _ => ["│", " ", "│", "│"],
            };
            let end = |corner, more| {
                if !grid.ends {
                    ""
                } else if more {
                    joint
                } else {
                    corner
                }
            };
            let cells = vec![fill.repeat(grid.width.into()); grid.shown.len()];
            let cells = cells.join(if grid.dividers { joint } else { "" });
            canvas.put(
                start,
                y,
                &[end(left, more[0]), &cells, end(right, more[1])].concat(),
                style,
            );
        }
        let y = frame.y + frame.height / 2;
        let arrows = [
            (start.saturating_sub(2), "‹‹", Command::Left),
            (grid.x(cells) + grid.width + 1, "››", Command::Right),
        ];
        for ((x, arrow, command), _) in arrows.into_iter().zip(more).filter(|&(_, more)| more) {
            canvas.put(x, y, arrow, canvas.look.strong(Role::Accent));
            canvas.on_click(Rect { x, width: 2, ..frame }, Action::Command(command));
        }
    }

    fn number(&self, canvas: &mut Canvas, grid: &Grid, y: u16, cell: Cell) {
        let style = match self.cursor == Some(cell) {
            true => canvas.look.strong(Role::Accent),
            false if grid.ruler_rows == 2 && cell.number().is_multiple_of(5) => Style::new(),
            false => FAINT,
        };
        let number = cell.to_string();
        if grid.ruler_rows == 1 {
            canvas.put(grid.centre(cell.index(), columns(number.len())), y, &number, style);
        } else {
            let (tens, units) = number.split_at(number.len() - 1);
            canvas.put(grid.x(cell.index()), y, tens, style);
            canvas.put(grid.x(cell.index()), y + 1, units, style);
        }
    }

    fn cell(
        &self,
        canvas: &mut Canvas,
        grid: &Grid,
        frame: Rect,
        cell: Cell,
        markers: &[String; 2],
    ) {
        let (look, board) = (canvas.look, self.game.board());
        let inside = Rect::new(grid.x(cell.index()), frame.y + 1, grid.width, grid.height);
        let (marked, y) = (board.is_marked(cell), inside.y + inside.height / 2);
        let owner = marked
            .then(|| self.game.plies().find(|ply| ply.cell == cell))
            .flatten()
            .map(|ply| ply.side);
        let winning = marked && board.completed_cells().contains(&cell);
        let style = match owner {
            _ if winning => look.strong(Role::Good),
            Some(Side::Player) => look.strong(Role::Player),
            Some(Side::Opponent) => look.strong(Role::Opponent),
            None if marked => BOLD,
            None => FAINT,
        };
        let text = match markers[usize::from(marked)].as_str() {
            _ if self.crossed == Some(cell) => "×",
            // Without dividers, blank cells could not be counted.
            " " if !grid.dividers => {
                if markers[1] == "." {
                    "_"
                } else {
                    "."
                }
            }
            marker => marker,
        };
        let x = grid.centre(cell.index(), columns(width(text)));
        canvas.put(
            x,
            y,
            text,
            if self.crossed == Some(cell) { look.strong(Role::Bad) } else { style },
        );
        if marked && (winning || grid.height > 1) {
            canvas.restyle(inside, style.reversed());
        }
        if let Some(side) = owner {
            let badge = look.badge(side);
            canvas.put(x, inside.bottom(), &badge.content, badge.style);
        }
        if self.cursor == Some(cell) {
            self.highlight(canvas, grid, inside, marked);
        }
    }

    /// The cursor: brackets inside the cell, else in place of its dividers, else reverse video.
    fn highlight(&self, canvas: &mut Canvas, grid: &Grid, inside: Rect, marked: bool) {
        let (accent, y) = (canvas.look.strong(Role::Accent), inside.y + inside.height / 2);
        if !grid.dividers {
            let style = if marked { Style::new() } else { accent };
            return canvas.restyle(inside, style.not_dim().reversed());
        }
        if grid.width < 3 {
            if inside.x > 0 {
                canvas.put(inside.x - 1, y, "[", accent);
            }
            canvas.put(inside.right(), y, "]", accent);
            return;
        }
        // On a tile the brackets take the tile's own colours.
        let style = if marked && grid.height > 1 { Style::new() } else { accent };
        let indent = u16::from(grid.width > 6) + u16::from(grid.width > 10);
        canvas.put(inside.x + indent, y, "[", style);
        canvas.put(inside.right() - 1 - indent, y, "]", style);
    }

    /// The row under the cells: the last move, the winning three, and what each move leads to.
    fn signs(&self, canvas: &mut Canvas, grid: &Grid, y: u16, marker: u16) {
        let (look, board) = (canvas.look, self.game.board());
        let shows = |cell: &Cell| grid.shown.contains(&cell.index());
        let x = |cell: Cell| grid.centre(cell.index(), marker);
        let three = board.completed_cells();
        if let (Some(first), Some(last)) = (three.first(), three.last()) {
            let (from, to) = (grid.x(first.index()), grid.x(last.index()) + grid.width);
            canvas.put(from, y, &"━".repeat((to - from).into()), look.strong(Role::Good));
        }
        if let Some(ply) = self.game.plies().last().filter(|ply| shows(&ply.cell)) {
            canvas.put(x(ply.cell), y, "▲", look.badge(ply.side).style);
        }
        if self.analysis {
            let analysis = analyse(board);
            for cell in board.cells().filter(shows) {
                if let Some(prospect) = analysis.outcome_of(cell).map(Prospect::of) {
                    canvas.put(x(cell), y, symbol(prospect), prospect_style(look, prospect));
                }
            }
        }
    }

    /// A bracket under each run, and under that its length and nim value.
    fn brackets(&self, canvas: &mut Canvas, grid: &Grid, area: Rect) {
        let style = canvas.look.style(Role::Accent);
        let shows = |index| grid.shown.contains(&index);
        for run in
            runs(self.game.board()).into_iter().filter(|run| (run.start..run.end()).any(shows))
        {
            let (from, to) = (grid.x(run.start), grid.x(run.end() - 1) + grid.width);
            let end = |corner, index| if shows(index) { corner } else { "╌" };
            let line = if canvas.look.is_ascii() { "╌" } else { "─" };
            let bracket = match usize::from(to - from).checked_sub(2) {
                Some(between) => {
                    [end("└", run.start), &line.repeat(between), end("┘", run.end() - 1)].concat()
                }
                None => "╵".to_owned(),
            };
            canvas.put(from, area.y, &bracket, style);
            let label = format!("{}:{}", run.len, nim_value(run.len));
            let x = (from + to).saturating_sub(columns(label.len())) / 2;
            canvas.put(
                x.min(area.right().saturating_sub(columns(label.len()))),
                area.y + 1,
                &label,
                style.bold(),
            );
        }
    }
}
