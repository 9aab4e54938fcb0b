//! A game as stacked rows: the board after each move.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::game::{Game, Ply, Side};
use crate::settings::Role;
use crate::text::{pad, width};
use crate::tui::view::area::{columns, window};
use crate::tui::view::look::{BOLD, FAINT, Look};
use crate::words::Names;

/// "12. ● 40 ".
const NUMBERS: usize = 9;

pub struct Moves<'a> {
    pub look: Look<'a>,
    pub game: &'a Game,
    pub names: &'a Names,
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
        columns(NUMBERS + 1 + game.board().size().get())
    }

    /// The moves that show in `area`: the latest.
    pub fn shown(&self, area: Rect) -> Range<usize> {
        let count = self.game.moves().len();
        window(count, area.height, count)
    }

    fn shape(&self, room: usize) -> Shape {
        let name = 1 + width(self.names.of(Side::Player)).max(width(self.names.of(Side::Opponent)));
        let shapes = [(name, 3), (name, 2), (name, 1), (0, 1), (name, 0)]
            .map(|(name, pitch)| Shape { name, pitch });
        let cells = self.game.board().size().get();
        let fits = |shape: &Shape| NUMBERS + shape.name + 1 + shape.pitch * cells <= room;
        shapes.into_iter().find(fits).unwrap_or(Shape { name: 0, pitch: 0 })
    }

    fn row(&self, index: usize, ply: Ply, shape: Shape) -> Line<'static> {
        let badge = self.look.badge(ply.side);
        let name =
            if shape.name > 0 { pad(self.names.of(ply.side), shape.name) } else { String::new() };
        let mut row = Line::from(vec![
            Span::styled(format!("{:>2}. ", index + 1), FAINT),
            Span::styled(format!("{} {name}", badge.content), badge.style),
            Span::styled(format!("{:>2} ", ply.cell), BOLD),
        ]);
        let gap = " ".repeat(shape.pitch.saturating_sub(1));
        for cell in ply.before.cells().filter(|_| shape.pitch > 0) {
            let earlier = || self.game.plies().find(|it| it.cell == cell);
            row.push_span(if cell.index() == 0 { " ".to_owned() } else { gap.clone() });
            row.push_span(match ply.before.is_marked(cell) {
                _ if cell == ply.cell => Span::styled("█", badge.style),
                true => earlier().map_or(Span::styled("■", self.look.style(Role::Frame)), |it| {
                    self.look.badge(it.side)
                }),
                false => Span::styled(if self.look.is_ascii() { "." } else { "·" }, FAINT),
            });
        }
        row
    }
}

impl Widget for &Moves<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let shape = self.shape(area.width.into());
        for (place, (index, ply)) in
            area.rows().zip(self.game.plies().enumerate().skip(self.shown(area).start))
        {
            self.row(index, ply, shape).render(place, buffer);
        }
    }
}
