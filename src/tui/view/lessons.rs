//! The list of lessons, and a lesson.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::area::{below, columns, page, top};
use super::canvas::Canvas;
use super::coaching::Coaching;
use super::exercise;
use super::panel::Panel;
use crate::coach::drill::Attempt;
use crate::coach::lesson::{Course, Lesson};
use crate::coach::progress::Progress;
use crate::game::{Board, Game, Side};
use crate::settings::Role;
use crate::text::shorten;
use crate::tui::context::Context;
use crate::tui::screens::exercise::Exercise;
use crate::tui::screens::lessons::LessonsScreen;
use crate::tui::widgets::{FAINT, Look, Status, strip};
use crate::words::lesson as words;

const TITLE: u16 = 28;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &LessonsScreen, cx: &Context) -> Status {
    match &screen.open {
        Some((open, exercise)) => lesson(canvas, area, screen, open, exercise, cx),
        None => list(canvas, area, screen.row, &cx.stored.stats.progress),
    }
}

fn list(canvas: &mut Canvas, area: Rect, selected: usize, progress: &Progress) -> Status {
    let (look, course) = (canvas.look, Course::get());
    let count = columns(course.lessons.len()) + 1;
    let mut area = page(area, count + 7);
    let (passed, all) = (progress.lessons_passed(), course.lessons.len());
    canvas.gauge(top(area, 1), words::done(passed), passed, all);
    area = below(area, 1);
    if area.height >= count + 6 {
        let [_, intro, rest] = Layout::vertical([Length(1), Length(3), Fill(1)]).areas(area);
        canvas.text(intro, vec![words::INTRO.into()]);
        area = rest;
    }
    let inside = if area.height < 9 { area } else { Panel::new(words::COURSE).frame(canvas, area) };
    let pitch = usize::from(inside.width.saturating_sub(TITLE + 9) / 27).min(2);
    let room = TITLE.min(inside.width - 8);
    let row = |tick, number: String, title: &str, board: Board| {
        let picture = (pitch > 0).then(|| strip(look, &Game::new(board, Side::Player), pitch));
        Row::new([
            tick,
            Line::from(number).right_aligned(),
            shorten(title, room.into()).into(),
            picture.unwrap_or_default(),
        ])
    };
    let lessons = (1..).zip(&course.lessons).map(|(number, it)| {
        let tick = if progress.has_done(it) { "✓" } else { "" };
        row(
            Line::styled(tick, look.strong(Role::Good)),
            format!("{number}."),
            &it.title,
            it.start().board(),
        )
    });
    let game = row(Line::default(), String::new(), words::REAL_GAME, course.final_game);
    let widths = [Length(1), Length(3), Length(room), Fill(1)];
    let widths = &widths[..if pitch > 0 { 4 } else { 3 }];
    let rows: Vec<Row> = lessons.chain([game]).collect();
    canvas.table(inside, 0..rows.len(), |index| rows[index].clone(), widths, selected);
    Status::new(course.lessons.get(selected).map_or(words::REAL_GAME, |it| &it.title))
}

fn lesson(
    canvas: &mut Canvas,
    area: Rect,
    screen: &LessonsScreen,
    lesson: &Lesson,
    open: &Exercise,
    cx: &Context,
) -> Status {
    let (look, index) = (canvas.look, screen.row);
    let header = [look.line(&words::step(index)), dots(look, index, &cx.stored.stats.progress)];
    let game = &cx.pace.shown(open.drill.game());
    let coaching =
        Coaching { game, picker: &open.picker, taught: open.taught, guide: screen.guide };
    let (mut stage, status) = exercise::stage(canvas, area, coaching, cx, header);
    let (board, said) = (game.board(), coaching.said());
    // A hint or a wrong move takes the lesson's place, and so does the wait for a reply.
    let goes_on = said.is_none()
        || matches!(open.picker.attempt, Some(Attempt::Right(_))) && !cx.pace.is_waiting();
    let text = if goes_on { words::text(lesson, board, open.drill.is_begun()) } else { Vec::new() };
    let mut panel = match board.is_over() {
        true => exercise::solved(
            look,
            words::WELL_DONE,
            words::filled(&lesson.moral, board),
            words::NEXT,
        ),
        false => Panel::new(&lesson.title).saying(look, said).saying(look, text),
    };
    if !board.has_three_on_offer() {
        coaching.join(canvas, &mut stage, &mut panel);
    }
    panel.draw(canvas, stage.panels);
    status
}

/// A sign for each lesson: done, the one that is open, or still to do.
fn dots(look: Look, open: usize, progress: &Progress) -> Line<'static> {
    let dot = |(index, lesson)| match progress.has_done(lesson) {
        _ if index == open => Span::styled(" ◆", look.strong(Role::Accent)),
        true => Span::styled(" ●", look.style(Role::Good)),
        false => Span::styled(" ○", FAINT),
    };
    Course::get().lessons.iter().enumerate().map(dot).collect()
}
