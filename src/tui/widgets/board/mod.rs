//! The board: its frame, the tiles, the cursor and the signs on them.

mod figure;
mod grid;
mod ink;
mod ruler;

use figure::FigureView;
pub use grid::Grid;
use ink::{dot, fill, put};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};
use ruler::Ruler;

use super::{FAINT, Hotspots, Look, extent};
use crate::coach::guide::Figure;
use crate::coach::survey::Prospect;
use crate::game::{Cell, Game};
use crate::settings::{Command, Role};
use crate::solver::Analysis;
use crate::text::width;
use crate::tui::action::Action;
use crate::words::guide::symbol;

/// A frame's top, middle and bottom rows: the left wall, what is between walls, an inner wall and
/// the right wall.
type Strokes = [[char; 4]; 3];

const LIGHT: Strokes = [['╭', '─', '┬', '╮'], ['│', ' ', '│', '│'], ['╰', '─', '┴', '╯']];
const HEAVY: Strokes = [['┏', '━', '┳', '┓'], ['┃', ' ', '┃', '┃'], ['┗', '━', '┻', '┛']];
const ASCII: Strokes = [['#'; 4], ['#', ' ', '|', '#'], ['#'; 4]];
const HEAVY_ASCII: Strokes = [['+', '=', '+', '+'], ['[', ' ', '|', ']'], ['+', '=', '+', '+']];

pub struct BoardView<'a> {
    look: Look<'a>,
    game: &'a Game,
    pub cursor: Option<Cell>,
    pub figure: Option<Figure>,
    /// With these, each empty cell says what it leads to.
    pub answers: Option<&'a Analysis>,
    /// An empty cell to cross out: a move that loses.
    pub crossed: Option<Cell>,
    /// How many of the winning three are lit, if not all.
    pub lit: Option<usize>,
    /// Whether the row under its area is free for more brackets.
    pub has_row_for_pieces: bool,
}

impl<'a> BoardView<'a> {
    /// A finished game shows no cursor.
    pub fn new(look: Look<'a>, game: &'a Game, cursor: Option<Cell>) -> Self {
        let cursor = cursor.filter(|_| !game.board().is_over());
        Self {
            look,
            game,
            cursor,
            figure: None,
            answers: None,
            crossed: None,
            lit: None,
            has_row_for_pieces: false,
        }
    }

    pub fn has_brackets(&self) -> bool {
        self.figure.is_some_and(Figure::has_brackets)
    }

    /// The cell that has to be in view.
    fn focus(&self) -> Cell {
        self.cursor.or(self.game.moves().last().copied()).unwrap_or(Cell::FIRST)
    }

    pub fn grid(&self, area: Rect) -> Grid {
        let cells = self.game.board().size().get();
        Grid::fit(area, cells, self.marker_width(), self.focus().index())
    }

    /// Where the terminal's own cursor belongs.
    fn focus_at(&self, grid: &Grid) -> Position {
        let index = self.focus().index();
        Position::new(grid.centre(index, self.marker_width()), middle(grid.inside(index)))
    }

    fn marker_width(&self) -> u16 {
        extent(self.look.markers().map(width).into_iter().max().unwrap_or(1))
    }

    fn frame(&self, grid: &Grid, buffer: &mut Buffer) {
        let (frame, style) = (grid.frame(), self.look.style(Role::Frame));
        let lines = if self.look.is_ascii() { ASCII } else { LIGHT };
        let cells = self.game.board().size().get();
        for (y, [left, between, inner, right]) in rows(frame, lines) {
            if between != ' ' {
                (frame.left()..frame.right()).for_each(|x| dot(buffer, x, y, between, style));
            }
            for index in grid.shown.start..=grid.shown.end {
                let wall = match index {
                    0 => left,
                    _ if index == cells => right,
                    _ => inner,
                };
                match grid.wall(index) {
                    Some(x) => dot(buffer, x, y, wall, style),
                    // With no column for an end wall, the edge of the end cell's own stands for it.
                    None if between == ' ' && grid.has_dividers() && !self.look.is_ascii() => {
                        dot(
                            buffer,
                            grid.inside(index).x,
                            y,
                            if index == 0 { '▏' } else { '▕' },
                            style,
                        );
                    }
                    None => {}
                }
            }
        }
        let accent = self.look.strong(Role::Accent);
        if grid.shown.start > 0 {
            put(buffer, frame.x.saturating_sub(2), middle(frame), "‹‹", accent);
        }
        if grid.shown.end < cells {
            put(buffer, frame.right(), middle(frame), "››", accent);
        }
    }

    /// A heavy frame. Where a wall is missing, an empty cell gives up its own edge for it.
    fn cursor(&self, grid: &Grid, cell: Cell, style: Style, buffer: &mut Buffer) {
        let (index, inside) = (cell.index(), grid.inside(cell.index()));
        let from = grid.wall(index).unwrap_or(inside.x);
        let to = grid.wall(index + 1).unwrap_or(inside.right() - 1);
        let (lines, style) = match self.look.is_ascii() {
            true => (HEAVY_ASCII, style.reversed()),
            false => (HEAVY, style),
        };
        let marked = self.game.board().is_marked(cell);
        for (y, [left, between, alone, right]) in rows(grid.frame(), lines) {
            for x in from..=to {
                let sign = match (x == from, x == to) {
                    (true, true) => alone,
                    (true, false) => left,
                    (false, true) => right,
                    (false, false) => between,
                };
                if sign != ' ' && !(marked && inside.contains(Position::new(x, y))) {
                    dot(buffer, x, y, sign, style);
                }
            }
        }
    }

