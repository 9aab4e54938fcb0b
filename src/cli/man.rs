//! The man page. `clap_mangen` alone would send the reader to a separate page for each command.

use std::io;

use clap::builder::PossibleValue;
use clap::{Arg, Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::args::Cli;
use crate::text::list;
use crate::words::game::RULES;

pub fn page() -> io::Result<Vec<u8>> {
    let mut program = Cli::command().long_about(RULES).disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut rest = Roff::new();
    rest.control("SH", ["COMMANDS"]);
    for command in program.get_subcommands() {
        describe(&program, command, "", &mut rest);
    }
    rest.to_writer(&mut page)?;
    Ok(page)
}

/// Adds `command` and its arguments. `parent` is the words that come before its name.
fn describe(program: &Command, command: &Command, parent: &str, roff: &mut Roff) {
    let name = format!("{parent}{}", command.get_name());
    if command.has_subcommands() {
        for inner in command.get_subcommands() {
            describe(program, inner, &format!("{name} "), roff);
        }
        return;
    }
    entry(roff, &name, &command.get_about().map(ToString::to_string).unwrap_or_default());
    for arg in command.get_arguments() {
        if !is_under_options(program, arg) {
            entry(roff, &format!("{name} {arg}"), &explanation(arg));
        }
    }
}

/// Whether the program itself takes `arg`, to the same end.
fn is_under_options(program: &Command, arg: &Arg) -> bool {
    let is_same = |own: &Arg| own.get_id() == arg.get_id() && own.get_help() == arg.get_help();
    arg.get_id() == "help" || program.get_arguments().any(is_same)
}

fn explanation(arg: &Arg) -> String {
    let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let values = arg.get_possible_values();
    if values.is_empty() || !arg.is_positional() {
        return help;
    }
    format!("{help}: {}", list(values.iter().map(PossibleValue::get_name), "or"))
}

fn entry(roff: &mut Roff, term: &str, text: &str) {
    roff.control("TP", []).text([bold(term)]).text([roman(text)]);
}
