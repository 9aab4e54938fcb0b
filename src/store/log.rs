//! Files that only grow, a record a line. One appending write each lets copies share them.

use std::fs::OpenOptions;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::Trouble;
use super::format::{self, Unreadable};
use crate::disk::{self, is_absent};
use crate::text::lines::{Lines, RawLine};

const LONGEST_RECORD: usize = 1 << 16;

pub fn append(path: &Path, line: &str) -> io::Result<()> {
    disk::prepare(path)?;
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    let mut lines = Lines::new(BufReader::new(&file), LONGEST_RECORD);
    while let Some(RawLine::Whole(first)) = lines.read()? {
        if format::is_newer(first) {
            return Err(io::Error::other("the file is from a newer version"));
        } else if !format::is_blank(first) {
            break;
        }
    }
    // A torn last record must not swallow this one.
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let lead = if last == [b'\n'] { "" } else { "\n" };
    let (text, length) = (format!("{lead}{line}"), file.metadata()?.len());
    file.write_all(text.as_bytes())
        .and_then(|()| disk::sync(&file))
        .inspect_err(|_| _ = take_back(path, length, &text))
}

/// Removes what a full disk took of `text` after `length`, for it will be tried again. If another
/// copy has written there too, all of it stays.
fn take_back(path: &Path, length: u64, text: &str) -> io::Result<()> {
    let mut file = OpenOptions::new().read(true).write(true).open(path)?;
    let mut added = Vec::new();
    file.seek(SeekFrom::Start(length))?;
    file.read_to_end(&mut added)?;
    if !added.is_empty() && text.as_bytes().starts_with(&added) {
        file.set_len(length)?;
    }
    Ok(())
}

/// Hands `take` each record in the last `bytes` of the file, and returns what could not be read.
pub fn read(
    path: &Path,
    bytes: u64,
    mut take: impl FnMut(&[u8]) -> Result<(), Unreadable>,
) -> Vec<Trouble> {
    let (mut damaged, mut newer) = (0, 0);
    let mut read_all = || {
        let mut file = disk::open(path)?;
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(bytes)))?;
        let mut lines = Lines::new(BufReader::new(file), LONGEST_RECORD);
        while let Some(line) = lines.read()? {
            let taken = match line {
                RawLine::Whole(record) if format::is_blank(record) => Ok(()),
                RawLine::Whole(record) => take(record),
                RawLine::TooLong => Err(Unreadable::Damaged),
            };
            damaged += usize::from(taken == Err(Unreadable::Damaged));
            newer += usize::from(taken == Err(Unreadable::Newer));
        }
        Ok(())
    };
    let failure = read_all().err().filter(|error| !is_absent(error));
    let skipped = [(damaged, Unreadable::Damaged), (newer, Unreadable::Newer)]
        .into_iter()
        .filter(|it| it.0 > 0);
    let skipped = skipped.map(|(count, why)| Trouble::Skipped(path.to_owned(), count, why));
    failure
        .map(|error| Trouble::Unopened(path.to_owned(), error))
        .into_iter()
        .chain(skipped)
        .collect()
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
            take_back(&path, 4, "our record\n").unwrap();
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
