//! The settings in force, kept in step with the config file.

use super::diagnose::ConfigLineError;
use super::file::ConfigFileError;
use super::launch::MarkerClashError;
use super::parse::{self, ParsedConfig};
use super::{ConfigFile, MisnamedConfig, Setting, Settings, ThisLaunch, Value};
use crate::disk::NO_HOME;
use crate::text::as_sentence;

/// The stack of settings: defaults < environment < file < this launch.
pub struct Config {
    /// They include what the environment chooses.
    defaults: Settings,
    pub file: Option<ConfigFile>,
    /// The file's text when it last loaded, and what that gave.
    text: String,
    parsed_file: ParsedConfig,
    /// Why the file as it is now does not load.
    load_error: Option<String>,
    this_launch: ThisLaunch,
    /// The whole stack, worked out.
    in_force: Settings,
}

/// What went wrong with the settings while the game runs.
#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("{}", as_sentence(format!("config {}", .0)))]
    Warning(ConfigLineError),
    #[error("The config file does not load: {0}.")]
    DoesNotLoad(String),
    #[error("The two markers must differ.")]
    SameMarkers,
    #[error("Not saved: {NO_HOME}. The change holds until you quit.")]
    NoHome,
    #[error("Not saved: {0}. The change holds until you quit.")]
    NotSaved(ConfigFileError),
}

impl Config {
    pub fn without_file(settings: Settings) -> Self {
        Self {
            defaults: settings.clone(),
            file: None,
            text: String::new(),
            parsed_file: ParsedConfig::empty(settings.clone()),
            load_error: None,
            this_launch: ThisLaunch::default(),
            in_force: settings,
        }
    }

    pub fn load(defaults: Settings, file: Option<ConfigFile>) -> Result<Self, String> {
        let mut config = Self::without_file(defaults);
        if let Some(file) = &file {
            file.read_text()
                .and_then(|text| config.apply_file_text(text))
                .map_err(|error| file.prefix_with_path(error))?;
        }
        Ok(Self { file, ..config })
    }

    pub fn with_flags(mut self, this_launch: ThisLaunch) -> Result<Self, MarkerClashError> {
        self.set_layers(self.parsed_file.clone(), this_launch)?;
        Ok(self)
    }

    pub fn settings(&self) -> &Settings {
        &self.in_force
    }

    pub fn default_of(&self, setting: Setting) -> Value {
        self.defaults.value_of(setting)
    }

    /// `None` if the file leaves `setting` out.
    pub fn value_in_file(&self, setting: Setting) -> Option<&Value> {
        self.parsed_file.value_given_for(setting)
    }

    pub fn is_for_this_launch(&self, setting: Setting) -> bool {
        self.this_launch.has(setting)
    }

    pub fn warnings(&self) -> &[ConfigLineError] {
        &self.parsed_file.warnings
    }

    /// Why the file is not in force, if it is not.
    pub fn load_error(&self) -> Option<SettingsError> {
        self.load_error.clone().map(SettingsError::DoesNotLoad)
    }

    /// With no config file, one that was probably meant to be it. This looks on the disk.
    pub fn find_misnamed_file(&self) -> Option<MisnamedConfig> {
        let path = self.file.as_ref()?.path();
        if path.exists() { None } else { MisnamedConfig::find(path.parent()?) }
    }

    /// Puts `value` in force until the player quits.
    pub fn set_for_this_launch(&mut self, value: &Value) -> Result<(), SettingsError> {
        let mut this_launch = self.this_launch.clone();
        this_launch.set(value.clone());
        // There is no need to hold a value that the layers below give too.
        if self.parsed_file.settings.value_of(value.setting()) == *value {
            this_launch.remove(value.setting());
        }
        self.set_layers(self.parsed_file.clone(), this_launch)
            .map_err(|_| SettingsError::SameMarkers)
    }

    /// Puts `value` in force, and saves it.
    pub fn set(&mut self, value: &Value) -> Result<(), SettingsError> {
        self.apply_and_write(value, |file| file.save(value))
    }

    /// Takes `setting` out of the file, so that it has its default again.
    pub fn reset(&mut self, setting: Setting) -> Result<(), SettingsError> {
        self.apply_and_write(&self.default_of(setting), |file| file.remove(setting))
    }

    /// Puts the file in force if its text has changed, and says what is newly wrong with it.
    pub fn reload_file(&mut self) -> Vec<SettingsError> {
        let Some(text) = self.file.as_ref().and_then(ConfigFile::reread_text) else {
            return Vec::new();
        };
        let known_warnings = self.parsed_file.warnings.clone();
        let known_problem = self.load_error.take();
        let taken_in = text.and_then(|text| self.apply_file_text(text));
        self.load_error = taken_in.err().map(|error| error.to_string());

        let mut errors = Vec::new();
        if self.load_error != known_problem {
            errors.extend(self.load_error());
        }
        for warning in self.warnings() {
            if !known_warnings.contains(warning) {
                errors.push(SettingsError::Warning(warning.clone()));
            }
        }
        errors
    }

    /// `value` holds for this launch, unless `write` gets it into the file.
    fn apply_and_write(
        &mut self,
        value: &Value,
        write: impl FnOnce(&ConfigFile) -> Result<(), ConfigFileError>,
    ) -> Result<(), SettingsError> {
        self.set_for_this_launch(value)?;
        write(self.file.as_ref().ok_or(SettingsError::NoHome)?).map_err(SettingsError::NotSaved)?;
        // The warnings may have moved by a line, which is no news.
        self.reload_file();
        // Now that the file gives the value, this lets go of it.
        self.set_for_this_launch(value)
    }

    /// Replaces the two upper layers. The settings in force are worked out here and nowhere else.
    fn set_layers(
        &mut self,
        filed: ParsedConfig,
        this_launch: ThisLaunch,
    ) -> Result<(), MarkerClashError> {
        self.in_force = this_launch.applied_over(&filed.settings)?;
        self.parsed_file = filed;
        self.this_launch = this_launch;
        Ok(())
    }

    /// Takes in the file's `text`. A key that was set there since the last reading ends its flag.
    fn apply_file_text(&mut self, text: String) -> Result<(), ConfigFileError> {
        if text == self.text {
            return Ok(());
        }
        let filed = parse::parse_settings(&text, &self.defaults)?;
        let mut this_launch = self.this_launch.clone();
        for setting in Setting::all() {
            if filed.value_given_for(setting).is_some()
                && filed.value_given_for(setting) != self.value_in_file(setting)
            {
                this_launch.remove(setting);
            }
        }
        self.set_layers(filed, this_launch)?;
        self.text = text;
        Ok(())
    }
}
