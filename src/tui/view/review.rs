//! The review screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::area::columns;
use super::bars::Status;
use super::canvas::Canvas;
use super::look::{BOLD, FAINT, Look};
use super::notes;
use super::panel::Panel;
use super::stage::{Emphasis, Stage};
use super::widget::{BoardView, Moves};
use crate::coach::review::Summary;
use crate::settings::{Command, Role};
use crate::text::width;
use crate::tui::screen::review::ReviewScreen;
use crate::words::{self, Names};

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &ReviewScreen) -> Status {
    let (look, ply, retrying) = (canvas.look, screen.moves[screen.row].ply, screen.is_retrying());
    let names = look.names(Names::new(look.0, screen.record.opponent), area.width);
    let cursor = (retrying || screen.analysis).then_some(screen.picker.cell);
    let mut view = BoardView::new(look, &screen.shown, cursor);
    (view.answers, view.crossed) = (screen.analysis, retrying.then_some(ply.cell));
    let panels = Stage::set(canvas, area, &view, Emphasis::Panels).panels;

    // The text has rows of its own, so that the moves under it stay put.
    let said = if panels.height > 16 || panels.width < 60 { 4 } else { 3 };
    let [text, list] = Layout::vertical([Length(said), Fill(1)]).areas(panels);
    canvas.text(text, verdict(look, screen, &names).into_iter().map(Line::centered).collect());
    let on_board = canvas.map.cursor;
    moves(canvas, list, screen, &names);
    if cursor.is_some() || list.is_empty() {
        canvas.map.cursor = on_board;
    }
    let step = words::review::step(screen.row, screen.moves.len()) + words::game::at(cursor);
    Status { line: look.line(&step), aside: words::game::took(&names, ply) }
}

fn verdict(look: Look, screen: &ReviewScreen, names: &Names) -> Vec<Line<'static>> {
    let mut lines = match &screen.feedback {
        Some(feedback) => vec![look.message(feedback)],
        None => vec![look.line(&words::review::comment(screen.moves[screen.row], names))],
    };
    if screen.analysis {
        let (board, mover) = (screen.shown.board(), names.of(screen.shown.turn()));
        lines.extend(notes::analysis(look, board, screen.picker.cell, mover));
    } else if screen.feedback.is_none() && screen.is_retrying() {
        lines.push(Line::styled(words::review::FIND_A_WIN, BOLD));
    } else if let Some(summary) = Summary::of(&screen.record).filter(|_| screen.feedback.is_none())
    {
        let text = words::review::summary(summary, names, look.keys(&[Command::SwapSeats]));
        lines.push(Line::styled(text, look.style(Role::Accent)));
    }
    lines
}

fn moves(canvas: &mut Canvas, area: Rect, screen: &ReviewScreen, names: &Names) {
    let game = &screen.record.game;
    let title = words::review::title(names, game.board().size());
    let inside = Panel::new(&title).open(canvas, area);
    let moves = Moves { look: canvas.look, game, names, graded: Some((&screen.moves, screen.row)) };
    canvas.render(&moves, inside);
    canvas.rows(inside, moves.shown(inside), screen.moves.len(), Some(screen.row), 0);

    let legend = format!(" {} ", words::review::WHO_IS_WINNING);
    let x = Moves::axis(inside).saturating_sub(columns(width(&legend)) / 2);
    if inside != area && x > inside.x + columns(width(&title)) + 2 {
        canvas.put(x, area.y, &legend, Style::reset().patch(FAINT));
    }
}
