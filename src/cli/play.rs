//! Starting a game, a puzzle, a review or the lessons, in the front end that suits the terminal.

use std::io::{self, IsTerminal};

use jiff::Timestamp;

use super::args::{Cli, PlayArgs, PuzzleArgs, ReviewArgs};
use super::config::{for_printing, merge, tell_warnings};
use super::{Failure, print, review, solution, tell};
use crate::coach::{Level, PuzzleRequest, Taught, utc_date_of};
use crate::disk;
use crate::game::{Game, Pasted};
use crate::opponent::fresh_seed;
use crate::plain::{Console, Opening, PlayError};
use crate::profile::{FrontEnd, Launch, LineOutcome, NextView, Profile};
use crate::settings::{Setting, is_dumb_terminal};
use crate::store::{DataFolder, Logs};
use crate::text::lines_for_speech;
use crate::tui::{self, App, Tab};
use crate::words;

/// Opens a game, the lessons or a puzzle.
pub fn open(cli: &Cli, opening: Opening) -> Result<(), Failure> {
    let mut profile = profile(cli)?;
    take_up_saved_game(cli, &mut profile);
    run_front_end(profile, opening)
}

/// Starts a game by message. The words in `friend` are their name.
pub fn invite(cli: &Cli, friend: &[String]) -> Result<(), Failure> {
    let name = match friend {
        [] => None,
        _ => Some(friend.join(" ").trim().parse().map_err(|why| {
            Failure::Input(format!("the friend's name {}", words::message::bad_name_text(&why)))
        })?),
    };
    let mut profile = profile(cli)?;
    if profile.front_end() == FrontEnd::Plain {
        return Err(Failure::Input(words::message::NO_INVITE_IN_PLAIN.to_owned()));
    }
    let size = profile.settings().start.size();
    profile.invite(size, name).map_err(|why| Failure::Input(why.to_string()))?;
    run_front_end(profile, Opening::Invitation)
}

pub fn play(mut cli: Cli, args: PlayArgs) -> Result<(), Failure> {
    cli.start.position = args.start.position.or(cli.start.position);
    cli.start.seed = args.start.seed.or(cli.start.seed);
    let cli = cli.with(args.flags);
    if args.code.is_empty() {
        return open(&cli, Opening::Game);
    }
    if cli.start.position.is_some() {
        let conflict = "--position and the code each give a board; leave one of them out";
        return Err(Failure::Input(conflict.to_owned()));
    }
    let pasted =
        Pasted::read(&args.code.join(" ")).map_err(|why| Failure::Input(why.to_string()))?;
    let line = pasted.to_line();
    let mut profile = profile(&cli)?;
    match profile.receive_line(&line).map_err(|why| Failure::Input(why.to_string()))? {
        LineOutcome::OnlyToReview => show_review(&cli, line.game, profile),
        outcome => run_front_end(profile, Opening::Line(line, outcome)),
    }
}

pub fn puzzle(mut cli: Cli, args: PuzzleArgs) -> Result<(), Failure> {
    // A seed before the command is the puzzle's too, and does not describe a new game.
    let seed = args.seed.or(cli.start.seed.take());
    let request = if args.daily {
        let date = args.date.unwrap_or_else(|| utc_date_of(Timestamp::now()));
        PuzzleRequest::Daily { level: args.level.unwrap_or(Level::DAILY), date }
    } else {
        PuzzleRequest::Practice { level: args.level, seed: seed.unwrap_or_else(fresh_seed) }
    };
    if args.json {
        let board = request.generate_board(Logs::load(&store()).progress().skill());
        let mut line = Vec::new();
        solution::json(&board.into(), &mut line);
        return print(line);
    }
    open(&cli.with(args.flags), Opening::Puzzle(request))
}

pub fn review(cli: Cli, args: ReviewArgs) -> Result<(), Failure> {
    let game = game_of(&args.code)?;
    if args.json {
        return print(review::json(&game).map_err(io::Error::from)?);
    }
    if !has_full_screen(&cli) {
        return if cli.speaks(&for_printing(&cli)) {
            speak_review(game)
        } else {
            print(review::for_people(&game))
        };
    }
    let cli = cli.with(args.flags);
    show_review(&cli, game, profile(&cli)?)
}

