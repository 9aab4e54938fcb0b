//! The small boxes that open over a screen: the menu and the question before a new game.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Row;

use super::area::{centred, columns, lowered, top};
use super::canvas::Canvas;
use super::look::FAINT;
use crate::settings::Command;
use crate::text::{capital, shorten};
use crate::tui::screen::confirm::{Confirm, Question};
use crate::tui::screen::menu::Menu;
use crate::words::frame::MENU;
use crate::words::saved;

const WIDTH: u16 = 28;
const KEY: u16 = 4;

/// It hangs under its button, at the right.
pub fn menu(canvas: &mut Canvas, area: Rect, screen: &Menu) {
    let key = |command| canvas.look.keys(&[command]);
    let rows: Vec<_> =
        screen.entries.iter().map(|it| (it.label.as_str(), it.shortcut.and_then(key))).collect();
    let place =
        Rect { x: area.right() - WIDTH - 1, width: WIDTH, ..top(area, columns(rows.len()) + 2) };
    choices(canvas, area, place, &capital(MENU), &rows, screen.row);
}

pub fn confirm(canvas: &mut Canvas, area: Rect, screen: &Confirm) {
    let (title, [no, yes]) = match screen.question {
        Question::GiveUp(_) => ("Give up this game?", ["No, keep playing", "Yes, start anew"]),
        Question::Discard(_) => (saved::QUESTION, saved::ANSWERS),
    };
    let y_is_free = canvas.look.0.keys.command(Confirm::yes_key()).is_none();
    let rows = [
        (no, canvas.look.keys(&[Command::Back])),
        (yes, y_is_free.then(|| Confirm::yes_key().to_string())),
    ];
    let place = centred(top(lowered(area, 4), 4), WIDTH);
    choices(canvas, area, place, title, &rows, screen.row);
}

/// A framed list of labels with their keys.
fn choices(
    canvas: &mut Canvas,
    area: Rect,
    place: Rect,
    title: &str,
    rows: &[(&str, Option<String>)],
    selected: usize,
) {
    let inside = canvas.dialog(area, place, title);
    let row = |(label, key): &(&str, Option<String>)| {
        let key = Line::styled(shorten(key.as_deref().unwrap_or(""), KEY.into()), FAINT);
        Row::new([Line::from((*label).to_owned()), key.right_aligned()])
    };
    canvas.table(
        inside,
        0..rows.len(),
        |index| row(&rows[index]),
        &[Fill(1), Length(KEY)],
        selected,
    );
}
