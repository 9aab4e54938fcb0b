//! The guide's panels: what a mark would do, the table of values and the column sum.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::area::raised;
use super::canvas::Canvas;
use super::panel::Panel;
use super::stage::Stage;
use super::wrap::height;
use crate::coach::guide::{Cut, Figure, Taught};
use crate::coach::sum::Sum;
use crate::game::Cell;
use crate::settings::Role;
use crate::solver::nim_value;
use crate::text::{pad, width};
use crate::tui::widgets::{BOLD, ColumnSum, FAINT, Look};
use crate::words::guide as words;

/// The sum's panel, and the least that it has to leave for the text.
const SUM: u16 = ColumnSum::WIDTH + 4;
const TEXT: u16 = 44;

#[derive(Clone, Copy)]
pub struct Guide {
    pub figure: Figure,
    pub cursor: Cell,
}

impl Guide {
    /// Adds the guide to `panel`, and takes the place for its sum from `stage`. `spare` lines go
    /// in too, as far as there is room.
    pub fn join(
        self,
        canvas: &mut Canvas,
        stage: &mut Stage,
        panel: &mut Panel,
        spare: Vec<Line<'static>>,
    ) {
        let look = canvas.look;
        let column = ColumnSum { look, figure: self.figure }.height() + 1;
        stage.make_room(if self.has_sum() { column } else { 0 });
        let beside = stage
            .left_beside(SUM, TEXT)
            .filter(|_| self.has_sum() && column <= stage.panels.height);
        let room = beside.unwrap_or(stage.panels.width) - 4;
        let [mark, sum, table] = self.lines(look, room, beside.is_none());
        let needed = height(&[&panel.lines[..], &mark, &sum, &table].concat(), room)
            + 2
            + u16::from(!panel.buttons.is_empty());
        stage.make_room(needed);
        let mut left = stage.panels.height.saturating_sub(needed);
        for line in spare.into_iter().filter(|line| line.width() > 0) {
            let Some(rest) = left.checked_sub(height(std::slice::from_ref(&line), room)) else {
                break;
            };
            panel.lines.push(line);
            left = rest;
        }
        let blocks = [std::mem::take(&mut panel.lines), [mark, sum].concat(), table];
        let blocks: Vec<_> = blocks.into_iter().filter(|block| !block.is_empty()).collect();
        panel.lines = blocks.join(&Line::default());
        self.sum(canvas, stage);
    }

    /// Draws the column sum beside the other panels. False if it has no room.
    pub fn sum(self, canvas: &mut Canvas, stage: &mut Stage) -> bool {
        let sum = ColumnSum { look: canvas.look, figure: self.figure };
        let fits = self.has_sum() && sum.height() < stage.panels.height;
        let Some(place) = fits.then(|| stage.beside(SUM, TEXT)).flatten() else { return false };
        let inside = Panel::new(words::TOTAL).frame(canvas, place);
        // Short of a row, the heading stands in the frame.
        let area = raised(inside, (sum.height() > inside.height).into());
        canvas.render(&sum, area);
        true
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
        let lengths: Vec<usize> = (1..=sum.longest()).collect();
        let across = (usize::from(room).saturating_sub(label) / 3).max(1);
        let block = |lengths: &[usize]| {
            let mut rows = [words::RUN, words::VALUE]
                .map(|name| Line::from(Span::styled(pad(name, label), FAINT)));
            for len in lengths {
                let figures = [len.to_string(), nim_value(*len).to_string()];
                for ((row, figure), style) in rows.iter_mut().zip(figures).zip(styles(len)) {
                    row.extend([" ".repeat(3 - figure.len()).into(), Span::styled(figure, style)]);
                }
            }
            rows
        };
        lengths.chunks(across).flat_map(block).collect()
    }
}
