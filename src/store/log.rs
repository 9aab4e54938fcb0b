//! Files that only grow, a record a line. One appending write each lets copies share them.

use std::fs::OpenOptions;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::format::{self, Unreadable};
use crate::disk::{self, is_absent, shown};
use crate::text::lines::{Line, Lines};
use crate::text::{count, reason};

const LONGEST_RECORD: usize = 1 << 16;

pub fn append(path: &Path, line: &str) -> io::Result<()> {
    disk::check_writable(path)?;
    path.parent().map_or(Ok(()), disk::make_folder)?;
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    if let Some(Line::Whole(first)) = Lines::new(BufReader::new(&file), LONGEST_RECORD).read()?
        && format::is_newer(first)
    {
        return Err(io::Error::other("the file is from a newer version"));
    }
    // A torn last record must not swallow this one.
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let lead = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{lead}{line}").as_bytes())?;
    disk::sync(&file)
}

/// Hands each record to `take`, and returns notices about what could not be read.
pub fn read(path: &Path, mut take: impl FnMut(&[u8]) -> Result<(), Unreadable>) -> Vec<String> {
    let (mut damaged, mut newer) = (0, 0);
    let mut read_all = || {
        let mut lines = Lines::new(BufReader::new(disk::open(path)?), LONGEST_RECORD);
        while let Some(line) = lines.read()? {
            let taken = match line {
                Line::Whole([]) => Ok(()),
                Line::Whole(record) => take(record),
                Line::TooLong => Err(Unreadable::Damaged),
            };
            damaged += usize::from(taken == Err(Unreadable::Damaged));
            newer += usize::from(taken == Err(Unreadable::Newer));
        }
        Ok(())
    };
    let failure = read_all().err().filter(|error| !is_absent(error));
    let file = shown(path);
    let notices = [
        failure.map(|error| format!("Cannot read {file}: {}.", reason(&error))),
        (damaged > 0).then(|| format!("Skipped {} in {file}.", count(damaged, "damaged record"))),
        (newer > 0)
            .then(|| format!("Skipped {} from a newer version in {file}.", count(newer, "record"))),
    ];
    notices.into_iter().flatten().collect()
}
