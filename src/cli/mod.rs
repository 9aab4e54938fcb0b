//! The program: arguments in, one function for each command, an exit status out.

mod args;
mod completions;
mod config;
mod man;
mod play;
mod review;
#[cfg(unix)]
mod signals;
pub mod solution;
pub mod solve;
mod stats;
mod unused;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, CliCommand};
use clap::{ArgMatches, CommandFactory, FromArgMatches};

use crate::plain::Opening;
use crate::text::{escape_controls, io_error_text};

const PROGRAM: &str = "tictactoe1d-tui";
/// The exit status when the user gave something wrong.
const BAD_INPUT: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub enum CliError {
    /// The user gave something wrong: status 2.
    #[error("{0}")]
    Input(String),
    /// As `Input`, and they have been told.
    #[error("bad input")]
    Reported,
    /// The work could not be finished: status 1.
    #[error("{0}")]
    Stopped(String),
    #[error("{}", io_error_text(.0))]
    Io(#[from] io::Error),
}

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    let args = args::protect_boards_from_parser(std::env::args_os());
    let result = match Cli::command().try_get_matches_from(args) {
        Ok(matches) => run(&matches),
        Err(error) => print_clap_message(&error),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(CliError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(CliError::Reported) => ExitCode::from(BAD_INPUT),
        Err(CliError::Input(message)) => {
            print_to_stderr("error", message);
            ExitCode::from(BAD_INPUT)
        }
        Err(failure) => {
            print_to_stderr("error", failure);
            ExitCode::FAILURE
        }
    }
}

/// Checks the flags, and runs the command that was given.
fn run(matches: &ArgMatches) -> Result<(), CliError> {
    let mut cli =
        Cli::from_arg_matches(matches).map_err(|error| CliError::Input(error.to_string()))?;
    // clap checks a conflict only among the flags on one side of a command.
    if cli.plain && cli.screen_reader {
        let conflict = "--plain cannot be used with --screen-reader; give one of them";
        return Err(CliError::Input(conflict.to_owned()));
    }
    unused::warn_about_unused_flags(&cli, play::uses_full_screen(&cli));
    match cli.command.take() {
        None => play::run_opening(&cli, Opening::Game),
        Some(CliCommand::Play(args)) => play::run_play(cli, args),
        Some(CliCommand::Invite { friend, flags }) => {
            play::run_invite(&cli.with_flags(flags), &friend)
        }
        Some(CliCommand::Learn { lesson, flags }) => {
            play::run_opening(&cli.with_flags(flags), Opening::Lessons(lesson))
        }
        Some(CliCommand::Puzzle(args)) => play::run_puzzle(cli, args),
        Some(CliCommand::Review(args)) => play::run_review(cli, args),
        Some(CliCommand::Solve(args)) => solve::run(&cli, args, matches),
        Some(CliCommand::Stats { json }) => stats::run(&cli, json),
        Some(CliCommand::Config(command)) => config::run(cli, command),
        Some(CliCommand::Completions { shell }) => print(completions::completion_script(shell)),
        Some(CliCommand::Man) => print(man::render_page()?),
    }
}

/// Prints help, the version or a usage error, which may repeat the user's text.
fn print_clap_message(error: &clap::Error) -> Result<(), CliError> {
    let text: String =
        error.to_string().split_terminator('\n').map(|line| escape_controls(line) + "\n").collect();
    if !error.use_stderr() {
        return print(text);
    }
    let _ = io::stderr().write_all(text.as_bytes());
    Err(CliError::Reported)
}

fn print(text: impl AsRef<[u8]>) -> Result<(), CliError> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_ref())?;
    Ok(out.flush()?)
}

/// A line on standard error. If that fails, there is nobody left to tell.
fn print_to_stderr(kind: &str, message: impl Display) {
    let line = format!("{kind}: {}\n", escape_controls(&message.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}
