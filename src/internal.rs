//! Not part of the API: the ways in for this package's own binary and benchmarks.

use std::io;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::date;
use ratatui::buffer::Buffer;

pub use crate::cli::main;
use crate::coach::puzzle::{Level, Request, Skill};
use crate::game::Board;
use crate::session::{Session, Setup};
use crate::settings::Settings;
use crate::solver::{Grundy, Negamax};
use crate::store::{Keeper, Store};
use crate::tui::{App, Config};

/// Scores every move with an empty cache, and returns how many there are.
pub fn solve_cold(board: Board) -> usize {
    Negamax::default().moves(board.strip()).len()
}

/// Builds the table of nim values up to `len`, and returns the last.
pub fn grundy_cold(len: usize) -> u16 {
    Grundy::default().value(len)
}

/// Runs `solve --json` on `input`, and says whether every line was good.
pub fn solve_batch(input: &[u8]) -> bool {
    crate::cli::solve::stream(input, io::sink(), true).is_ok()
}

/// The puzzle of `seed`, or the daily that many days into 2027.
pub fn puzzle(level: u8, seed: u16, daily: bool) -> Option<Board> {
    let (level, date) = (
        Level::try_from(level).ok()?,
        date(2027, 1, 1).with().day_of_year((seed % 365 + 1) as i16).build().ok()?,
    );
    let request = if daily {
        Request::Daily { level, date }
    } else {
        Request::Practice { level: Some(level), seed: seed.into() }
    };
    Some(request.generate(Skill::Pairing))
}

/// Sums up the history in `folder`, and returns how many games it has.
pub fn count_games(folder: &Path) -> usize {
    Store::new(Some(folder.to_owned())).stats(&mut Vec::new()).total().games()
}

/// Something that draws a game on `start` each time it is called.
pub fn painter(start: Board) -> impl Fn(&mut Buffer) {
    let settings = Settings::default();
    let session = Session::new(Setup { start, ..settings.setup() }.into(), settings.people(), 0);
    let (config, keeper) =
        (Config { defaults: settings.clone(), file: None }, Keeper::new(Store::new(None)));
    let app = App::new(settings, config, keeper, session, Timestamp::UNIX_EPOCH);
    move |buffer| drop(app.draw(buffer))
}
