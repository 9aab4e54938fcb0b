//! What the screens of a puzzle and a lesson share.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::coaching::Coaching;
use super::panel::{Button, Mood, Panel};
use super::stage::{Emphasis, Stage};
use crate::opponent::Opponent;
use crate::settings::{Command, Role};
use crate::tui::context::Context;
use crate::tui::widgets::{Look, Status};
use crate::words::Names;

/// Draws the board, with `header` at both ends of the row above it.
pub fn stage(
    canvas: &mut Canvas,
    area: Rect,
    coaching: Coaching,
    cx: &Context,
    [left, right]: [Line; 2],
) -> (Stage, Status) {
    let (look, game, cursor) = (canvas.look, coaching.game, coaching.picker.cell);
    let mut view = coaching.board(look);
    view.lit = cx.pace.lit();
    let stage = Stage::set(canvas, area, &view, Emphasis::Board);
    canvas.line(stage.header, &left);
    if left.width() + right.width() < stage.header.width.into() {
        canvas.line(stage.header, &right.right_aligned());
    }
    let names = look.names(Names::new(None, look.0, Opponent::Perfect), area.width);
    (stage, Status::of_game(look, &names, game, Some(cursor).filter(|_| !cx.pace.is_waiting())))
}

/// The panel of a solved exercise, with a button to go on.
pub fn solved(look: Look, title: &str, text: String, next: &str) -> Panel {
    Panel {
        title: title.to_owned(),
        title_matters: true,
        mood: Mood::Festive(look.style(Role::Good)),
        lines: vec![text.into()],
        buttons: vec![Button::keyed(look, next, Command::Place)],
    }
}
