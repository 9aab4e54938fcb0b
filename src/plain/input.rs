//! What a line of input asks for.

use super::{Activity, Word};
use crate::coach::Course;
use crate::game::{CodeError, Game, Pasted};
use crate::session::Rung;
use crate::settings::{Command, KeyMap, Kind, Setting, Value};
use crate::text::name::PlayerName;
use crate::text::{as_sentence, is_control, is_number, normalise_typed, quoted, shorten};
use crate::words;

/// The most columns of a line that an answer repeats.
const LONGEST_ECHO: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Number(usize),
    /// A word with nothing after it.
    Word(Word),
    /// With the number of any cell to look at.
    Guide(Option<usize>),
    Runs(Option<usize>),
    Help(Word),
    ReviewMove(usize),
    /// A friend's line, or a code with no word before it.
    Pasted(Pasted),
    /// The same, after the word play.
    Play(Pasted),
    Open(Game),
    Invite(PlayerName),
    Name(PlayerName),
    /// The number of a game in a list.
    Game(usize),
    /// With the size and the opponent that were asked for, or one of them.
    New(Vec<Value>),
    Rung(Rung),
    Lesson(usize),
    LessonList,
    ShowSetting(Setting),
    Set(Value),
}

impl Input {
    /// Whether it goes to another game, lesson or puzzle, or writes a setting.
    pub fn is_refused_by_plain(&self) -> bool {
        match self {
            Self::Word(word) => word.is_refused_by_plain(),
            Self::Pasted(_)
            | Self::Play(_)
            | Self::Open(_)
            | Self::Invite(_)
            | Self::Name(_)
            | Self::Game(_)
            | Self::New(_)
            | Self::Rung(_)
            | Self::Lesson(_)
            | Self::Set(_) => true,
            Self::Number(_)
            | Self::Guide(_)
            | Self::Runs(_)
            | Self::Help(_)
            | Self::ReviewMove(_)
            | Self::LessonList
            | Self::ShowSetting(_) => false,
        }
    }
}

/// Why a line is no good.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    #[error("That line is not UTF-8 text.")]
    NotText,
    #[error("That line is too long.")]
    TooLong,
    #[error("That line is empty.")]
    Empty,
    #[error("Arrow keys do nothing here, nor do other special keys.")]
    SpecialKey,
    #[error("That word does nothing here.")]
    NotHere,
    #[error("That number is too large.")]
    TooLarge,
    #[error("{} is not a number.", quoted(.0))]
    NotANumber(String),
    #[error("{} is not a number, nor one of the words.", quoted(.0))]
    NotAWord(String),
    #[error("--plain stays in one game, and changes no setting.")]
    NotInPlain,
    #[error("{}", words::message::NO_INVITE_IN_PLAIN)]
    InviteInPlain,
    /// What follows a word is wrong. The clause says why, and what to type.
    #[error("{}", as_sentence(.0))]
    Argument(String),
}

/// An input means nothing where the player is.
pub struct NotHere;

/// An input was refused, and the player has been told why.
pub struct Refused;

/// What decides the meaning of a line.
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    /// A letter stands for the word that it has among these.
    pub keys: &'a KeyMap,
    pub activity: Activity,
}

