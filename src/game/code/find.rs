//! Finding the codes in a message. docs/commands.md states the rule.

use super::{CodeError, is_separator};
use crate::game::Board;
use crate::text::is_number;

/// The most digits that a size or a cell has.
const DIGITS: usize = 2;
const EMPTY_CELLS: [char; 3] = ['.', '_', '-'];

/// How surely some text is meant as a code. Only the surest kind in a message counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A size and one number, as in 12:10. It may be a time or a score.
    LikeATime,
    /// A position with no moves.
    Position,
    Game,
}

/// What has the shape of a code. It may still be a bad one.
#[derive(Debug, PartialEq, Eq)]
pub struct Found<'a> {
    pub kind: Kind,
    pub start: &'a str,
    pub moves: Result<Vec<&'a str>, CodeError>,
}

impl Found<'_> {
    /// Whether it has the two digits of a time's minutes, and nothing more.
    pub fn has_only_minutes(&self) -> bool {
        matches!(self.moves.as_deref(), Ok([minutes]) if self.kind == Kind::LikeATime && minutes.len() == DIGITS)
    }
}

/// The codes of the surest kind that `message` has.
pub fn codes(message: &str) -> Vec<Found<'_>> {
    let mut found = Vec::new();
    for (colon, _) in message.match_indices(':') {
        if let Some(start) = start_of(message[..colon].trim_end()) {
            found.extend(code_at(start, &message[colon + 1..]));
        }
    }
    for word in message.split(|c: char| !c.is_alphanumeric() && !is_cell(c)) {
        if is_bare_position(word) {
            found.push(Found { kind: Kind::Position, start: word, moves: Ok(Vec::new()) });
        }
    }
    let surest = found.iter().map(|code| code.kind).max();
    found.retain(|code| Some(code.kind) == surest);
    found
}

fn is_cell(c: char) -> bool {
    EMPTY_CELLS.contains(&c) || "OoXx".contains(c)
}

/// A row of dots alone is punctuation, and "xoxo..." is no game to play.
fn is_bare_position(word: &str) -> bool {
    word.parse::<Board>().is_ok_and(|board| !board.is_empty() && !board.is_over())
}

/// The size or position that `text` ends with, unless that is the end of a longer word.
fn start_of(text: &str) -> Option<&str> {
    let before = if text.ends_with(|c: char| c.is_ascii_digit()) {
        text.trim_end_matches(|c: char| c.is_ascii_digit())
    } else {
        text.trim_end_matches(is_cell)
    };
    if before.ends_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    let start = &text[before.len()..];
    let is_size = is_number(start) && start.len() <= DIGITS;
    if is_size || start.parse::<Board>().is_ok() { Some(start) } else { None }
}

fn code_at<'a>(start: &'a str, rest: &'a str) -> Option<Found<'a>> {
    let moves = moves_of(rest);
    let kind = match moves.as_deref() {
        // A number before a colon is common in a sentence, and no code without a move.
        Ok([]) if is_number(start) => return None,
        Ok([]) => Kind::Position,
        Ok(moves) if is_number(start) && could_be_a_time(moves, rest) => Kind::LikeATime,
        _ => Kind::Game,
    };
    Some(Found { kind, start, moves })
}

/// Whether the `moves` that `text` starts with are one short number, and perhaps a date or a word.
fn could_be_a_time(moves: &[&str], text: &str) -> bool {
    let numbers: Vec<&str> = moves.iter().copied().filter(|word| is_number(word)).collect();
    let second = Word::first_of(Word::first_of(text).rest);
    let has_a_list = moves.len() > 1 && !second.follows_space();
    !has_a_list && numbers.len() <= 1 && numbers.iter().all(|number| number.len() <= DIGITS)
}

