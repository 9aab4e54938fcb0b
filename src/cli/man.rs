//! The man page. clap_mangen alone would send the reader to a separate page for each command.

use std::io;

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::args::Cli;
use crate::text::list;
use crate::words::game::RULES;

pub fn page() -> io::Result<Vec<u8>> {
    let mut program = Cli::command().long_about(RULES).disable_help_subcommand(true);
    program.build();
    let (man, mut page) = (Man::new(program.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut rest = Roff::new();
    rest.control("SH", ["COMMANDS"]);
    program.get_subcommands().for_each(|command| describe(&program, command, "", &mut rest));
    rest.to_writer(&mut page)?;
    Ok(page)
}

fn describe(program: &Command, command: &Command, parent: &str, roff: &mut Roff) {
    let name = format!("{parent}{}", command.get_name());
    if command.has_subcommands() {
        return command
            .get_subcommands()
            .for_each(|it| describe(program, it, &format!("{name} "), roff));
    }
    let mut entry = |term: String, text: String| {
        roff.control("TP", []).text([bold(term)]).text([roman(text)]);
    };
    entry(name.clone(), command.get_about().map(ToString::to_string).unwrap_or_default());
    // What the program itself takes, to the same end, is under OPTIONS already.
    let is_own = |arg: &&clap::Arg| {
        program
            .get_arguments()
            .all(|it| (it.get_id(), it.get_help()) != (arg.get_id(), arg.get_help()))
    };
    for arg in command.get_arguments().filter(is_own).filter(|arg| arg.get_id() != "help") {
        let values = list(arg.get_possible_values().iter().map(|it| it.get_name()), "or");
        let values = if values.is_empty() || !arg.is_positional() {
            String::new()
        } else {
            format!(": {values}")
        };
        entry(
            format!("{name} {arg}"),
            arg.get_help().map(ToString::to_string).unwrap_or_default() + &values,
        );
    }
}