/// The game in the `words` after a command.
fn game_of(words: &[String]) -> Result<Game, Failure> {
    Game::from_code(&words.join(" ")).map_err(|why| Failure::Input(why.to_string()))
}

fn show_review(cli: &Cli, game: Game, mut profile: Profile) -> Result<(), Failure> {
    match profile.front_end() {
        FrontEnd::Plain => print(review::for_people(&game)),
        FrontEnd::ScreenReader => speak_review(game),
        FrontEnd::FullScreen => {
            take_up_saved_game(cli, &mut profile);
            full_screen(profile, |app| app.review_code(game, Tab::Games))
        }
    }
}

fn speak_review(game: Game) -> Result<(), Failure> {
    let review = words::review::review_of_code(game);
    print(lines_for_speech(
        &words::spoken_review::review_of_code_text(&review, Taught::Everything),
        &[],
    ))
}

pub fn has_full_screen(cli: &Cli) -> bool {
    let wants_lines = cli.plain || cli.screen_reader;
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal() && has_keys();
    is_terminal && !is_dumb_terminal() && !wants_lines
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

fn store() -> DataFolder {
    DataFolder::new(disk::data_folder())
}

/// The player's profile, for the front end that suits the flags, the settings and the terminal.
fn profile(cli: &Cli) -> Result<Profile, Failure> {
    let config = merge(cli)?;
    let front_end = if cli.speaks(config.settings()) {
        FrontEnd::ScreenReader
    } else {
        // A screen reader hears these with the game's first answer.
        tell_warnings(&config);
        if has_full_screen(cli) { FrontEnd::FullScreen } else { FrontEnd::Plain }
    };
    let seed = cli.start.seed.unwrap_or_else(fresh_seed);
    Ok(Profile::new(store(), Launch { front_end, config, seed, now: Timestamp::now() }))
}

/// Resumes the latest saved game, or only offers it if the flags describe a new one.
fn take_up_saved_game(cli: &Cli, profile: &mut Profile) {
    if profile.front_end() == FrontEnd::Plain {
        return;
    }
    let has_game_flag =
        Setting::all().any(|setting| setting.is_about_next_game() && cli.flags.has(setting));
    if has_game_flag || cli.start.position.is_some() || cli.start.seed.is_some() {
        profile.offer_latest_save();
    } else {
        profile.resume_latest_save();
    }
}

fn run_front_end(profile: Profile, opening: Opening) -> Result<(), Failure> {
    if profile.front_end() != FrontEnd::FullScreen {
        return line_by_line(profile, opening);
    }
    full_screen(profile, |app| match opening {
        Opening::Game => app.announce_saved_game(),
        Opening::Invitation => {}
        Opening::Line(line, outcome) => app.show_arrival(outcome, line),
        Opening::Lessons(number) => app.open_lesson(number),
        Opening::Puzzle(request) => app.open_puzzle(request),
    })
}

/// `open` turns the app to the screen that was asked for.
fn full_screen(profile: Profile, open: impl FnOnce(&mut App)) -> Result<(), Failure> {
    // A screen reader speaks this line first, and would take most of a minute over the board.
    if !profile.has_progress() {
        print("With a screen reader, press Ctrl-C and start again with --screen-reader.\n")?;
    }
    let mut app = App::new(profile);
    open(&mut app);
    app.announce_config_troubles();
    let ran = tui::run(&mut app);
    for notice in &app.notices {
        tell("note", notice);
    }
    if let Err(error) = app.save_without_frame() {
        tell("warning", error);
    }
    ran.map_err(|error| Failure::Stopped(Failure::Io(error).to_string()))?;
    for (friend, line) in app.profile().lines_to_send() {
        print(format!("{}:\n{line}\n", words::message::send_line_title(friend.as_str())))?;
    }
    Ok(())
}

fn line_by_line(profile: Profile, opening: Opening) -> Result<(), Failure> {
    #[cfg(unix)]
    super::signals::let_signals_end_process_1()?;
    let mut console = Console::new(profile);
    let ending = console.run(opening);
    if let Err(error) = console.profile.finish_input(NextView::Other).saved {
        tell("warning", error);
    }
    match ending {
        Ok(_) => Ok(console.write_lesson_advice()?),
        Err(PlayError::Quit) => Ok(()),
        Err(PlayError::Io(error)) => Err(error.into()),
        Err(error) => Err(Failure::Stopped(error.to_string())),
    }
}
