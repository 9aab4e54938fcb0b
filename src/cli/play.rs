//! Starting a game, a puzzle, a review or the lessons, in the front end that suits the terminal.

use std::io::{self, IsTerminal};

use jiff::Timestamp;

use super::args::{Cli, PuzzleArgs, ReviewArgs};
use super::config::{Merged, merge};
use super::{Failure, print, review, solution, tell};
use crate::coach::puzzle::{self, Level, Request};
use crate::disk;
use crate::game::Game;
use crate::opponent::fresh_seed;
use crate::plain::{Console, Opening, PlayError};
use crate::profile::{Habits, Launch, Profile};
use crate::settings::{Setting, Settings};
use crate::store::{Records, Store};
use crate::tui::{self, App, Config, Tab};
use crate::words::{self, Tone};

pub fn game(cli: &Cli) -> Result<(), Failure> {
    if has_full_screen(cli) {
        return full_screen(cli, |_| {});
    }
    line_by_line(cli, Opening::Game)
}

/// Opens the lesson with this `number`, if one is given.
pub fn learn(cli: &Cli, number: Option<usize>) -> Result<(), Failure> {
    if has_full_screen(cli) {
        return full_screen(cli, |app| app.open_lesson(number));
    }
    line_by_line(cli, Opening::Lessons(number))
}

pub fn puzzle(mut cli: Cli, args: PuzzleArgs) -> Result<(), Failure> {
    // A seed before the command is the puzzle's too, and does not describe a new game.
    let seed = args.seed.or(cli.seed.take());
    let request = if args.daily {
        let date = args.date.unwrap_or_else(|| puzzle::day_of(Timestamp::now()));
        Request::Daily { level: args.level.unwrap_or(Level::DAILY), date }
    } else {
        Request::Practice { level: args.level, seed: seed.unwrap_or_else(fresh_seed) }
    };
    if args.json {
        let board = request.generate(Records::read(&store()).progress.skill());
        let mut line = Vec::new();
        solution::json(&board.into(), &mut line);
        return print(line);
    }
    let cli = cli.with(args.flags);
    if has_full_screen(&cli) {
        return full_screen(&cli, |app| app.open_puzzle(request));
    }
    line_by_line(&cli, Opening::Puzzle(request))
}

pub fn review(cli: Cli, args: ReviewArgs) -> Result<(), Failure> {
    let code = args.code.join(" ");
    let game = Game::from_code(&code).map_err(|why| Failure::Input(why.to_string()))?;
    if args.json {
        print(review::json(&game).map_err(io::Error::from)?)
    } else if has_full_screen(&cli) {
        full_screen(&cli.with(args.flags), |app| app.open_shared(Tab::Games, game))
    } else {
        print(review::for_people(&game))
    }
}

pub fn has_full_screen(cli: &Cli) -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    !cli.plain && !dumb && io::stdin().is_terminal() && io::stdout().is_terminal() && has_keys()
}

/// Git Bash without a console passes its pipes off as a terminal, but no key would ever come.
#[cfg(windows)]
fn has_keys() -> bool {
    use crossterm_winapi::{ConsoleMode, Handle};
    Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_ok()
}

#[cfg(not(windows))]
fn has_keys() -> bool {
    true
}

fn store() -> Store {
    Store::new(disk::data_folder())
}

/// The player's profile, with the game that the settings and the flags describe.
fn profile(cli: &Cli, settings: &Settings, habits: Habits) -> Profile {
    let mut setup = settings.setup();
    if let Some(position) = cli.position {
        setup.start = position;
    }
    let seed = cli.seed.unwrap_or_else(fresh_seed);
    Profile::new(store(), &Launch { habits, settings, setup, seed, now: Timestamp::now() })
}

/// Puts the latest saved game on the board, unless the flags describe a new one. True if it did.
fn resume(profile: &mut Profile, cli: &Cli, settings: &Settings) -> bool {
    let has_game_flag =
        Setting::all().any(|setting| setting.describes_game() && cli.flags.has(setting));
    if has_game_flag || cli.position.is_some() || cli.seed.is_some() {
        profile.offer_latest();
        return false;
    }
    let resumed = profile.resume_latest();
    // A name that was given now beats the one that the game was saved with.
    if resumed && cli.flags.has(Setting::PlayerName) {
        profile.adopt(settings, Setting::PlayerName);
    }
    resumed
}

/// `open` turns the app to the screen that was asked for.
fn full_screen(cli: &Cli, open: impl FnOnce(&mut App)) -> Result<(), Failure> {
    let Merged { settings, defaults, file, warnings } = merge(cli)?;
    let mut profile = profile(cli, &settings, Habits::FULL_SCREEN);
    let resumed = resume(&mut profile, cli, &settings);
    let mut app = App::new(settings, Config { defaults, file }, profile);
    if resumed {
        app.notify(Tone::Good.of(words::saved::RESUMED));
    }
    open(&mut app);
    for warning in warnings {
        app.notify(Tone::Bad.of(warning));
    }
    let ran = tui::run(&mut app);
    if let Err(error) = app.save() {
        tell("warning", error);
    }
    ran.map_err(|error| Failure::Stopped(Failure::Io(error).to_string()))
}

fn line_by_line(cli: &Cli, opening: Opening) -> Result<(), Failure> {
    let settings = merge(cli)?.settings;
    let profile = profile(cli, &settings, Habits::PLAIN);
    let mut console = Console::new(settings, profile);
    let ending = console.run(opening);
    if let Err(error) = console.profile.save() {
        tell("warning", error);
    }
    match ending {
        Ok(_) | Err(PlayError::Quit) => Ok(()),
        Err(PlayError::Io(error)) => Err(error.into()),
        Err(error) => Err(Failure::Stopped(error.to_string())),
    }
}
