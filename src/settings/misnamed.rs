//! A file that was meant to be the config file, and has the wrong name or place. It is only named.

use std::fs;
use std::path::Path;

use crate::disk::{CONFIG_FILE, FOLDER, is_backup};
use crate::text::escape_controls;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MisnamedConfig {
    #[error("Found {}, but settings are read from {CONFIG_FILE}. Rename it.", escape_controls(.0))]
    InFolder(String),
    #[error(
        "Found {FOLDER}.toml, but settings are read from {FOLDER}/{CONFIG_FILE}. Move it there."
    )]
    BesideFolder,
}

impl MisnamedConfig {
    /// Looks in and beside the `folder` of a config file that is not there.
    pub(super) fn find(folder: &Path) -> Option<Self> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        if let Some(name) = names.filter(|name| is_likely_config_name(name)).min() {
            Some(Self::InFolder(name))
        } else {
            folder.with_extension("toml").exists().then_some(Self::BesideFolder)
        }
    }
}

fn is_likely_config_name(name: &str) -> bool {
    let lower = name.to_lowercase();
    let has_a_likely_start = ["config", "settings", FOLDER].iter().any(|it| lower.starts_with(it));
    let is_toml = lower.split('.').skip(1).any(|ending| ending == "toml");
    // The right name is there too if it is a symlink to nothing.
    (has_a_likely_start || is_toml) && name != CONFIG_FILE && !is_backup(name)
}