    fn empty(&self, grid: &Grid, cell: Cell, buffer: &mut Buffer) {
        let at = Position::new(grid.inside(cell.index()).x, middle(grid.frame()));
        let shaded = buffer.cell(at).is_some_and(|it| it.symbol() != " ");
        let (text, style) = match self.look.markers()[0] {
            _ if self.crossed == Some(cell) => {
                (self.look.unlike_mark(["×", "/"]), self.look.strong(Role::Bad))
            }
            " " if grid.has_dividers() => return,
            _ if shaded && grid.height == 1 && grid.width < 3 => return,
            // Without dividers, blank cells could not be counted.
            " " => (self.look.unlike_mark([".", "_"]), self.look.quiet()),
            marker => (marker, self.look.quiet()),
        };
        let x = grid.centre(cell.index(), extent(width(text)));
        put(buffer, x, middle(grid.frame()), text, style);
    }

    /// Marks take their owner's colour. At the end the three are joined in the winner's, and the
    /// rest fade.
    fn tile(&self, grid: &Grid, cell: Cell, buffer: &mut Buffer) {
        let mut three = self.game.board().completed_cells();
        three.truncate(self.lit.unwrap_or(usize::MAX));
        let mut area = grid.inside(cell.index());
        let owner = self.game.plies().find(|ply| ply.cell == cell).map(|ply| ply.side);
        let style = match (self.game.winner(), owner) {
            (Some(winner), _) if three.contains(&cell) => self.look.side(winner).bold(),
            (Some(_), _) if self.lit.is_none() => FAINT,
            (_, Some(side)) => self.look.side(side).bold(),
            (_, None) => self.look.strong(Role::Frame),
        };
        if three.windows(2).any(|pair| pair[0] == cell) {
            area.width = grid.pitch();
        }
        fill(buffer, area, " ", style.reversed());
        let used = self.look.markers()[1];
        let x = grid.centre(cell.index(), extent(width(used)));
        put(buffer, x, middle(area), used, style.reversed());
    }

    /// On the frame's bottom line: whose each mark is, and which was the last.
    fn signs(&self, grid: &Grid, buffer: &mut Buffer) {
        for ply in self.game.plies().filter(|ply| grid.shown.contains(&ply.cell.index())) {
            let badge = self.look.badge(ply.side);
            let sign =
                if self.game.moves().last() == Some(&ply.cell) { "▲" } else { &badge.content };
            put(
                buffer,
                grid.centre(ply.cell.index(), 1),
                grid.frame().bottom() - 1,
                sign,
                badge.style,
            );
        }
    }

    /// In each empty cell, what it leads to, and in how many moves if there is room to say.
    fn answers(&self, grid: &Grid, analysis: &Analysis, buffer: &mut Buffer) {
        for cell in self.game.board().cells().filter(|cell| grid.shown.contains(&cell.index())) {
            let Some(outcome) = analysis.outcome_of(cell) else { continue };
            let prospect = Prospect::of(outcome);
            let mut text = self.look.unlike_mark([symbol(prospect), "*"]).to_owned();
            if grid.width >= 3 && prospect != Prospect::GivesAway {
                text += &outcome.own_moves().to_string();
            }
            let x = grid.centre(cell.index(), extent(width(&text)));
            put(buffer, x, middle(grid.frame()), &text, self.look.prospect(prospect));
        }
    }
}

impl Widget for &BoardView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (grid, board) = (self.grid(area), self.game.board());
        let cursor = self.cursor.map(|cell| (cell, self.look.side(self.game.turn()).bold()));
        let (look, mover) = (self.look, self.game.turn());
        let reply = self.figure.and_then(|figure| figure.tried?.1);
        let reply = reply.map(|cell| (cell, look.side(mover.other()).bold()));
        Ruler { look, grid: &grid, named: &Vec::from_iter(cursor.into_iter().chain(reply)) }
            .render(area, buffer);
        self.frame(&grid, buffer);
        if let Some(figure) = self.figure {
            FigureView { look, grid: &grid, figure, mover, two_rows: self.has_row_for_pieces }
                .render(area, buffer);
        }
        for cell in board.cells().filter(|cell| grid.shown.contains(&cell.index())) {
            match board.is_marked(cell) {
                true => self.tile(&grid, cell, buffer),
                false => self.empty(&grid, cell, buffer),
            }
        }
        if let Some((cell, style)) = cursor {
            self.cursor(&grid, cell, style, buffer);
        }
        self.signs(&grid, buffer);
        if let Some(analysis) = self.answers {
            self.answers(&grid, analysis, buffer);
        }
    }
}

/// The board to be played on: its cells take clicks, and the terminal's cursor is on it.
impl StatefulWidget for &BoardView<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        Widget::render(self, area, buffer);
        let grid = self.grid(area);
        (hotspots.cursor, hotspots.board) = (self.focus_at(&grid), area);
        let frame = grid.frame();
        hotspots.on_click(Rect { x: area.x, width: frame.x - area.x, ..frame }, Command::Left);
        hotspots.on_click(
            Rect { x: frame.right(), width: area.right() - frame.right(), ..frame },
            Command::Right,
        );
        for cell in self.game.board().cells().filter(|cell| grid.shown.contains(&cell.index())) {
            let column =
                Rect::new(grid.inside(cell.index()).x, area.y, grid.pitch(), frame.height + 1);
            hotspots.on_click(column, Action::Click(cell));
        }
    }
}

/// Each row of `frame`, with its part of `lines`.
fn rows(frame: Rect, [top, middle, bottom]: Strokes) -> impl Iterator<Item = (u16, [char; 4])> {
    (frame.top()..frame.bottom()).map(move |y| match y {
        _ if y == frame.top() => (y, top),
        _ if y + 1 == frame.bottom() => (y, bottom),
        _ => (y, middle),
    })
}

fn middle(area: Rect) -> u16 {
    area.y + area.height / 2
}
