//! Files that only grow, a record a line. Any number of windows may share them.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::StoreWarning;
use super::format::{self, LinePlace, RecordError};
use crate::disk::{self, Lock, is_not_found};
use crate::text::io_error_text;
use crate::text::lines::{Lines, RawLine};

const LONGEST_RECORD: usize = 1 << 16;
/// How many of a log's last bytes are remembered, to tell a log that grew from another file.
const ENDING: u64 = 1024;

/// Adds `line` to the end of the log at `path`, and waits until it is on the disk. If that fails,
/// the log is left as it was.
pub fn append_to_log(path: &Path, line: &str) -> io::Result<()> {
    disk::prepare_for_writing(path)?;
    // On a network disk, two appends at the same moment can land on the same bytes.
    let _turn = Lock::acquire(path)?;
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    if is_newer_version(&file)? {
        return Err(io::Error::other("the file is from a newer version"));
    }
    let length = file.metadata()?.len();
    // A torn last record must not swallow this one.
    let is_torn = length > 0 && !read_last_bytes(&file, length)?.ends_with(b"\n");
    let text = if is_torn { format!("\n{line}") } else { line.to_owned() };
    let written = file.write_all(text.as_bytes()).and_then(|()| disk::sync_to_disk(&file));
    if written.is_err() {
        let _ = undo_partial_write(path, length, &text);
    }
    written
}

/// A log's first record gives the version of the whole file.
fn is_newer_version(file: &File) -> io::Result<bool> {
    let mut lines = Lines::new(BufReader::new(file), LONGEST_RECORD);
    while let Some(RawLine::Whole(line)) = lines.read()? {
        if !format::is_blank(line) {
            return Ok(format::is_newer(line));
        }
    }
    Ok(false)
}

/// Removes what a full disk took of `text` after `length`, for it will be tried again. If another
/// window has written there too, all of it stays.
fn undo_partial_write(path: &Path, length: u64, text: &str) -> io::Result<()> {
    let mut file = OpenOptions::new().read(true).write(true).open(path)?;
    let mut added = Vec::new();
    file.seek(SeekFrom::Start(length))?;
    file.read_to_end(&mut added)?;
    if !added.is_empty() && text.as_bytes().starts_with(&added) {
        file.set_len(length)?;
    }
    Ok(())
}

/// The last bytes among the first `length` of `file`.
fn read_last_bytes(mut file: &File, length: u64) -> io::Result<Vec<u8>> {
    let start = length.saturating_sub(ENDING);
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length - start).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What has become of a log since it was last read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LogChange {
    None,
    Appended,
    /// It is another file, or gone. What was read from it no longer holds.
    Replaced,
}

/// Reads a log as it grows, each line once.
#[derive(Debug, Default)]
pub struct LogReader {
    path: Option<PathBuf>,
    /// How many bytes have been read.
    length: u64,
    /// The last of those bytes.
    last_bytes: Vec<u8>,
    modified: Option<SystemTime>,
    /// That of the latest record.
    place: LinePlace,
    damaged_lines: usize,
    newer_lines: usize,
    /// Why the latest reading failed.
    read_error: Option<String>,
}

impl LogReader {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, ..Self::default() }
    }

    /// Hands `take` each record that has been appended since the last call, with its place.
    pub fn read_new_records(
        &mut self,
        take: impl FnMut(&[u8], LinePlace) -> Result<(), RecordError>,
    ) -> LogChange {
        self.read_error = None;
        match self.read_new_lines(take) {
            Ok(change) => change,
            Err(error) if is_not_found(&error) && self.length > 0 => LogChange::Replaced,
            Err(error) if is_not_found(&error) => LogChange::None,
            Err(error) => {
                self.read_error = Some(io_error_text(&error));
                LogChange::None
            }
        }
    }

    /// All that could not be read so far.
    pub fn warnings(&self) -> Vec<StoreWarning> {
        let mut warnings = Vec::new();
        let Some(path) = &self.path else { return warnings };
        if let Some(reason) = &self.read_error {
            warnings.push(StoreWarning::CannotRead(path.clone(), reason.clone()));
        }
        if self.damaged_lines > 0 {
            warnings.push(StoreWarning::SkippedLines(
                path.clone(),
                self.damaged_lines,
                RecordError::Damaged,
            ));
        }
        if self.newer_lines > 0 {
            warnings.push(StoreWarning::SkippedLines(
                path.clone(),
                self.newer_lines,
                RecordError::Newer,
            ));
        }
        warnings
    }

    /// Hands `take` each line that was added since the last reading, and counts those that it
    /// cannot use.
    fn read_new_lines(
        &mut self,
        mut take: impl FnMut(&[u8], LinePlace) -> Result<(), RecordError>,
    ) -> io::Result<LogChange> {
        let Some(path) = &self.path else { return Ok(LogChange::None) };
        let metadata = fs::metadata(path)?;
        let length = metadata.len();
        let modified = metadata.modified().ok();
        if length == self.length && modified == self.modified {
            return Ok(LogChange::None);
        }
        let mut file = disk::open_regular_file(path)?;
        if !self.has_only_grown(&file, length)? {
            return Ok(LogChange::Replaced);
        }
        let start = self.length;
        self.last_bytes = read_last_bytes(&file, length)?;
        self.length = length;
        self.modified = modified;

        file.seek(SeekFrom::Start(start))?;
        let mut lines = Lines::new(BufReader::new(file.take(length - start)), LONGEST_RECORD);
        while let Some(line) = lines.read()? {
            let taken = match line {
                RawLine::Whole(record) if format::is_blank(record) => Ok(()),
                RawLine::Whole(record) => {
                    self.place = self.place.next(record);
                    take(record, self.place)
                }
                RawLine::TooLong => Err(RecordError::Damaged),
            };
            match taken {
                Ok(()) => {}
                Err(RecordError::Damaged) => self.damaged_lines += 1,
                Err(RecordError::Newer) => self.newer_lines += 1,
            }
        }
        Ok(LogChange::Appended)
    }

    /// Whether `file`, which has changed, is what was read so far with more lines after it.
    fn has_only_grown(&self, file: &File, length: u64) -> io::Result<bool> {
        if self.length == 0 {
            return Ok(true);
        }
        if length <= self.length || read_last_bytes(file, self.length)? != self.last_bytes {
            return Ok(false);
        }
        // A line that was read while another window was still writing it has to be read again.
        let line_was_whole = self.last_bytes.ends_with(b"\n");
        Ok(line_was_whole || read_last_bytes(file, self.length + 1)?.ends_with(b"\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_takes_back_only_its_own_bytes() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log");
        let left = |added: &str| {
            std::fs::write(&path, format!("old\n{added}")).unwrap();
            undo_partial_write(&path, 4, "our record\n").unwrap();
            std::fs::read_to_string(&path).unwrap()
        };
        for ours in ["", "our", "our record\n"] {
            assert_eq!(left(ours), "old\n");
        }
        for shared in ["theirs\n", "our\ntheirs\n", "theirs\nour"] {
            assert_eq!(left(shared), format!("old\n{shared}"));
        }
    }
}
