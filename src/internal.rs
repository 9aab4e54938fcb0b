//! Not part of the API: the ways in for this package's own binary and benchmarks.

use std::io;
use std::path::Path;

use crossterm::event::KeyCode;
use jiff::Timestamp;
use jiff::civil::date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use crate::cli::main;
use crate::coach::{Level, PuzzleRequest, Skill};
use crate::game::Board;
use crate::profile::{FrontEnd, Launch, Profile};
use crate::settings::{Config, Settings};
use crate::solver::{Grundy, Negamax};
use crate::store::DataFolder;
use crate::tui::{App, Input};

/// Scores every move with an empty cache, and returns how many there are.
pub fn solve_cold(board: Board) -> usize {
    Negamax::default().score_moves(board.as_strip()).len()
}

/// Builds the table of nim values up to `len`, and returns the last.
pub fn grundy_cold(len: usize) -> u16 {
    Grundy::default().value(len)
}

/// Runs `solve --json` on `input`, and says whether every line was good.
pub fn solve_batch(input: &[u8]) -> bool {
    crate::cli::solve::solve_stream(input, io::sink(), crate::cli::solution::write_json).is_ok()
}

/// The puzzle of `seed`, or the daily that many days into 2027.
pub fn puzzle(level: u8, seed: u16, daily: bool) -> Option<Board> {
    let level = Level::try_from(level).ok()?;
    let date = date(2027, 1, 1).checked_add(jiff::Span::new().days(seed % 365)).ok()?;
    let request = if daily {
        PuzzleRequest::Daily { level, date }
    } else {
        PuzzleRequest::Practice { level: Some(level), seed: seed.into() }
    };
    Some(request.generate_board(Skill::default()))
}

/// The full screen at 80 by 24, without a terminal.
pub struct Headless {
    app: App,
    buffer: Buffer,
}

impl Headless {
    /// Launches on `start` with the data in `folder`, and draws the first frame.
    pub fn launch(start: Board, folder: Option<&Path>) -> Self {
        let mut settings = Settings::default();
        settings.start = start;
        let launch = Launch {
            front_end: FrontEnd::FullScreen,
            config: Config::without_file(settings),
            seed: 0,
            now: Timestamp::now(),
        };
        let app = App::new(Profile::new(DataFolder::new(folder.map(Path::to_owned)), launch));
        let mut headless = Self { app, buffer: Buffer::empty(Rect::new(0, 0, 80, 24)) };
        headless.app.resize(headless.buffer.area.as_size());
        headless.draw();
        headless
    }

    /// Does all that the loop does for a key, up to its frame.
    pub fn press(&mut self, key: KeyCode) {
        let now = Timestamp::now();
        self.app.handle_input(Input::Key(key.into()), now);
        self.app.prepare_frame(now);
        self.draw();
    }

    /// Draws a frame.
    pub fn draw(&mut self) {
        self.buffer.reset();
        self.app.draw(&mut self.buffer);
    }
}
