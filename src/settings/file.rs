//! The config file on disk.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::diagnose::{self, ConfigLineError};
use super::launch::MarkerClashError;
use super::{Setting, Settings, Value, parse, rewrite};
use crate::disk::{self, Lock, display_path};
use crate::text::io_error_text;

/// Every key, explained, at its default.
const EXAMPLE: &str = include_str!("../../config.example.toml");

const LARGEST: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ConfigFileError {
    #[error(transparent)]
    ConfigLineError(#[from] ConfigLineError),
    #[error(transparent)]
    Markers(#[from] MarkerClashError),
    #[error("{}", io_error_text(.0))]
    Io(#[from] io::Error),
    #[error("the file does not exist; `config init` makes one")]
    Missing,
    #[error("this is a folder (a directory), not a config file")]
    Folder,
    #[error("the file is too large: a config file has at most 1 MiB")]
    TooLarge,
    #[error("the file already exists, and was left as it is")]
    Exists,
    #[error("the file would not load with that change ({0})")]
    WouldBreak(ConfigLineError),
    #[error("the change would not be read from this file; make it there by hand")]
    NotReadBack,
}

#[derive(Clone, Debug)]
pub struct ConfigFile {
    path: PathBuf,
    /// A file that the user named has to exist.
    is_named_by_user: bool,
}

impl ConfigFile {
    /// The file that `--config` named, else the user's own; `None` with no home folder.
    pub fn locate(named: Option<PathBuf>) -> Option<Self> {
        match named {
            Some(path) => Some(Self { path, is_named_by_user: true }),
            None => Some(Self { path: disk::config_path()?, is_named_by_user: false }),
        }
    }

    /// As the user's own file, which need not exist.
    #[cfg(test)]
    pub fn at(path: &str) -> Self {
        Self { path: path.into(), is_named_by_user: false }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn prefix_with_path(&self, error: impl Display) -> String {
        format!("{}: {error}", display_path(&self.path))
    }

    /// A file that is not there is empty, unless the user has named it.
    pub(super) fn read_text(&self) -> Result<String, ConfigFileError> {
        match self.read_if_present()? {
            None if self.is_named_by_user => Err(ConfigFileError::Missing),
            text => Ok(text.unwrap_or_default()),
        }
    }

    /// As `text`, for a second reading. `None` for a pipe, which would wait for ever or seem empty.
    pub(super) fn reread_text(&self) -> Option<Result<String, ConfigFileError>> {
        match fs::metadata(&self.path) {
            Ok(found) if !found.is_file() && !found.is_dir() => None,
            // This is asked at every key, and most players have no file.
            Err(error) if disk::is_not_found(&error) && !self.is_named_by_user => {
                Some(Ok(String::new()))
            }
            _ => Some(self.read_text()),
        }
    }

    pub fn save(&self, value: &Value) -> Result<(), ConfigFileError> {
        self.rewrite_setting(value.setting(), Some(value))
    }

    /// Takes `setting` out of the file. If it is not there, nothing is written.
    pub fn remove(&self, setting: Setting) -> Result<(), ConfigFileError> {
        if self.path.exists() { self.rewrite_setting(setting, None) } else { Ok(()) }
    }

    /// Changes one key in the file as it is now, unless the file would not load before or after.
    fn rewrite_setting(
        &self,
        setting: Setting,
        value: Option<&Value>,
    ) -> Result<(), ConfigFileError> {
        // This comes first: it keeps other windows from writing in between, and it refuses a
        // pipe, which a second reading would wait on for ever.
        let mut lock = Lock::acquire(&self.path)?;
        let old = self.read_if_present()?.unwrap_or_default();
        parse::parse_settings(&old, &Settings::default())?;
        let new = match value {
            Some(value) => rewrite::text_with_value(&old, value)?,
            None => rewrite::text_without_setting(&old, setting)?,
        };
        let read_back = parse::parse_settings(&new, &Settings::default())
            .map_err(ConfigFileError::WouldBreak)?;
        if read_back.value_given_for(setting) != value {
            return Err(ConfigFileError::NotReadBack);
        }
        if new.len() as u64 > LARGEST {
            return Err(ConfigFileError::TooLarge);
        }
        if new != old {
            lock.replace_file(new.as_bytes())?;
        }
        Ok(())
    }

    /// Writes the commented example, never over a file.
    pub fn create_example(&self) -> Result<(), ConfigFileError> {
        match fs::symlink_metadata(&self.path) {
            Ok(_) => Err(ConfigFileError::Exists),
            Err(_) => Ok(Lock::acquire(&self.path)?.replace_file(EXAMPLE.as_bytes())?),
        }
    }

    /// A UTF-8 file keeps its byte-order mark, so that saving puts it back.
    fn read_if_present(&self) -> Result<Option<String>, ConfigFileError> {
        if self.path.is_dir() {
            return Err(ConfigFileError::Folder);
        }
        let mut file = match File::open(&self.path) {
            Ok(file) => file.take(LARGEST + 1),
            Err(error) if disk::is_not_found(&error) => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        let mut bytes = Vec::new();
        DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build(&mut file)
            .read_to_end(&mut bytes)?;
        if file.limit() == 0 {
            return Err(ConfigFileError::TooLarge);
        }
        let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        // No text has a zero, but UTF-16 without a byte-order mark is full of them.
        let text = valid.split('\0').next().unwrap_or(valid);
        if text.len() < bytes.len() {
            return Err(diagnose::encoding_error(text).into());
        }
        Ok(Some(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(bytes: &[u8]) -> (tempfile::TempDir, ConfigFile) {
        let folder = tempfile::tempdir().unwrap();
        let file = ConfigFile { path: folder.path().join("config.toml"), is_named_by_user: true };
        fs::write(&file.path, bytes).unwrap();
        (folder, file)
    }

    #[test]
    fn the_example_gives_every_key_at_its_default() {
        // The theme is commented out so that the environment can still choose it, and the keys
        // so that they can still give way.
        let is_key = |line: &&str| line.split(' ').nth(1) == Some("=");
        let lines =
            EXAMPLE.lines().map(|line| line.strip_prefix("# ").filter(is_key).unwrap_or(line));
        let example: toml::Table = lines.collect::<Vec<_>>().join("\n").parse().unwrap();
        assert_eq!(example, Settings::default().to_toml().parse().unwrap());
        let loaded = parse::parse_settings(EXAMPLE, &Settings::default()).unwrap();
        assert_eq!((loaded.settings, loaded.warnings), (Settings::default(), vec![]));
    }

    #[test]
    fn utf_16_is_written_back_as_utf_8_and_a_utf_8_mark_stays() {
        let text = "\u{feff}mouse = true\r\n";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (bytes, mark) in [(&utf16[..], ""), (text.as_bytes(), "\u{feff}")] {
            let (_folder, file) = config(bytes);
            file.save(&Setting::PlayerName.parse("Zoë").unwrap()).unwrap();
            let saved = fs::read_to_string(&file.path).unwrap();
            assert_eq!(saved, format!("{mark}mouse = true\r\nplayer_name = \"Zoë\"\r\n"));
        }
        let (_folder, unmarked) = config(&utf16[2..]);
        let unmarked = unmarked.read_text();
        assert!(unmarked.unwrap_err().to_string().contains("save the file as UTF-8"));
    }

    #[test]
    fn a_file_of_nothing_but_a_utf_16_mark_gets_the_message_about_encodings() {
        for mark in [b"\xff\xfe", b"\xfe\xff"] {
            let (_folder, file) = config(mark);
            assert!(file.read_text().unwrap_err().to_string().contains("save the file as UTF-8"));
        }
    }

    #[test]
    fn windows_that_save_at_the_same_moment_lose_nothing() {
        let changes =
            [(Setting::Size, "12"), (Setting::Mouse, "false"), (Setting::PlayerName, "Al")]
                .map(|(setting, text)| setting.parse(text).unwrap());
        for _ in 0..10 {
            let (_folder, file) = config(b"");
            std::thread::scope(|scope| {
                for value in &changes {
                    let file = &file;
                    scope.spawn(move || file.save(value).unwrap());
                }
            });
            assert_eq!(
                parse::parse_settings(&file.read_text().unwrap(), &Settings::default())
                    .unwrap()
                    .settings,
                Settings::default().with_values(changes.clone()).unwrap()
            );
        }
    }

    #[test]
    fn a_file_is_left_alone_if_it_does_not_load_or_would_not() {
        for (text, value) in [("mouse = False", "_"), ("game_plan_size = 99", "_"), ("", "O")] {
            let (_folder, file) = config(text.as_bytes());
            assert!(file.save(&Setting::EmptyChar.parse(value).unwrap()).is_err());
            assert_eq!(fs::read_to_string(&file.path).unwrap(), text);
        }
    }
}
