//! The settings screen.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;

use super::area::{below, centred, columns, lowered, top};
use super::bars::Status;
use super::canvas::Canvas;
use super::look::{FAINT, Look};
use super::widget::BoardView;
use crate::disk::NO_HOME;
use crate::game::{Board, BoardSize, Game, Side};
use crate::settings::{Command, Kind, Role, Setting, Settings};
use crate::text::{pad, sentence, shorten, width};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::screen::settings::SettingsScreen;

const LABEL: u16 = 13;
const LIST: u16 = 36;
const NOTE_ROWS: u16 = 2;
const PREVIEW_ROWS: u16 = 5;

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    screen: &SettingsScreen,
    cx: &Context,
    touched: bool,
) -> Status {
    let (look, setting, count) = (canvas.look, screen.setting(), columns(Setting::ALL.len()));
    let area = lowered(area, count + NOTE_ROWS + PREVIEW_ROWS + 2);
    let list = centred(top(area, count.min(area.height.saturating_sub(NOTE_ROWS + 1))), LIST);
    let room = usize::from(list.width.saturating_sub(LABEL + 2));
    let rows = Setting::ALL.map(|it| {
        Line::from(pad(it.describe().label, LABEL.into()) + &value(it, &cx.settings, room))
    });
    let row = canvas.list(list, &rows, screen.row);
    let slot = Rect { x: row.x + LABEL, width: columns(room), ..row };
    match &screen.field {
        Some(input) => field(canvas, slot, input, screen.selected),
        None if setting.describe().kind != Kind::Text => {
            canvas.on_click(Rect { width: 2, ..slot }, Action::Command(Command::Left));
            canvas.on_click(
                Rect { x: slot.x + 2, width: slot.width.saturating_sub(2), ..slot },
                Action::Command(Command::Right),
            );
        }
        None => {}
    }

    let rest = below(area, list.height + u16::from(area.height > 10));
    let when = match (setting.describes_game(), touched) {
        (true, true) => " Applies from the next game.",
        (true, false) => " Applies at once: you have not moved yet.",
        (false, _) => "",
    };
    let note = match &screen.refusal {
        Some(refusal) => Line::styled(refusal.clone(), look.strong(Role::Bad)),
        None => Line::from(sentence(setting.describe().help) + when),
    };
    let has_preview = rest.height >= NOTE_ROWS + PREVIEW_ROWS;
    canvas.text(
        centred(if has_preview { top(rest, NOTE_ROWS) } else { rest }, 76),
        vec![note.centered()],
    );
    if has_preview {
        let typed = screen
            .field
            .as_ref()
            .and_then(|input| cx.settings.with(&[(setting, input.value())]).ok());
        preview(
            canvas,
            top(below(rest, NOTE_ROWS), PREVIEW_ROWS),
            typed.as_ref().unwrap_or(&cx.settings),
        );
    }

    let path = cx.config_path.clone().unwrap_or_else(|| sentence(NO_HOME));
    let status = Line::from(Span::styled(tail(&path, usize::from(area.width) - 2), FAINT));
    Status::new(status)
}

fn value(setting: Setting, settings: &Settings, room: usize) -> String {
    let value = setting.get(settings);
    match (setting.describe().kind, value.as_str()) {
        (Kind::Text, " ") => "(space)".to_owned(),
        (Kind::Text, text) => shorten(text, room),
        (Kind::Switch, on) => format!("‹ {} ›", if on == "true" { "yes" } else { "no" }),
        (Kind::Number | Kind::Choice, choice) => format!("‹ {choice} ›"),
    }
}

/// A text field, scrolled so that its cursor shows.
fn field(canvas: &mut Canvas, area: Rect, input: &Input, selected: bool) {
    let before: String = input.value().chars().take(input.cursor()).collect();
    let after = &input.value()[before.len()..];
    let before = tail(&before, usize::from(area.width.saturating_sub(1)));
    canvas.clear(area);
    canvas.restyle(area, Style::new().underlined());
    let style = if selected { Style::new().reversed() } else { Style::new() };
    canvas.line(area, &Line::styled(format!("{before}{after}"), style));
    canvas.map.cursor = Position::new(area.x + columns(width(&before)), area.y);
}

/// The end of `text`, in at most `room` columns.
fn tail(text: &str, room: usize) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let mut used = 0;
    let fitting = text.grapheme_indices(true).rev().take_while(|(_, grapheme)| {
        used += width(grapheme);
        used < room
    });
    format!("…{}", fitting.last().map_or("", |(start, _)| &text[start..]))
}

/// A short game, as `settings` would show it.
fn preview(canvas: &mut Canvas, area: Rect, settings: &Settings) {
    let Ok(size) = BoardSize::new(7) else { return };
    let Ok(game) = Game::replay(Board::empty(size), Side::Player, &[2, 6]) else { return };
    canvas.render(&BoardView::new(Look(settings), &game, game.board().cell(4).ok()), area);
}
