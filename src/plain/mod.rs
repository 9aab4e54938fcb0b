//! Line mode. Standard output is a fixed format; everything else goes to standard error.

mod library;

use std::fmt::Display;
use std::io::{self, BufRead, Write};

pub use library::{
    Configuration, DEFAULT_GAME_PLAN_SIZE, DEFAULT_PLAYER_STARTS, game_three_in_row,
};
use said::Unclear;

use crate::coach::guide::Taught;
use crate::coach::hint::{Depth, Hint};
use crate::game::{Board, MoveError, Side, SizeError};
use crate::session::{Aid, Session};
use crate::settings::Settings;
use crate::text::lines::{Lines, RawLine};
use crate::text::{pad, reason, sentence, width};
use crate::words::game::RULES;
use crate::words::{self, Names, line_mode as said};

const LONGEST_LINE: usize = 1 << 16;

/// Why a line-mode game gave no winner.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// No board has this size.
    #[error("game_plan_size: {0}")]
    Size(#[from] SizeError),
    /// A name, marker or key is not allowed. The text says which, and why.
    #[error("{0}")]
    Configuration(String),
    /// The player typed `q`.
    #[error("the player quit")]
    Quit,
    /// The input ran out in mid-game.
    #[error("the input ended before the game did")]
    EndOfInput,
    /// Reading or writing failed.
    #[error("cannot go on with the game: {}", reason(.0))]
    Io(#[from] io::Error),
}

/// Plays `session` to its end on the standard streams.
pub fn play(settings: &Settings, session: &mut Session) -> Result<Side, PlayError> {
    let input = Lines::new(io::stdin().lock(), LONGEST_LINE);
    Dialogue { settings, session, input, hint: None }.run()
}

struct Dialogue<'a, R> {
    settings: &'a Settings,
    session: &'a mut Session,
    input: Lines<R>,
    /// The latest one given.
    hint: Option<Hint>,
}

/// What a line of input did.
enum Reply {
    Moved,
    Undone,
    Helped,
    Refused(String),
}

impl<R: BufRead> Dialogue<'_, R> {
    fn run(&mut self) -> Result<Side, PlayError> {
        RULES.lines().take(2).for_each(aside);
        aside(said::describe(self.session.setup().start));
        aside(said::HOW_TO);
        let mut shown = 0;
        loop {
            self.show_moves_from(shown)?;
            let game = self.session.game();
            shown = game.moves().len();
            if let Some(winner) = game.winner() {
                print(&format!("{} wins! GG", self.names().of(winner)))?;
                return Ok(winner);
            }
            print(&format!("{} turn:", self.names().of(game.turn())))?;
            loop {
                match self.read()? {
                    Reply::Moved => break,
                    Reply::Undone => {
                        aside(format!("{} {}", said::UNDONE, said::describe(self.session.board())));
                        break print(&drawing(self.session.board(), self.settings))?;
                    }
                    Reply::Helped => {}
                    Reply::Refused(why) => {
                        aside(&why);
                        print("Wrong input try again:")?;
                    }
                }
            }
        }
    }

    fn show_moves_from(&self, first: usize) -> io::Result<()> {
        for ply in self.session.game().plies().skip(first) {
            if !self.session.setup().is_person(ply.side) {
                print(&format!("{} turn:", self.names().of(ply.side)))?;
                aside(sentence(words::game::took(&self.names(), ply)));
            }
            print(&drawing(ply.before.marked(ply.cell), self.settings))?;
        }
        Ok(())
    }

    fn read(&mut self) -> Result<Reply, PlayError> {
        let board = self.session.board();
        let refuse = |why| Reply::Refused(said::refusal(why, board.size()));
        let text = match self.input.read()?.ok_or(PlayError::EndOfInput)? {
            RawLine::Whole(bytes) => match str::from_utf8(bytes) {
                Ok(text) => text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'),
                Err(_) => return Ok(refuse(Unclear::NotText)),
            },
            RawLine::TooLong => return Ok(refuse(Unclear::TooLong)),
        };
        Ok(match text.to_lowercase().as_str() {
            "q" | "quit" => return Err(PlayError::Quit),
            "hint" => self.hint(),
            line if line.split_whitespace().next() == Some("guide") => {
                self.session.see_guide();
                guide(board, line)
            }
            "undo" if self.session.undo() => Reply::Undone,
            "undo" => refuse(Unclear::NothingToUndo),
            "" => refuse(Unclear::Empty),
            digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => match digits.parse() {
                Ok(number) => match board.cell(number).and_then(|cell| self.session.play(cell)) {
                    Ok(()) => Reply::Moved,
                    Err(error) => Reply::Refused(sentence(error)),
                },
                Err(_) => refuse(Unclear::TooLarge),
            },
            _ => refuse(Unclear::NotANumber(text)),
        })
    }

    fn hint(&mut self) -> Reply {
        let board = self.session.board();
        self.hint = Hint::after(self.hint.as_ref(), board, Taught::Everything);
        if let Some(hint) = &self.hint {
            self.session.assist(Aid::Hint);
            aside(words::coach::hint(hint, Taught::Everything));
            if hint.depth == Depth::Idea {
                if !board.has_three_on_offer() {
                    aside(words::coach::terms(
                        Taught::Everything.into(),
                        Some(said::ASK_GUIDE.to_owned()),
                    ));
                }
                aside(said::HINT_AGAIN);
            }
        }
        Reply::Helped
    }

    fn names(&self) -> Names {
        Names::new(None, self.settings, self.session.setup().opponent)
    }
}

/// The whole guide, or with a number after the word, what a mark there would do.
fn guide(board: Board, line: &str) -> Reply {
    match line.split_whitespace().nth(1).map(|word| (word, word.parse().map(|it| board.cell(it)))) {
        None => words::guide::in_full(board).into_iter().for_each(aside),
        Some((_, Ok(Ok(cell)))) if board.is_marked(cell) => aside(sentence(MoveError::Taken(cell))),
        Some((_, Ok(Ok(cell)))) => {
            words::guide::mark_on(board, cell, Taught::Everything).into_iter().for_each(aside)
        }
        Some((_, Ok(Err(error)))) => return Reply::Refused(sentence(error)),
        Some((word, Err(_))) => {
            return Reply::Refused(said::refusal(Unclear::NotANumber(word), board.size()));
        }
    }
    Reply::Helped
}

fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{text}").and_then(|()| out.flush())
}

/// The game can go on without its commentary, so a failure here is not an error.
fn aside(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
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
