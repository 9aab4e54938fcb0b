//! The full-screen front end. This is its loop: crossterm's events go through the
//! [`InputFilter`] to the [`App`], and ratatui draws it.

mod action;
mod animation;
mod app;
mod context;
mod events;
mod input;
mod key_hint;
mod keys;
mod screens;
mod stack;
mod tab;
mod terminal;
mod widgets;

use std::io::{self, BufWriter, Stdout};
use std::time::Instant;

use action::{Action, Direction};
use animation::Animation;
pub use app::App;
use app::TerminalRequest;
use context::Context;
use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use crossterm::style::ResetColor;
use events::Events;
pub use input::Input;
use input::InputFilter;
use jiff::Timestamp;
use key_hint::{DIGIT_KEYS, KeyHint};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
pub use tab::Tab;
use terminal::modes::{self, FullScreen};
use terminal::widths;

const USUAL_WINDOW: Rect = Rect::new(0, 0, 80, 24);

type Tty = Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// Runs `app` until the player quits. Its last changes are still to be saved then.
pub fn run(app: &mut App) -> io::Result<()> {
    let events = Events::listen()?;
    modes::set_mouse_capture(app.is_using_mouse())?;
    let _full_screen = FullScreen::enter()?;
    let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
    let area = terminal_area();
    let options = TerminalOptions { viewport: Viewport::Fixed(area) };
    let mut terminal = Terminal::with_options(backend, options)?;
    app.resize(area.as_size());
    let mut filter = InputFilter::new(Instant::now());
    loop {
        let frame_lasts = app.prepare_frame(Timestamp::now());
        modes::set_mouse_capture(app.is_using_mouse())?;
        // Windows reports no resize unless the mouse is captured.
        if cfg!(windows) && terminal.get_frame().area() != terminal_area() {
            clear_and_resize(&mut terminal, app)?;
        }
        // This comes first, because an answer may arrive before the drawing has returned.
        filter.note_frame(app.screen_state(), Instant::now());
        draw(&mut terminal, app)?;

        let next_frame = frame_lasts.map(|time| Instant::now() + time);
        events.wait_for_input(&mut filter, &app.profile().settings().keys, next_frame)?;
        if !filter.has_input() {
            app.handle_timeout(Timestamp::now());
        }
        while let Some(input) = filter.pop(app.screen_state()) {
            #[cfg(debug_assertions)]
            fail_for_test()?;
            for request in app.handle_input(input, Timestamp::now()) {
                match request {
                    TerminalRequest::Copy(text) => copy_to_clipboard(&text),
                    TerminalRequest::Repaint => clear_and_resize(&mut terminal, app)?,
                    TerminalRequest::Suspend => {
                        let _ = app.save_without_frame();
                        #[cfg(unix)]
                        terminal::signals::suspend_job()?;
                    }
                    TerminalRequest::Quit => return Ok(()),
                }
            }
        }
    }
}

/// Clears the screen and takes its size again, so that the next frame is drawn whole.
fn clear_and_resize(terminal: &mut Tty, app: &mut App) -> io::Result<()> {
    let area = terminal_area();
    app.resize(area.as_size());
    modes::draw_if_entered(|| {
        // A terminal clears in the colour that was set last, perhaps by another program.
        execute!(terminal.backend_mut(), ResetColor)?;
        terminal.resize(area)
    })
}

fn draw(terminal: &mut Tty, app: &App) -> io::Result<()> {
    modes::draw_if_entered(|| {
        terminal.draw(|frame| {
            let hotspots = app.draw(frame.buffer_mut());
            widths::pin_wide_symbols(frame);
            frame.set_cursor_position(hotspots.cursor);
        })
    })
}

/// Nothing says whether the terminal did copy, so the screen shows the text too.
fn copy_to_clipboard(text: &str) {
    let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}

/// The whole terminal. One that does not know its size, such as a serial line, has the usual one.
fn terminal_area() -> Rect {
    match crossterm::terminal::size() {
        Ok((width @ 1.., height @ 1..)) => Rect::new(0, 0, width, height),
        _ => USUAL_WINDOW,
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
