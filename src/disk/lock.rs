//! The right to replace a file, which one window has at a time.
//!
//! The lock is on an empty file beside it, which is open for writing and is never read or replaced.
//! NFS locks no other kind, and Windows can neither read a locked file nor, on many volumes,
//! replace an open one. The system drops a lock with its process, however that ends.

use std::fs::{self, File, OpenOptions};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{check_regular, make_folder_for, prepare_for_writing, remove_if_present, sync_to_disk};

/// The endings of the lock file, and of the next version while it is being written. Their names are
/// fixed, so a killed window leaves no more than the next one takes over.
const LOCK: &str = ".lock";
const DRAFT: &str = ".tmp";
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// Linux follows no more, and a loop of links has to end somewhere.
const MOST_LINKS: usize = 40;

#[derive(Debug)]
pub struct Lock {
    target: PathBuf,
    /// `None` while the lock file cannot be made, as on a full disk. Nothing is written then.
    file: Option<LockFile>,
}

#[derive(Debug)]
struct LockFile {
    _open: File,
    /// False on a volume that has no locks. There every window has every lock.
    is_exclusive: bool,
}

impl Lock {
    /// `None` if another window has it. A symlink is followed.
    pub fn try_acquire(target: &Path) -> Option<Self> {
        let target = link_target(target);
        match open_locked(&hidden_file_beside(&target, LOCK)) {
            Ok(None) => None,
            Ok(file) => Some(Self { target, file }),
            Err(_) => Some(Self { file: None, target }),
        }
    }

