//! Signals and hang-ups. They get threads of their own, because crossterm's `read` spins for
//! ever on a closed terminal and would never look at a flag. Both sleep until they are needed.

use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, exit, raise};

use super::terminal;

/// How long a terminal that takes no output may hold up the end.
const PATIENCE: Duration = Duration::from_millis(400);

pub fn watch() -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::Builder::new().spawn(move || {
        while let Some(signal) = signals.forever().next() {
            if signal == SIGTSTP { suspend(&mut signals) } else { die(signal) }
        }
    })?;
    thread::Builder::new().spawn(|| {
        if wait_for_hang_up() {
            die(SIGHUP);
        }
    })?;
    Ok(())
}

/// What Ctrl-Z does outside raw mode. The whole job stops, `cargo run` included.
pub fn suspend_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

fn suspend(signals: &mut Signals) {
    let no_drawing = io::stdout().lock();
    terminal::leave();
    // In the session leader's own group there is no shell that would ever continue us.
    let mut stop = getsid(None) != Ok(getpgrp());
    while stop {
        let _ = raise(SIGSTOP);
        stop =
            rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp());
        if stop {
            // Continued by `bg`, which cannot work, or by `kill`, whose signal is on its way.
            thread::sleep(Duration::from_millis(50));
            if let Some(signal) = signals.pending().find(|&signal| signal != SIGTSTP) {
                end(signal);
            }
        }
    }
    let _ = terminal::enter();
    drop(no_drawing);
    // The loop draws everything again after a resize.
    let _ = raise(SIGWINCH);
}

/// Restores the terminal, and ends as `signal` would have ended us.
fn die(signal: i32) -> ! {
    let (done, restored) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        let _no_more_drawing = io::stdout().lock();
        terminal::leave();
        let _ = done.send(());
        loop {
            thread::park();
        }
    });
    if restored.recv_timeout(PATIENCE).is_err() {
        let _ = crossterm::terminal::disable_raw_mode();
    }
    end(signal)
}

fn end(signal: i32) -> ! {
    let _ = emulate_default_handler(signal);
    exit(128 + signal)
}

/// A terminal that is not our controlling one closes without a SIGHUP. False if `poll` cannot
/// watch this kind of file.
fn wait_for_hang_up() -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}
