//! Where the user's files live, and how one is written without ever being half there.

mod lock;

use std::fs::{self, File, OpenOptions};
use std::path::{Path, PathBuf};
use std::{env, io};

use directories::BaseDirs;
pub use lock::Lock;

use crate::text::escape_controls;

pub const FOLDER: &str = "tictactoe1d-tui";
pub const CONFIG_FILE: &str = "config.toml";
pub const CONFIG_VARIABLE: &str = "XDG_CONFIG_HOME";
pub const DATA_VARIABLE: &str = "XDG_DATA_HOME";

pub const NO_HOME: &str = "there is no home folder";

/// Where the user's config file belongs on this system. `None` if there is no home folder.
pub fn config_path() -> Option<PathBuf> {
    let file_in = |base: &Path| base.join(FOLDER).join(CONFIG_FILE);
    if let Some(base) = absolute_path_from_env(CONFIG_VARIABLE) {
        return Some(file_in(&base));
    }
    let home = home_dirs()?;
    let dotfile = file_in(&home.home_dir().join(".config"));
    if cfg!(target_os = "macos") && dotfile.exists() {
        return Some(dotfile);
    }
    Some(file_in(home.config_dir()))
}

pub fn data_folder() -> Option<PathBuf> {
    match absolute_path_from_env(DATA_VARIABLE) {
        Some(base) => Some(base.join(FOLDER)),
        None => Some(home_dirs()?.data_dir().join(FOLDER)),
    }
}

/// `path` with the home folder for a leading `~`, which no shell replaces after `--flag=`.
pub fn expand_tilde(path: PathBuf) -> Result<PathBuf, &'static str> {
    match path.strip_prefix("~") {
        Ok(rest) => Ok(home_dirs().ok_or(NO_HOME)?.home_dir().join(rest)),
        Err(_) => Ok(path),
    }
}

/// `directories` reads these only on Linux. The standard says to ignore a relative path.
fn absolute_path_from_env(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute())
}

/// A home that the environment does not name, or that is not there, is not ours to make.
fn home_dirs() -> Option<BaseDirs> {
    let is_unnamed = env::var_os("HOME").is_none_or(|home| home.is_empty());
    if cfg!(unix) && is_unnamed {
        return None;
    }
    BaseDirs::new().filter(|dirs| dirs.home_dir().is_dir())
}

/// A path as a message shows it.
pub fn display_path(path: &Path) -> String {
    escape_controls(&path.to_string_lossy())
}

/// Whether a file's `name` says that it is hidden, or put aside on purpose.
pub fn is_backup(name: &str) -> bool {
    name.starts_with('.') || [".bak", ".tmp", "~"].iter().any(|end| name.ends_with(end))
}

pub fn is_not_found(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Refuses a folder, a device or a pipe. A pipe would make the game wait for ever.
fn check_regular(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a regular file")),
        Err(error) if !is_not_found(&error) => Err(error),
        _ => Ok(()),
    }
}

/// Refuses what a rename would replace all the same.
fn check_writable(path: &Path) -> io::Result<()> {
    check_regular(path)?;
    match fs::metadata(path) {
        Ok(found) if found.permissions().readonly() => {
            Err(io::Error::other("the file is read-only"))
        }
        Ok(_) => OpenOptions::new().append(true).open(path).map(drop),
        Err(_) => Ok(()),
    }
}

/// Another window may have removed it first, which is as good.
pub fn remove_if_present(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if is_not_found(&error) { Ok(()) } else { Err(error) })
}

/// What comes before any write to `path`.
pub fn prepare_for_writing(path: &Path) -> io::Result<()> {
    check_writable(path)?;
    make_folder_for(path)
}

/// Makes the folders that lead to `path`, for their owner alone.
fn make_folder_for(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    path.parent().map_or(Ok(()), |folder| builder.recursive(true).create(folder))
}

pub fn open_regular_file(path: &Path) -> io::Result<File> {
    check_regular(path)?;
    File::open(path)
}

/// For a small file that nothing is lost with, and so is written in place.
pub fn write_in_place(path: &Path, text: &str) -> io::Result<()> {
    prepare_for_writing(path)?;
    fs::write(path, text)
}

/// Waits until `file` is on the disk, where the volume can tell.
pub fn sync_to_disk(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        // What macOS answers for a network volume.
        if matches!(Errno::from_io_error(error), Some(Errno::NOTSUP | Errno::NOTTY)) {
            return true;
        }
    }
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_sync_that_is_not_supported_is_no_failure() {
        let device = File::open("/dev/null").unwrap();
        assert!(device.sync_all().is_err() && sync_to_disk(&device).is_ok());
        assert!(!is_unsupported(&rustix::io::Errno::IO.into()));
    }
}
