//! Signals and job control. A thread of their own hears them even while the loop is stuck writing
//! to a terminal that takes no output. It sleeps until it is needed.

use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcdrain;
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH,
};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, exit, raise};

use super::TimedEvent;
use super::modes::{self, is_in_foreground};

const ENDING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// How long a terminal that takes no output may hold up the end.
const PATIENCE: Duration = Duration::from_millis(400);
/// How long after `kill` has continued a stopped job its signal may take.
const GRACE: Duration = Duration::from_millis(50);

/// Sends a resize whenever all has to be drawn again, and an error when the terminal closes.
pub fn spawn_signal_threads(events: Sender<TimedEvent>) -> io::Result<()> {
    if !is_in_foreground() {
        // This stops a job that was started with `&` until `fg`, while `kill` still simply ends it.
        let _ = tcdrain(io::stdin());
    }
    spawn_hang_up_watcher(events.clone())?;
    let mut signals = Signals::new([ENDING, [SIGTSTP, SIGCONT, SIGTTIN, SIGWINCH]].concat())?;
    thread::Builder::new().spawn(move || {
        while let Some(signal) = signals.forever().next() {
            match signal {
                // A read from the background must not stop us before a signal to end is heard.
                SIGTTIN => {}
                // In the session leader's own group there is no shell that would ever continue us.
                SIGTSTP if getsid(None) == Ok(getpgrp()) => {}
                SIGTSTP => {
                    modes::leave();
                    let _ = raise(SIGSTOP);
                }
                SIGCONT => resume_after_stop(&mut signals),
                SIGWINCH => _ = events.send(Ok((Event::Resize(0, 0), Instant::now()))),
                _ => restore_and_exit(signal),
            }
        }
    })?;
    Ok(())
}

/// Starts a thread that sends an error to the loop when the terminal closes. A terminal that does
/// not control us closes with no signal, and crossterm then spins.
fn spawn_hang_up_watcher(events: Sender<TimedEvent>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        let polled = retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
            let _ = events.send(Err(io::Error::other("the terminal was closed")));
        }
    })?;
    Ok(())
}

/// What Ctrl-Z does outside raw mode. The whole job stops, `cargo run` included.
pub fn suspend_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Takes the terminal back after the process was stopped, because the shell has used it meanwhile.
/// In the background it stops again.
fn resume_after_stop(signals: &mut Signals) {
    modes::leave();
    while !is_in_foreground() {
        // Continued by `bg`, which cannot work, or by `kill`, whose signal is on its way.
        thread::sleep(GRACE);
        if let Some(signal) = signals.pending().find(|signal| ENDING.contains(signal)) {
            exit_by_signal(signal);
        }
        if !is_in_foreground() {
            let _ = raise(SIGSTOP);
        }
    }
    let _ = modes::enter();
    // The loop draws everything again after a resize.
    let _ = raise(SIGWINCH);
}

/// Restores the terminal, and ends as `signal` would have ended us.
fn restore_and_exit(signal: i32) -> ! {
    let (done, restored) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        let _no_more_drawing = io::stdout().lock();
        modes::leave();
        let _ = done.send(());
        loop {
            thread::park();
        }
    });
    if restored.recv_timeout(PATIENCE).is_err() && is_in_foreground() {
        let _ = crossterm::terminal::disable_raw_mode();
    }
    exit_by_signal(signal)
}

fn exit_by_signal(signal: i32) -> ! {
    // No signal ends process 1, as in a container, and signal-hook would then abort.
    if std::process::id() != 1 {
        let _ = emulate_default_handler(signal);
    }
    exit(128 + signal)
}
