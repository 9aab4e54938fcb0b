//! Flags that a command has no use for. They are named, and otherwise change nothing.

use super::args::{Cli, ConfigTask, SettingFlags, Task};
use super::tell;

/// Each of these can decide whether a command answers in sentences.
const CHOOSE_THE_VOICE: [&str; 3] = ["plain", "screen-reader", "config"];
/// These are not in the config file, and do not name one.
const NO_SETTINGS: [&str; 3] = ["position", "seed", "plain"];

/// A game by message starts from an empty board, and whoever invites moves first.
const NOT_BY_MESSAGE: [&str; 5] =
    ["position", "seed", "opponent", "player-starts", "computer-starts"];

pub fn report(cli: &Cli, has_full_screen: bool) {
    for flag in given(cli) {
        if !applies(flag, cli.command.as_ref(), has_full_screen) {
            tell("warning", format!("--{flag} has no meaning here, and is ignored"));
        }
    }
}

/// The name of each flag on the command line that can be given before any command.
fn given(cli: &Cli) -> Vec<&'static str> {
    let after_command = match &cli.command {
        Some(Task::Learn { flags, .. } | Task::Invite { flags, .. }) => flags,
        Some(Task::Play(args)) => &args.flags,
        Some(Task::Puzzle(args)) => &args.flags,
        Some(Task::Review(args)) => &args.flags,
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

fn applies(flag: &str, command: Option<&Task>, has_full_screen: bool) -> bool {
    let chooses_the_voice = CHOOSE_THE_VOICE.contains(&flag);
    // Line mode looks the same in every theme.
    let applies_to_playing = has_full_screen || flag != "theme";
    match command {
        None | Some(Task::Play(_) | Task::Learn { .. }) => applies_to_playing,
        Some(Task::Invite { .. }) => applies_to_playing && !NOT_BY_MESSAGE.contains(&flag),
        Some(Task::Puzzle(args)) if flag == "seed" => !args.daily && args.seed.is_none(),
        Some(Task::Puzzle(args)) => !args.json && applies_to_playing,
        Some(Task::Review(args)) => !args.json && (has_full_screen || chooses_the_voice),
        Some(Task::Stats { json }) => !json && (chooses_the_voice || flag == "theme"),
        Some(Task::Solve(args)) => !args.json && chooses_the_voice,
        Some(Task::Config(ConfigTask::Show { .. })) => !NO_SETTINGS.contains(&flag),
        Some(Task::Config(_)) => flag == "config",
        Some(Task::Completions { .. } | Task::Man) => false,
    }
}
