//! The terminal's events, on a channel. A thread that only reads lets resizes, a hang-up and
//! deadlines through while crossterm waits for the rest of a key.

use std::sync::mpsc::{self, Receiver};
use std::time::Instant;
use std::{io, thread};

use crossterm::event;

use super::input::InputFilter;
use super::terminal::TimedEvent;
use crate::settings::KeyMap;

/// Even input that never pauses gets a frame this often.
const EVENTS_PER_FRAME: usize = 1024;

pub struct Events(Receiver<TimedEvent>);

impl Events {
    /// Starts the threads that read the terminal's events and the process's signals.
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        super::terminal::signals::spawn_signal_threads(sender.clone())?;
        thread::Builder::new().spawn(move || {
            loop {
                let event = event::read().map(|event| (event, Instant::now()));
                let has_failed = event.is_err();
                let nobody_listens = sender.send(event).is_err();
                if has_failed || nobody_listens {
                    break;
                }
            }
        })?;
        Ok(Self(receiver))
    }

    /// Hands events to `filter` until that has an input, or until the `next_frame` is due.
    pub fn wait_for_input(
        &self,
        filter: &mut InputFilter,
        keys: &KeyMap,
        next_frame: Option<Instant>,
    ) -> io::Result<()> {
        while !filter.has_input() && next_frame.is_none_or(|due| Instant::now() < due) {
            let received = match [filter.deadline(), next_frame].into_iter().flatten().min() {
                Some(limit) => self.0.recv_timeout(limit - Instant::now()).ok(),
                None => Some(self.0.recv().map_err(io::Error::other)?),
            };
            match received.transpose()? {
                Some((event, at)) => filter.push(event, at, keys),
                None => filter.note_silence_until(Instant::now()),
            }
        }
        // The events that have come meanwhile share one frame.
        for received in self.0.try_iter().take(EVENTS_PER_FRAME) {
            let (event, at) = received?;
            filter.push(event, at, keys);
        }
        Ok(())
    }
}
