//! The two players, on a row above the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Look, to_u16};
use crate::game::{Game, Side};
use crate::opponent::Opponent;
use crate::text::width;
use crate::words::Names;

/// The fewest columns between a player and what stands in the middle.
const GAP: usize = 2;

/// Whoever is to move, or has won, stands on a plate.
pub struct Players<'a> {
    pub look: Look<'a>,
    pub names: &'a Names,
    pub game: &'a Game,
    pub opponent: Opponent,
    /// Whether the game waits for a friend's line.
    pub is_waiting: bool,
    /// What stands between the players, if it has room.
    pub full: Line<'a>,
    /// What stands there with less room.
    pub brief: Line<'a>,
    /// Whether the names give way where there is no room for them and `brief`.
    pub brief_beats_names: bool,
}

/// How much is shown of each player. Each step adds to the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    Badge,
    Name,
    Level,
    ToMove,
}

impl Players<'_> {
    /// One player's part of the row, with as much `detail` as is asked. It is highlighted if that
    /// side is to move or has won.
    fn name_plate(&self, side: Side, detail: Detail) -> Line<'static> {
        let style = self.look.side_style(side);
        let badge = self.look.side_badge(side).content;
        let name = self.names.name_of(side);
        let is_on_plate = self.game.winner().unwrap_or(self.game.turn()) == side;
        let plate = match side {
            _ if detail == Detail::Badge => format!(" {badge} "),
            Side::Player => format!(" {badge} {name} "),
            Side::Opponent => format!(" {name} {badge} "),
        };
        // The spans go from the edge of the screen inwards.
        let plate_style = if is_on_plate { style.bold().reversed() } else { style };
        let mut spans = vec![Span::styled(plate, plate_style)];
        if detail >= Detail::Level && side == Side::Opponent && self.opponent != Opponent::Human {
            spans.push(Span::styled(format!("{} ", self.opponent), self.look.quiet_style()));
        }
        if detail == Detail::ToMove && is_on_plate && self.game.winner().is_none() {
            let to_move = match side {
                Side::Player => " ◀ to move",
                Side::Opponent if self.is_waiting => "waiting ▶ ",
                Side::Opponent => "to move ▶ ",
            };
            spans.push(Span::styled(to_move, style));
        }
        if side == Side::Opponent {
            spans.reverse();
        }
        spans.into()
    }
}

impl Widget for &Players<'_> {
    /// Draws the two players and the text between them, in the fullest form that fits.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let nothing = Line::default();
        let last_resort = if self.brief_beats_names {
            (Detail::Badge, &self.brief)
        } else {
            (Detail::Name, &nothing)
        };
        let ways = [
            (Detail::ToMove, &self.full),
            (Detail::Level, &self.full),
            (Detail::Level, &self.brief),
            (Detail::Name, &self.brief),
            last_resort,
        ];
        for (index, (detail, middle)) in ways.into_iter().enumerate() {
            let left = self.name_plate(Side::Player, detail);
            let right = self.name_plate(Side::Opponent, detail);
            let [left_width, right_width] = [&left, &right].map(|it| width(&it.to_string()));
            let needed = 2 * (left_width.max(right_width) + GAP) + middle.width();
            if needed <= area.width.into() || index + 1 == ways.len() {
                middle.clone().centered().render(area, buffer);
                let [_, at_right] =
                    area.layout(&Layout::horizontal([Fill(1), Length(to_u16(right_width))]));
                right.render(at_right, buffer);
                left.render(area, buffer);
                return;
            }
        }
    }
}
