//! The review screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::area::{below, centred, columns, top};
use super::bars::Status;
use super::canvas::Canvas;
use super::look::{BOLD, FAINT, Look};
use super::notes;
use super::stage::{Emphasis, Stage};
use super::widget::BoardView;
use crate::coach::review::{Grade, Graded, Summary};
use crate::settings::{Command, Role};
use crate::tui::screen::review::ReviewScreen;
use crate::words::Names;
use crate::words::review as words;

/// The rows kept for text, so that the list under it stays put.
const TEXT_ROWS: u16 = 5;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &ReviewScreen) -> Status {
    let (look, graded @ Graded { ply, grade, .. }, retrying) =
        (canvas.look, screen.moves[screen.row], screen.is_retrying());
    let names = look.names(Names::new(look.0, screen.record.opponent), area.width);
    let cursor = (retrying || screen.analysis).then_some(screen.picker.cell);
    let (analysis, crossed) = (screen.analysis, retrying.then_some(ply.cell));
    let mut view = BoardView::new(look, &screen.shown, cursor);
    (view.answers, view.crossed) = (analysis, crossed);
    let panel = Stage::set(canvas, area, &view, Emphasis::Panels).panels;

    let heading = Span::styled(
        format!("{}: {}. ", names.of(ply.side), words::grade(grade)),
        grade_style(look, grade).bold(),
    );
    let mut lines = vec![Line::from(vec![heading, words::comment(graded).into()])];
    match &screen.feedback {
        Some(feedback) if panel.height > TEXT_ROWS => lines.extend(notes::advice(look, feedback)),
        Some(feedback) => lines = notes::advice(look, feedback),
        None if retrying => lines.push(Line::styled("Find a move that wins.", BOLD)),
        None => {}
    }
    if analysis {
        lines.extend(notes::analysis(look, screen.shown.board(), screen.picker.cell));
    } else if screen.feedback.is_none() {
        lines.extend(summary(look, screen));
    }
    let used = canvas.text(panel, lines.into_iter().map(Line::centered).collect());

    let rows = rows(look, screen, &names);
    let list = centred(below(panel, used.max(TEXT_ROWS - 1) + 1), columns(rows[0].width() + 3));
    let on_board = canvas.map.cursor;
    canvas.list(top(list, columns(rows.len())), &rows, screen.row);
    if cursor.is_some() {
        canvas.map.cursor = on_board;
    }

    let place = cursor.map(|cell| format!(" · cell {cell}")).unwrap_or_default();
    let step = Span::styled(format!("Move {} of {}", screen.row + 1, rows.len()), BOLD);
    Status {
        line: vec![step, place.into()].into(),
        aside: format!("{} took {}", names.of(ply.side), ply.cell),
    }
}

/// What there is to say about the game as a whole.
fn summary(look: Look, screen: &ReviewScreen) -> Option<Line<'static>> {
    let text = words::summary(Summary::of(&screen.record)?, look.keys(&[Command::SwapSeats]));
    Some(Line::styled(text, look.style(Role::Accent)))
}

fn rows(look: Look, screen: &ReviewScreen, names: &Names) -> Vec<Line<'static>> {
    let rows = (1..).zip(&screen.moves).map(|(number, &Graded { ply, grade, .. })| {
        Line::from(vec![
            Span::styled(format!("{number:>2}. "), FAINT),
            look.badge(ply.side),
            format!(" {} {:>2}  ", notes::padded(names, ply.side), ply.cell).into(),
            Span::styled(format!("{:<11}", words::grade(grade)), grade_style(look, grade)),
        ])
    });
    rows.collect()
}

fn grade_style(look: Look, grade: Grade) -> Style {
    match grade {
        Grade::Best => look.style(Role::Good),
        Grade::Blunder => look.strong(Role::Bad),
        Grade::SlowerWin | Grade::LostAnyway => Style::new(),
    }
}
