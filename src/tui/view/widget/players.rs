//! The two players, on a row above the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::game::{Game, Side};
use crate::opponent::Opponent;
use crate::tui::view::look::{FAINT, Look};
use crate::words::Names;
use crate::words::game::TO_MOVE;

/// Whoever is to move, or has won, stands on a plate.
pub struct Players<'a> {
    pub look: Look<'a>,
    pub names: &'a Names,
    pub game: &'a Game,
    pub opponent: Opponent,
    /// What stands between them, if there is room.
    pub middle: Line<'a>,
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
            spans.push(Span::styled(format!("{} ", self.opponent), FAINT));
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
        let beside_middle = |sides: &[Line; 2]| {
            sides.iter().all(|side| 2 * (side.width() + 1) + self.middle.width() <= room)
        };
        let mut details = [Detail::Full, Detail::Level, Detail::None].into_iter().map(sides);
        let found = details
            .find(beside_middle)
            .inspect(|_| self.middle.clone().centered().render(area, buffer));
        let [left, right] = found.unwrap_or_else(|| sides(Detail::None));
        right.right_aligned().render(area, buffer);
        left.render(area, buffer);
    }
}
