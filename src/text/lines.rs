//! Reading lines from a stream in bounded memory, whatever ends them.

use std::io::{self, BufRead};

/// A line this long is taken for input that never ends.
const ENDLESS: usize = 1 << 30;

#[derive(Debug, PartialEq, Eq)]
pub enum RawLine<'a> {
    /// The bytes before an LF, a CR, both, or the end of the input.
    Whole(&'a [u8]),
    /// Reported as soon as the limit is passed; the next read skips the rest.
    TooLong,
}

pub struct Lines<R> {
    input: R,
    limit: usize,
    line: Vec<u8>,
    /// The last byte was a CR, so an LF that comes next ends no line.
    is_after_cr: bool,
    /// The line was reported as too long, and its rest is being skipped.
    is_skipping_long_line: bool,
    /// The input's buffer is empty, so the next read may block.
    is_buffer_empty: bool,
}

impl<R: BufRead> Lines<R> {
    /// Lines of at most `limit` bytes.
    pub fn new(input: R, limit: usize) -> Self {
        Self {
            input,
            limit,
            line: Vec::new(),
            is_after_cr: false,
            is_skipping_long_line: false,
            is_buffer_empty: true,
        }
    }

    /// The next line, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<RawLine<'_>>> {
        self.read_with_idle_hook(|| Ok(()))
    }

    /// The next line, or `None` at the end of the input. It calls `before_waiting` ahead of any
    /// read that could block.
    pub fn read_with_idle_hook(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<RawLine<'_>>> {
        self.line.clear();
        let mut skipped = 0;
        loop {
            if self.is_buffer_empty {
                before_waiting()?;
            }
            let chunk = match self.input.fill_buf() {
                Ok([]) if self.line.is_empty() => return Ok(None),
                Ok([]) => return Ok(Some(RawLine::Whole(&self.line))),
                Ok(chunk) => chunk,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            let ends_crlf = self.is_after_cr && chunk[0] == b'\n';
            let start = if ends_crlf { 1 } else { 0 };
            let end = memchr::memchr2(b'\n', b'\r', &chunk[start..]).map(|at| start + at);
            let used = match end {
                Some(end) if chunk[end..].starts_with(b"\r\n") => end + 2,
                Some(end) => end + 1,
                None => chunk.len(),
            };
            if !self.is_skipping_long_line {
                self.line.extend_from_slice(&chunk[start..end.unwrap_or(used)]);
            }
            self.is_after_cr = chunk[used - 1] == b'\r';
            self.is_buffer_empty = used == chunk.len();
            self.input.consume(used);

            if self.is_skipping_long_line {
                self.is_skipping_long_line = end.is_none();
                skipped += used;
                if skipped > ENDLESS {
                    return Err(io::Error::other("a line went on for over 1 GiB"));
                }
            } else if self.line.len() > self.limit {
                self.is_skipping_long_line = end.is_none();
                return Ok(Some(RawLine::TooLong));
            } else if end.is_some() {
                return Ok(Some(RawLine::Whole(&self.line)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_line_end_works_wherever_the_reads_are_cut() {
        for capacity in 1..30 {
            let input = &b"a\r\nb\rc\n\nfar too long\r\nlast"[..];
            let mut lines = Lines::new(io::BufReader::with_capacity(capacity, input), 4);
            for expected in ["a", "b", "c", ""] {
                assert_eq!(lines.read().unwrap(), Some(RawLine::Whole(expected.as_bytes())));
            }
            assert_eq!(lines.read().unwrap(), Some(RawLine::TooLong));
            assert_eq!(lines.read().unwrap(), Some(RawLine::Whole(b"last")));
            assert_eq!(lines.read().unwrap(), None);
        }
    }

    #[test]
    fn an_endless_line_is_reported_without_waiting_for_its_end() {
        let mut lines = Lines::new(io::BufReader::new(io::repeat(b'.')), 100);
        assert_eq!(lines.read().unwrap(), Some(RawLine::TooLong));
    }
}
