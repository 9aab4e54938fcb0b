//! The guide's panels: what a mark would leave, what the other runs make, the table of values and
//! the column sum.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{
    BOLD, ColumnSum, Look, MIN_FRAMED_HEIGHT, Panel, Surface, draw_titled_frame,
    split_off_right_panel, wrapped_height,
};
use crate::coach::{Cut, LONGEST_ONE_MOVE_RUN, Overlay, RunLengths, Taught, Vocabulary};
use crate::game::Cell;
use crate::settings::Role;
use crate::solver::run_value;
use crate::text::pad;
use crate::words::guide as words;

/// The least width that the sum's panel has to leave for the text.
const TEXT_WIDTH: u16 = 44;
/// The rows that a panel's buttons take, with the gap above them.
const BUTTON_ROWS: u16 = 2;
/// A block of the table is an empty row, a row of lengths and a row of values.
const BLOCK_ROWS: u16 = 3;
/// The columns for the name of a row of the table, and for each of its numbers.
const LABEL_WIDTH: usize = 5;
const NUMBER_WIDTH: usize = 3;
/// What stands in the table for lengths that it skips.
const GAP: &str = "  …";

#[derive(Clone, Copy)]
pub struct GuideView {
    pub overlay: Overlay,
    pub cursor: Cell,
    pub vocabulary: Vocabulary,
}

/// How much of the sum its panel had room for. The text has the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Drawn {
    Nothing,
    Runs,
    Pieces,
}

impl GuideView {
    pub const SUM_WIDTH: u16 = ColumnSum::WIDTH + Panel::FRAME_COLUMNS;

    /// Draws `panel` with the guide under its text, and the sum beside it.
    pub fn draw(self, surface: &mut Surface, area: Rect, mut panel: Panel) {
        let look = surface.look;
        let (area, drawn) = self.draw_sum(surface, area);
        let room = area.width - Panel::FRAME_COLUMNS;
        let is_framed = area.height >= MIN_FRAMED_HEIGHT;

        if panel.lines.is_empty() && is_framed {
            // With nothing else to say, the guide leads with what to do.
            let lead = match self.cut_if_sum_is_taught() {
                Some(cut) => vec![words::what_to_leave(self.overlay.board, cut)],
                None => words::method_summary(self.overlay.board),
            };
            if !lead.is_empty() {
                panel.add_lines(lead);
                panel.lines.push(Line::default());
            }
            panel.lines.extend(self.cursor_cell_line(look, drawn));
            panel.lines.extend(self.sum_line_if_not_drawn(look, drawn));
        } else {
            if panel.lines.is_empty()
                && let Some(cut) = self.cut_if_sum_is_taught()
            {
                panel.add_line(words::cut_values_in_brief(self.overlay.board, cut));
            }
            panel.lines.retain(|line| line.width() > 0);
            if !panel.lines.is_empty() {
                panel.lines.push(Line::default());
            }
            let own_rows = wrapped_height(&panel.lines, room).saturating_sub(1);
            let guide_lines = self.guide_lines(look, drawn);
            let is_cramped =
                Panel::FRAME_ROWS + own_rows + wrapped_height(&guide_lines, room) > area.height;
            if is_cramped && drawn > Drawn::Nothing {
                // The sum beside it has the other runs.
                panel.lines.extend(self.cursor_cell_line(look, drawn));
            } else {
                panel.lines.extend(guide_lines);
            }
        }
        panel.lines.pop_if(|last| last.width() == 0);

        let button_rows = if panel.buttons.is_empty() { 0 } else { BUTTON_ROWS };
        let taken = Panel::FRAME_ROWS + button_rows + wrapped_height(&panel.lines, room);
        let mut spare = area.height.saturating_sub(taken);
        // With no column sum, only the table has the values. A panel drops its blank lines for it.
        if self.overlay.taught == Taught::Values {
            spare = spare.max(BLOCK_ROWS);
        }
        panel.lines.extend(self.value_table_lines(look, room, spare));
        surface.render_clickable(panel, area);
    }

    /// Draws the column sum at the right of `area`, if it has room, and returns the rest.
    pub fn draw_sum(self, surface: &mut Surface, area: Rect) -> (Rect, Drawn) {
        let sum = ColumnSum { look: surface.look, overlay: self.overlay };
        let (rest, Some(place)) = split_off_right_panel(area, Self::SUM_WIDTH, TEXT_WIDTH) else {
            return (area, Drawn::Nothing);
        };
        if !self.has_sum() || sum.height() >= area.height {
            return (area, Drawn::Nothing);
        }
        let mut inside = draw_titled_frame(surface, place, words::TOTAL);
        let drawn = if sum.has_room_for_pieces(inside) { Drawn::Pieces } else { Drawn::Runs };
        // Short of a row, the heading stands in the frame.
        if sum.height() > inside.height {
            inside.y -= 1;
            inside.height += 1;
        }
        surface.render(&sum, inside);
        (rest, drawn)
    }

