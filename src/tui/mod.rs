//! The full-screen front end: event → action → update → effects → view.

mod action;
mod app;
mod context;
mod effects;
mod input;
mod overlay;
mod pace;
mod screen;
mod tab;
mod terminal;
#[cfg(test)]
mod tests;
pub mod view;

use std::io;
use std::time::Instant;

pub use app::App;
use crossterm::event::Event;
pub use effects::Effects;
use effects::Exit;
use jiff::Timestamp;
pub use tab::Tab;
use terminal::Terminal;

/// Even input that never pauses gets a frame this often.
const EVENTS_PER_FRAME: usize = 1024;

/// Runs `app` until the player quits.
pub fn run(mut app: App, mut effects: Effects) -> io::Result<()> {
    app.cx.now = Timestamp::now();
    effects.begin(&mut app);
    effects.perform(&mut app);
    effects.flush(&mut app);
    let mut terminal = Terminal::open(app.wants_mouse())?;
    loop {
        terminal::set_mouse(app.wants_mouse())?;
        let deadline = app.cx.pace.advance(Instant::now());
        terminal.draw(|buffer| view::draw(&app, buffer).cursor)?;
        let exit = handle_input(&mut app, &mut terminal, &mut effects, deadline);
        effects.flush(&mut app);
        match exit? {
            Some(Exit::Quit) => return Ok(()),
            #[cfg(unix)]
            Some(Exit::Suspend) => terminal::suspend_job()?,
            _ => {}
        }
    }
}

/// Waits for an event until the `deadline`, and handles it and any others that are already here.
fn handle_input(
    app: &mut App,
    terminal: &mut Terminal,
    effects: &mut Effects,
    mut deadline: Option<Instant>,
) -> io::Result<Option<Exit>> {
    for _ in 0..EVENTS_PER_FRAME {
        let event = match terminal.next_event(deadline)? {
            None | Some(Event::Resize(..)) => break,
            Some(event) => event,
        };
        #[cfg(debug_assertions)]
        fail_for_test()?;
        (app.cx.now, deadline) = (Timestamp::now(), Some(Instant::now()));
        for event in input::separate(event, &app.cx.settings.keys) {
            input::handle(event, app, terminal.size());
            if let Some(exit) = effects.perform(app) {
                return Ok(Some(exit));
            }
        }
    }
    Ok(None)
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
