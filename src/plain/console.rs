//! The standard streams: the words that can be typed, and the lines that standard output has.

use std::fmt::Display;
use std::io::{self, StdinLock, Write};

use jiff::Timestamp;

use super::PlayError;
use crate::coach::guide::{Cut, Taught};
use crate::coach::hint::{Depth, Hint};
use crate::coach::lesson::Vocabulary;
use crate::game::{Board, Game, MoveError};
use crate::profile::Profile;
use crate::session::Setup;
use crate::settings::Settings;
use crate::text::lines::{Lines, RawLine};
use crate::text::{pad, sentence, width};
use crate::words::line_mode::{self as said, Place, Unclear};
use crate::words::{self, Names};

const LONGEST_LINE: usize = 1 << 16;

pub struct Console<'a> {
    pub(super) settings: &'a Settings,
    input: Lines<StdinLock<'static>>,
    pub profile: Profile,
}

/// A line that asks for something to be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Number(usize),
    Hint,
    /// With the number of a cell to look at.
    Guide(Option<usize>),
    Undo,
    Next,
}

impl<'a> Console<'a> {
    pub fn new(settings: &'a Settings, profile: Profile) -> Self {
        Self { settings, input: Lines::new(io::stdin().lock(), LONGEST_LINE), profile }
    }

    /// Reads until a line asks for something. `help`, `board` and `q` are the same in every
    /// `place`, and are answered here.
    pub(super) fn read(&mut self, board: Board, place: Place) -> Result<Word, PlayError> {
        loop {
            self.profile.take_troubles().into_iter().for_each(aside);
            let text = match self.input.read()?.ok_or(PlayError::EndOfInput)? {
                RawLine::Whole(bytes) => str::from_utf8(bytes).map_err(|_| Unclear::NotText),
                RawLine::TooLong => Err(Unclear::TooLong),
            };
            let text =
                text.map(|text| text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'));
            let lower = text.as_deref().unwrap_or_default().to_lowercase();
            let word = match (text, &Vec::from_iter(lower.split_whitespace())[..]) {
                (Err(unclear), _) => Err(unclear),
                (_, ["q" | "quit"]) => return Err(PlayError::Quit),
                (_, ["help"]) => {
                    said::help(place).into_iter().for_each(aside);
                    continue;
                }
                (_, ["board"]) => {
                    self.show(board)?;
                    continue;
                }
                (_, ["hint"]) => Ok(Word::Hint),
                (_, ["undo"]) => Ok(Word::Undo),
                (_, ["next"]) => Ok(Word::Next),
                (_, ["guide"]) => Ok(Word::Guide(None)),
                (_, ["guide", cell, ..]) => number(cell).map(|cell| Word::Guide(Some(cell))),
                (Ok(text), _) => number(text).map(Word::Number),
            };
            match word {
                Ok(word) => {
                    self.profile.catch_up(Timestamp::now());
                    return Ok(word);
                }
                Err(unclear) => refuse(said::refusal(unclear, place, board.size()))?,
            }
        }
    }

    /// Prints the board, and says which cells are marked.
    pub(super) fn show(&self, board: Board) -> io::Result<()> {
        aside(said::describe(board));
        self.draw(board)
    }

    pub(super) fn draw(&self, board: Board) -> io::Result<()> {
        print(&drawing(board, self.settings))
    }

    /// Prints the moves of `game` from the one at index `first`, and any winner.
    pub(super) fn follow(&self, game: &Game, setup: Setup, first: usize) -> io::Result<()> {
        let names = Names::new(None, self.settings, setup.opponent);
        for ply in game.plies().skip(first) {
            if !setup.is_person(ply.side) {
                prompt(names.of(ply.side))?;
                aside(sentence(words::game::took(&names, ply)));
            }
            self.draw(ply.before.marked(ply.cell))?;
        }
        game.winner().map_or(Ok(()), |winner| print(&format!("{} wins! GG", names.of(winner))))
    }
}

pub fn say_hint(hint: &Hint, known: Vocabulary) {
    aside(words::coach::hint(hint, known.taught));
    if hint.depth == Depth::Idea {
        if !hint.board.has_three_on_offer()
            && let Some(terms) = words::coach::terms(known, Some(said::ASK_GUIDE.to_owned()))
        {
            aside(terms);
        }
        aside(said::HINT_AGAIN);
    }
}

/// Says the whole guide, or what a mark on the cell with this `number` would do. False if there
/// was nothing of it to say.
pub fn guide(board: Board, number: Option<usize>, taught: Taught) -> io::Result<bool> {
    match number.map(|number| board.cell(number)) {
        _ if taught == Taught::Rules => aside(words::lesson::NO_GUIDE),
        None => {
            said::guide(board, taught).into_iter().for_each(aside);
            return Ok(true);
        }
        Some(Ok(cell)) if board.is_marked(cell) => aside(sentence(MoveError::Taken(cell))),
        Some(Ok(cell)) => {
            let others = Cut::of(board, cell).filter(|_| !board.has_three_on_offer());
            let others = others.and_then(|cut| words::guide::others(board, cut, taught, false));
            words::guide::mark_on(board, cell, taught).into_iter().chain(others).for_each(aside);
            return Ok(true);
        }
        Some(Err(error)) => refuse(sentence(error))?,
    }
    Ok(false)
}

pub fn prompt(name: &str) -> io::Result<()> {
    print(&format!("{name} turn:"))
}

pub fn refuse(why: impl Display) -> io::Result<()> {
    aside(why);
    print("Wrong input try again:")
}

/// The game can go on without its commentary, so a failure here is not an error.
pub fn aside(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{text}").and_then(|()| out.flush())
}

fn number(text: &str) -> Result<usize, Unclear<'_>> {
    match text {
        "" => Err(Unclear::Empty),
        _ if text.bytes().all(|byte| byte.is_ascii_digit()) => {
            text.parse().map_err(|_| Unclear::TooLarge)
        }
        _ => Err(Unclear::NotANumber(text)),
    }
}

/// The two ruler lines and the framed row.
fn drawing(board: Board, settings: &Settings) -> String {
    let markers = settings.markers().map(|marker| marker.as_str());
    let columns = width(markers[0]).max(width(markers[1]));
    let ruler = |digit: fn(usize) -> usize| {
        let line: String =
            board.cells().map(|cell| format!(" {:<columns$}", digit(cell.number()))).collect();
        line.trim_end().to_owned()
    };
    let (tens, units) = (ruler(|number| number / 10), ruler(|number| number % 10));
    let row: String = board
        .cells()
        .map(|cell| pad(markers[usize::from(board.is_marked(cell))], columns) + "#")
        .collect();
    let frame = "#".repeat(board.size().get() * (columns + 1) + 1);
    format!("{tens}\n{units}\n{frame}\n#{row}\n{frame}")
}
