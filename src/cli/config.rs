//! `config`, and the merging of settings that every game starts with.

use super::args::{Cli, ConfigTask, SettingFlag};
use super::{Failure, print, tell};
use crate::disk::{NO_HOME, display_path};
use crate::settings::{Config, ConfigFile, Setting, Settings, ThisLaunch, Value};

/// Prints the file's warnings on standard error.
pub fn tell_warnings(config: &Config) {
    let Some(file) = &config.file else { return };
    for warning in config.warnings() {
        tell("warning", file.prefix_with_path(warning));
    }
    if let Some(near_miss) = config.find_misnamed_file() {
        tell("warning", file.prefix_with_path(near_miss));
    }
}

pub fn run(cli: Cli, command: ConfigTask) -> Result<(), Failure> {
    let file = ConfigFile::locate(cli.config.clone())
        .ok_or_else(|| Failure::Input(format!("{NO_HOME}; set XDG_CONFIG_HOME or use --config")));
    match command {
        ConfigTask::Path => print(display_path(file?.path()) + "\n"),
        ConfigTask::Show { flags } => {
            let config = merge(&cli.with(flags))?;
            tell_warnings(&config);
            print(config.settings().to_toml())
        }
        ConfigTask::Init => {
            let file = file?;
            file.create_example().map_err(|error| Failure::Input(file.prefix_with_path(error)))?;
            print(format!("Wrote {}\n", display_path(file.path())))
        }
    }
}

/// Defaults, then the file, then the flags.
pub fn merge(cli: &Cli) -> Result<Config, Failure> {
    let config = load(cli).map_err(Failure::Input)?;
    let mut values = values_of(cli.flags.0.iter()).map_err(Failure::Input)?;
    if cli.screen_reader {
        values.push(Value::ScreenReader(true));
    }
    if let Some(board) = cli.start.position
        && let Some(size) = values.iter().rfind(|value| value.setting() == Setting::Size)
        && *size != Value::Size(board.size())
    {
        return Err(Failure::Input(format!(
            "--position has {} cells but --size is {size}; leave --size out",
            board.size()
        )));
    }
    let flagged = config.with_flags(ThisLaunch::new(values, cli.start.position));
    flagged.map_err(|clash| Failure::Input(clash.to_string()))
}

/// The settings for a command that only prints, and has to work whatever is wrong with them. Of the
/// flags, it takes the theme's.
pub fn for_printing(cli: &Cli) -> Settings {
    let settings = match load(cli) {
        Ok(config) => config.settings().clone(),
        Err(error) => {
            tell("warning", error);
            Settings::for_environment()
        }
    };
    match values_of(cli.flags.0.iter().filter(|flag| flag.setting == Setting::Theme)) {
        Ok(themes) => settings.with_values(themes).unwrap_or(settings),
        Err(error) => {
            tell("warning", error);
            settings
        }
    }
}

fn load(cli: &Cli) -> Result<Config, String> {
    Config::load(Settings::for_environment(), ConfigFile::locate(cli.config.clone()))
}

fn values_of<'a>(flags: impl Iterator<Item = &'a SettingFlag>) -> Result<Vec<Value>, String> {
    let value_of = |SettingFlag { name, setting, value }: &SettingFlag| {
        value.clone().map_err(|bad| format!("--{name} ({}): {bad}", setting.key()))
    };
    flags.map(value_of).collect()
}
