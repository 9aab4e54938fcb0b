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

use args::{Cli, Task};
use clap::{ArgMatches, CommandFactory, FromArgMatches};

use crate::plain::Opening;
use crate::text::{escape_controls, io_error_text};

const PROGRAM: &str = "tictactoe1d-tui";
/// The exit status when the user gave something wrong.
const BAD_INPUT: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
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
    let args = args::with_boards_unmasked(std::env::args_os());
    let result = match Cli::command().try_get_matches_from(args) {
        Ok(matches) => run(&matches),
        Err(error) => explain(&error),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::from(BAD_INPUT),
        Err(Failure::Input(message)) => {
            tell("error", message);
            ExitCode::from(BAD_INPUT)
        }
        Err(failure) => {
            tell("error", failure);
            ExitCode::FAILURE
        }
    }
}

fn run(matches: &ArgMatches) -> Result<(), Failure> {
    let mut cli =
        Cli::from_arg_matches(matches).map_err(|error| Failure::Input(error.to_string()))?;
    // clap checks a conflict only among the flags on one side of a command.
    if cli.plain && cli.screen_reader {
        let conflict = "--plain cannot be used with --screen-reader; give one of them";
        return Err(Failure::Input(conflict.to_owned()));
    }
    unused::report(&cli, play::has_full_screen(&cli));
    match cli.command.take() {
        None => play::open(&cli, Opening::Game),
        Some(Task::Play(args)) => play::play(cli, args),
        Some(Task::Invite { friend, flags }) => play::invite(&cli.with(flags), &friend),
        Some(Task::Learn { lesson, flags }) => {
            play::open(&cli.with(flags), Opening::Lessons(lesson))
        }
        Some(Task::Puzzle(args)) => play::puzzle(cli, args),
        Some(Task::Review(args)) => play::review(cli, args),
        Some(Task::Solve(args)) => solve::run(&cli, args, matches),
        Some(Task::Stats { json }) => stats::run(&cli, json),
        Some(Task::Config(command)) => config::run(cli, command),
        Some(Task::Completions { shell }) => print(completions::script(shell)),
        Some(Task::Man) => print(man::page()?),
    }
}

/// Prints help, the version or a usage error, which may repeat the user's text.
fn explain(error: &clap::Error) -> Result<(), Failure> {
    let text: String =
        error.to_string().split_terminator('\n').map(|line| escape_controls(line) + "\n").collect();
    if !error.use_stderr() {
        return print(text);
    }
    let _ = io::stderr().write_all(text.as_bytes());
    Err(Failure::Reported)
}

fn print(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_ref())?;
    Ok(out.flush()?)
}

/// A line on standard error. If that fails, there is nobody left to tell.
fn tell(kind: &str, message: impl Display) {
    let line = format!("{kind}: {}\n", escape_controls(&message.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}
