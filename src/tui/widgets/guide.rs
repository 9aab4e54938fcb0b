//! The guide's panels: what a mark would do, the table of values and the column sum.

use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{BOLD, Canvas, ColumnSum, FAINT, Look, Panel, beside, height, titled};
use crate::coach::guide::{Cut, Figure, Taught};
use crate::coach::sum::Sum;
use crate::game::Cell;
use crate::settings::Role;
use crate::text::{pad, width};
use crate::words::guide as words;

/// The least width that the sum's panel has to leave for the text.
const TEXT: u16 = 44;

#[derive(Clone, Copy)]
pub struct Guide {
    pub figure: Figure,
    pub cursor: Cell,
}

impl Guide {
    /// The width of the sum's panel.
    pub const SUM: u16 = ColumnSum::WIDTH + Panel::SIDES;

    /// Draws `panel` with the guide under its text, and the sum beside it. A panel with nothing
    /// else to say recalls the method, as far as there is room.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, panel: Panel) {
        let (look, (area, in_words)) = (canvas.look, self.draw_sum(canvas, area));
        let room = area.width - Panel::SIDES;
        let [mark, sum, table] = self.lines(look, room, in_words);
        let own = [[mark, sum].concat(), table];
        let mut said = panel.lines;
        if said.is_empty() {
            let rows = area.height.saturating_sub(2 + u16::from(!panel.buttons.is_empty()));
            let rows = rows.saturating_sub(height(&own.concat(), room));
            said =
                words::method(self.figure.board).iter().map(|phrase| look.line(phrase)).collect();
            while said.last().is_some_and(|last| last.width() == 0) || height(&said, room) > rows {
                said.pop();
            }
        }
        let blocks =
            Vec::from_iter([said].into_iter().chain(own).filter(|block| !block.is_empty()));
        canvas.show(Panel { lines: blocks.join(&Line::default()), ..panel }, area);
    }

    /// Draws the column sum at the right of `area`, if it has room. Returns the rest of the area,
    /// and whether the sum is still to be said in words.
    pub fn draw_sum(self, canvas: &mut Canvas, area: Rect) -> (Rect, bool) {
        let sum = ColumnSum { look: canvas.look, figure: self.figure };
        match beside(area, Self::SUM, TEXT) {
            (rest, Some(place)) if self.has_sum() && sum.height() < area.height => {
                let inside = titled(canvas, place, words::TOTAL);
                // Short of a row, the heading stands in the frame.
                let raised =
                    inside.offset(Offset::new(0, -i32::from(sum.height() > inside.height)));
                canvas.render(&sum, inside.union(raised));
                (rest, false)
            }
            _ => (area, true),
        }
    }

    /// What a mark would do; the sum, if it is wanted `in_words`; and the table.
    pub fn lines(self, look: Look, room: u16, in_words: bool) -> [Vec<Line<'static>>; 3] {
        let Figure { board, taught, tried, .. } = self.figure;
        let mark = words::mark_on(board, self.cursor, taught).filter(|_| tried.is_none());
        let sum = (in_words && self.has_sum()).then(|| words::in_a_line(&Sum::of(board)));
        let [mark, sum] = [mark, sum].map(|phrase| phrase.iter().map(|it| look.line(it)).collect());
        let has_table = taught >= Taught::Values && !board.has_three_on_offer();
        [mark, sum, if has_table { self.table(look, room) } else { Vec::new() }]
    }

    fn has_sum(self) -> bool {
        self.figure.taught == Taught::Everything && !self.figure.board.has_three_on_offer()
    }

    /// The value of each length up to the longest run's. Those on the board stand out, and those
    /// that the cursor's cell would leave are underlined.
    fn table(self, look: Look, room: u16) -> Vec<Line<'static>> {
        let (sum, label) = (Sum::of(self.figure.board), width(words::VALUE).max(width(words::RUN)));
        let pieces = self.figure.cut.map(Cut::pieces).unwrap_or_default();
        let styles = |len: &usize| match (pieces.contains(len), sum.lengths().contains(len)) {
            (true, _) => [look.strong(Role::Accent).underlined(), look.strong(Role::Accent)],
            (_, true) => [look.strong(Role::Run), BOLD],
            _ => [FAINT, Style::new()],
        };
        let across = (usize::from(room).saturating_sub(label) / 3).max(1);
        let block = |entries: &[(usize, u16)]| {
            let mut rows = [words::RUN, words::VALUE]
                .map(|name| Line::from(Span::styled(pad(name, label), FAINT)));
            for (len, value) in entries {
                let figures = [len.to_string(), value.to_string()];
                for ((row, figure), style) in rows.iter_mut().zip(figures).zip(styles(len)) {
                    row.extend([" ".repeat(3 - figure.len()).into(), Span::styled(figure, style)]);
                }
            }
            rows
        };
        sum.table().chunks(across).flat_map(block).collect()
    }
}
