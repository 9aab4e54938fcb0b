//! Drawing. Views only read; the same pass that draws a screen finds where clicks land.

mod area;
mod bars;
mod canvas;
mod game;
mod help;
mod look;
mod menu;
mod notes;
mod practice;
mod review;
mod settings;
mod stage;
mod stats;
mod widget;
mod wrap;

use bars::Bars;
use canvas::{Canvas, Map};
use look::Look;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use super::app::App;
use super::screen::Screen;
use crate::text::ascii;

const SMALLEST: Size = Size::new(30, 10);

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

pub fn draw(app: &App, buffer: &mut Buffer) -> Map {
    let (area, look) = (buffer.area, Look(&app.cx.settings));
    let mut canvas = Canvas::new(buffer, look, app.scroll);
    if fits(area.as_size()) {
        screen(&mut canvas, Bars::body(area), app).draw(&mut canvas, area, &app.cx);
    } else {
        let needed = format!("Terminal too small: needs {}x{}", SMALLEST.width, SMALLEST.height);
        canvas.text(area, vec![Line::from(needed).centered()]);
    }
    let layout = canvas.map;
    if look.is_ascii() {
        for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_char(ascii(cell.symbol()).chars().next().unwrap_or(' '));
        }
    }
    layout
}

/// The layout that a frame of this size has.
pub fn measure(app: &App, size: Size) -> Map {
    draw(app, &mut Buffer::empty((Position::ORIGIN, size).into()))
}

fn screen(canvas: &mut Canvas, area: Rect, app: &App) -> Bars {
    match app.top() {
        None => game::draw(canvas, area, &app.game),
        Some(Screen::Menu(screen)) => {
            let under = game::draw(canvas, area, &app.game);
            menu::menu(canvas, area, screen, under)
        }
        Some(Screen::Confirm(screen)) => {
            let under = game::draw(canvas, area, &app.game);
            menu::confirm(canvas, area, screen, under)
        }
        Some(Screen::Lessons(screen)) => practice::lessons(canvas, area, screen, &app.cx.progress),
        Some(Screen::Practice(screen)) => practice::draw(canvas, area, screen, &app.cx.progress),
        Some(Screen::Review(screen)) => review::draw(canvas, area, screen),
        Some(Screen::Stats(screen)) => stats::draw(canvas, area, screen),
        Some(Screen::Settings(screen)) => {
            settings::draw(canvas, area, screen, &app.cx, app.game.session.is_touched())
        }
        Some(Screen::Help) => help::draw(canvas, area),
    }
}
