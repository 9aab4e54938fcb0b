//! Signals and job control. A thread of their own hears them even while the loop is stuck writing
//! to a terminal that takes no output. It sleeps until it is needed.

use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcdrain, tcgetpgrp};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, exit, raise};

use super::modes;

/// How long a terminal that takes no output may hold up the end.
const PATIENCE: Duration = Duration::from_millis(400);
/// How long after `kill` has continued a stopped job its signal may take.
pub const GRACE: Duration = Duration::from_millis(50);

pub fn watch() -> io::Result<()> {
    if !is_in_front() {
        // This stops a job that was started with `&` until `fg`, while `kill` still simply ends it.
        let _ = tcdrain(io::stdin());
    }
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    thread::Builder::new().spawn(move || {
        while let Some(signal) = signals.forever().next() {
            match signal {
                // In the session leader's own group there is no shell that would ever continue us.
                SIGTSTP if getsid(None) == Ok(getpgrp()) => {}
                SIGTSTP => {
                    modes::leave();
                    let _ = raise(SIGSTOP);
                }
                SIGCONT => resume(&mut signals),
                _ => die(signal),
            }
        }
    })?;
    Ok(())
}

/// What Ctrl-Z does outside raw mode. The whole job stops, `cargo run` included.
pub fn suspend_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Whether the terminal is ours to use. One that does not control us always is.
pub fn is_in_front() -> bool {
    tcgetpgrp(io::stdin()).ok().is_none_or(|front| front == getpgrp())
}

/// After any stop, for the shell has used the terminal meanwhile.
fn resume(signals: &mut Signals) {
    modes::leave();
    while !is_in_front() {
        // Continued by `bg`, which cannot work, or by `kill`, whose signal is on its way.
        thread::sleep(GRACE);
        if let Some(signal) = signals.pending().find(|signal| ![SIGTSTP, SIGCONT].contains(signal))
        {
            end(signal);
        }
        if !is_in_front() {
            let _ = raise(SIGSTOP);
        }
    }
    let _ = modes::enter();
    // The loop draws everything again after a resize.
    let _ = raise(SIGWINCH);
}

/// Restores the terminal, and ends as `signal` would have ended us.
fn die(signal: i32) -> ! {
    let (done, restored) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        let _no_more_drawing = io::stdout().lock();
        modes::leave();
        let _ = done.send(());
        loop {
            thread::park();
        }
    });
    if restored.recv_timeout(PATIENCE).is_err() && is_in_front() {
        let _ = crossterm::terminal::disable_raw_mode();
    }
    end(signal)
}

fn end(signal: i32) -> ! {
    let _ = emulate_default_handler(signal);
    exit(128 + signal)
}
