//! What a line of input asks for.

use crate::coach::lesson::Course;
use crate::profile::FrontEnd;
use crate::session::Rung;
use crate::settings::{Command, Key, KeyMap, Setting, Value};
use crate::words::line_mode::{Place, Unclear};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    Number(usize),
    Hint,
    /// With the number of a cell to look at.
    Guide(Option<usize>),
    Runs(Option<usize>),
    Undo,
    Next,
    /// Another round of values by heart.
    More,
    Board,
    Help,
    Quit,
    Extra(Extra),
}

/// The words that only a screen reader's voice has. `--plain` refuses them, as scripts expect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extra {
    Last,
    Redo,
    Values,
    Analysis,
    Review,
    Code,
    Open(String),
    /// With any size and opponent that were asked for.
    New(Vec<Value>),
    Swap,
    Ladder(Option<Rung>),
    /// Go back to the game from an exercise, or take up the saved game that is on offer.
    Resume,
    /// With the number of a lesson.
    Learn(Option<usize>),
    Puzzle,
    Daily,
    Stats,
    /// With all that follows the word.
    Set(String),
}

impl Word {
    /// For a screen reader, a letter stands for the word that it has among the `keys`.
    pub fn parse(
        bytes: &[u8],
        voice: FrontEnd,
        keys: &KeyMap,
        place: Place,
    ) -> Result<Self, Unclear> {
        let line = str::from_utf8(bytes).map_err(|_| Unclear::NotText)?;
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim_start();
        let mut first = first.to_lowercase();
        if voice == FrontEnd::ScreenReader {
            if let Some(word) = word_of_letter(&first, keys, place) {
                word.clone_into(&mut first);
            }
            if let Some(extra) = Extra::parse(&first, rest)? {
                return Ok(Self::Extra(extra));
            }
        }
        let cell = || rest.split_whitespace().next().map(number).transpose();
        Ok(match (first.as_str(), rest) {
            ("", _) => return Err(Unclear::Empty),
            ("q" | "quit", "") => Self::Quit,
            ("help", "") => Self::Help,
            ("board", "") => Self::Board,
            ("hint", "") => Self::Hint,
            ("undo", "") => Self::Undo,
            ("next", "") => Self::Next,
            ("more", "") => Self::More,
            ("guide", _) => Self::Guide(cell()?),
            ("runs", _) => Self::Runs(cell()?),
            _ => Self::Number(number(line)?),
        })
    }
}

impl Extra {
    /// `None` if `first` and the `rest` of its line are none of these.
    fn parse(first: &str, rest: &str) -> Result<Option<Self>, Unclear> {
        Ok(Some(match (first, rest) {
            ("last", "") => Self::Last,
            ("redo", "") => Self::Redo,
            ("values" | "table", "") => Self::Values,
            ("analysis", "") => Self::Analysis,
            ("review", "") => Self::Review,
            ("code" | "share", "") => Self::Code,
            ("open", "") => {
                return Err(Unclear::Argument(
                    "type open and a code, such as open 18:5,15".to_owned(),
                ));
            }
            ("open" | "review", code) => Self::Open(code.to_owned()),
            ("new", _) => {
                Self::New(rest.split_whitespace().map(size_or_opponent).collect::<Result<_, _>>()?)
            }
            ("swap", "") => Self::Swap,
            ("ladder", "") => Self::Ladder(None),
            ("ladder", _) => Self::Ladder(Rung::at(one_of(rest, Rung::COUNT, "rungs")? - 1)),
            ("resume", "") => Self::Resume,
            ("learn", "") => Self::Learn(None),
            ("learn", _) => {
                Self::Learn(Some(one_of(rest, Course::get().lessons.len(), "lessons")?))
            }
            ("puzzle", "") => Self::Puzzle,
            ("daily", "") => Self::Daily,
            ("stats", "") => Self::Stats,
            ("set", _) => Self::Set(rest.to_owned()),
            _ => return Ok(None),
        }))
    }
}

fn word_of_letter(letter: &str, keys: &KeyMap, place: Place) -> Option<&'static str> {
    let key: Key = letter.parse().ok()?;
    Some(match keys.command(key)? {
        Command::Guide => "guide",
        Command::Runs => "runs",
        Command::Hint => "hint",
        Command::Analysis => "analysis",
        Command::Undo => "undo",
        Command::Redo => "redo",
        Command::NewGame if place == Place::Game => "new",
        Command::NewGame => "next",
        Command::SwapSeats => "swap",
        Command::Review => "review",
        Command::Copy => "code",
        Command::OpenCode => "open",
        Command::TakeSuggestion => "resume",
        Command::Puzzles => "puzzle",
        Command::Settings => "set",
        Command::Help => "help",
        Command::Quit => "quit",
        _ => return None,
    })
}

fn size_or_opponent(text: &str) -> Result<Value, Unclear> {
    let is_number = text.starts_with(|c: char| c.is_ascii_digit());
    let setting = if is_number { Setting::Size } else { Setting::Opponent };
    setting.parse(text).map_err(|bad| Unclear::Argument(bad.to_string()))
}

/// The number of one of `count` `things`, from 1.
fn one_of(text: &str, count: usize, things: &str) -> Result<usize, Unclear> {
    match number(text) {
        Ok(number) if (1..=count).contains(&number) => Ok(number),
        _ => Err(Unclear::Argument(format!("the {things} are 1 to {count}"))),
    }
}

fn number(text: &str) -> Result<usize, Unclear> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Unclear::NotANumber(text.to_owned()));
    }
    text.parse().map_err(|_| Unclear::TooLarge)
}
