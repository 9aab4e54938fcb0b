//! Notices and the status bar, at the bottom of every screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, StatefulWidget, Widget};

use super::prose::wrapped_paragraph;
use super::{BOLD, Hotspots, Look, MARGIN, wrapped_height};
use crate::game::{Cell, Game};
use crate::text::width;
use crate::tui::Action;
use crate::words::game::{last_move_text, turn_status};
use crate::words::{Names, Phrase};

#[derive(Default)]
pub struct Status {
    pub line: Line<'static>,
    /// The first of these that has room stands at the right.
    pub right_alternatives: Vec<String>,
}

impl Status {
    pub fn new(line: impl Into<Line<'static>>) -> Self {
        Self { line: line.into(), right_alternatives: Vec::new() }
    }

    /// Whose turn it is and the cursor's cell, or the winner; and the last move.
    pub fn of_game(look: Look, names: &Names, game: &Game, cursor: Option<Cell>) -> Self {
        let asides =
            Vec::from_iter(game.moves_with_boards().last().map(|ply| last_move_text(names, ply)));
        Self {
            line: look.styled_line(&turn_status(names, game, cursor)),
            right_alternatives: asides,
        }
    }
}

impl Widget for &Status {
    /// Draws the status line, cut short if need be, and at its right the first text that fits.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const GAP: usize = 2;
        let area = area.inner(MARGIN);
        let room = usize::from(area.width);
        if self.line.width() > room {
            render_cut_short(&self.line, area, buffer);
            return;
        }
        (&self.line).render(area, buffer);
        let fits = |aside: &&String| self.line.width() + GAP + width(aside) <= room;
        if let Some(aside) = self.right_alternatives.iter().find(fits) {
            Line::from(aside.as_str()).right_aligned().render(area, buffer);
        }
    }
}

/// Renders the words of `line` that fit whole, so that no number loses a digit, and then `…`.
fn render_cut_short(line: &Line, area: Rect, buffer: &mut Buffer) {
    let before_last_column = Rect { width: area.width - 1, ..area };
    wrapped_paragraph(std::slice::from_ref(line)).render(before_last_column, buffer);
    let last_letter = area.positions().filter(|&at| buffer[at].symbol() != " ").last();
    let end = last_letter.map_or(area.x, |at| at.x + 1);
    buffer[(end, area.y)].set_char('…');
}

/// Notices take the last rows of their area, over whatever is there.
pub struct Notices<'a> {
    pub look: Look<'a>,
    pub said: &'a [Phrase],
}

impl StatefulWidget for Notices<'_> {
    type State = Hotspots;

    /// Draws all notices as one bold text over the last rows of `area`. A click on them does
    /// nothing.
    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        if self.said.is_empty() {
            return;
        }
        let mut line = Line::default().style(BOLD);
        for notice in self.said {
            line.extend(self.look.styled_line(notice));
            line.push_span(" ");
        }
        line.spans.pop();
        let text = [line];
        let most_rows = area.height / 2 + 1;
        let rows = wrapped_height(&text, area.inner(MARGIN).width).min(most_rows);
        let [_, place] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
        Clear.render(place, buffer);
        hotspots.add_click_target(place, Action::Nothing);
        wrapped_paragraph(&text).render(place.inner(MARGIN), buffer);
    }
}