/// The moves that `text` starts with. A word that stands among them is taken as one, so that it is
/// refused and no game is cut short unnoticed.
fn moves_of(text: &str) -> Result<Vec<&str>, CodeError> {
    let mut moves = Vec::new();
    let mut joint = Joint::NoMove;
    let mut word = Word::first_of(text);
    loop {
        let next = Word::first_of(word.rest);
        if word.starts_a_code() {
            return Ok(moves);
        }
        if word.digits().is_empty() {
            if word.is_among_moves(next, joint) {
                moves.push(word.text);
            }
            return Ok(moves);
        }
        if joint.is_broken_by(word, next) {
            if word.is_no_cell() && !word.follows_comma() {
                return Ok(moves);
            }
            // It may be one more move, or a number in the sentence.
            let read = text[..text.len() - word.rest.len()].trim();
            return Err(CodeError::Ambiguous(read.to_owned()));
        }
        moves.push(if word.is_garbled() { word.text } else { word.digits() });
        // Whatever clings to a move, such as a bracket, ends the code.
        if !word.tail().is_empty() {
            return Ok(moves);
        }
        joint = joint.with(word);
        word = next;
    }
}

/// What stood between the last two moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    NoMove,
    OneMove,
    Space,
    Comma,
    CommaAndSpace,
}

impl Joint {
    /// The joint once `word` is one more move.
    fn with(self, word: Word) -> Self {
        if self == Self::NoMove {
            Self::OneMove
        } else if !word.follows_comma() {
            Self::Space
        } else if word.follows_space() {
            Self::CommaAndSpace
        } else {
            Self::Comma
        }
    }

    fn has_comma(self) -> bool {
        matches!(self, Self::Comma | Self::CommaAndSpace)
    }

    /// Whether the number `word` stands apart from the moves. It does if it lacks their comma, or if
    /// it could begin a phrase, as in "2 blunders", and is not joined on as the move before it was.
    fn is_broken_by(self, word: Word, next: Word) -> bool {
        if self.has_comma() && !word.follows_comma() {
            return true;
        }
        let a_word_follows = next.text.starts_with(char::is_alphabetic) && !next.follows_comma();
        let could_begin_a_phrase = word.follows_space() && word.tail().is_empty() && a_word_follows;
        could_begin_a_phrase && self != Self::NoMove && self.with(word) != self
    }
}

/// A word of the message, with the commas and spaces before it.
#[derive(Clone, Copy)]
struct Word<'a> {
    gap: &'a str,
    text: &'a str,
    rest: &'a str,
}

impl<'a> Word<'a> {
    fn first_of(message: &'a str) -> Self {
        let after_gap = message.trim_start_matches(is_separator);
        let (text, rest) =
            after_gap.split_at(after_gap.find(is_separator).unwrap_or(after_gap.len()));
        Self { gap: &message[..message.len() - after_gap.len()], text, rest }
    }

    fn follows_comma(self) -> bool {
        !self.gap.trim().is_empty()
    }

    fn follows_space(self) -> bool {
        self.gap.contains(char::is_whitespace)
    }

    /// The digits that it starts with.
    fn digits(self) -> &'a str {
        &self.text[..self.text.len() - self.tail().len()]
    }

    /// What follows those digits.
    fn tail(self) -> &'a str {
        self.text.trim_start_matches(|c: char| c.is_ascii_digit())
    }

    /// Whether its digits run on into a letter or into more digits, as in `1O` or `5.15`.
    fn is_garbled(self) -> bool {
        self.tail().starts_with(|c: char| c.is_ascii_alphabetic())
            || self.tail().contains(|c: char| c.is_ascii_digit())
    }

    /// Whether it is plainly something else than a cell, such as a date or a year.
    fn is_no_cell(self) -> bool {
        let has_parts = self.tail().starts_with(['-', '/']) && self.is_garbled();
        self.digits().len() > DIGITS || has_parts
    }

    fn starts_a_code(self) -> bool {
        let Some((start, moves)) = self.text.split_once(':') else { return false };
        !self.gap.is_empty()
            && start_of(start).is_some()
            && moves.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether this word, which is no number, stands where a move would.
    fn is_among_moves(self, next: Self, joint: Joint) -> bool {
        let could_be_a_typo =
            self.text.starts_with(|c: char| c.is_ascii_alphabetic() || c.is_control())
                || self.text.contains(|c: char| c.is_ascii_digit());
        if !self.follows_space() && could_be_a_typo {
            return true;
        }
        let a_move_follows = !next.digits().is_empty() && !next.starts_a_code();
        match joint {
            Joint::NoMove => false,
            Joint::OneMove | Joint::Space => a_move_follows,
            Joint::Comma | Joint::CommaAndSpace => {
                a_move_follows && self.follows_comma() && next.follows_comma()
            }
        }
    }
}
