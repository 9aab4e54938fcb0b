//! The man page. `clap_mangen` alone would send the reader to a separate page for each command.

use std::io;

use clap::builder::PossibleValue;
use clap::{Arg, Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use strum::VariantArray;

use super::args::Cli;
use crate::disk::{CONFIG_FILE, CONFIG_VARIABLE, DATA_VARIABLE, FOLDER};
use crate::settings::{
    self, Colors, Key, KeyMap, LOCALE_VARIABLES, NO_COLOR_VARIABLE, Role, Setting, Settings,
};
use crate::store::{FRIENDS, HISTORY, PRACTICE};
use crate::text::join_list;
use crate::words;
use crate::words::game::RULES;

/// The day on which the page last changed.
const DATE: &str = "2026-12-31";

/// The whole man page, as roff.
pub fn render_page() -> io::Result<Vec<u8>> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone()).date(DATE);
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    synopsis_and_rules(&program).to_writer(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut rest = Roff::new();
    rest.control("SH", ["COMMANDS"]);
    for command in program.get_subcommands() {
        add_command(&program, command, "", &mut rest);
    }
    add_keys_section(&mut rest);
    add_settings_section(&mut rest);
    add_files_section(&mut rest);
    add_environment_section(&mut rest);
    rest.to_writer(&mut page)?;
    Ok(page)
}

/// `clap_mangen`'s synopsis leaves out the flags' values.
fn synopsis_and_rules(program: &Command) -> Roff {
    let flags: Vec<String> = program.get_arguments().map(|arg| format!(" [{arg}]")).collect();
    let mut roff = Roff::new();
    // No word is broken at the end of a line, and no line is stretched.
    roff.control("nh", []).control("ad", ["l"]);
    roff.control("SH", ["SYNOPSIS"]);
    roff.text([bold(program.get_name()), roman(flags.concat()), roman(" [COMMAND]")]);
    roff.control("SH", ["DESCRIPTION"]).text([roman(RULES.trim_end())]);
    roff
}

/// Lists each command with its default keys.
fn add_keys_section(roff: &mut Roff) {
    roff.control("SH", ["KEYS"]);
    roff.text([roman(
        "Each action's name in brackets changes its keys, under [keys] in the config file.",
    )]);
    let keys = KeyMap::default();
    for command in settings::Command::all() {
        let labels: Vec<String> =
            keys.keys_for(command).iter().map(|key| key.label(true)).collect();
        let name: &str = command.into();
        add_entry(
            roff,
            &labels.join(", "),
            &format!("{} ({name})", words::keys::describe_command(command).help),
        );
    }
    add_entry(roff, "0 to 9", "Go to that cell");
    add_entry(roff, &Key::REPAINT.label(true), "Draw the screen again");
    add_entry(roff, &Key::SUSPEND.label(true), "Suspend");
}

/// Lists each setting with its default and its allowed values.
fn add_settings_section(roff: &mut Roff) {
    roff.control("SH", ["SETTINGS"]);
    roff.text([roman(
        "The config file is TOML, and may have any of these keys. Each is shown with its default.",
    )]);
    let defaults = Settings::default();
    for setting in Setting::all() {
        let term = format!("{} = {}", setting.key(), defaults.value_of(setting).to_toml());
        add_entry(roff, &term, &words::settings::help_with_values(setting));
    }
    let roles = join_list(Role::VARIANTS.iter().map(<&str>::from), "and");
    add_entry(roff, "[colors]", &format!("Each of {roles} takes {}", Colors::ALLOWED));
    add_entry(roff, "[keys]", &format!("Each action under KEYS takes {}", Key::ALLOWED));
}

/// Lists the files that the program reads and writes.
fn add_files_section(roff: &mut Roff) {
    roff.control("SH", ["FILES"]);
    let data = format!("~/.local/share/{FOLDER}/");
    add_entry(
        roff,
        &format!("~/.config/{FOLDER}/{CONFIG_FILE}"),
        "The settings. The command config path prints where they are on this system",
    );
    add_entry(
        roff,
        &data,
        "All progress. Copy it to back that up, or on Linux remove it to start afresh. On macOS it is under ~/Library/Application Support, and on Windows under %APPDATA%. On those two it holds the settings too, so keep config.toml when you start afresh",
    );
    add_entry(roff, &format!("{data}game-*.json"), "The unfinished games");
    add_entry(roff, &format!("{data}{HISTORY}"), "The finished games, and with them the ladder");
    add_entry(roff, &format!("{data}{PRACTICE}"), "The puzzles, dailies and lessons");
    add_entry(
        roff,
        &format!("{data}{FRIENDS}"),
        "The names of the friends whom you play by message",
    );
}

/// Lists the environment variables that the program reads.
fn add_environment_section(roff: &mut Roff) {
    roff.control("SH", ["ENVIRONMENT"]);
    add_entry(roff, CONFIG_VARIABLE, "An absolute path here takes the place of ~/.config");
    add_entry(roff, DATA_VARIABLE, "An absolute path here takes the place of ~/.local/share");
    add_entry(roff, NO_COLOR_VARIABLE, "Turns the colours off, unless the theme is set to color");
    add_entry(
        roff,
        &LOCALE_VARIABLES.join(", "),
        "A locale that is not UTF-8 chooses the ascii theme",
    );
    add_entry(roff, "TERM", "dumb chooses line mode, and linux the ascii theme");
}

/// Adds `command` and its arguments. `parent` is the words that come before its name.
fn add_command(program: &Command, command: &Command, parent: &str, roff: &mut Roff) {
    let name = format!("{parent}{}", command.get_name());
    if command.has_subcommands() {
        for inner in command.get_subcommands() {
            add_command(program, inner, &format!("{name} "), roff);
        }
        return;
    }
    add_entry(roff, &name, &command.get_about().map(ToString::to_string).unwrap_or_default());
    for arg in command.get_arguments() {
        if !is_under_options(program, arg) {
            add_entry(roff, &format!("{name} {arg}"), &argument_help(arg));
        }
    }
}

/// Whether the program itself takes `arg`, to the same end.
fn is_under_options(program: &Command, arg: &Arg) -> bool {
    let is_same = |own: &Arg| own.get_id() == arg.get_id() && own.get_help() == arg.get_help();
    arg.get_id() == "help" || program.get_arguments().any(is_same)
}

fn argument_help(arg: &Arg) -> String {
    let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let values = arg.get_possible_values();
    if values.is_empty() || !arg.is_positional() {
        return help;
    }
    format!("{help}: {}", join_list(values.iter().map(PossibleValue::get_name), "or"))
}

fn add_entry(roff: &mut Roff, term: &str, text: &str) {
    roff.control("TP", []).text([bold(term)]).text([roman(text)]);
}
