//! `config`, and the merging of settings that every game starts with.

use super::args::{Cli, ConfigTask, SettingFlag};
use super::{Failure, print, tell};
use crate::disk::{NO_HOME, shown};
use crate::settings::{ConfigFile, Setting, Settings, Theme};

/// The settings in force, and where they came from.
pub struct Merged {
    pub settings: Settings,
    pub defaults: Settings,
    pub file: Option<ConfigFile>,
    pub warnings: Vec<String>,
}

pub fn run(cli: Cli, command: ConfigTask) -> Result<(), Failure> {
    let file = ConfigFile::locate(cli.config.clone())
        .ok_or_else(|| Failure::Input(format!("{NO_HOME}; set XDG_CONFIG_HOME or use --config")));
    match command {
        ConfigTask::Path => print(shown(file?.path()) + "\n"),
        ConfigTask::Show { flags } => print(merge(&cli.with(flags))?.settings.to_toml()),
        ConfigTask::Init => {
            let file = file?;
            file.create()?;
            print(format!("Wrote {}\n", shown(file.path())))
        }
    }
}

/// Defaults, then the file, then the flags. Warnings go to standard error too.
pub fn merge(cli: &Cli) -> Result<Merged, Failure> {
    let (defaults, file) = (Settings::for_environment(), ConfigFile::locate(cli.config.clone()));
    let (mut settings, mut warnings) = (defaults.clone(), Vec::new());
    if let Some(file) = &file {
        let faults;
        (settings, faults) = file.load(&defaults)?;
        for fault in faults {
            tell("warning", format!("{}: {fault}", shown(file.path())));
            warnings.push(format!("Config {fault}"));
        }
    }
    let settings = with_flags(&settings, cli.flags.0.iter()).map_err(Failure::Input)?;
    match cli.position {
        Some(board) if cli.flags.has(Setting::Size) && board.size() != settings.size => {
            let (given, size) = (board.size(), settings.size);
            Err(Failure::Input(format!(
                "--position has {given} cells but --size is {size}; leave --size out"
            )))
        }
        _ => Ok(Merged { settings, defaults, file, warnings }),
    }
}

/// The theme alone, for a command that has to work whatever is wrong with the settings.
pub fn theme(cli: &Cli) -> Theme {
    let defaults = Settings::for_environment();
    let loaded = ConfigFile::locate(cli.config.clone()).map(|file| file.load(&defaults));
    let loaded = loaded.and_then(|it| it.inspect_err(|error| tell("warning", error)).ok());
    let settings = loaded.map_or(defaults, |(settings, _)| settings);
    let flags = cli.flags.0.iter().filter(|flag| flag.setting == Setting::Theme);
    with_flags(&settings, flags)
        .inspect_err(|error| tell("warning", error))
        .unwrap_or(settings)
        .theme
}

fn with_flags<'a>(
    settings: &Settings,
    flags: impl Iterator<Item = &'a SettingFlag>,
) -> Result<Settings, String> {
    let value = |SettingFlag { name, setting, value }: &SettingFlag| {
        value.clone().map_err(|bad| format!("--{name} ({}): {bad}", setting.key()))
    };
    let values = flags.map(value).collect::<Result<Vec<_>, _>>()?;
    settings.with(values).map_err(|same| format!("--empty-char and --used-char: {same}"))
}
