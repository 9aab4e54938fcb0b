//! A won position being played out: what puzzles and lessons share.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cell_cursor::{CellCursor, CursorEvent};
use super::coach_view::CoachView;
use super::{Effect, Response};
use crate::coach::Drill;
use crate::profile::Exercise;
use crate::settings::Command;
use crate::text::width;
use crate::tui::widgets::{BOLD, Look, Panel, Status, Surface};
use crate::tui::{Action, Context, KeyHint};
use crate::words::Names;

/// Whether the action asks for the next exercise.
pub fn is_request_for_next(action: &Action, solved: bool) -> bool {
    match action {
        Action::Command(Command::NewGame) => true,
        Action::Command(Command::Select) | Action::ClickCell(_) => solved,
        _ => false,
    }
}

/// Moves the cursor, tries a cell or asks for a hint.
pub fn update_drill_cursor(
    exercise: Exercise,
    drill: &Drill,
    cell_cursor: &mut CellCursor,
    action: &Action,
) -> Response {
    match cell_cursor.update(action, drill.game().board()) {
        Some(CursorEvent::Chosen(cell)) => Effect::TryExerciseMove(exercise, cell).into(),
        Some(CursorEvent::Moved(response)) => response,
        None if *action == Command::Hint.into() => Effect::ExerciseHint(exercise).into(),
        None => Response::Ignored,
    }
}

pub fn drill_key_hints(drill: &Drill, shows_guide: bool) -> Vec<KeyHint> {
    vec![
        KeyHint::for_moving(),
        Command::Select.into(),
        KeyHint::for_guide(shows_guide),
        KeyHint::for_hint(drill.hint()),
        skip_hint(),
    ]
}

pub fn skip_hint() -> KeyHint {
    KeyHint::new(Command::NewGame, "skip")
}

pub fn next_hint() -> KeyHint {
    KeyHint::new(Command::Select, "next")
}

/// Draws the row above an exercise's board. The text `at_right` is left out where it has no room.
pub fn draw_header(surface: &mut Surface, area: Rect, title: &str, at_right: Line) {
    if width(title) + at_right.width() < area.width.into() {
        surface.render(at_right.right_aligned(), area);
    }
    surface.render(Span::styled(title, BOLD), area);
}

/// Whose turn it is in an exercise, and its last move.
pub fn exercise_status(look: Look, coach_view: CoachView, cx: &Context) -> Status {
    let cursor =
        if cx.animation.is_holding_reply() { None } else { Some(coach_view.cell_cursor.cell) };
    Status::of_game(look, &Names::in_exercise(), coach_view.game, cursor)
}

pub fn solved_panel<'a>(look: Look<'a>, title: &str, text: String, next: &str) -> Panel<'a> {
    let mut panel = Panel { always_show_title: true, ..Panel::new(look, title) };
    panel.mark_as_solved(title);
    panel.add_line(text);
    panel.add_button(next, Command::Select);
    panel
}
