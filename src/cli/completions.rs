//! Shell completions.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use super::PROGRAM;
use super::args::Cli;
use crate::settings::{Kind, Setting};

/// The script that gives `shell` its completions.
pub fn completion_script(shell: Shell) -> String {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut with_choices_for_flags(Cli::command()),
        PROGRAM,
        &mut script,
    );
    let script = String::from_utf8_lossy(&script);
    // For bash it spells a hyphen in the program's name in two ways, and so matches no command.
    let script = script.replace(&PROGRAM.replace('-', "__subcmd__"), &PROGRAM.replace('-', "__"));
    // For fish a flag that still lacks its value ends the search for a command, which offers none.
    script.replace("2>/dev/null\n    or return\n", "2>/dev/null\n    or return 0\n")
}

/// `command` with the choices of each setting's flag. The parser does not have them, because the
/// settings check their own values.
fn with_choices_for_flags(command: Command) -> Command {
    command.mut_args(with_choices_of_setting).mut_subcommands(with_choices_for_flags)
}

/// `arg` with the values to complete, if it is the flag of a setting that has a few choices.
fn with_choices_of_setting(arg: Arg) -> Arg {
    for setting in Setting::all() {
        let about = setting.description();
        let is_its_flag =
            about.flag.name_if_takes_value().is_some_and(|flag| arg.get_long() == Some(flag));
        if is_its_flag && about.kind == Kind::Choice {
            let choices = setting.choices().into_iter().map(|choice| choice.to_string());
            return arg.value_parser(PossibleValuesParser::new(choices));
        }
    }
    arg
}