    /// Waits for another window to finish with `target`.
    pub fn acquire(target: &Path) -> io::Result<Self> {
        check_regular(target)?;
        make_folder_for(&link_target(target))?;
        let began = Instant::now();
        loop {
            match Self::try_acquire(target) {
                Some(lock) => return Ok(lock),
                None if began.elapsed() > LONGEST_WAIT => return Err(busy_error()),
                None => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    pub fn is_held(target: &Path) -> bool {
        hidden_file_beside(&link_target(target), LOCK).exists()
            && Self::try_acquire(target).is_none()
    }

    /// Removes the lock files in `folder` that nobody holds.
    pub fn remove_stale_locks(folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let target = name.to_str().and_then(|name| name.strip_prefix('.')?.strip_suffix(LOCK));
            if let Some(target) = target {
                // Letting go of a lock removes its file.
                drop(Self::try_acquire(&folder.join(target)));
            }
        }
    }

    /// Puts `bytes` in the file's place in one step, with its owner and permissions.
    pub fn replace_file(&mut self, bytes: &[u8]) -> io::Result<()> {
        prepare_for_writing(&self.target)?;
        if self.file.is_none() {
            self.file =
                Some(open_locked(&hidden_file_beside(&self.target, LOCK))?.ok_or_else(busy_error)?);
        }
        let draft = self.draft_path();
        self.replace_through(&draft, bytes).inspect_err(|_| _ = remove_if_present(&draft))
    }

    /// With no real lock, two windows may write at once, so each needs a draft of its own.
    fn draft_path(&self) -> PathBuf {
        if self.is_exclusive() {
            return hidden_file_beside(&self.target, DRAFT);
        }
        let random = RandomState::new().hash_one(());
        hidden_file_beside(&self.target, &format!(".{random:016x}{DRAFT}"))
    }

    fn is_exclusive(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.is_exclusive)
    }

    /// Writes `bytes` to the draft at `path`, and renames that over the file.
    fn replace_through(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        remove_if_present(path)?;
        let mut draft = File::create_new(path)?;
        if let Ok(old) = fs::metadata(&self.target) {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away, and only root has a need to.
                let _ = fchown(&draft, Some(old.uid()), Some(old.gid()));
            }
            draft.set_permissions(old.permissions())?;
        }
        draft.write_all(bytes)?;
        sync_to_disk(&draft)?;
        drop(draft);
        // On Windows this fails for the moment in which another program looks at the file.
        #[cfg(windows)]
        for _ in 0..50 {
            if fs::rename(path, &self.target).is_ok() {
                return Ok(());
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        fs::rename(path, &self.target)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.is_exclusive() {
            let _ = fs::remove_file(hidden_file_beside(&self.target, DRAFT));
        }
        if self.file.is_some() {
            #[cfg(unix)]
            let _ = fs::remove_file(hidden_file_beside(&self.target, LOCK));
        }
    }
}

/// Opens the lock file at `path`, and locks it. `None` if another window has it.
#[cfg(unix)]
fn open_locked(path: &Path) -> io::Result<Option<LockFile>> {
    use std::os::unix::fs::MetadataExt;
    for _ in 0..3 {
        let file =
            OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
        let is_exclusive = match file.try_lock() {
            Ok(()) => true,
            Err(fs::TryLockError::WouldBlock) => return Ok(None),
            Err(fs::TryLockError::Error(_)) => false,
        };
        // Its last holder may have removed it just after it was opened here.
        let ours = file.metadata()?.ino();
        if fs::metadata(path).is_ok_and(|named| named.ino() == ours) {
            return Ok(Some(LockFile { _open: file, is_exclusive }));
        }
    }
    Ok(None)
}

/// Opens the lock file at `path`, so that nobody else can. `None` if another window has it. Windows
/// shares it with nobody, and removes it when it is closed.
#[cfg(windows)]
fn open_locked(path: &Path) -> io::Result<Option<LockFile>> {
    use std::os::windows::fs::OpenOptionsExt;
    const DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const SHARING_VIOLATION: i32 = 32;
    let mut options = OpenOptions::new();
    match options.write(true).create(true).share_mode(0).custom_flags(DELETE_ON_CLOSE).open(path) {
        Err(error) if error.raw_os_error() == Some(SHARING_VIOLATION) => Ok(None),
        opened => opened.map(|file| Some(LockFile { _open: file, is_exclusive: true })),
    }
}

fn busy_error() -> io::Error {
    io::Error::other("another window is writing it")
}

/// A hidden file that is named after `target`.
fn hidden_file_beside(target: &Path, ending: &str) -> PathBuf {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    target.with_file_name(format!(".{name}{ending}"))
}

/// Where a chain of symlinks ends, whether or not a file is there yet.
fn link_target(path: &Path) -> PathBuf {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        match (target.parent(), fs::read_link(&target)) {
            (Some(folder), Ok(link)) => target = folder.join(link),
            _ => break,
        }
    }
    target
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
        Lock::acquire(path)?.replace_file(bytes)
    }

    #[test]
    fn one_holds_it_at_a_time_and_what_a_killed_window_left_is_swept_up() {
        let folder = tempfile::tempdir().unwrap();
        let (held, left) = (folder.path().join("held"), folder.path().join("left"));
        let lock = Lock::try_acquire(&held).unwrap();
        for ending in [LOCK, DRAFT] {
            fs::write(hidden_file_beside(&left, ending), "").unwrap();
        }
        assert!(
            Lock::try_acquire(&held).is_none() && Lock::is_held(&held) && !Lock::is_held(&left)
        );
        Lock::remove_stale_locks(folder.path());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        drop(lock);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn with_no_real_locks_two_writers_leave_a_whole_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("file");
        let write_often = |text: &str| {
            for _ in 0..100 {
                let file = LockFile { _open: tempfile::tempfile().unwrap(), is_exclusive: false };
                Lock { target: target.clone(), file: Some(file) }
                    .replace_file(text.as_bytes())
                    .unwrap();
                assert!(["one", "other"].contains(&fs::read_to_string(&target).unwrap().as_str()));
            }
        };
        std::thread::scope(|scope| {
            scope.spawn(|| write_often("one"));
            write_often("other");
        });
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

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
    fn a_killed_windows_draft_is_cleared_and_new_folders_are_private() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a/b/file");
        replace(&file, b"first").unwrap();
        fs::write(hidden_file_beside(&file, DRAFT), "half a dra").unwrap();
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
