//! The command line. The flags for settings come from the settings' own descriptions.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches, Parser, Subcommand};
use jiff::civil::Date;

use crate::coach::{Course, Level};
use crate::game::{Board, LongBoard, MoveError};
use crate::settings::{Flag, Setting, Settings, Value, ValueError};
use crate::{disk, words};

/// One-dimensional tic-tac-toe (Treblecross): you both place the same mark, and whoever
/// completes three in a row wins
#[derive(Parser)]
#[command(name = super::PROGRAM, version, args_override_self = true)]
pub struct Cli {
    #[command(flatten)]
    pub flags: SettingFlags,
    #[command(flatten)]
    pub start: StartFlags,
    /// Play line by line, with a fixed output for scripts
    #[arg(long, global = true)]
    pub plain: bool,
    /// Draw nothing, and play the whole game in short sentences
    #[arg(long, global = true)]
    pub screen_reader: bool,
    /// Use this config file
    #[arg(long, value_name = "FILE", global = true, value_parser = PathBufValueParser::new().try_map(disk::expand_tilde))]
    pub config: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<CliCommand>,
}

impl Cli {
    /// Whether to talk to a screen reader. A script's `--plain` beats the config file.
    pub fn uses_screen_reader(&self, settings: &Settings) -> bool {
        self.screen_reader || (settings.screen_reader && !self.plain)
    }

    /// With the flags that came after the command as well.
    pub fn with_flags(mut self, flags: SettingFlags) -> Self {
        self.flags.0.extend(flags.0);
        self
    }
}

#[derive(Args)]
pub struct StartFlags {
    /// Start from this position, such as O...O.....
    #[arg(long, value_name = "POS", value_parser = parse_playable_board, allow_hyphen_values = true)]
    pub position: Option<Board>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
}

/// The arguments, with the first `-` of a board such as `--x----` made a `.`, so that the parser
/// does not take it for a flag. Only `solve`, `review` and `play` take boards.
pub fn protect_boards_from_parser(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut takes_boards = false;
    let mut unmasked = Vec::new();
    for arg in args {
        if arg == "solve" || arg == "review" || arg == "play" {
            takes_boards = true;
        }
        match arg.to_str() {
            Some(text) if takes_boards && is_board_like_a_flag(text) => {
                unmasked.push(text.replacen('-', ".", 1).into());
            }
            // A chat may have put a no-break space after the command, and a shell does not split there.
            Some(text) if !takes_boards && text.starts_with("play\u{a0}") => {
                unmasked.extend(text.split_whitespace().map(OsString::from));
            }
            // A message may start with a bullet.
            Some(text) if takes_boards && text.starts_with("- ") => {
                unmasked.push(format!(" {text}").into());
            }
            _ => unmasked.push(arg),
        }
    }
    unmasked
}

/// Whether `text` is a board, or a code that starts with one, whose first cell is a `-`.
fn is_board_like_a_flag(text: &str) -> bool {
    let (start, _moves) = text.split_once(':').unwrap_or((text, ""));
    start.starts_with('-') && start.parse::<LongBoard>().is_ok()
}

