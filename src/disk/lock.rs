//! Locks, by which running copies keep off each other's files. The system drops them with the
//! process, however that ends.

use std::fs::{self, File, TryLockError};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// Until the file is closed.
    Ours,
    /// Another copy has it, or has put another file in its place.
    Theirs,
    /// This volume has no locks.
    Unknown,
}

/// Tries to lock `file`, which was opened from `path`.
pub fn hold(file: &File, path: &Path) -> Hold {
    match file.try_lock() {
        Ok(()) if is_at(file, path) => Hold::Ours,
        Ok(()) | Err(TryLockError::WouldBlock) => Hold::Theirs,
        Err(TryLockError::Error(_)) => Hold::Unknown,
    }
}

/// Whether `path` still names `file`.
pub(super) fn is_at(file: &File, path: &Path) -> bool {
    #[cfg(unix)]
    let identity = |it: fs::Metadata| {
        use std::os::unix::fs::MetadataExt;
        (it.dev(), it.ino())
    };
    #[cfg(not(unix))]
    let identity = |it: fs::Metadata| it.created().ok();
    fs::metadata(path)
        .is_ok_and(|named| file.metadata().ok().map(identity) == Some(identity(named)))
}
