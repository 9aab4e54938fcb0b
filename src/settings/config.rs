//! The settings in force, kept in step with the config file.

use super::diagnose::Fault;
use super::file::Problem;
use super::launch::MarkerClashError;
use super::parse::{self, Loaded};
use super::{ConfigFile, NearMiss, Setting, Settings, ThisLaunch, Value};
use crate::disk::NO_HOME;

/// The stack of settings: defaults < environment < file < this launch.
pub struct Config {
    /// They include what the environment chooses.
    defaults: Settings,
    pub file: Option<ConfigFile>,
    /// The file's text when it last loaded, and what that gave.
    text: String,
    filed: Loaded,
    /// Why the file as it is now does not load.
    problem: Option<String>,
    this_launch: ThisLaunch,
    /// The whole stack, worked out.
    in_force: Settings,
}

/// What went wrong with the settings while the game runs.
#[derive(Debug, thiserror::Error)]
pub enum Complaint {
    #[error("Config {0}")]
    Warning(Fault),
    #[error("The config file does not load: {0}.")]
    DoesNotLoad(String),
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
            file: None,
            text: String::new(),
            filed: Loaded::nothing(settings.clone()),
            problem: None,
            this_launch: ThisLaunch::default(),
            in_force: settings,
        }
    }

    pub fn load(defaults: Settings, file: Option<ConfigFile>) -> Result<Self, String> {
        let mut config = Self::without_file(defaults);
        if let Some(file) = &file {
            file.text()
                .and_then(|text| config.take_in(text))
                .map_err(|problem| file.blame(problem))?;
        }
        Ok(Self { file, ..config })
    }

    pub fn with_flags(mut self, this_launch: ThisLaunch) -> Result<Self, MarkerClashError> {
        self.set_layers(self.filed.clone(), this_launch)?;
        Ok(self)
    }

    pub fn settings(&self) -> &Settings {
        &self.in_force
    }

    pub fn default_of(&self, setting: Setting) -> Value {
        self.defaults.get(setting)
    }

    /// `None` if the file leaves `setting` out.
    pub fn in_file(&self, setting: Setting) -> Option<&Value> {
        self.filed.given(setting)
    }

    pub fn is_for_this_launch(&self, setting: Setting) -> bool {
        self.this_launch.has(setting)
    }

    pub fn warnings(&self) -> &[Fault] {
        &self.filed.warnings
    }

    /// Why the file is not in force, if it is not.
    pub fn problem(&self) -> Option<Complaint> {
        self.problem.clone().map(Complaint::DoesNotLoad)
    }

    /// With no config file, one that was probably meant to be it. This looks on the disk.
    pub fn near_miss(&self) -> Option<NearMiss> {
        let path = self.file.as_ref()?.path();
        if path.exists() { None } else { NearMiss::find(path.parent()?) }
    }

    /// Puts `value` in force until the player quits.
    pub fn hold(&mut self, value: &Value) -> Result<(), Complaint> {
        let mut this_launch = self.this_launch.clone();
        this_launch.set(value.clone());
        // There is no need to hold a value that the layers below give too.
        if self.filed.settings.get(value.setting()) == *value {
            this_launch.end(value.setting());
        }
        self.set_layers(self.filed.clone(), this_launch).map_err(|_| Complaint::SameMarkers)
    }

    /// Puts `value` in force, and saves it.
    pub fn set(&mut self, value: &Value) -> Result<(), Complaint> {
        self.change(value, |file| file.save(value))
    }

    /// Takes `setting` out of the file, so that it has its default again.
    pub fn reset(&mut self, setting: Setting) -> Result<(), Complaint> {
        self.change(&self.default_of(setting), |file| file.remove(setting))
    }

    /// Puts the file in force if its text has changed, and says what is newly wrong with it.
    pub fn follow_file(&mut self) -> Vec<Complaint> {
        let Some(text) = self.file.as_ref().and_then(ConfigFile::text_again) else {
            return Vec::new();
        };
        let known_warnings = self.filed.warnings.clone();
        let known_problem = self.problem.take();
        let taken_in = text.and_then(|text| self.take_in(text));
        self.problem = taken_in.err().map(|problem| problem.to_string());

        let mut complaints = Vec::new();
        if self.problem != known_problem {
            complaints.extend(self.problem());
        }
        for warning in self.warnings() {
            if !known_warnings.contains(warning) {
                complaints.push(Complaint::Warning(warning.clone()));
            }
        }
        complaints
    }

    /// `value` holds for this launch, unless `write` gets it into the file.
    fn change(
        &mut self,
        value: &Value,
        write: impl FnOnce(&ConfigFile) -> Result<(), Problem>,
    ) -> Result<(), Complaint> {
        self.hold(value)?;
        write(self.file.as_ref().ok_or(Complaint::NoHome)?).map_err(Complaint::NotSaved)?;
        // The warnings may have moved by a line, which is no news.
        self.follow_file();
        // Now that the file gives the value, this lets go of it.
        self.hold(value)
    }

    /// Replaces the two upper layers. The settings in force are worked out here and nowhere else.
    fn set_layers(
        &mut self,
        filed: Loaded,
        this_launch: ThisLaunch,
    ) -> Result<(), MarkerClashError> {
        self.in_force = this_launch.over(&filed.settings)?;
        self.filed = filed;
        self.this_launch = this_launch;
        Ok(())
    }

    /// Takes in the file's `text`. A key that was set there since the last reading ends its flag.
    fn take_in(&mut self, text: String) -> Result<(), Problem> {
        if text == self.text {
            return Ok(());
        }
        let filed = parse::settings(&text, &self.defaults)?;
        let mut this_launch = self.this_launch.clone();
        for setting in Setting::all() {
            if filed.given(setting).is_some() && filed.given(setting) != self.in_file(setting) {
                this_launch.end(setting);
            }
        }
        self.set_layers(filed, this_launch)?;
        self.text = text;
        Ok(())
    }
}
