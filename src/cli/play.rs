//! Starting a game, a puzzle, a review or the lessons, in the front end that suits the terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use jiff::Timestamp;

use super::args::{Cli, PlayArgs, PuzzleArgs, ReviewArgs};
use super::config::{load_config_with_flags, load_settings_or_defaults, print_config_warnings};
use super::{CliError, print, print_to_stderr, review, solution};
use crate::coach::{Level, PuzzleRequest, utc_date_of};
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
pub fn run_opening(cli: &Cli, opening: Opening) -> Result<(), CliError> {
    let mut profile = load_profile(cli)?;
    resume_or_offer_save(cli, &mut profile);
    run_front_end(profile, opening)
}

/// Starts a game by message. The words in `friend` are their name.
pub fn run_invite(cli: &Cli, friend: &[String]) -> Result<(), CliError> {
    let name = match friend {
        [] => None,
        _ => Some(friend.join(" ").trim().parse().map_err(|why| {
            CliError::Input(format!("the friend's name {}", words::message::bad_name_text(&why)))
        })?),
    };
    let mut profile = load_profile(cli)?;
    if profile.front_end() == FrontEnd::Plain {
        return Err(CliError::Input(words::message::NO_INVITE_IN_PLAIN.to_owned()));
    }
    let size = profile.settings().start.size();
    profile.invite(size, name).map_err(bad_input)?;
    run_front_end(profile, Opening::Line(LineOutcome::Played))
}

/// Runs `play`. With a friend's line it opens that game, and otherwise the player's own.
pub fn run_play(mut cli: Cli, args: PlayArgs) -> Result<(), CliError> {
    cli.start.position = args.start.position.or(cli.start.position);
    cli.start.seed = args.start.seed.or(cli.start.seed);
    let cli = cli.with_flags(args.flags);
    if args.code.is_empty() {
        return run_opening(&cli, Opening::Game);
    }
    if cli.start.position.is_some() {
        let conflict = "--position and the code each give a board; leave one of them out";
        return Err(CliError::Input(conflict.to_owned()));
    }
    let pasted = Pasted::read_after_play(&args.code.join(" ")).map_err(bad_input)?;
    let mut profile = load_profile(&cli)?;
    if profile.front_end() == FrontEnd::Plain {
        return play_both_sides(&cli, profile, pasted);
    }
    match profile.receive_to_play(pasted).map_err(bad_input)? {
        LineOutcome::OnlyToReview(game) => show_review(&cli, game, profile),
        outcome => run_front_end(profile, Opening::Line(outcome)),
    }
}

/// `--plain` plays on from a code, or from the last game of a line.
fn play_both_sides(cli: &Cli, mut profile: Profile, pasted: Pasted) -> Result<(), CliError> {
    let (tag, game) = match pasted {
        Pasted::Line(line) => (Some(line.latest.tag), line.latest.game),
        Pasted::Code(game) => (None, game),
    };
    if game.board().is_over() {
        return show_review(cli, game, profile);
    }
    profile.play_both_sides(&game, tag).map_err(bad_input)?;
    run_line_mode(profile, Opening::BothSides(tag, game))
}

fn bad_input(why: impl Display) -> CliError {
    CliError::Input(why.to_string())
}

/// Runs `puzzle`: opens the puzzle that the flags ask for, or prints it as JSON.
pub fn run_puzzle(mut cli: Cli, args: PuzzleArgs) -> Result<(), CliError> {
    // A seed before the command is the puzzle's too, and does not describe a new game.
    let seed = args.seed.or(cli.start.seed.take());
    let request = if args.daily {
        let date = args.date.unwrap_or_else(|| utc_date_of(Timestamp::now()));
        PuzzleRequest::Daily { level: args.level.unwrap_or(Level::DAILY), date }
    } else {
        PuzzleRequest::Practice { level: args.level, seed: seed.unwrap_or_else(fresh_seed) }
    };
    if args.json {
        let board = request.generate_board(Logs::load(&data_folder()).progress().skill());
        let mut line = Vec::new();
        solution::write_json(&board.into(), &mut line);
        return print(line);
    }
    run_opening(&cli.with_flags(args.flags), Opening::Puzzle(request))
}

/// Runs `review`: shows a game's grades in the full screen, or prints them.
pub fn run_review(cli: Cli, args: ReviewArgs) -> Result<(), CliError> {
    let game = Game::from_code(&args.code.join(" ")).map_err(bad_input)?;
    if args.json {
        return print(review::review_as_json(&game).map_err(io::Error::from)?);
    }
    if !uses_full_screen(&cli) {
        return if cli.uses_screen_reader(&load_settings_or_defaults(&cli)) {
            print_spoken_review(game)
        } else {
            print(review::review_as_text(&game))
        };
    }
    let cli = cli.with_flags(args.flags);
    show_review(&cli, game, load_profile(&cli)?)
}

