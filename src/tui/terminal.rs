//! The terminal's modes. Whatever ends the program, `leave` runs first.
//!
//! Modes change only under the lock on standard output, so that no thread draws in between.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::{TerminalOptions, Viewport};

static ENTERED: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

/// For a terminal that does not know its size, such as a serial line.
const USUAL_SIZE: Size = Size::new(80, 24);

/// The full screen, for as long as this lives.
pub struct Terminal {
    /// `None` when what the terminal shows is not known.
    screen: Option<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    size: Size,
}

impl Terminal {
    pub fn open(mouse: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        // Under NO_COLOR crossterm would wipe bold and reverse too. The theme honours it instead.
        style::force_color_output(true);
        // This starts crossterm listening, so that no resize is missed from here on.
        event::poll(Duration::ZERO)?;
        MOUSE.store(mouse, SeqCst);
        let terminal = Self { screen: None, size: USUAL_SIZE };
        enter().map(|()| terminal)
    }

    /// The size of the last frame.
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn forget_screen(&mut self) {
        self.screen = None;
    }

    pub fn set_mouse(&mut self, on: bool) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if MOUSE.swap(on, SeqCst) == on { Ok(()) } else { report_clicks(&mut out, on) }
    }

    /// Draws a frame. `paint` says where the cursor goes.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Position) -> io::Result<()> {
        let _drawing = io::stdout().lock();
        let size = match terminal::size() {
            Ok((width @ 1.., height @ 1..)) => Size::new(width, height),
            _ => USUAL_SIZE,
        };
        let screen = match &mut self.screen {
            Some(screen) if size == self.size => screen,
            // ratatui's own `clear` asks the terminal a question, and waits for the answer.
            stale => {
                let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
                queue!(out, Clear(ClearType::All))?;
                let options =
                    TerminalOptions { viewport: Viewport::Fixed((Position::ORIGIN, size).into()) };
                stale.insert(ratatui::Terminal::with_options(CrosstermBackend::new(out), options)?)
            }
        };
        self.size = size;
        // The cursor is never hidden: screen readers follow it, and ratatui would otherwise
        // print on being dropped, which aborts on a dead terminal.
        screen.draw(|frame| {
            let cursor = paint(frame.buffer_mut());
            frame.set_cursor_position(cursor);
        })?;
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.screen = None;
        leave();
    }
}

pub fn enter() -> io::Result<()> {
    let mut out = io::stdout().lock();
    ENTERED.store(true, SeqCst);
    terminal::enable_raw_mode()?;
    queue!(out, EnterAlternateScreen)?;
    // An old Windows console cannot mark pastes, and plays well enough without.
    let _ = queue!(out, EnableBracketedPaste);
    if MOUSE.load(SeqCst) { report_clicks(&mut out, true) } else { out.flush() }
}

/// Undoes `enter`. Each step is tried whatever became of the others: the terminal may be gone.
pub fn leave() {
    let mut out = io::stdout().lock();
    if ENTERED.swap(false, SeqCst) {
        if MOUSE.load(SeqCst) {
            let _ = report_clicks(&mut out, false);
        }
        let _ = terminal::disable_raw_mode();
        let _ = queue!(out, DisableBracketedPaste);
        let _ = execute!(out, style::ResetColor, LeaveAlternateScreen, cursor::Show);
    }
}

/// Asks the terminal to copy `text`. Nothing says whether it did, so the screen shows it too.
pub fn copy(text: &str) {
    let _ = execute!(io::stdout().lock(), CopyToClipboard::to_clipboard_from(text));
}

/// Modes 1000 and 1006 give clicks alone; crossterm's command would report every motion too.
#[cfg(unix)]
fn report_clicks(out: &mut impl Write, on: bool) -> io::Result<()> {
    execute!(
        out,
        style::Print(if on { "\x1b[?1000h\x1b[?1006h" } else { "\x1b[?1006l\x1b[?1000l" })
    )
}

#[cfg(not(unix))]
fn report_clicks(out: &mut impl Write, on: bool) -> io::Result<()> {
    if on {
        execute!(out, event::EnableMouseCapture)
    } else {
        execute!(out, event::DisableMouseCapture)
    }
}
