//! The terminal's events, on a channel. A thread that only reads lets resizes, a hang-up and
//! deadlines through while crossterm waits for the rest of a key.

use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use crossterm::event::{self, Event};
use jiff::Timestamp;

/// Each with the time that it came, for it may have to wait while another is handled.
pub type Events = Receiver<io::Result<(Event, Timestamp)>>;

pub fn listen() -> io::Result<Events> {
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    super::terminal::signals::watch(sender.clone())?;
    thread::Builder::new().spawn(move || {
        loop {
            let event = event::read().map(|event| (event, Timestamp::now()));
            let has_failed = event.is_err();
            let nobody_listens = sender.send(event).is_err();
            if has_failed || nobody_listens {
                break;
            }
        }
    })?;
    Ok(events)
}