// With `defer`, a launch builds only the arguments of the command that was given.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum CliCommand {
    /// Play, or take in the line that a friend has sent, such as play kqfzm 18:5,15
    Play(PlayArgs),
    /// Start a game by message with a friend who is far away
    Invite {
        /// What to call your friend
        #[arg(value_name = "NAME")]
        friend: Vec<String>,
        #[command(flatten)]
        flags: SettingFlags,
    },
    /// Learn to win, in short lessons
    Learn {
        /// The number of the lesson to open
        #[arg(value_name = "N", value_parser = |text: &str| Course::get().parse_lesson_number(text), allow_negative_numbers = true)]
        lesson: Option<usize>,
        #[command(flatten)]
        flags: SettingFlags,
    },
    /// Find the win in a generated position
    Puzzle(PuzzleArgs),
    /// Grade the moves of a game code such as 18:5,15,10, or study a position
    Review(ReviewArgs),
    /// Say who wins each position; with none given, read one a line from standard input
    Solve(SolveArgs),
    /// Show your results
    Stats {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Find, show or start the config file
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Print shell completions
    Completions {
        /// The shell to complete for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Args)]
pub struct PlayArgs {
    /// The game's tag, and the game so far as START:MOVES. With no tag, a new game starts from there
    #[arg(value_name = "CODE")]
    pub code: Vec<String>,
    #[command(flatten)]
    pub flags: SettingFlags,
    #[command(flatten)]
    pub start: StartFlags,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// 1 to 5: the win takes level + 2 moves [default: your own level]
    #[arg(long, value_name = "1..5", value_parser = parse_level, allow_negative_numbers = true)]
    pub level: Option<Level>,
    /// Make the puzzle repeatable
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Today's puzzle, the same for everyone (by the UTC date)
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// With --daily: that day's puzzle, which counts only on its day
    #[arg(long, value_name = "YYYY-MM-DD", requires = "daily", value_parser = parse_date)]
    pub date: Option<Date>,
    /// Print the position as `solve --json` does, and exit
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub flags: SettingFlags,
}

#[derive(Args)]
pub struct ReviewArgs {
    /// START:MOVES, where START is a size or a position and MOVES are cell numbers
    #[arg(value_name = "CODE", required = true)]
    pub code: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub flags: SettingFlags,
}

#[derive(Args)]
pub struct SolveArgs {
    /// 3 to 20,000 cells: ., _ or - empty, O or X marked
    #[arg(value_name = "POSITION")]
    pub positions: Vec<OsString>,
    /// An empty row of N cells; may be repeated
    #[arg(long = "size", value_name = "N", value_parser = parse_empty_row, allow_negative_numbers = true)]
    pub rows: Vec<LongBoard>,
    /// Print a line of JSON for each position
    #[arg(long)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum ConfigCommand {
    /// Print where the config file is
    Path,
    /// Print the settings in force, as TOML
    Show {
        #[command(flatten)]
        flags: SettingFlags,
    },
    /// Write a commented config file, unless there is one
    Init,
}

/// The settings given as flags.
#[derive(Clone, Debug, Default)]
pub struct SettingFlags(pub Vec<SettingFlag>);

#[derive(Clone, Debug)]
pub struct SettingFlag {
    pub name: &'static str,
    pub setting: Setting,
    /// A bad one is an error only for a command that has a use for it.
    pub value: Result<Value, ValueError>,
}

impl SettingFlags {
    pub fn has(&self, setting: Setting) -> bool {
        self.0.iter().any(|flag| flag.setting == setting)
    }
}

impl Args for SettingFlags {
    /// Adds the flags of every setting to `command`.
    fn augment_args(mut command: clap::Command) -> clap::Command {
        for setting in Setting::all() {
            match setting.description().flag {
                Flag::None => {}
                Flag::WithValue { name, value_name } => {
                    let help = words::settings::help_with_values(setting);
                    let arg = Arg::new(name).long(name).value_name(value_name).help(help);
                    command = command.arg(arg.allow_negative_numbers(true));
                }
                Flag::OnAndOff { on, off } => {
                    for ([name, help], [opposite, _]) in [(on, off), (off, on)] {
                        let arg = Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
                        command = command.arg(arg.overrides_with(opposite));
                    }
                }
            }
        }
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingFlags {
    /// Collects the settings' flags that were given, each with its value.
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Vec::new();
        for setting in Setting::all() {
            let given = match setting.description().flag {
                Flag::WithValue { name, .. } => {
                    matches.get_one::<String>(name).map(|text| (name, text.as_str()))
                }
                Flag::OnAndOff { on: [name, _], .. } if matches.get_flag(name) => {
                    Some((name, "true"))
                }
                Flag::OnAndOff { off: [name, _], .. } if matches.get_flag(name) => {
                    Some((name, "false"))
                }
                Flag::OnAndOff { .. } | Flag::None => None,
            };
            if let Some((name, text)) = given {
                flags.push(SettingFlag { name, setting, value: setting.parse(text) });
            }
        }
        Ok(Self(flags))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn parse_playable_board(text: &str) -> Result<Board, String> {
    let board = text.parse::<Board>().map_err(|error| error.to_string())?;
    if board.is_over() {
        return Err(format!("{}: it already has three in a row", MoveError::GameOver));
    }
    Ok(board)
}

fn parse_empty_row(text: &str) -> Result<LongBoard, String> {
    let (shortest, longest) = LongBoard::LENGTHS.into_inner();
    let row = text.parse().ok().and_then(|len| LongBoard::empty(len).ok());
    row.ok_or(format!("use a whole number from {shortest} to {longest}"))
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    Level::try_from(text.parse::<u8>().unwrap_or(0))
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    text.trim().parse().map_err(|_| "use a real date as YYYY-MM-DD, such as 2026-12-25")
}
