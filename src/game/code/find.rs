//! Finding the codes in a message, whatever stands around them.

use super::{CodeError, is_number, is_separator};
use crate::game::Board;

/// What has the shape of a code. It may still be a bad one.
#[derive(Debug, PartialEq, Eq)]
pub struct Found<'a> {
    pub start: &'a str,
    pub moves: Result<Vec<&'a str>, CodeError>,
}

impl Found<'_> {
    /// Whether it could be a time of day, such as 12:30.
    pub fn is_like_a_time(&self) -> bool {
        is_number(self.start)
            && self
                .moves
                .as_ref()
                .is_ok_and(|moves| matches!(moves[..], [minutes] if minutes.len() == 2))
    }

    pub fn has_moves(&self) -> bool {
        self.moves != Ok(Vec::new())
    }
}

/// Each `START:MOVES` in `text`, else each bare position.
pub fn codes(text: &str) -> Vec<Found<'_>> {
    let (mut found, mut rest) = (Vec::new(), text);
    while let Some((before, after)) = rest.split_once(COLONS).filter(|_| found.len() < MOST) {
        rest = after;
        if let Some(start) = start_of(before.trim_end()) {
            let moves;
            (moves, rest) = moves_of(after);
            // A number before a colon is common in a sentence, and no code without a move.
            let code = Found { start, moves };
            found.extend((code.has_moves() || !is_number(start)).then_some(code));
        }
    }
    if found.is_empty() {
        let words = text.split(|c: char| !c.is_alphanumeric() && !is_cell(c));
        let is_position = |word: &&str| {
            word.contains(char::is_alphabetic)
                && word.contains(EMPTY)
                && word.parse::<Board>().is_ok()
        };
        found.extend(words.filter(is_position).map(|start| Found { start, moves: Ok(Vec::new()) }));
    }
    found
}

/// No message has more, and looking for each can cost a pass over the rest.
const MOST: usize = 100;
const COLONS: [char; 2] = [':', '：'];
const EMPTY: [char; 4] = ['.', '_', '-', '…'];

fn is_cell(c: char) -> bool {
    EMPTY.contains(&c) || "OoXx".contains(c)
}

/// The size or position that `text` ends with, unless that is the end of a longer word.
fn start_of(text: &str) -> Option<&str> {
    let ending = |is_part: fn(char) -> bool| {
        let before = text.trim_end_matches(is_part);
        (!before.ends_with(|c: char| c.is_ascii_alphanumeric())).then(|| &text[before.len()..])
    };
    let size = ending(|c| c.is_ascii_digit()).filter(|size| (1..=2).contains(&size.len()));
    size.or(ending(is_cell).filter(|position| position.parse::<Board>().is_ok()))
}

/// A word, with what divides it from the one before.
#[derive(Clone, Copy)]
struct Token<'a> {
    gap: &'a str,
    text: &'a str,
    rest: &'a str,
}

impl<'a> Token<'a> {
    fn first(text: &'a str) -> Self {
        let (gap, rest) = text.split_at(text.find(|c| !is_separator(c)).unwrap_or(text.len()));
        let (text, rest) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        Self { gap, text, rest }
    }

    fn follows_comma(self) -> bool {
        !self.gap.trim().is_empty()
    }

    fn starts_a_code(self) -> bool {
        let split = self.text.split_once(COLONS);
        split.is_some_and(|(start, moves)| {
            start_of(start).is_some() && moves.starts_with(|c: char| c.is_ascii_digit())
        })
    }

    /// Its leading digits, and what follows them.
    fn number(self) -> (&'a str, &'a str) {
        self.text.split_at(self.text.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.text.len()))
    }
}

/// The moves that `text` starts with, and the rest of it. A word that stands among them is one of
/// them, so that it is refused and no game is cut short unnoticed.
fn moves_of(mut text: &str) -> (Result<Vec<&str>, CodeError>, &str) {
    let (mut moves, mut commas, whole) = (Vec::new(), false, text);
    loop {
        let (word, is_digit) = (Token::first(text), |c: char| c.is_ascii_digit());
        let ((digits, tail), next) = (word.number(), Token::first(word.rest));
        if word.starts_a_code() && !word.gap.is_empty() {
            return (Ok(moves), text);
        } else if digits.is_empty() {
            let is_attached = !word.gap.contains(char::is_whitespace)
                && word.text.starts_with(|c: char| {
                    c.is_ascii_alphabetic() || c.is_control() || word.text.contains(is_digit)
                });
            let is_between = is_number(next.number().0)
                && !next.starts_a_code()
                && if commas {
                    word.follows_comma() && next.follows_comma()
                } else {
                    !moves.is_empty()
                };
            moves.extend((is_attached || is_between).then_some(word.text));
            return (Ok(moves), text);
        } else if commas && !word.follows_comma() {
            // It may be one more move, or a number in the sentence.
            let read = whole[..whole.len() - word.rest.len()].trim();
            return (Err(CodeError::Ambiguous(read.to_owned())), word.rest);
        }
        commas |= word.follows_comma();
        let is_garbled =
            tail.starts_with(|c: char| c.is_ascii_alphabetic()) || tail.contains(is_digit);
        moves.push(if is_garbled { word.text } else { digits });
        text = word.rest;
        if !tail.is_empty() {
            return (Ok(moves), text);
        }
    }
}
