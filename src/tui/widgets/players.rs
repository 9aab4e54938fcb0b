//! The two players, on a row above the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Look;
use crate::game::{Game, Side};
use crate::opponent::Opponent;
use crate::words::Names;
use crate::words::game::TO_MOVE;

/// Whoever is to move, or has won, stands on a plate.
pub struct Players<'a> {
    pub look: Look<'a>,
    pub names: &'a Names,
    pub game: &'a Game,
    pub opponent: Opponent,
    /// What stands between them: the first of these that has room.
    pub middle: Vec<Line<'a>>,
}

/// What goes beside the names, most first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Full,
    Level,
    None,
}

impl Players<'_> {
    /// From the edge of the screen inwards.
    fn side(&self, side: Side, detail: Detail) -> Line<'static> {
        let (style, badge) = (self.look.side(side), self.look.badge(side).content);
        let marked = self.game.winner().unwrap_or(self.game.turn()) == side;
        let plate = if marked { style.bold().reversed() } else { style };
        let (name, to_move) = match side {
            Side::Player => (format!(" {badge} {} ", self.names.of(side)), format!(" ◀ {TO_MOVE}")),
            Side::Opponent => {
                (format!(" {} {badge} ", self.names.of(side)), format!("{TO_MOVE} ▶ "))
            }
        };
        let mut spans = vec![Span::styled(name, plate)];
        if side == Side::Opponent && self.opponent != Opponent::Human && detail != Detail::None {
            spans.push(Span::styled(format!("{} ", self.opponent), self.look.quiet()));
        }
        if marked && detail == Detail::Full && self.game.winner().is_none() {
            spans.push(Span::styled(to_move, style));
        }
        if side == Side::Opponent {
            spans.reverse();
        }
        spans.into()
    }
}

impl Widget for &Players<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let sides = |detail| [Side::Player, Side::Opponent].map(|side| self.side(side, detail));
        let room = usize::from(area.width);
        let fuller = self.middle.iter().take(2).map(|middle| (Detail::Full, middle));
        let briefer = self.middle.iter().skip(usize::from(self.middle.len() > 1));
        let ways = fuller
            .chain(briefer.flat_map(|middle| [(Detail::Level, middle), (Detail::None, middle)]));
        let fits = |(sides, middle): &([Line; 2], &Line)| {
            sides.iter().all(|side| 2 * side.width() + middle.width() <= room)
        };
        let found = ways.map(|(detail, middle)| (sides(detail), middle)).find(fits);
        found.iter().for_each(|(_, middle)| (*middle).clone().centered().render(area, buffer));
        let [left, right] = found.map_or_else(|| sides(Detail::None), |(sides, _)| sides);
        right.right_aligned().render(area, buffer);
        left.render(area, buffer);
    }
}
