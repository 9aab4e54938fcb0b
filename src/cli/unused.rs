//! Flags that a command has no use for. They are named, and otherwise change nothing.

use super::args::{Cli, ConfigTask, SettingFlags, Task};
use super::tell;
use crate::settings::Setting;

/// What can be given before any command.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flag {
    Setting(Setting),
    Position,
    Seed,
    Plain,
    ScreenReader,
    Config,
}

/// `screen` says whether the full screen is to be had.
pub fn report(cli: &Cli, screen: bool) {
    for (flag, name) in given(cli) {
        if !applies(flag, cli, screen) {
            tell("warning", format!("--{name} has no meaning here, and is ignored"));
        }
    }
}

/// Each flag on the command line, with its name.
fn given(cli: &Cli) -> Vec<(Flag, &'static str)> {
    let after_command = match &cli.command {
        Some(Task::Learn { flags, .. }) => flags,
        Some(Task::Puzzle(args)) => &args.flags,
        Some(Task::Review(args)) => &args.flags,
        _ => &SettingFlags::default(),
    };
    let mut given = Vec::new();
    for flag in cli.flags.0.iter().chain(&after_command.0) {
        given.push((Flag::Setting(flag.setting), flag.name));
    }
    if cli.position.is_some() {
        given.push((Flag::Position, "position"));
    }
    if cli.seed.is_some() {
        given.push((Flag::Seed, "seed"));
    }
    if cli.plain {
        given.push((Flag::Plain, "plain"));
    }
    if cli.screen_reader {
        given.push((Flag::ScreenReader, "screen-reader"));
    }
    if cli.config.is_some() {
        given.push((Flag::Config, "config"));
    }
    given
}

fn applies(flag: Flag, cli: &Cli, screen: bool) -> bool {
    // Each of these can decide whether a command answers in sentences.
    let chooses_voice = matches!(flag, Flag::Plain | Flag::ScreenReader | Flag::Config);
    match &cli.command {
        // Line mode looks the same in every theme.
        None | Some(Task::Learn { .. } | Task::Puzzle(_))
            if !screen && flag == Flag::Setting(Setting::Theme) =>
        {
            false
        }
        None | Some(Task::Learn { .. }) => true,
        Some(Task::Puzzle(args)) if flag == Flag::Seed => !args.daily && args.seed.is_none(),
        Some(Task::Puzzle(args)) => !args.json,
        Some(Task::Review(args)) => !args.json && (screen || chooses_voice),
        Some(Task::Stats { json }) => {
            !json && (chooses_voice || flag == Flag::Setting(Setting::Theme))
        }
        Some(Task::Config(ConfigTask::Show { .. })) => {
            matches!(flag, Flag::Setting(_) | Flag::Config | Flag::ScreenReader)
        }
        Some(Task::Config(_)) => flag == Flag::Config,
        Some(Task::Solve(args)) => !args.json && chooses_voice,
        Some(Task::Completions { .. } | Task::Man) => false,
    }
}