impl Parser<'_> {
    pub fn parse(self, bytes: &[u8]) -> Result<Input, InputError> {
        let line = str::from_utf8(bytes).map_err(|_| InputError::NotText)?;
        let line =
            line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').replace('\t', " ");
        match self.parse_line(&line) {
            // Any other refusal might spell the key's escape out.
            Err(_) if line.contains(is_control) => Err(InputError::SpecialKey),
            parsed => parsed,
        }
    }

    /// Reads a trimmed `line` as a word with any argument, a number, or a friend's line or code.
    fn parse_line(self, line: &str) -> Result<Input, InputError> {
        if line.is_empty() {
            return Err(InputError::Empty);
        }
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = self.parse_word(&normalise_typed(first));
        // A message with a friend's line may start with any word, such as "new" or "last".
        if !matches!(word, Some(Word::Open | Word::Review)) && Pasted::has_line(line) {
            return Pasted::read(line).map(Input::Pasted).map_err(argument_error);
        }
        // A name or a marker is kept just as it was typed.
        let is_kept_as_typed = matches!(word, Some(Word::Set | Word::Invite | Word::Name));
        let rest = if is_kept_as_typed { rest.to_owned() } else { normalise_typed(rest) };
        let rest = rest.trim_start();
        let cell = || rest.split_whitespace().next().map(parse_number).transpose();
        match word {
            Some(Word::Guide) => Ok(Input::Guide(cell()?)),
            Some(Word::Runs) => Ok(Input::Runs(cell()?)),
            Some(word) if rest.is_empty() => Ok(Input::Word(word)),
            Some(word) => self.parse_with_argument(word, rest),
            None if is_number(&normalise_typed(line)) => {
                Ok(Input::Number(parse_number(&normalise_typed(line))?))
            }
            None if Setting::from_typed_name(first).is_some() => Err(argument_error(format!(
                "for that setting, type set {}",
                shorten(line, LONGEST_ECHO)
            ))),
            None => match Pasted::read(line) {
                Ok(pasted) => Ok(Input::Pasted(pasted)),
                Err(CodeError::Start(_)) => Err(InputError::NotAWord(line.to_owned())),
                Err(why) => Err(argument_error(why)),
            },
        }
    }

    /// The word that `text` spells, or that its key stands for in the full screen.
    fn parse_word(self, text: &str) -> Option<Word> {
        let text = text.to_lowercase();
        if let Ok(word) = text.parse() {
            return Some(word);
        }
        let is_exercise = !matches!(
            self.activity,
            Activity::Game
                | Activity::ByMessage
                | Activity::Waiting
                | Activity::Ending
                | Activity::Review
        );
        match self.keys.command_for(text.parse().ok()?)? {
            Command::NewGame if is_exercise => Some(Word::Next),
            command => Word::of_command(command),
        }
    }

    /// Reads the `rest` of a line that starts with `word`, such as the 18 of `new 18`.
    fn parse_with_argument(self, word: Word, rest: &str) -> Result<Input, InputError> {
        match word {
            Word::Help => {
                self.parse_word(rest).map(Input::Help).ok_or(InputError::NotAWord(rest.to_owned()))
            }
            Word::Review if is_number(rest) => Ok(Input::ReviewMove(parse_number(rest)?)),
            Word::Review | Word::Open => {
                Game::from_code(rest).map(Input::Open).map_err(argument_error)
            }
            Word::Play => Pasted::read_after_play(rest).map(Input::Play).map_err(argument_error),
            Word::Invite => parse_friend_name(rest).map(Input::Invite),
            Word::Name => parse_friend_name(rest).map(Input::Name),
            Word::Games => parse_number(rest).map(Input::Game),
            Word::New => {
                let values: Result<_, _> =
                    rest.split_whitespace().map(parse_size_or_opponent).collect();
                values.map(Input::New)
            }
            Word::Ladder => {
                let rung = Rung::all().find(|rung| parse_number(rest) == Ok(rung.number()));
                rung.map(Input::Rung)
                    .ok_or(argument_error(format!("the rungs are 1 to {}", Rung::COUNT)))
            }
            Word::Learn if rest.eq_ignore_ascii_case("list") => Ok(Input::LessonList),
            Word::Learn => {
                Course::get().parse_lesson_number(rest).map(Input::Lesson).map_err(argument_error)
            }
            Word::Set => parse_setting(rest),
            _ => Err(argument_error(format!("type {word} with nothing after it"))),
        }
    }
}

/// Reads what follows the word set: a key to hear its value, or a key and a new value.
fn parse_setting(text: &str) -> Result<Input, InputError> {
    let is_gap = |c: char| c.is_whitespace() || c == '=';
    let (key, value) = text.split_once(is_gap).unwrap_or((text, ""));
    let Some(setting) = Setting::from_typed_name(key) else {
        return Err(argument_error(format!(
            "{} is not a setting. Type set for the keys",
            quoted(key)
        )));
    };
    let value = value.trim_start_matches(is_gap);
    // Quotes are the only way to give a space, and a switch is said as yes or no.
    let is_switch = setting.description().kind == Kind::Switch;
    let value = match value.to_lowercase().as_str() {
        "" => return Ok(Input::ShowSetting(setting)),
        "yes" if is_switch => "true",
        "no" if is_switch => "false",
        _ => value.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(value),
    };
    setting.parse(value).map(Input::Set).map_err(argument_error)
}

fn parse_friend_name(text: &str) -> Result<PlayerName, InputError> {
    text.parse().map_err(|why| argument_error(words::message::bad_name_text(&why)))
}

fn parse_size_or_opponent(text: &str) -> Result<Value, InputError> {
    let is_size = text.starts_with(|c: char| c.is_ascii_digit());
    let setting = if is_size { Setting::Size } else { Setting::Opponent };
    setting.parse(text).map_err(argument_error)
}

fn argument_error(why: impl std::fmt::Display) -> InputError {
    InputError::Argument(why.to_string())
}

fn parse_number(text: &str) -> Result<usize, InputError> {
    if !is_number(text) {
        return Err(InputError::NotANumber(text.to_owned()));
    }
    text.parse().map_err(|_| InputError::TooLarge)
}
