//! `config`, and the merging of settings that every game starts with.

use super::args::{Cli, ConfigTask, SettingFlag};
use super::{Failure, print, tell};
use crate::disk::{NO_HOME, shown};
use crate::settings::{Config, ConfigFile, Setting, Settings};

/// Prints the file's warnings on standard error.
pub fn tell_warnings(config: &Config) {
    let Some(file) = &config.file else { return };
    for warning in &config.warnings {
        tell("warning", file.blame(warning));
    }
}

pub fn run(cli: Cli, command: ConfigTask) -> Result<(), Failure> {
    let file = ConfigFile::locate(cli.config.clone())
        .ok_or_else(|| Failure::Input(format!("{NO_HOME}; set XDG_CONFIG_HOME or use --config")));
    match command {
        ConfigTask::Path => print(shown(file?.path()) + "\n"),
        ConfigTask::Show { flags } => {
            let config = merge(&cli.with(flags))?;
            tell_warnings(&config);
            print(config.settings.to_toml())
        }
        ConfigTask::Init => {
            let file = file?;
            file.create().map_err(|problem| Failure::Input(file.blame(problem)))?;
            print(format!("Wrote {}\n", shown(file.path())))
        }
    }
}

/// Defaults, then the file, then the flags.
pub fn merge(cli: &Cli) -> Result<Config, Failure> {
    let file = ConfigFile::locate(cli.config.clone());
    let mut config = Config::load(Settings::for_environment(), file).map_err(Failure::Input)?;
    let mut settings = with_flags(&config.filed, cli.flags.0.iter()).map_err(Failure::Input)?;
    if cli.screen_reader {
        settings.screen_reader = true;
    }
    if let Some(board) = cli.position
        && cli.flags.has(Setting::Size)
        && board.size() != settings.size
    {
        return Err(Failure::Input(format!(
            "--position has {} cells but --size is {}; leave --size out",
            board.size(),
            settings.size
        )));
    }
    config.settings = settings;
    Ok(config)
}

/// The settings for a command that only prints, and has to work whatever is wrong with them. Of the
/// flags, it takes the theme's.
pub fn for_printing(cli: &Cli) -> Settings {
    let mut settings = Settings::for_environment();
    if let Some(file) = ConfigFile::locate(cli.config.clone()) {
        match file.load(&settings) {
            Ok(loaded) => settings = loaded.settings,
            Err(problem) => tell("warning", file.blame(problem)),
        }
    }
    let flags = cli.flags.0.iter().filter(|flag| flag.setting == Setting::Theme);
    match with_flags(&settings, flags) {
        Ok(flagged) => settings = flagged,
        Err(error) => tell("warning", error),
    }
    settings
}

fn with_flags<'a>(
    settings: &Settings,
    flags: impl Iterator<Item = &'a SettingFlag>,
) -> Result<Settings, String> {
    let mut values = Vec::new();
    for SettingFlag { name, setting, value } in flags {
        match value {
            Ok(value) => values.push(value.clone()),
            Err(bad) => return Err(format!("--{name} ({}): {bad}", setting.key())),
        }
    }
    settings.with(values).map_err(|same| format!("--empty-char and --used-char: {same}"))
}
