//! The list of lessons.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Row;

use crate::coach::lesson::Course;
use crate::game::{Game, Side};
use crate::progress::Progress;
use crate::settings::Role;
use crate::text::shorten;
use crate::tui::widgets::{Listing, Prose, Status, Surface, extent, height, page, strip, titled};
use crate::words::lesson as words;

pub fn draw(surface: &mut Surface, area: Rect, chosen: usize, progress: &Progress) -> Status {
    const TITLE: u16 = 28;
    let (look, course) = (surface.look, Course::get());
    let (passed, count) = (progress.lessons_passed(), course.lessons.len());
    let (area, intro) = (page(area, extent(count) + 7), vec![Line::from(words::INTRO)]);
    let spare = area.height.saturating_sub(extent(count) + 4);
    let rows = Some(height(&intro, area.width)).filter(|&rows| rows <= spare).unwrap_or(0);
    let heights = [Length(1 + u16::from(spare > rows)), Length(rows), Fill(1)];
    let [gauge, text, rest] = area.layout(&Layout::vertical(heights));
    surface.render(look.gauge(&words::done(passed), passed, count), gauge);
    if rows > 0 {
        surface.show(Prose { look, lines: intro }, text);
    }
    let inside = if rest.height < 9 { rest } else { titled(surface, rest, words::COURSE) };
    let pitch = usize::from(inside.width.saturating_sub(TITLE + 9) / 27).min(2);
    let room = TITLE.min(inside.width - 8);
    let row = |index: usize| {
        let lesson = course.lessons.get(index);
        let tick = if lesson.is_some_and(|lesson| progress.has_done(lesson)) { "✓" } else { "" };
        let board = lesson
            .and_then(|lesson| lesson.begin(0))
            .map_or(course.final_game, |work| work.board());
        Row::new([
            Line::styled(tick, look.strong(Role::Good)),
            Line::from(lesson.map(|_| format!("{}.", index + 1)).unwrap_or_default())
                .right_aligned(),
            shorten(lesson.map_or(words::REAL_GAME, |lesson| &lesson.title), room.into()).into(),
            if pitch > 0 {
                strip(look, &Game::new(board, Side::Player), pitch)
            } else {
                Line::default()
            },
        ])
    };
    let widths = &[Length(1), Length(3), Length(room), Fill(1)][..if pitch > 0 { 4 } else { 3 }];
    surface.show(Listing { look, rows: 0..count + 1, row, widths, chosen }, inside);
    Status::new(course.lessons.get(chosen).map_or(words::REAL_GAME, |lesson| &lesson.title))
}
