//! The pictures of a question that lists moves: a row for each move, and the table so far.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::coach::{AnswerFeedback, Cut, Quiz};
use crate::game::{Cell, Side};
use crate::settings::Role;
use crate::solver::{run_value, runs_on};
use crate::text::{join_list, pad};
use crate::tui::widgets::{BOLD, Look, POINTER_WIDTH};
use crate::words;
use crate::words::guide::{RUN, VALUE};

/// With this much room, a cell has two columns and a row says all in words.
const WIDE: u16 = 54;
/// The columns for what a move leaves, in a wide row and in a narrow one.
const LEAVES_WIDTH: usize = 16;
const LENGTHS_WIDTH: usize = 8;

/// A heading, and a row for each move: its cell, the runs with its mark, what that leaves, and its value.
pub fn move_table_lines(look: Look, quiz: &Quiz, cursor: Cell, room: u16) -> Vec<Line<'static>> {
    let is_wide = room >= WIDE;
    let pitch = if is_wide { 2 } else { 1 };
    let leaves_heading = if is_wide { "Runs left" } else { "Runs" };
    let leaves_width = if is_wide { LEAVES_WIDTH } else { LENGTHS_WIDTH };
    // A picture has each safe cell, and a gap between two runs.
    let places = quiz.board().safe_cells().len() + runs_on(quiz.board()).len() - 1;
    let cells_width = if is_wide { "7 or 10 ".len() } else { "7 ".len() };
    let picture_width = usize::from(POINTER_WIDTH) + cells_width + places * pitch + 1;
    let pointed_at = Cut::at_cell(quiz.board(), cursor);

    let heading = pad("  Cell", picture_width) + &pad(leaves_heading, leaves_width) + "Value left";
    let mut rows = vec![Line::from(heading)];
    for listed_move in quiz.distinct_moves() {
        let is_pointed_at = pointed_at.is_some_and(|cut| cut.is_same_or_mirror(listed_move.cut));
        let pointer = if is_pointed_at { "› " } else { "  " };
        let mut row = Line::from(Span::styled(pointer, look.bold_style(Role::Accent)));
        row.push_span(pad(&cell_and_mirror(listed_move.cut, is_wide), cells_width));
        row.extend(move_picture(look, quiz, listed_move.cut, pitch));
        pad_to(&mut row, picture_width);
        if is_wide || listed_move.runs_after.lengths().is_empty() {
            row.extend(look.styled_line(&words::quiz::what_move_leaves(&listed_move)));
        } else {
            row.push_span(Span::styled(
                join_list(listed_move.runs_after.lengths(), "and"),
                look.bold_style(Role::Run),
            ));
        }
        pad_to(&mut row, picture_width + leaves_width + 1);
        let is_blamed = quiz.feedback == Some(AnswerFeedback::LeftByMove(listed_move.clone()));
        let style = if is_blamed { look.bold_style(Role::Bad).reversed() } else { BOLD };
        row.push_span(Span::styled(format!(" {} ", listed_move.runs_after.total()), style));
        rows.push(row);
    }
    rows
}

/// "1 or 4": the cell of `cut`, and the one that mirrors it in its run if the row `is_wide`.
fn cell_and_mirror(cut: Cut, is_wide: bool) -> String {
    let mirror = cut.run.start + cut.run.end() - cut.cell.index();
    if is_wide && mirror != cut.cell.number() {
        format!("{} or {mirror}", cut.cell)
    } else {
        cut.cell.to_string()
    }
}

/// The values that are known so far.
pub fn known_values_lines(look: Look, quiz: &Quiz) -> Vec<Line<'static>> {
    let mut lines = vec![Line::from(format!("{RUN}  {VALUE}"))];
    let asked = quiz.asked_run_lengths();
    for len in 1..=asked.last().copied().unwrap_or(0) {
        let is_current = quiz.single_run_length() == Some(len);
        let style = if is_current { look.bold_style(Role::Run) } else { Style::new() };
        let mut line = Line::from(Span::styled(format!("{len:>3}    "), style));
        let is_earlier = quiz.single_run_length().is_some_and(|current| len < current);
        if is_earlier || (is_current && quiz.is_answered()) {
            line.push_span(Span::styled(run_value(len).to_string(), BOLD));
            if asked.contains(&len) {
                line.push_span(Span::styled("  ✓", look.style(Role::Good)));
            }
        } else if is_current {
            line.push_span(Span::styled("?", look.bold_style(Role::Accent)));
        }
        lines.push(line);
    }
    lines
}

/// The question's runs with a gap between them, and the mark of `cut` with the cells that it uses up.
fn move_picture(look: Look, quiz: &Quiz, cut: Cut, pitch: usize) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for run in runs_on(quiz.board()) {
        if !spans.is_empty() {
            spans.push(pad("", pitch).into());
        }
        for index in run.start..run.end() {
            let (sign, style) = if index == cut.cell.index() {
                ("■", look.side_style(Side::Player))
            } else if cut.used_cells().contains(&index) {
                ("░", look.quiet_style())
            } else {
                (look.empty_dot(), look.bold_style(Role::Run))
            };
            spans.push(Span::styled(pad(sign, pitch), style));
        }
    }
    spans
}

fn pad_to(line: &mut Line, width: usize) {
    line.push_span(" ".repeat(width.saturating_sub(line.width())));
}
