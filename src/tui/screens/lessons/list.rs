//! The list of lessons.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Row;

use crate::coach::Course;
use crate::game::{Game, Side};
use crate::progress::Progress;
use crate::settings::Role;
use crate::solver::run_value;
use crate::text::{shorten, with_count};
use crate::tui::widgets::{
    Listing, Look, MARGIN, Panel, Status, Surface, board_strip, draw_titled_frame, to_u16,
};

const WHAT_IS_SAVED: &str = "Only a finished lesson is saved.";
const REAL_GAME: &str = "A real game";
/// The columns before a title: the pointer, the tick and the number, with their spaces.
const BEFORE_TITLE: u16 = 8;
const TITLE_WIDTH: u16 = 28;
/// The columns that the longest lesson's board takes, at one column a cell.
const BOARD_WIDTH: u16 = 27;
/// A lower list has no frame.
const FRAMED_LIST: u16 = 9;

/// Draws the progress through the course and the list of lessons, and returns the status line.
/// `chosen` is the index of a lesson, or one past the last for the real game.
pub fn draw_lesson_list(
    surface: &mut Surface,
    area: Rect,
    chosen: usize,
    progress: &Progress,
) -> Status {
    let look = surface.look;
    let lessons = &Course::get().lessons;
    let rows = 0..lessons.len() + 1;
    let gauge_and_list_rows = 1 + to_u16(rows.len()) + Panel::FRAME_ROWS;
    let area = area.inner(MARGIN);
    let gap = area.height.saturating_sub(gauge_and_list_rows).min(1);
    let [gauge_area, list_area] = area.layout(&Layout::vertical([Length(1 + gap), Fill(1)]));

    let passed = progress.lessons_done_count();
    let done = format!("{passed} of {} done", with_count(lessons.len(), "lesson"));
    surface.render(look.progress_gauge(&done, passed, lessons.len()), gauge_area);
    let inside = if list_area.height < FRAMED_LIST {
        list_area
    } else {
        draw_titled_frame(surface, list_area, "The course")
    };
    let title_width = TITLE_WIDTH.min(inside.width - BEFORE_TITLE);
    let room_for_board = inside.width.saturating_sub(BEFORE_TITLE + TITLE_WIDTH + 1);
    let pitch = usize::from(room_for_board / BOARD_WIDTH).min(2);
    let mut widths = vec![Length(1), Length(3), Length(title_width)];
    if pitch > 0 {
        widths.push(Fill(1));
    }
    let row = |index| lesson_row(look, index, progress, title_width, pitch);
    surface.render_clickable(Listing { look, rows, row, widths: &widths, chosen }, inside);
    Status::new(WHAT_IS_SAVED)
}

/// A tick, the number, the title and the board, with `pitch` columns for each of its cells.
fn lesson_row(
    look: Look,
    index: usize,
    progress: &Progress,
    title_width: u16,
    pitch: usize,
) -> Row<'static> {
    let course = Course::get();
    let lesson = course.lessons.get(index);
    let is_done = lesson.is_some_and(|lesson| progress.has_done(lesson));
    let tick = Line::styled(if is_done { "✓" } else { "" }, look.bold_style(Role::Good));
    let number = if lesson.is_some() { format!("{}.", index + 1) } else { String::new() };
    let board = match lesson {
        Some(lesson) => lesson.first_board(),
        None => Some(course.final_game),
    };
    let picture = match board {
        Some(board) if pitch > 0 => board_strip(look, &Game::new(board, Side::Player), pitch),
        None if pitch > 0 => first_values_picture(look),
        _ => Line::default(),
    };
    let title = shorten(lesson.map_or(REAL_GAME, |lesson| &lesson.title), title_width.into());
    Row::new([tick, Line::from(number).right_aligned(), title.into(), picture])
}

/// The picture of the lesson that has no board.
fn first_values_picture(look: Look) -> Line<'static> {
    const SHOWN: usize = 12;
    let values: Vec<String> = (1..=SHOWN).map(|len| run_value(len).to_string()).collect();
    Line::styled(format!("{} ?", values.join(" ")), look.style(Role::Run))
}
