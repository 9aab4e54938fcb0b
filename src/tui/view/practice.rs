//! Puzzles, lessons, and the list of lessons.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::area::{below, centred, columns, lowered, top};
use super::bars::Status;
use super::canvas::Canvas;
use super::look::{BOLD, FAINT};
use super::notes;
use super::stage::{Emphasis, Stage};
use super::widget::BoardView;
use crate::coach::lesson::{Course, Lesson};
use crate::opponent::Opponent;
use crate::settings::Role;
use crate::solver::analyse;
use crate::text::{count, shorten};
use crate::tui::context::Context;
use crate::tui::pace::Pace;
use crate::tui::screen::exercise::Exercise;
use crate::tui::screen::lessons::LessonsScreen;
use crate::tui::screen::puzzles::PuzzlesScreen;
use crate::words::Names;

/// The width of the list of lessons.
const LIST: u16 = 34;

/// Draws the board, and returns the room under it, the feedback and the status.
fn board(
    canvas: &mut Canvas,
    area: Rect,
    exercise: &Exercise,
    pace: &Pace,
) -> (Rect, Vec<Line<'static>>, Status) {
    let (look, game, cursor) =
        (canvas.look, &pace.shown(exercise.drill.game()), exercise.picker.cell);
    let names = look.names(Names::new(look.0, Opponent::Perfect), area.width);
    let panel =
        Stage::set(canvas, area, &BoardView::new(look, game, Some(cursor)), Emphasis::Board).panels;
    let feedback = exercise.feedback.iter().filter(|_| !exercise.drill.is_solved());
    let status = Status::of_game(look, &names, game, Some(cursor).filter(|_| !pace.is_waiting()));
    (panel, feedback.flat_map(|it| notes::advice(look, it)).collect(), status)
}

pub fn puzzle(canvas: &mut Canvas, area: Rect, screen: &PuzzlesScreen, cx: &Context) -> Status {
    let (exercise, streak, good) =
        (&screen.exercise, cx.stats.progress.puzzle_streak, canvas.look.strong(Role::Good));
    let (panel, feedback, status) = board(canvas, area, exercise, &cx.pace);
    let task = match (analyse(exercise.drill.game().board()).outcome(), exercise.slipped) {
        (None, false) => Line::styled(format!("Solved! Your streak is {streak}."), good),
        (None, true) => Line::styled("Solved, with help. A streak needs a first try.", good),
        (Some(left), _) => Line::styled(format!("Your move: win in {}.", left.own_moves()), BOLD),
    };
    let title = if screen.daily { "Daily puzzle" } else { "Puzzle" };
    let title = Line::from(format!("{title} · streak {streak} · level {}", screen.level));
    canvas.text(panel, notes::spaced([feedback, vec![task.centered(), title.centered()]]));
    status
}

fn lesson(
    canvas: &mut Canvas,
    area: Rect,
    index: usize,
    lesson: &Lesson,
    exercise: &Exercise,
    cx: &Context,
) -> Status {
    let look = canvas.look;
    let (panel, feedback, status) = board(canvas, area, exercise, &cx.pace);
    let title =
        format!("Lesson {} of {} · {}", index + 1, Course::get().lessons.len(), lesson.title);
    let values =
        if lesson.table { notes::values(look, lesson.position, panel.width) } else { Vec::new() };
    let text =
        crate::words::lesson::text(lesson).lines().map(|line| line.to_owned().into()).collect();
    let task = match exercise.drill.game().moves() {
        [] => vec![Line::styled(lesson.task.clone(), BOLD)],
        _ => vec![Line::styled("Now play it out to the win.", BOLD)],
    };
    let mut blocks = match &exercise.feedback {
        _ if exercise.drill.is_solved() => vec![vec![
            Line::styled("Well done!", look.strong(Role::Good)),
            lesson.moral.clone().into(),
        ]],
        Some(_) => vec![feedback, task, values, text],
        None => vec![text, values, task],
    };
    blocks.insert(0, vec![Line::styled(title, look.strong(Role::Accent))]);
    canvas.text(panel, notes::spaced(blocks));
    status
}

pub fn lessons(canvas: &mut Canvas, area: Rect, screen: &LessonsScreen, cx: &Context) -> Status {
    if let Some((open, exercise)) = &screen.open {
        return lesson(canvas, area, screen.row, open, exercise, cx);
    }
    let (look, course) = (canvas.look, Course::get());
    let done = |id| cx.stats.progress.lessons_done.contains(id);
    let room = usize::from(centred(area, LIST).width.saturating_sub(4));
    let mut rows: Vec<Line> = (1..)
        .zip(&course.lessons)
        .map(|(number, lesson)| {
            let tick = if done(&lesson.id) {
                Span::styled("■ ", look.style(Role::Good))
            } else {
                Span::styled("□ ", FAINT)
            };
            Line::from(vec![tick, shorten(&format!("{number}. {}", lesson.title), room).into()])
        })
        .collect();
    rows.push("  A real game".into());

    let intro = "Each lesson is a few sentences and a board to win. Together they are enough to beat the perfect opponent.";
    let mut area = lowered(area, columns(rows.len()) + 4);
    if area.height >= 12 {
        area = below(
            area,
            canvas.text(centred(top(area, 4), 56), vec![Line::from(intro).centered()]) + 1,
        );
    }
    canvas.list(centred(area, LIST), &rows, screen.row);
    Status::new(format!(
        "{} of {} done",
        cx.stats.progress.lessons_passed(),
        count(course.lessons.len(), "lesson")
    ))
}