fn show_review(cli: &Cli, game: Game, mut profile: Profile) -> Result<(), CliError> {
    match profile.front_end() {
        FrontEnd::Plain => print(review::review_as_text(&game)),
        FrontEnd::ScreenReader => print_spoken_review(game),
        FrontEnd::FullScreen => {
            resume_or_offer_save(cli, &mut profile);
            run_full_screen(profile, |app| app.open_review_of_code(game, Tab::Games))
        }
    }
}

/// Prints the review of `game`, in the words that the player's lessons have taught.
fn print_spoken_review(game: Game) -> Result<(), CliError> {
    let review = words::review::review_of_code(game);
    let taught = Logs::load(&data_folder()).progress().vocabulary().taught;
    print(lines_for_speech(&words::spoken_review::review_of_code_text(&review, taught), &[]))
}

pub fn uses_full_screen(cli: &Cli) -> bool {
    let wants_lines = cli.plain || cli.screen_reader;
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal() && has_console_keys();
    is_terminal && !is_dumb_terminal() && !wants_lines
}

/// Git Bash without a console passes its pipes off as a terminal, but no key would ever come.
#[cfg(windows)]
fn has_console_keys() -> bool {
    use crossterm_winapi::{ConsoleMode, Handle};
    Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_ok()
}

#[cfg(not(windows))]
fn has_console_keys() -> bool {
    true
}

fn data_folder() -> DataFolder {
    DataFolder::new(disk::data_folder())
}

/// The player's profile, for the front end that suits the flags, the settings and the terminal.
fn load_profile(cli: &Cli) -> Result<Profile, CliError> {
    let config = load_config_with_flags(cli)?;
    let front_end = if cli.uses_screen_reader(config.settings()) {
        FrontEnd::ScreenReader
    } else {
        // A screen reader hears these with the game's first answer.
        print_config_warnings(&config);
        if uses_full_screen(cli) { FrontEnd::FullScreen } else { FrontEnd::Plain }
    };
    let seed = cli.start.seed.unwrap_or_else(fresh_seed);
    Ok(Profile::new(data_folder(), Launch { front_end, config, seed, now: Timestamp::now() }))
}

/// Resumes the latest saved game, or only offers it if the flags describe a new one.
fn resume_or_offer_save(cli: &Cli, profile: &mut Profile) {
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

/// Runs the full screen or line mode, starting with `opening`, until the player quits.
fn run_front_end(profile: Profile, opening: Opening) -> Result<(), CliError> {
    if profile.front_end() != FrontEnd::FullScreen {
        return run_line_mode(profile, opening);
    }
    run_full_screen(profile, |app| match opening {
        Opening::Game | Opening::BothSides(..) => app.announce_saved_game(),
        Opening::Line(outcome) => app.show_line_outcome(Ok(outcome)),
        Opening::Lessons(number) => app.open_lesson(number),
        Opening::Puzzle(request) => app.open_puzzle(request),
    })
}

/// `open` turns the app to the screen that was asked for.
fn run_full_screen(profile: Profile, open: impl FnOnce(&mut App)) -> Result<(), CliError> {
    // A screen reader speaks this line first, and would take most of a minute over the board.
    if !profile.has_played() {
        print("With a screen reader, press Ctrl-C and start again with --screen-reader.\n")?;
    }
    let mut app = App::new(profile);
    open(&mut app);
    app.announce_config_warnings();
    let ran = tui::run(&mut app);
    for notice in &app.notices {
        print_to_stderr("note", notice);
    }
    if let Err(error) = app.save_without_frame() {
        print_to_stderr("warning", error);
    }
    ran.map_err(|error| CliError::Stopped(CliError::Io(error).to_string()))?;
    for line in app.profile().lines_to_send() {
        let friend = words::friend_among_others(line.latest.tag, app.profile());
        print(format!("{}:\n{line}\n", words::message::send_line_title(&friend)))?;
    }
    Ok(())
}

/// Runs line mode to its end, saves, and turns the way that it ended into an exit status.
fn run_line_mode(profile: Profile, opening: Opening) -> Result<(), CliError> {
    #[cfg(unix)]
    super::signals::let_signals_end_process_1()?;
    let mut console = Console::new(profile);
    let ending = console.run(opening);
    if let Err(error) = console.profile.finish_input(NextView::Other).saved {
        print_to_stderr("warning", error);
    }
    match ending {
        Ok(_) => Ok(console.write_lesson_advice()?),
        Err(PlayError::Quit) => Ok(()),
        Err(PlayError::Io(error)) => Err(error.into()),
        Err(error) => Err(CliError::Stopped(error.to_string())),
    }
}