    /// What a mark would leave, what the other runs are worth, and whatever of the sum is not `drawn`.
    pub fn guide_lines(self, look: Look, drawn: Drawn) -> Vec<Line<'static>> {
        let mut lines = Vec::from_iter(self.cursor_cell_line(look, drawn));
        // A hint about another run has a target of its own.
        if let Some(cut) = self.overlay.cut
            && self.overlay.highlighted_run.is_none_or(|lit| cut.run.contains(lit.start))
            && let Some(others) =
                words::worth_of_other_runs(self.overlay.board, cut, self.overlay.taught)
        {
            lines.push(look.styled_line(&others));
        }
        lines.extend(self.sum_line_if_not_drawn(look, drawn));
        lines
    }

    /// The values that the board needs, as many as fit `room` columns by `rows`. Those of its runs
    /// stand out, and so do those of the pieces that the cursor's cell would leave.
    pub fn value_table_lines(self, look: Look, room: u16, rows: u16) -> Vec<Line<'static>> {
        let runs = RunLengths::of_board(self.overlay.board);
        // A mark uses a short run up, and leaves no piece to look up.
        let has_long_run = runs.longest() > LONGEST_ONE_MOVE_RUN;
        if self.overlay.taught < Taught::Values
            || self.overlay.board.can_complete_three()
            || !has_long_run
        {
            return Vec::new();
        }
        let pieces =
            self.overlay.cut.map(|cut| cut.piece_lengths().lengths().to_vec()).unwrap_or_default();
        let across = (usize::from(room).saturating_sub(LABEL_WIDTH) / NUMBER_WIDTH).max(1);
        let blocks = usize::from(rows / BLOCK_ROWS);

        let mut lines = Vec::new();
        for block in runs.lengths_to_look_up(&pieces, across * blocks).chunks(across) {
            let label = |name| Line::from(Span::styled(pad(name, LABEL_WIDTH), look.quiet_style()));
            let mut lengths = label(words::RUN);
            let mut values = label(words::VALUE);
            for &len in block {
                let Some(len) = len else {
                    lengths.push_span(Span::styled(GAP, look.quiet_style()));
                    values.push_span(Span::styled(GAP, look.quiet_style()));
                    continue;
                };
                let (length_style, value_style) = if pieces.contains(&len) {
                    (look.bold_style(Role::Accent).underlined(), look.bold_style(Role::Accent))
                } else if runs.lengths().contains(&len) {
                    (look.bold_style(Role::Run), BOLD)
                } else {
                    (Style::new(), Style::new())
                };
                push_number(&mut lengths, len.to_string(), length_style);
                push_number(&mut values, run_value(len).to_string(), value_style);
            }
            lines.extend([Line::default(), lengths, values]);
        }
        lines
    }

    /// What a mark on the cursor's cell would leave, unless its pieces are `drawn` in the sum. A
    /// lesson then only adds two pieces up.
    fn cursor_cell_line(self, look: Look, drawn: Drawn) -> Option<Line<'static>> {
        let pieces = self.overlay.cut.map_or(RunLengths(Vec::new()), Cut::piece_lengths);
        let said = match (pieces.lengths().len(), drawn) {
            _ if self.overlay.tried.is_some() => None,
            (2, Drawn::Pieces) if self.vocabulary.is_for_a_lesson => {
                Some(words::worth_of_pieces(&pieces))
            }
            (1.., Drawn::Pieces) => None,
            _ => words::what_a_mark_would_leave(self.overlay.board, self.cursor, self.vocabulary),
        };
        Some(look.styled_line(&said?))
    }

    fn sum_line_if_not_drawn(self, look: Look, drawn: Drawn) -> Option<Line<'static>> {
        if drawn == Drawn::Nothing && self.has_sum() {
            Some(
                look.styled_line(&words::total_in_one_line(&RunLengths::of_board(
                    self.overlay.board,
                ))),
            )
        } else {
            None
        }
    }

    fn has_sum(self) -> bool {
        self.overlay.taught == Taught::Everything && !self.overlay.board.can_complete_three()
    }

    /// The cut under the cursor, if the guide goes as far as the sum.
    fn cut_if_sum_is_taught(self) -> Option<Cut> {
        if self.has_sum() { self.overlay.cut } else { None }
    }
}

/// Adds a number at the right of its column. Only the digits get the style, which may underline.
fn push_number(line: &mut Line, number: String, style: Style) {
    line.push_span(" ".repeat(NUMBER_WIDTH - number.len()));
    line.push_span(Span::styled(number, style));
}
