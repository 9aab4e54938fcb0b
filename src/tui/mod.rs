//! The full-screen front end: event → action → update → effects → view.

mod action;
mod app;
mod context;
mod effects;
mod events;
mod input;
mod overlay;
mod pace;
mod screen;
mod tab;
mod terminal;
#[cfg(test)]
mod tests;
pub mod view;

use std::io::{self, BufWriter};
use std::time::Instant;

pub use app::App;
use crossterm::event::Event;
pub use effects::Effects;
use effects::Exit;
use jiff::Timestamp;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
pub use tab::Tab;
use terminal::modes::{self, FullScreen};

/// Even input that never pauses gets a frame this often.
const EVENTS_PER_FRAME: usize = 1024;

/// Runs `app` until the player quits.
pub fn run(mut app: App, mut effects: Effects) -> io::Result<()> {
    app.cx.now = Timestamp::now();
    effects.begin(&mut app);
    effects.perform(&mut app);
    effects.flush(&mut app);
    let events = events::listen()?;
    let _full_screen = FullScreen::enter()?;
    let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
    let options = TerminalOptions { viewport: Viewport::Fixed(window()) };
    let mut terminal = Terminal::with_options(backend, options)?;
    let mut resized = false;
    loop {
        modes::set_mouse(app.wants_mouse())?;
        let deadline = app.cx.pace.advance(Instant::now());
        let screen = io::stdout().lock();
        if modes::is_entered() {
            if std::mem::take(&mut resized) {
                terminal.resize(window())?;
            }
            terminal.draw(|frame| {
                let cursor = view::draw(&app, frame.buffer_mut()).cursor;
                frame.set_cursor_position(cursor);
            })?;
        }
        drop(screen);
        let first = match deadline {
            Some(due) => events.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
            None => events.recv().ok(),
        };
        let size = terminal.get_frame().area().as_size();
        for event in first.into_iter().chain(events.try_iter()).take(EVENTS_PER_FRAME) {
            let event = event.inspect_err(|_| effects.flush(&mut app))?;
            if let Event::Resize(..) = event {
                resized = true;
                break;
            }
            #[cfg(debug_assertions)]
            fail_for_test()?;
            app.cx.now = Timestamp::now();
            for event in input::separate(event, &app.cx.settings.keys) {
                input::handle(event, &mut app, size);
                match effects.perform(&mut app) {
                    Some(Exit::Quit) => {
                        effects.flush(&mut app);
                        return Ok(());
                    }
                    #[cfg(unix)]
                    Some(Exit::Suspend) => {
                        effects.flush(&mut app);
                        terminal::signals::suspend_job()?
                    }
                    _ => {}
                }
            }
        }
        effects.flush(&mut app);
    }
}

/// The whole terminal. One that does not know its size, such as a serial line, has the usual one.
fn window() -> Rect {
    match crossterm::terminal::size() {
        Ok((width @ 1.., height @ 1..)) => Rect::new(0, 0, width, height),
        _ => Rect::new(0, 0, 80, 24),
    }
}

/// No input makes the loop fail, so a debug build can be told to, to test what happens then.
#[cfg(debug_assertions)]
#[expect(clippy::panic, reason = "it is what is being tested")]
fn fail_for_test() -> io::Result<()> {
    match std::env::var("TICTACTOE1D_FAIL").as_deref() {
        Ok("panic") => panic!("a requested panic"),
        Ok("error") => Err(io::Error::other("a requested error")),
        _ => Ok(()),
    }
}
