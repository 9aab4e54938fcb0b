//! The real terminal: its modes, its events, and drawing on it.

#[cfg(any(not(unix), test))]
mod console;
#[cfg(unix)]
mod decode;
#[cfg(unix)]
mod events;
mod modes;
mod paint;
#[cfg(unix)]
mod signals;

use std::io::{self, Write};
use std::time::Instant;

#[cfg(not(unix))]
use console::Events;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::Event;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue, style};
#[cfg(unix)]
use events::Events;
pub use modes::set_mouse;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
#[cfg(unix)]
pub use signals::suspend_job;

/// For a terminal that does not know its size, such as a serial line.
const USUAL: Rect = Rect::new(0, 0, 80, 24);

/// The full screen, for as long as this lives.
pub struct Terminal {
    events: Events,
    /// What the terminal shows; `None` when that is not known.
    shown: Option<Buffer>,
    /// The frame before that, to draw the next one in.
    spare: Buffer,
}

impl Terminal {
    pub fn open(mouse: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            modes::leave();
            report(panic);
        }));
        // Under NO_COLOR crossterm would wipe bold and reverse too. The theme honours it instead.
        style::force_color_output(true);
        #[cfg(unix)]
        signals::watch()?;
        let terminal = Self { events: Events::new()?, shown: None, spare: Buffer::default() };
        set_mouse(mouse)?;
        modes::enter().map(|()| terminal)
    }

    /// The size of the last frame.
    pub fn size(&self) -> Size {
        self.spare.area.as_size()
    }

    /// `None` if no event comes before the `deadline`.
    pub fn next_event(&mut self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        let event = self.events.next(deadline)?;
        self.shown.take_if(|_| matches!(event, Some(Event::Resize(..))));
        Ok(event)
    }

    /// Draws a frame. `view` says where the cursor goes, which is never hidden: screen readers
    /// follow it.
    pub fn draw(&mut self, view: impl FnOnce(&mut Buffer) -> Position) -> io::Result<()> {
        let mut out = Vec::with_capacity(1 << 13);
        let shown = match self.shown.take() {
            Some(shown) => shown,
            None => {
                let area = match terminal::size() {
                    Ok((width @ 1.., height @ 1..)) => Rect::new(0, 0, width, height),
                    _ => USUAL,
                };
                self.spare = Buffer::empty(area);
                queue!(out, Clear(ClearType::All), cursor::Show)?;
                Buffer::empty(area)
            }
        };
        let at = view(&mut self.spare);
        paint::changes(&mut out, &shown, &self.spare)?;
        queue!(out, cursor::MoveTo(at.x, at.y))?;
        let mut screen = io::stdout().lock();
        // While the job is being stopped or continued, the screen is the shell's.
        if modes::is_entered() {
            screen.write_all(&out).and_then(|()| screen.flush())?;
        }
        self.shown = Some(std::mem::replace(&mut self.spare, shown));
        self.spare.reset();
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::leave();
    }
}

/// Asks the terminal to copy `text`. Nothing says whether it did, so the screen shows it too.
pub fn copy(text: &str) {
    let _ = execute!(io::stdout().lock(), CopyToClipboard::to_clipboard_from(text));
}
