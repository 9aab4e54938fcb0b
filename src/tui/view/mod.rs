//! Drawing. Views only read; the same pass that draws a screen finds where clicks land.

mod area;
mod bars;
mod canvas;
mod coaching;
mod dialogs;
mod exercise;
mod games;
mod guide;
mod help;
mod ladder;
mod lessons;
mod look;
mod panel;
mod play;
mod puzzles;
mod review;
mod settings;
mod share;
mod stage;
mod tabs;
mod widget;
mod wrap;

use std::num::NonZero;

use bars::Status;
use canvas::{Canvas, Map};
use look::Look;
use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use super::app::App;
use super::overlay::Overlay;
use super::tab::Tab;
use crate::text::ascii;
use crate::words::frame::too_small;

const SMALLEST: Size = Size::new(30, 10);

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

pub fn draw(app: &App, buffer: &mut Buffer) -> Map {
    let (area, look) = (buffer.area, Look(&app.cx.settings));
    let mut canvas = Canvas::new(buffer, look, app.scroll());
    if fits(area.as_size()) {
        frame(&mut canvas, area, app);
    } else {
        canvas.text(area, vec![Line::from(too_small(SMALLEST.width, SMALLEST.height)).centered()]);
    }
    let map = canvas.map;
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        if look.is_ascii() {
            cell.set_char(ascii(cell.symbol()).chars().next().unwrap_or(' '));
        } else if cell.symbol().len() > 3
            && let Some(width) = NonZero::new(cell.cell_width())
        {
            // Terminals disagree on the width of emoji. This makes ratatui move the cursor after one.
            cell.set_diff_option(CellDiffOption::ForcedWidth(width));
        }
    }
    map
}

/// The map that a frame of this size has.
pub fn measure(app: &App, size: Size) -> Map {
    draw(app, &mut Buffer::empty((Position::ORIGIN, size).into()))
}

fn frame(canvas: &mut Canvas, area: Rect, app: &App) {
    // A tall screen has a rule under the tabs, and keeps a row for notices.
    let roomy = u16::from(area.height >= 20);
    let mut rest = area;
    let rows = [1 + roomy, area.height - 3 - roomy, 1, 1];
    let [tabs, middle, status, keys] = rows.map(|rows| area::take(&mut rest, rows));
    let body = area::top(middle, middle.height - roomy);
    let mut said = match app.overlay() {
        Some(Overlay::Help(_)) => Some(help::draw(canvas, body)),
        _ => screen(canvas, body, app),
    };
    match app.overlay() {
        Some(Overlay::Menu(screen)) => dialogs::menu(canvas, middle, screen),
        Some(Overlay::NewGame(screen)) => said = dialogs::new_game(canvas, middle, screen).or(said),
        Some(Overlay::Discard(screen)) => dialogs::discard(canvas, middle, screen),
        Some(Overlay::Share(screen)) => share::draw(canvas, middle, screen),
        Some(Overlay::Help(_)) | None => {}
    }
    tabs::draw(canvas, tabs, app);
    bars::notices(canvas, middle, &app.cx.notices);
    said.unwrap_or_default().draw(canvas, status);
    bars::keys(canvas, keys, app);
}

/// Draws the open tab. `None` if it still waits for its data.
fn screen(canvas: &mut Canvas, area: Rect, app: &App) -> Option<Status> {
    let stats = &app.cx.stats;
    Some(match (app.review(), app.tab) {
        (Some(screen), _) => review::draw(canvas, area, screen, &app.cx),
        (_, Tab::Play) => play::draw(canvas, area, &app.play, &app.cx),
        (_, Tab::Ladder) => ladder::draw(canvas, area, app.ladder.as_ref()?, stats),
        (_, Tab::Puzzles) => puzzles::draw(canvas, area, app.puzzles.as_ref()?, &app.cx),
        (_, Tab::Lessons) => lessons::draw(canvas, area, app.lessons.as_ref()?, &app.cx),
        (_, Tab::Games) => games::draw(canvas, area, app),
        (_, Tab::Settings) => {
            settings::draw(canvas, area, &app.settings, &app.cx, app.play.takes_changes())
        }
    })
}
