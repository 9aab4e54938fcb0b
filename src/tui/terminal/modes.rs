//! The terminal's modes. Whatever ends the program, `leave` runs first.
//!
//! Modes change only under the lock on standard output, so that no thread draws in between.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, style};

static ENTERED: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

/// The full screen, for as long as this lives.
pub struct FullScreen(());

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        // Under NO_COLOR crossterm would wipe bold and reverse too. The theme honours it instead.
        style::force_color_output(true);
        let entered = Self(());
        enter().map(|()| entered)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave();
    }
}

/// Draws, unless the job is being stopped or continued: the screen is then the shell's.
pub fn draw_if_entered<T>(draw: impl FnOnce() -> io::Result<T>) -> io::Result<()> {
    let _modes_stay = io::stdout().lock();
    if ENTERED.load(SeqCst) { draw().map(drop) } else { Ok(()) }
}

/// Puts the terminal into raw mode on the alternate screen, and asks it to report pastes, focus and
/// clicks.
pub(super) fn enter() -> io::Result<()> {
    let mut out = io::stdout().lock();
    ENTERED.store(true, SeqCst);
    // crossterm may think that raw mode is still on, after a stop in which the shell ended it.
    let _ = terminal::disable_raw_mode();
    terminal::enable_raw_mode()?;
    // Without wrapping, a character that is drawn wider than expected cannot scroll the screen.
    queue!(out, EnterAlternateScreen, DisableLineWrap, style::ResetColor, Clear(ClearType::All))?;
    // crossterm does not read the keypad's application mode, so that is turned off.
    #[cfg(unix)]
    queue!(out, style::Print("\x1b>"))?;
    // An old Windows console cannot mark pastes, and plays well enough without.
    let _ = queue!(out, EnableFocusChange, EnableBracketedPaste);
    if MOUSE.load(SeqCst) { set_click_reporting(&mut out, true) } else { out.flush() }
}

/// Undoes `enter`. Each step is tried whatever became of the others: the terminal may be gone.
pub(super) fn leave() {
    let mut out = io::stdout().lock();
    if !ENTERED.swap(false, SeqCst) {
        return;
    }
    if MOUSE.load(SeqCst) {
        let _ = set_click_reporting(&mut out, false);
    }
    // From the background this would stop the process, and the shell has set its own modes anyway.
    if is_in_foreground() {
        let _ = terminal::disable_raw_mode();
    }
    let _ = queue!(out, DisableFocusChange, DisableBracketedPaste);
    // Where there is no alternate screen to leave, the prompt must not come up among the cells.
    let _ = queue!(out, style::ResetColor, Clear(ClearType::All), cursor::MoveTo(0, 0));
    let _ = execute!(out, EnableLineWrap, LeaveAlternateScreen, cursor::Show);
}

/// Whether the terminal is ours to use. One that does not control us always is.
pub(super) fn is_in_foreground() -> bool {
    #[cfg(unix)]
    if let Ok(front) = rustix::termios::tcgetpgrp(io::stdin()) {
        return front == rustix::process::getpgrp();
    }
    true
}

pub fn set_mouse_capture(on: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if MOUSE.swap(on, SeqCst) == on || !ENTERED.load(SeqCst) {
        Ok(())
    } else {
        set_click_reporting(&mut out, on)
    }
}

/// Modes 1000 and 1006 give clicks alone; crossterm's command would report every motion too.
#[cfg(unix)]
fn set_click_reporting(out: &mut impl Write, on: bool) -> io::Result<()> {
    execute!(
        out,
        style::Print(if on { "\x1b[?1000h\x1b[?1006h" } else { "\x1b[?1006l\x1b[?1000l" })
    )
}

#[cfg(not(unix))]
fn set_click_reporting(out: &mut impl Write, on: bool) -> io::Result<()> {
    if on {
        execute!(out, crossterm::event::EnableMouseCapture)
    } else {
        execute!(out, crossterm::event::DisableMouseCapture)
    }
}
