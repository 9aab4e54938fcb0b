//! The settings screen.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;
use strum::VariantArray;
use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;

use super::area::{below, centred, columns, page, top};
use super::canvas::Canvas;
use super::panel::Panel;
use crate::disk::NO_HOME;
use crate::game::{Board, BoardSize, Game, Side};
use crate::settings::{Command, Group, Kind, Role, Setting, Settings};
use crate::text::{sentence, shorten, width};
use crate::tui::context::Context;
use crate::tui::screens::settings::SettingsScreen;
use crate::tui::widgets::Status;
use crate::tui::widgets::{BoardView, Grid};
use crate::tui::widgets::{FAINT, Look};
use crate::words::settings as words;

/// The rows of each group, and what one takes with its frame.
const GROUPS: [Range<usize>; 2] = [0..5, 5..10];
const GROUP: u16 = 7;
const LABEL: u16 = 12;
const VALUE: u16 = 22;
/// From this width on, each row has its explanation beside it.
const EXPLAINED: u16 = 102;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &SettingsScreen, cx: &Context) -> Status {
    let (look, setting) = (canvas.look, screen.setting());
    let stacked = area.height >= 2 * GROUP + 12 || area.width < 70 && area.height >= 2 * GROUP + 2;
    let path = screen.path.clone().unwrap_or_else(|| sentence(NO_HOME));
    let status =
        Status::new(Span::styled(tail(&look.text(&path), usize::from(area.width) - 2), FAINT));
    let area = page(area, 30);
    let rest = if stacked || area.width >= 68 && area.height >= GROUP + 2 {
        let places: [Rect; 2] = match stacked {
            true => Layout::vertical([GROUP; 2]).areas(area),
            false => Layout::horizontal([Fill(1); 2]).spacing(1).areas(top(area, GROUP)),
        };
        for ((place, title), rows) in
            places.into_iter().zip([Group::Game, Group::Look].map(words::group)).zip(GROUPS)
        {
            let inside = Panel::new(title).open(canvas, place);
            group(canvas, inside, rows, screen, &cx.settings);
        }
        below(area, places[1].bottom() - area.y)
    } else {
        let list = top(area, columns(Setting::VARIANTS.len()).min(area.height - 3));
        group(canvas, list, 0..Setting::VARIANTS.len(), screen, &cx.settings);
        below(area, list.height)
    };

    let when = match (setting.describes_game(), cx.game.takes_changes()) {
        (true, false) => words::FROM_NEXT_GAME,
        (true, true) => words::AT_ONCE,
        (false, _) => "",
    };
    let note = match &screen.refusal {
        Some(refusal) => Line::styled(refusal.clone(), look.strong(Role::Bad)),
        None => Line::from(format!("{} {when}", sentence(words::help(setting)))),
    };
    let [text, picture] = Layout::vertical([Length(3), Fill(1)]).areas(rest);
    canvas.text(centred(text, u16::MAX), vec![note]);
    let typed = screen
        .field
        .as_ref()
        .and_then(|it| cx.settings.with([setting.parse(it.text()).ok()?]).ok());
    preview(canvas, picture, typed.as_ref().unwrap_or(&cx.settings));
    status
}

fn group(
    canvas: &mut Canvas,
    area: Rect,
    rows: Range<usize>,
    screen: &SettingsScreen,
    settings: &Settings,
) {
    let (look, room) = (canvas.look, area.width.saturating_sub(LABEL + 3).min(VALUE));
    let row = |index: usize| {
        let setting = Setting::VARIANTS[index];
        let value = look.text(&words::value(&settings.get(setting)));
        let value = match setting.describe().kind {
            Kind::Text => shorten(&value, room.into()),
            _ => format!("‹ {value} ›"),
        };
        Row::new([
            words::label(setting).into(),
            value.into(),
            Span::styled(words::help(setting), FAINT),
        ])
    };
    let widths = [Length(LABEL), Length(room), Fill(1)];
    let widths = &widths[..if area.width >= EXPLAINED { 3 } else { 2 }];
    let place = canvas.table(area, rows.clone(), row, widths, screen.row);
    let slot = Rect { x: place.x + LABEL + 3, width: room, ..place };
    match &screen.field {
        _ if !rows.contains(&screen.row) => {}
        Some(input) => canvas.show(input.view(look), slot),
        None if screen.setting().describe().kind != Kind::Text => {
            canvas.on_click(slot, Command::Right.into());
            canvas.on_click(Rect { width: 2, ..slot }, Command::Left.into());
        }
        None => {}
    }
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
    let heights = [7, 5, 3, 1].map(|height| height + Grid::TRIM);
    let Some(rows) = heights.into_iter().find(|&rows| rows + 2 <= area.height) else { return };
    let inside = Panel::new(words::PREVIEW).open(canvas, top(area, rows + 2));
    canvas.render(&BoardView::new(Look(settings), &game, game.board().cell(4).ok()), inside);
}
