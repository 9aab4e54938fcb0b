//! The full-screen front end. This is its loop: crossterm's events go to the [`App`], and ratatui
//! draws it.

mod action;
mod app;
mod context;
mod events;
mod keys;
mod offer;
mod pace;
mod repeat;
mod screens;
mod stack;
mod tab;
mod terminal;
mod widgets;

use std::io::{self, BufWriter, Stdout};
use std::time::Duration;

use action::{Action, Step};
pub use app::App;
use app::Errand;
use context::Context;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::Event;
use crossterm::execute;
use crossterm::style::ResetColor;
use jiff::Timestamp;
use offer::{DIGIT_KEYS, Offer};
use pace::Pace;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
pub use tab::Tab;
use terminal::modes::{self, FullScreen};
use terminal::widths;

/// Even input that never pauses gets a frame this often.
const EVENTS_PER_FRAME: usize = 1024;
/// A question is drawn once the input has paused this long, so that no rest of a paste answers it.
const END_OF_PASTE: Duration = Duration::from_millis(20);
const USUAL_WINDOW: Rect = Rect::new(0, 0, 80, 24);

type Tty = Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// Runs `app` until the player quits. Its last changes are still to be saved then.
pub fn run(app: &mut App) -> io::Result<()> {
    let events = events::listen()?;
    modes::set_mouse(app.wants_mouse())?;
    let _full_screen = FullScreen::enter()?;
    let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
    let options = TerminalOptions { viewport: Viewport::Fixed(window()) };
    let mut terminal = Terminal::with_options(backend, options)?;
    loop {
        let frame_lasts = app.advance(Timestamp::now());
        // A failure to save shows in the frame.
        let _ = app.save();
        modes::set_mouse(app.wants_mouse())?;
        // Windows reports no resize unless the mouse is captured.
        if cfg!(windows) && terminal.get_frame().area() != window() {
            start_afresh(&mut terminal)?;
        }
        draw(&mut terminal, app)?;
        app.note_frame();

        let mut next = match frame_lasts {
            Some(time) => events.recv_timeout(time).ok(),
            None => events.recv().ok(),
        };
        app.catch_up(Timestamp::now());
        let mut handled = 0;
        while let Some(received) = next {
            let (event, time) = received?;
            if let Event::Resize(..) = event {
                start_afresh(&mut terminal)?;
                break;
            }
            #[cfg(debug_assertions)]
            fail_for_test()?;
            let size = terminal.get_frame().area().as_size();
            for errand in app.handle(event, size, time) {
                match errand {
                    Errand::Copy(text) => copy(&text),
                    Errand::Repaint => start_afresh(&mut terminal)?,
                    Errand::Suspend => {
                        let _ = app.save();
                        #[cfg(unix)]
                        terminal::signals::suspend_job()?;
                    }
                    Errand::Quit => return Ok(()),
                }
            }
            handled += 1;
            next = if app.has_unseen_question() {
                events.recv_timeout(END_OF_PASTE).ok()
            } else if handled < EVENTS_PER_FRAME {
                events.try_recv().ok()
            } else {
                None
            };
        }
    }
}

/// Clears the screen and takes its size again, so that the next frame is drawn whole.
fn start_afresh(terminal: &mut Tty) -> io::Result<()> {
    modes::while_entered(|| {
        // A terminal clears in the colour that was set last, perhaps by another program.
        execute!(terminal.backend_mut(), ResetColor)?;
        terminal.resize(window())
    })
}

fn draw(terminal: &mut Tty, app: &App) -> io::Result<()> {
    modes::while_entered(|| {
        terminal.draw(|frame| {
            let hotspots = app.draw(frame.buffer_mut());
            widths::guard(frame);
            frame.set_cursor_position(hotspots.cursor);
        })
    })
}

/// Nothing says whether the terminal did copy, so the screen shows the text too.
fn copy(text: &str) {
    let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}

/// The whole terminal. One that does not know its size, such as a serial line, has the usual one.
fn window() -> Rect {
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
