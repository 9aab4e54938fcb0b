//! Where the user's files live, and how one is written without ever being half there.

use std::env;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use directories::BaseDirs;
use tempfile::NamedTempFile;

use crate::text::printable;

const FOLDER: &str = "tictactoe1d-tui";

pub const NO_HOME: &str = "there is no home folder";

pub fn config_path() -> Option<PathBuf> {
    let file = |base: &Path| base.join(FOLDER).join("config.toml");
    xdg("XDG_CONFIG_HOME").as_deref().map(file).or_else(|| {
        let home = home()?;
        let dotfile = file(&home.home_dir().join(".config"));
        Some(if cfg!(target_os = "macos") && dotfile.exists() {
            dotfile
        } else {
            file(home.config_dir())
        })
    })
}

pub fn data_folder() -> Option<PathBuf> {
    Some(xdg("XDG_DATA_HOME").or_else(|| Some(home()?.data_dir().to_owned()))?.join(FOLDER))
}

/// `directories` reads these only on Linux. The standard says to ignore a relative path.
fn xdg(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute())
}

/// A home that the environment does not name, or that is not there, is not ours to make.
fn home() -> Option<BaseDirs> {
    let named = cfg!(not(unix)) || env::var_os("HOME").is_some_and(|home| !home.is_empty());
    named.then(BaseDirs::new)?.filter(|dirs| dirs.home_dir().is_dir())
}

/// A path as a message shows it.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Refuses what a rename would replace all the same: a read-only file, a device or a pipe.
pub fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(found) if found.permissions().readonly() => {
            Err(io::Error::other("the file is read-only"))
        }
        Ok(_) => OpenOptions::new().append(true).open(path).map(drop),
        Err(_) => Ok(()),
    }
}

/// Replaces the file atomically. A symlink is followed, and owner and permissions are kept.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    check_writable(path)?;
    let target = link_target(path)?;
    let draft = draft(&target, bytes, fs::metadata(&target).ok())?;
    Ok(draft.persist(&target).map(drop)?)
}

/// Another copy may have removed it first, which is as good.
pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

/// Makes the file atomically, unless there is one.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Ok(draft(path, bytes, None)?.persist_noclobber(path).map(drop)?)
}

/// A finished temporary file beside `target`, with the owner and permissions of `like`.
fn draft(target: &Path, bytes: &[u8], like: Option<fs::Metadata>) -> io::Result<NamedTempFile> {
    let folder =
        target.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened by hand to get the usual permissions, and errors without the temporary name.
    let open = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let draft = tempfile::Builder::new().make_in(folder, open)?;
    let mut file = draft.as_file();
    if let Some(old) = like {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and only root has a need to.
            let _ = fchown(file, Some(old.uid()), Some(old.gid()));
        }
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(draft)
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
    fn a_read_only_file_or_a_socket_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let (file, socket) = (folder.path().join("file"), folder.path().join("socket"));
        create(&file, b"kept").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
        let _listener = std::os::unix::net::UnixListener::bind(&socket).unwrap();
        assert!(replace(&file, b"").is_err() && create(&file, b"").is_err());
        assert!(replace(&socket, b"").is_err());
        assert_eq!(fs::read(&file).unwrap(), b"kept");
    }
}
