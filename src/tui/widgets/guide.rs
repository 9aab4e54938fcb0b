//! The guide's panels: what a mark would leave, what the other runs make, the table of values and
//! the column sum. It does the looking up, and never adds the pieces.

use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::sum::dots;
use super::{BOLD, ColumnSum, FRAMED, Look, Panel, Surface, beside, height, titled};
use crate::coach::guide::{Cut, Figure, Taught};
use crate::coach::sum::Sum;
use crate::game::Cell;
use crate::settings::Role;
use crate::text::{pad, width};
use crate::words::{Phrase, guide as words};

/// The least width that the sum's panel has to leave for the text.
const TEXT: u16 = 44;

#[derive(Clone, Copy)]
pub struct Guide {
    pub figure: Figure,
    pub cursor: Cell,
}

/// How much of the sum its panel had room for. The text has the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Drawn {
    Nothing,
    Runs,
    Pieces,
}

impl Guide {
    /// The width of the sum's panel.
    pub const SUM_WIDTH: u16 = ColumnSum::WIDTH + Panel::SIDES;

    /// Draws `panel` with the guide under its text, and the sum beside it.
    pub fn draw(self, surface: &mut Surface, area: Rect, panel: Panel) {
        let (look, (area, drawn)) = (surface.look, self.draw_sum(surface, area));
        let (room, is_alone) = (area.width - Panel::SIDES, panel.lines.is_empty());
        let lines =
            |phrases: &[Phrase]| Vec::from_iter(phrases.iter().map(|phrase| look.line(phrase)));
        let cut = self.figure.cut.filter(|_| self.has_sum());
        let first = match cut {
            _ if !is_alone => panel.lines,
            Some(cut) if area.height < FRAMED => lines(&[words::tersely(self.figure.board, cut)]),
            Some(cut) => {
                lines(words::others(self.figure.board, cut, self.figure.taught, true).as_slice())
            }
            None if area.height < FRAMED => Vec::new(),
            None => lines(&words::method(self.figure.board)),
        };
        let mut blocks = vec![first, self.lines(look, drawn, !is_alone || area.height < FRAMED)];
        blocks.iter_mut().for_each(|block| block.retain(|line| line.width() > 0));
        blocks.retain(|block| !block.is_empty());
        let mut lines = blocks.join(&Line::default());
        let rows = area.height.saturating_sub(2 + 2 * u16::from(!panel.buttons.is_empty()));
        lines.extend(self.table(look, room, rows.saturating_sub(height(&lines, room))));
        surface.show(Panel { lines, ..panel }, area);
    }

    /// Draws the column sum at the right of `area`, if it has room, and returns the rest.
    pub fn draw_sum(self, surface: &mut Surface, area: Rect) -> (Rect, Drawn) {
        let sum = ColumnSum { look: surface.look, figure: self.figure };
        match beside(area, Self::SUM_WIDTH, TEXT) {
            (rest, Some(place)) if self.has_sum() && sum.height() < area.height => {
                let inside = titled(surface, place, words::TOTAL);
                // Short of a row, the heading stands in the frame.
                let raised =
                    inside.offset(Offset::new(0, -i32::from(sum.height() > inside.height)));
                surface.render(&sum, inside.union(raised));
                (rest, if sum.has_room_for_pieces(inside) { Drawn::Pieces } else { Drawn::Runs })
            }
            _ => (area, Drawn::Nothing),
        }
    }

    /// What a mark would leave, what the `others` make if that is wanted, and whatever of the sum
    /// is not `drawn`.
    pub fn lines(self, look: Look, drawn: Drawn, others: bool) -> Vec<Line<'static>> {
        let Figure { board, taught, tried, cut, .. } = self.figure;
        let mark = words::mark_on(board, self.cursor, taught).filter(|_| tried.is_none());
        let others =
            cut.filter(|_| others).and_then(|cut| words::others(board, cut, taught, false));
        let sum =
            (drawn == Drawn::Nothing && self.has_sum()).then(|| words::in_a_line(&Sum::of(board)));
        let pieces =
            cut.filter(|cut| drawn < Drawn::Pieces && self.has_sum() && !cut.remains().is_empty());
        let line = |phrase: Option<Phrase>| phrase.map(|phrase| look.line(&phrase));
        [line(mark), pieces.map(|cut| dotted(look, cut)), line(others), line(sum)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The value of each length up to the longest run's, as far as `rows` have room. Those on the
    /// board stand out, and so do those that the cursor's cell would leave.
    pub fn table(self, look: Look, room: u16, rows: u16) -> Vec<Line<'static>> {
        if self.figure.taught < Taught::Values || self.figure.board.has_three_on_offer() {
            return Vec::new();
        }
        let (sum, label) = (Sum::of(self.figure.board), width(words::VALUE).max(width(words::RUN)));
        let is_piece =
            |len: &usize| self.figure.cut.is_some_and(|cut| cut.pieces().lengths().contains(len));
        let styles = |len: &usize| match (is_piece(len), sum.lengths().contains(len)) {
            (true, _) => [look.strong(Role::Accent).underlined(), look.strong(Role::Accent)],
            (_, true) => [look.strong(Role::Run), BOLD],
            _ => [Style::new(), Style::new()],
        };
        let block = |entries: &[(usize, u16)]| {
            let mut rows = [words::RUN, words::VALUE]
                .map(|name| Line::from(Span::styled(pad(name, label), look.quiet())));
            for (len, value) in entries {
                let figures = [len.to_string(), value.to_string()];
                for ((row, figure), style) in rows.iter_mut().zip(figures).zip(styles(len)) {
                    row.extend([" ".repeat(3 - figure.len()).into(), Span::styled(figure, style)]);
                }
            }
            [Line::default()].into_iter().chain(rows)
        };
        let across = (usize::from(room).saturating_sub(label) / 3).max(1);
        sum.table().chunks(across).take(usize::from(rows / 3)).flat_map(block).collect()
    }

    fn has_sum(self) -> bool {
        self.figure.taught == Taught::Everything && !self.figure.board.has_three_on_offer()
    }
}

/// Each piece of a cut with its dots, on one row.
fn dotted(look: Look, cut: Cut) -> Line<'static> {
    let (pieces, style) = (cut.pieces(), look.style(Role::Accent));
    let piece = |(len, value)| {
        [Span::styled(format!("{len}:"), style)]
            .into_iter()
            .chain(dots(look, value, style))
            .chain(["   ".into()])
    };
    pieces.lengths().iter().zip(pieces.values()).flat_map(piece).collect()
}
