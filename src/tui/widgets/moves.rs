//! A game as stacked rows: the board after each move.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::list::Window;
use super::{BOLD, Hotspots, Look, extent};
use crate::coach::review::Graded;
use crate::game::{Cell, Game, Ply, Side};
use crate::settings::Role;
use crate::text::{pad, width};
use crate::words::Names;
use crate::words::review::grade;

/// "12. ● 40 ".
const NUMBERS: usize = 9;
/// In a review: the pointer before a row, and the bar and the grade after it.
const POINTER: usize = 2;
const BAR: usize = 7;
const GRADE: usize = 12;
/// Short rows are drawn out to this, so that the bars' heading clears the panel's title.
const USUAL: usize = 74;

pub struct Moves<'a> {
    pub look: Look<'a>,
    pub game: &'a Game,
    pub names: &'a Names,
    pub review: Option<Review<'a>>,
}

/// What a review adds to the list.
#[derive(Clone, Copy)]
pub struct Review<'a> {
    pub grades: &'a [Graded],
    pub chosen: usize,
}

/// What a row of some width holds beside its numbers.
#[derive(Clone, Copy)]
struct Shape {
    /// The columns for a name, and for each cell; either may be none.
    name: usize,
    pitch: usize,
}

impl Moves<'_> {
    /// The least width that shows the board on each row.
    pub fn narrowest(game: &Game) -> u16 {
        extent(NUMBERS + 1 + game.board().size().get())
    }

    /// The column that divides the bars, in a review.
    pub fn axis(&self, area: Rect) -> u16 {
        area.x + extent(self.reach(area.width).saturating_sub(GRADE + BAR / 2 + 1))
    }

    /// Where the grades end. They stay near their rows, however much `room` there is.
    fn reach(&self, room: u16) -> usize {
        self.width(self.shape(room)).max(USUAL).min(room.into())
    }

    fn width(&self, Shape { name, pitch }: Shape) -> usize {
        let cells = self.game.board().size().get();
        let strip = if pitch > 0 { 2 + pitch * (cells - 1) } else { 0 };
        NUMBERS + name + strip + self.review.map_or(0, |_| POINTER + BAR + GRADE)
    }

    fn shape(&self, room: u16) -> Shape {
        let name = 1 + width(self.names.of(Side::Player)).max(width(self.names.of(Side::Opponent)));
        // A review's title has the names.
        let unnamed = if self.review.is_some() { 0 } else { name };
        let shapes = [(name, 4), (name, 3), (name, 2), (unnamed, 2), (name, 1), (0, 1), (name, 0)];
        let mut shapes = shapes.into_iter().map(|(name, pitch)| Shape { name, pitch });
        shapes
            .find(|&shape| self.width(shape) <= room.into())
            .unwrap_or(Shape { name: 0, pitch: 0 })
    }

    /// A bar on the side of whoever is winning after the move, and its grade.
    fn verdict(&self, graded: Graded) -> [Span<'static>; 4] {
        let bar = |side, text| {
            Span::styled(if graded.leader() == side { text } else { "   " }, self.look.side(side))
        };
        let grade = self.look.line(&grade(graded)).spans.pop().unwrap_or_default();
        [
            bar(Side::Player, " ██"),
            Span::styled("│", self.look.quiet()),
            bar(Side::Opponent, "██ "),
            grade,
        ]
    }

    fn row(&self, index: usize, ply: Ply, shape: Shape) -> Line<'static> {
        let badge = self.look.badge(ply.side);
        let name =
            if shape.name > 0 { pad(self.names.of(ply.side), shape.name) } else { String::new() };
        let mut row = Line::from(vec![
            Span::styled(format!("{:>2}.", index + 1), self.look.quiet()),
            Span::styled(format!(" {} {name}", badge.content), badge.style),
            Span::styled(format!("{:>2} ", ply.cell), BOLD),
        ]);
        if shape.pitch > 0 {
            row.extend(strip(self.look, &self.game.rewound(index + 1), shape.pitch));
        }
        row
    }
}

impl StatefulWidget for &Moves<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        // The moves around the chosen one show, else the latest.
        let count = self.game.moves().len();
        let chosen = self.review.map_or(count, |review| review.chosen);
        let window = Window { look: self.look, rows: 0..count, chosen };
        let shape = self.shape(area.width);
        let spare = self.reach(area.width).saturating_sub(self.width(shape));
        for (place, (index, ply)) in
            area.rows().zip(self.game.plies().enumerate().skip(window.shown(area).start))
        {
            let mut row = self.row(index, ply, shape);
            if let Some(Review { grades: graded, chosen }) = self.review {
                let pointer = if index == chosen { "› " } else { "  " };
                row.spans.insert(0, Span::styled(pointer, self.look.strong(Role::Accent)));
                if index == chosen {
                    row.spans[1].style = self.look.chosen();
                }
                row.push_span(" ".repeat(spare));
                row.extend(graded.get(index).into_iter().flat_map(|&it| self.verdict(it)));
            }
            row.render(place, buffer);
        }
        if self.review.is_some() {
            window.render(area, buffer, hotspots);
        }
    }
}

/// The board of `game` on one row, after a space, with `pitch` columns from cell to cell.
pub fn strip(look: Look, game: &Game, pitch: usize) -> Line<'static> {
    let sign = |cell| match game.plies().find(|ply| ply.cell == cell) {
        Some(ply) if game.moves().last() == Some(&cell) => Span::styled("█", look.side(ply.side)),
        Some(ply) => look.badge(ply.side),
        None if game.board().is_marked(cell) => Span::styled("■", look.style(Role::Frame)),
        None => Span::styled(look.dot(), look.quiet()),
    };
    let gap = |cell: Cell| Span::raw(" ".repeat(if cell == Cell::FIRST { 1 } else { pitch - 1 }));
    game.board().cells().flat_map(|cell| [gap(cell), sign(cell)]).collect()
}
