//! Waiting for the terminal's next event, on Unix.

use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;
use signal_hook::consts::SIGWINCH;

use super::decode::Decoder;
use super::signals;

/// A read of this many bytes was not typed. The terminal's buffer cuts such a burst anywhere, and
/// its sender may be slow to go on, so for a while an Esc is taken to start a sequence.
const BURST: usize = 256;
const AFTER_BURST: Duration = Duration::from_secs(1);

pub struct Events {
    decoder: Decoder,
    /// When the latest bytes came.
    heard: Instant,
    burst_ends: Instant,
    /// A byte arrives here for each resize.
    resizes: UnixStream,
}

impl Events {
    pub fn new() -> io::Result<Self> {
        let (resizes, signalled) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(SIGWINCH, signalled)?;
        let now = Instant::now();
        Ok(Self { decoder: Decoder::default(), heard: now, burst_ends: now, resizes })
    }

    /// `None` if no event comes before the `deadline`. A resize does not give the new size.
    pub fn next(&mut self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        loop {
            if let Some(event) = self.decoder.next(false) {
                return Ok(Some(event));
            }
            let given_up = self.decoder.patience().map(|it| self.burst_ends.max(self.heard + it));
            let until = deadline.into_iter().chain(given_up).min();
            match self.wait(until.map(|it| it.saturating_duration_since(Instant::now())))? {
                [_, true] => {
                    return self.resizes.read(&mut [0; 64]).map(|_| Some(Event::Resize(0, 0)));
                }
                [true, _] => self.read()?,
                _ if until.is_none_or(|it| Instant::now() < it) => {}
                _ if until == given_up => return Ok(self.decoder.next(true)),
                _ => return Ok(None),
            }
        }
    }

    /// Whether there is input, and whether there was a resize. A hang-up counts as input.
    fn wait(&self, timeout: Option<Duration>) -> io::Result<[bool; 2]> {
        let sources = [io::stdin().as_raw_fd(), self.resizes.as_raw_fd()];
        let mut watched = sources.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        // It counts whole milliseconds, and rounding down would spin through the last.
        let timeout = timeout.map(|it| Duration::from_millis(it.as_micros().div_ceil(1000) as u64));
        match poll(&mut watched, timeout) {
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                if error.kind() == io::ErrorKind::Interrupted =>
            {
                Ok([false; 2])
            }
            polled => polled.map(|_| watched.map(|it| it.revents != 0)).map_err(io::Error::other),
        }
    }

    fn read(&mut self) -> io::Result<()> {
        if !signals::is_in_front() {
            // Reading would stop the process, perhaps before a signal to end it has been heard.
            std::thread::sleep(2 * signals::GRACE);
            if self.wait(Some(Duration::ZERO))? != [true, false] {
                return Ok(());
            }
        }
        let mut bytes = [0; 4096];
        match rustix::io::read(io::stdin(), &mut bytes) {
            Ok(0) | Err(Errno::IO) => return Err(io::Error::other("the terminal was closed")),
            Ok(count) => {
                self.decoder.push(&bytes[..count]);
                if count >= BURST {
                    self.burst_ends = Instant::now() + AFTER_BURST;
                }
            }
            Err(Errno::INTR | Errno::AGAIN) => {}
            Err(error) => return Err(error.into()),
        }
        self.heard = Instant::now();
        Ok(())
    }
}
