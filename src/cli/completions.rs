//! Shell completions.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use super::PROGRAM;
use super::args::Cli;
use crate::settings::{Kind, Setting};

pub fn script(shell: Shell) -> String {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_values(Cli::command()), PROGRAM, &mut script);
    let script = String::from_utf8_lossy(&script);
    // For bash it spells a hyphen in the program's name in two ways, and so matches no command.
    let script = script.replace(&PROGRAM.replace('-', "__subcmd__"), &PROGRAM.replace('-', "__"));
    // For fish a flag that still lacks its value ends the search for a command, which offers none.
    script.replace("2>/dev/null\n    or return\n", "2>/dev/null\n    or return 0\n")
}

/// The settings check their own values, so the parser proper does not know them.
fn with_values(command: Command) -> Command {
    let listed = |arg: Arg| {
        let about = Setting::all().map(|setting| (setting, setting.describe()));
        let mut choices = about.filter(|(_, about)| about.kind == Kind::Choice);
        match choices
            .find(|(_, about)| about.flag.is_some_and(|(flag, _)| arg.get_long() == Some(flag)))
        {
            Some((setting, _)) => arg.value_parser(PossibleValuesParser::new(
                setting.choices().iter().map(ToString::to_string),
            )),
            None => arg,
        }
    };
    command.mut_args(listed).mut_subcommands(with_values)
}
