//! Replacing a file atomically. A folder has one draft at a time, always under the same name, so
//! writers take turns and a killed one leaves at most one file behind.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::lock::{Hold, hold, is_at};
use super::{check_writable, make_folder, open, remove, sync};

const NAME: &str = ".tictactoe1d-tui.tmp";
/// A draft that stays as it is for this long belongs to a copy that is stopped or gone.
const PATIENCE: Duration = Duration::from_secs(2);

/// The next version of a file. While it lives, no other copy writes in that folder.
pub struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
}

/// Replaces the file, and returns the new one, locked.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<File> {
    Draft::begin(path)?.finish(bytes)
}

impl Draft {
    /// Waits for its turn to replace `target`. A symlink is followed.
    pub fn begin(target: &Path) -> io::Result<Self> {
        check_writable(target)?;
        let target = link_target(target)?;
        target.parent().map_or(Ok(()), make_folder)?;
        let path = target.with_file_name(NAME);
        let mut unchanged = (None, Instant::now());
        loop {
            match OpenOptions::new().write(true).create_new(true).open(&path) {
                Ok(file) if hold(&file, &path) != Hold::Theirs => {
                    return Ok(Self { file, path, target });
                }
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                _ => {}
            }
            let changed = fs::symlink_metadata(&path).and_then(|it| it.modified()).ok();
            if changed != unchanged.0 {
                unchanged = (changed, Instant::now());
            }
            let abandoned = open(&path).ok().filter(|file| hold(file, &path) == Hold::Ours);
            match abandoned.is_some() || unchanged.1.elapsed() > PATIENCE {
                true => remove(&path)?,
                false => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    /// Puts `bytes` in the target's place, with its owner and permissions, and returns that file.
    pub fn finish(mut self, bytes: &[u8]) -> io::Result<File> {
        if let Ok(old) = fs::metadata(&self.target) {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away, and only root has a need to.
                let _ = fchown(&self.file, Some(old.uid()), Some(old.gid()));
            }
            self.file.set_permissions(old.permissions())?;
        }
        self.file.write_all(bytes)?;
        sync(&self.file)?;
        if !is_at(&self.file, &self.path) {
            return Err(io::Error::other("another copy gave up waiting for this one"));
        }
        fs::rename(&self.path, &self.target)?;
        self.file.try_clone()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if is_at(&self.file, &self.path) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Where a chain of symlinks ends, whether or not a file is there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..40 {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_symlink_and_the_permissions_survive() {
        let folder = tempfile::tempdir().unwrap();
        let (link, real) = (folder.path().join("link"), folder.path().join("real"));
        symlink("real", &link).unwrap();
        replace(&link, b"made").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&link, b"changed").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"changed");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_killed_copys_draft_is_cleared_and_new_folders_are_private() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a/b/file");
        replace(&file, b"first").unwrap();
        fs::write(file.with_file_name(NAME), "half a dra").unwrap();
        replace(&file, b"second").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"second");
        assert_eq!(fs::read_dir(folder.path().join("a/b")).unwrap().count(), 1);
        for made in ["a", "a/b"] {
            assert_eq!(
                fs::metadata(folder.path().join(made)).unwrap().permissions().mode() & 0o777,
                0o700
            );
        }
    }

    #[test]
    fn a_read_only_file_or_a_socket_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let (file, socket) = (folder.path().join("file"), folder.path().join("socket"));
        replace(&file, b"kept").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
        let _listener = std::os::unix::net::UnixListener::bind(&socket).unwrap();
        assert!(replace(&file, b"").is_err());
        assert!(replace(&socket, b"").is_err());
        assert_eq!(fs::read(&file).unwrap(), b"kept");
    }
}
