//! The settings in force, kept in step with the config file.

use super::diagnose::Fault;
use super::file::{Problem, Stamp};
use super::{ConfigFile, SameMarkers, Setting, Settings, Value};
use crate::disk::NO_HOME;

pub struct Config {
    /// The defaults, then the file, then the flags.
    pub settings: Settings,
    pub defaults: Settings,
    /// What a launch with no flag would have.
    pub filed: Settings,
    pub file: Option<ConfigFile>,
    pub warnings: Vec<Fault>,
    /// How the file looked when it was last read.
    stamp: Option<Stamp>,
}

/// What went wrong with the settings while the game runs.
#[derive(Debug, thiserror::Error)]
pub enum Complaint {
    #[error("Config {0}")]
    Warning(Fault),
    #[error("The config file does not load: {0}.")]
    File(Problem),
    #[error("The config file does not load: {0}.")]
    Markers(SameMarkers),
    #[error("The two markers must differ.")]
    SameMarkers,
    #[error("Not saved: {NO_HOME}. The change holds until you quit.")]
    NoHome,
    #[error("Not saved: {0}. The change holds until you quit.")]
    NotSaved(Problem),
}

impl Config {
    pub fn without_file(settings: Settings) -> Self {
        Self {
            defaults: settings.clone(),
            filed: settings.clone(),
            settings,
            file: None,
            warnings: Vec::new(),
            stamp: None,
        }
    }

    pub fn load(defaults: Settings, file: Option<ConfigFile>) -> Result<Self, String> {
        let Some(file) = file else { return Ok(Self::without_file(defaults)) };
        let stamp = file.stamp();
        let loaded = file.load(&defaults).map_err(|problem| file.blame(problem))?;
        Ok(Self {
            defaults,
            filed: loaded.settings.clone(),
            settings: loaded.settings,
            file: Some(file),
            warnings: loaded.warnings,
            stamp,
        })
    }

    /// Puts `value` in force, and saves it.
    pub fn set(&mut self, value: &Value) -> Result<(), Complaint> {
        self.settings = self.settings.with([value.clone()]).map_err(|_| Complaint::SameMarkers)?;
        let file = self.file.as_ref().ok_or(Complaint::NoHome)?;
        file.save(value).map_err(Complaint::NotSaved)?;
        if let Ok(filed) = self.filed.with([value.clone()]) {
            self.filed = filed;
        }
        Ok(())
    }

    /// Whether the file has been written, made or removed since it was last read.
    pub fn is_stale(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.stamp() != self.stamp)
    }

    /// Puts in force whatever has changed in the file. A flag holds for any key that has not.
    pub fn read_again(&mut self) -> Vec<Complaint> {
        let Some(file) = self.file.as_ref().filter(|file| file.can_be_read_again()) else {
            return Vec::new();
        };
        self.stamp = file.stamp();
        let loaded = match file.load(&self.defaults) {
            Ok(loaded) => loaded,
            Err(problem) => return vec![Complaint::File(problem)],
        };
        let values = Setting::all().map(|setting| loaded.settings.get(setting));
        let edited = values.filter(|value| *value != self.filed.get(value.setting()));
        match self.settings.with(edited) {
            Ok(settings) => self.settings = settings,
            Err(same) => return vec![Complaint::Markers(same)],
        }
        self.settings.colors = loaded.settings.colors;
        self.settings.keys = loaded.settings.keys.clone();
        self.filed = loaded.settings;

        let mut new_warnings = loaded.warnings.clone();
        new_warnings.retain(|warning| !self.warnings.contains(warning));
        self.warnings = loaded.warnings;
        new_warnings.into_iter().map(Complaint::Warning).collect()
    }
}
