//! Starting a game, a puzzle, a review or the lessons, in the front end that suits the terminal.

use std::io::{self, IsTerminal};

use jiff::Timestamp;

use super::args::{Cli, PuzzleArgs, ReviewArgs};
use super::config::{Merged, merge};
use super::{Failure, print, review, solution, tell};
use crate::coach::lesson::Course;
use crate::coach::puzzle::{self, Level, Request};
use crate::disk;
use crate::game::Game;
use crate::opponent::fresh_seed;
use crate::plain::{self, Console, PlayError};
use crate::session::{Session, Setup};
use crate::settings::{Setting, Settings};
use crate::store::{Keeper, Store};
use crate::tui::{self, App, Config, Tab};
use crate::words::Tone;

pub fn game(cli: Cli) -> Result<(), Failure> {
    if has_full_screen(&cli) {
        return full_screen(&cli, |_| {});
    }
    line_by_line(&cli, |console, keeper, settings| {
        line_game(console, keeper, new_session(&cli, settings))
    })
}

/// Opens the lesson with this `number`, if one is given.
pub fn learn(cli: Cli, number: Option<usize>) -> Result<(), Failure> {
    if has_full_screen(&cli) {
        return full_screen(&cli, |app| app.open_lesson(number));
    }
    line_by_line(&cli, |console, keeper, settings| {
        let first = number
            .map_or_else(|| keeper.progress(&mut Vec::new()).next_lesson(), |number| number - 1);
        let seed = cli.seed.unwrap_or_else(fresh_seed);
        plain::lessons(console, keeper, first, seed)?;
        let plan = Course::get().final_plan();
        line_game(console, keeper, Session::new(plan, settings.people(), seed))
    })
}

pub fn puzzle(mut cli: Cli, args: PuzzleArgs) -> Result<(), Failure> {
    // It is the puzzle's, and does not describe a new game.
    let seed = args.seed.or(cli.seed.take());
    let request = if args.daily {
        let date = args.date.unwrap_or_else(|| puzzle::day_of(Timestamp::now()));
        Request::Daily { level: args.level.unwrap_or(Level::DAILY), date }
    } else {
        Request::Practice { level: args.level, seed: seed.unwrap_or_else(fresh_seed) }
    };
    if args.json {
        let mut line = Vec::new();
        solution::json(
            &request.generate(store().progress(&mut Vec::new()).skill()).into(),
            &mut line,
        );
        return print(line);
    }
    let cli = cli.with(args.flags);
    if has_full_screen(&cli) {
        return full_screen(&cli, |app| app.open_puzzle(request));
    }
    line_by_line(&cli, |console, keeper, _| plain::puzzles(console, keeper, request, fresh_seed()))
}

pub fn review(cli: Cli, args: ReviewArgs) -> Result<(), Failure> {
    let game =
        Game::from_code(&args.code.join(" ")).map_err(|why| Failure::Input(why.to_string()))?;
    match (args.json, has_full_screen(&cli)) {
        (true, _) => print(review::json(&game).map_err(io::Error::from)?),
        (false, false) => print(review::for_people(&game)),
        (false, true) => {
            full_screen(&cli.with(args.flags), |app| app.open_shared(Tab::Games, game))
        }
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

fn new_session(cli: &Cli, settings: &Settings) -> Session {
    let setup = settings.setup();
    let setup = Setup { start: cli.position.unwrap_or(setup.start), ..setup };
    Session::new(setup.into(), settings.people(), cli.seed.unwrap_or_else(fresh_seed))
}

/// `open` turns the app to the screen that was asked for.
fn full_screen(cli: &Cli, open: impl FnOnce(&mut App)) -> Result<(), Failure> {
    let (Merged { settings, defaults, file, warnings }, store) = (merge(cli)?, store());
    let described = cli.position.is_some()
        || cli.seed.is_some()
        || Setting::all().any(|setting| setting.describes_game() && cli.flags.has(setting));
    let mut troubles = Vec::new();
    let mut saved = store.take_latest(&mut troubles);
    let session = new_session(cli, &settings);
    // A name that was given now beats the one that the game was saved with.
    if let Some(people) = saved
        .as_mut()
        .and_then(|(game, _)| game.session.people.as_mut())
        .filter(|_| cli.flags.has(Setting::PlayerName))
    {
        people.player = settings.player_name.clone();
    }
    let (config, keeper) = (Config { defaults, file }, Keeper::new(store));
    let mut app = App::new(settings, config, keeper, session, Timestamp::now());
    match saved {
        Some((game, save)) if !described => app.resume(game.session, save),
        // Letting go of its save leaves it to any copy.
        Some((game, _save)) => app.mention(game),
        None => {}
    }
    open(&mut app);
    let troubles = troubles.iter().map(ToString::to_string);
    warnings.into_iter().chain(troubles).for_each(|text| app.notify(Tone::Bad.of(text)));
    let ran = tui::run(&mut app);
    app.save().unwrap_or_else(|error| tell("warning", error));
    ran.map_err(|error| Failure::Stopped(Failure::Io(error).to_string()))
}

fn line_game(
    console: &mut Console,
    keeper: &mut Keeper,
    mut session: Session,
) -> Result<(), PlayError> {
    let ending =
        plain::play(console, &mut session, || keeper.progress(&mut Vec::new()).vocabulary());
    session.take_record(Timestamp::now()).into_iter().for_each(|game| keeper.record(game));
    ending.map(drop)
}

fn line_by_line(
    cli: &Cli,
    play: impl FnOnce(&mut Console, &mut Keeper, &Settings) -> Result<(), PlayError>,
) -> Result<(), Failure> {
    let (settings, mut keeper) = (merge(cli)?.settings, Keeper::new(store()));
    let ending = play(&mut Console::new(&settings), &mut keeper, &settings);
    keeper.flush().unwrap_or_else(|error| tell("warning", error));
    match ending {
        Ok(()) | Err(PlayError::Quit) => Ok(()),
        Err(PlayError::Io(error)) => Err(error.into()),
        Err(error) => Err(Failure::Stopped(error.to_string())),
    }
}
