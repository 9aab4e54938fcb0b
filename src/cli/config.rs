//! `config`, and the merging of settings that every game starts with.

use super::args::{Cli, ConfigCommand, SettingFlag};
use super::{CliError, print, print_to_stderr};
use crate::disk::{NO_HOME, display_path};
use crate::settings::{Config, ConfigFile, Setting, Settings, ThisLaunch, Value};

/// Prints the file's warnings on standard error.
pub fn print_config_warnings(config: &Config) {
    let Some(file) = &config.file else { return };
    for warning in config.warnings() {
        print_to_stderr("warning", file.prefix_with_path(warning));
    }
    if let Some(misnamed) = config.find_misnamed_file() {
        print_to_stderr("warning", file.prefix_with_path(misnamed));
    }
}

/// Runs `config path`, `config show` or `config init`.
pub fn run(cli: Cli, command: ConfigCommand) -> Result<(), CliError> {
    let file = ConfigFile::locate(cli.config.clone())
        .ok_or_else(|| CliError::Input(format!("{NO_HOME}; set XDG_CONFIG_HOME or use --config")));
    match command {
        ConfigCommand::Path => print(display_path(file?.path()) + "\n"),
        ConfigCommand::Show { flags } => {
            let config = load_config_with_flags(&cli.with_flags(flags))?;
            print_config_warnings(&config);
            print(config.settings().to_toml())
        }
        ConfigCommand::Init => {
            let file = file?;
            file.create_example().map_err(|error| CliError::Input(file.prefix_with_path(error)))?;
            print(format!("Wrote {}\n", display_path(file.path())))
        }
    }
}

/// Defaults, then the file, then the flags.
pub fn load_config_with_flags(cli: &Cli) -> Result<Config, CliError> {
    let config = load_config(cli).map_err(CliError::Input)?;
    let mut values = values_of_flags(cli.flags.0.iter()).map_err(CliError::Input)?;
    if cli.screen_reader {
        values.push(Value::ScreenReader(true));
    }
    if let Some(board) = cli.start.position
        && let Some(size) = values.iter().rfind(|value| value.setting() == Setting::Size)
        && *size != Value::Size(board.size())
    {
        return Err(CliError::Input(format!(
            "--position has {} cells but --size is {size}; leave --size out",
            board.size()
        )));
    }
    let flagged = config.with_flags(ThisLaunch::new(values, cli.start.position));
    flagged.map_err(|clash| CliError::Input(clash.to_string()))
}

/// The settings for a command that only prints, and has to work whatever is wrong with them. Of the
/// flags, it takes the theme's.
pub fn load_settings_or_defaults(cli: &Cli) -> Settings {
    let settings = match load_config(cli) {
        Ok(config) => config.settings().clone(),
        Err(error) => {
            print_to_stderr("warning", error);
            Settings::for_environment()
        }
    };
    match values_of_flags(cli.flags.0.iter().filter(|flag| flag.setting == Setting::Theme)) {
        Ok(themes) => settings.with_values(themes).unwrap_or(settings),
        Err(error) => {
            print_to_stderr("warning", error);
            settings
        }
    }
}

fn load_config(cli: &Cli) -> Result<Config, String> {
    Config::load(Settings::for_environment(), ConfigFile::locate(cli.config.clone()))
}

fn values_of_flags<'a>(flags: impl Iterator<Item = &'a SettingFlag>) -> Result<Vec<Value>, String> {
    let value_of = |SettingFlag { name, setting, value }: &SettingFlag| {
        value.clone().map_err(|bad| format!("--{name} ({}): {bad}", setting.key()))
    };
    flags.map(value_of).collect()
}
