//! Flags that a command has no use for. They are named, and otherwise change nothing.

use super::args::{Cli, CliCommand, ConfigCommand, SettingFlags};
use super::print_to_stderr;

/// Each of these can decide whether a command answers in sentences.
const CHOOSE_THE_VOICE: [&str; 3] = ["plain", "screen-reader", "config"];
/// These are not in the config file, and do not name one.
const NO_SETTINGS: [&str; 3] = ["position", "seed", "plain"];

/// A game by message starts from an empty board, and whoever invites moves first.
const NOT_BY_MESSAGE: [&str; 5] =
    ["position", "seed", "opponent", "player-starts", "computer-starts"];

pub fn warn_about_unused_flags(cli: &Cli, has_full_screen: bool) {
    for flag in given_flags(cli) {
        if !is_used_by(flag, cli.command.as_ref(), has_full_screen) {
            print_to_stderr("warning", format!("--{flag} has no meaning here, and is ignored"));
        }
    }
}

/// The name of each flag on the command line that can be given before any command.
fn given_flags(cli: &Cli) -> Vec<&'static str> {
    let after_command = match &cli.command {
        Some(CliCommand::Learn { flags, .. } | CliCommand::Invite { flags, .. }) => flags,
        Some(CliCommand::Play(args)) => &args.flags,
        Some(CliCommand::Puzzle(args)) => &args.flags,
        Some(CliCommand::Review(args)) => &args.flags,
        _ => &SettingFlags::default(),
    };
    let mut given: Vec<&str> =
        cli.flags.0.iter().chain(&after_command.0).map(|flag| flag.name).collect();
    for (name, is_given) in [
        ("position", cli.start.position.is_some()),
        ("seed", cli.start.seed.is_some()),
        ("plain", cli.plain),
        ("screen-reader", cli.screen_reader),
        ("config", cli.config.is_some()),
    ] {
        if is_given {
            given.push(name);
        }
    }
    given
}

/// Whether the `flag` with this name makes any difference to `command`.
fn is_used_by(flag: &str, command: Option<&CliCommand>, has_full_screen: bool) -> bool {
    let chooses_the_voice = CHOOSE_THE_VOICE.contains(&flag);
    // Line mode looks the same in every theme.
    let applies_to_playing = has_full_screen || flag != "theme";
    match command {
        None | Some(CliCommand::Play(_) | CliCommand::Learn { .. }) => applies_to_playing,
        Some(CliCommand::Invite { .. }) => applies_to_playing && !NOT_BY_MESSAGE.contains(&flag),
        Some(CliCommand::Puzzle(args)) if flag == "seed" => !args.daily && args.seed.is_none(),
        Some(CliCommand::Puzzle(args)) => !args.json && applies_to_playing,
        Some(CliCommand::Review(args)) => !args.json && (has_full_screen || chooses_the_voice),
        Some(CliCommand::Stats { json }) => !json && (chooses_the_voice || flag == "theme"),
        Some(CliCommand::Solve(args)) => !args.json && chooses_the_voice,
        Some(CliCommand::Config(ConfigCommand::Show { .. })) => !NO_SETTINGS.contains(&flag),
        Some(CliCommand::Config(_)) => flag == "config",
        Some(CliCommand::Completions { .. } | CliCommand::Man) => false,
    }
}
