//! The scanner that finds the lines and the codes in a message.
//!
//! A code is one word without the punctuation around it. It may have spaces after its commas if it
//! runs to the message's end or to the next tag. Whatever could be read in two ways is refused.

use super::{CodeError, PLAY_COMMAND, Tag};
use crate::game::Board;
use crate::text::is_number;

/// The most digits that a size or a cell has.
const DIGITS: usize = 2;
const COMMAS: [char; 2] = [',', ';'];
/// These may be part of a code, so they do not end a word. They are trimmed where they cannot be.
const SIGNS: [char; 7] = ['.', '_', '-', ',', ';', ':', '/'];

/// How surely some text is meant as a code. Only the surest kind in a message counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// A size and one number, as in 12:10. It may be a time or a score.
    LikeATime,
    /// A position with no moves.
    Position,
    Game,
    /// It follows `tictactoe1d-tui play`, but has no tag.
    AfterCommand,
    /// It has a tag, and so is a friend's line.
    Line,
}

/// What has the shape of a code. It may still be a bad one.
pub struct FoundCode {
    pub kind: Certainty,
    pub tag: Option<Tag>,
    pub text: String,
    /// Why it cannot be told from the words around it, or is not whole.
    pub doubt: Option<CodeError>,
}

/// The codes of the surest kind that `message` has.
pub fn find_codes(message: &str) -> Vec<FoundCode> {
    let words = split_words(message);
    let mut found: Vec<FoundCode> = Vec::new();
    // A tag counts after the word play, and straight after the code of another tag.
    let mut end_of_line = None;
    for (index, word) in words.iter().enumerate() {
        let (before, after) = (&words[..index], &words[index + 1..]);
        let may_be_tag = before.last().is_some_and(|last| is_play(last));
        let line_so_far =
            end_of_line.filter(|&(end, _)| end == index).map(|(_, tag): (_, Tag)| tag);
        let has_code_next = after.first().is_some_and(|next| next.contains(':'));
        match word.parse::<Tag>() {
            Ok(tag) if (may_be_tag || line_so_far.is_some()) && has_code_next => {
                let (code, length) = code_of_line(Some(tag), after);
                end_of_line = Some((index + 1 + length, tag));
                found.push(code);
            }
            Ok(tag)
                if ends_with_command(before)
                    || line_so_far.is_some_and(|it| it.friend == tag.friend) =>
            {
                let doubt = Some(CodeError::CutOff);
                found.push(FoundCode {
                    kind: Certainty::Line,
                    tag: Some(tag),
                    text: String::new(),
                    doubt,
                });
            }
            _ if ends_with_command(before) && word.contains(':') => {
                found.push(code_of_line(None, &words[index..]).0);
            }
            _ if ends_with_command(before) && has_code_next => {
                let doubt = Some(CodeError::NotATag((*word).to_owned()));
                found.push(FoundCode { doubt, ..code_of_line(None, after).0 });
            }
            _ => found.extend(code_alone(before, word, after)),
        }
    }
    let surest = found.iter().map(|found| found.kind).max();
    found.retain(|found| Some(found.kind) == surest);
    found
}

/// The words of `message`, without the characters that no code has.
fn split_words(message: &str) -> Vec<&str> {
    let is_in_a_word = |c: char| c.is_ascii_alphanumeric() || SIGNS.contains(&c) || c.is_control();
    // A heart, <3, is not cell 3.
    let parts = message.split("<3");
    let words = parts.flat_map(|part| part.split(|c: char| c.is_whitespace() || !is_in_a_word(c)));
    words.filter(|word| !word.is_empty()).collect()
}

fn ends_with_command(words: &[&str]) -> bool {
    let [.., program, verb] = words else { return false };
    // The program may have a folder before it, or `.exe` after it.
    is_play(verb) && program.to_ascii_lowercase().contains(PLAY_COMMAND[0])
}

fn is_play(word: &str) -> bool {
    word.eq_ignore_ascii_case(PLAY_COMMAND[1])
}

/// The code of a line, which `words` start with, and how many of them it takes. Whatever follows it
/// is passed over.
fn code_of_line(tag: Option<Tag>, words: &[&str]) -> (FoundCode, usize) {
    let kind = if tag.is_some() { Certainty::Line } else { Certainty::AfterCommand };
    let (mut code, length) = read_code(words, kind);
    if words[length - 1].trim_end_matches('.').ends_with(',') {
        code.doubt = Some(CodeError::CutOff);
    }
    (FoundCode { tag, ..code }, length)
}

/// The code that starts with `word` and is no part of a line, if it has the shape of one.
fn code_alone(before: &[&str], word: &str, after: &[&str]) -> Option<FoundCode> {
    let (start, moves) = start_and_moves(word);
    let kind = certainty_of(start, moves.unwrap_or_default())?;
    let (mut code, length) = read_code(&[&[word], after].concat(), kind);
    if length > 2 || (length == 2 && code.doubt.is_none()) {
        code.kind = Certainty::Game;
    }

    // A neighbour may be more of this code, or a part of the sentence.
    let next = after.first().copied().unwrap_or_default();
    let may_have_more_cells = before.last().is_some_and(|word| looks_like_cells(word))
        || (moves.is_none() && looks_like_cells(next));
    if length == 1 && moves.is_some() && is_cell_number(next) {
        code.doubt = Some(CodeError::Ambiguous(format!("{} {next}", code.text)));
    } else if may_have_more_cells && !is_number(start) {
        code.doubt = Some(CodeError::UnclearStart(start.to_owned()));
    }
    Some(code)
}

/// The code that `words` start with, and how many of them it takes.
fn read_code(words: &[&str], kind: Certainty) -> (FoundCode, usize) {
    let (start, moves) = start_and_moves(words[0]);
    let list = if moves.is_some() { words_joined_to(words[0], &words[1..]) } else { &[] };
    let length = 1 + list.len();
    let text = format!("{start}:{} {}", moves.unwrap_or_default(), list.join(" "));
    let text = text.trim_end().to_owned();
    let has_clear_end = words.get(length).is_none_or(|next| next.parse::<Tag>().is_ok());
    let doubt = (length > 1 && !has_clear_end).then(|| CodeError::Ambiguous(text.clone()));
    (FoundCode { kind, tag: None, text, doubt }, length)
}

/// The two sides of the colon in `word`, without what a writer has put around them.
fn start_and_moves(word: &str) -> (&str, Option<&str>) {
    let bare = without_punctuation(word);
    let Some((start, moves)) = bare.split_once(':') else { return (bare, None) };
    // A sign ends the moves, as in `5,15.Your turn` or `5,15:D`, unless a digit follows it.
    let is_ending = |&(index, _): &(usize, &str)| !moves[index + 1..].starts_with(char::is_numeric);
    let end = moves.match_indices(['.', '_', '-', ';', ':', '/']).find(is_ending);
    (start, Some(end.map_or(moves, |(index, _)| &moves[..index]).trim_end_matches(COMMAS)))
}

/// How surely `start` and `moves`, the text on each side of a colon, are meant as a code. `None` if
/// these are not the two halves of a code.
fn certainty_of(start: &str, moves: &str) -> Option<Certainty> {
    let is_size = is_number(start) && start.len() <= DIGITS;
    let board = start.parse::<Board>().ok();
    if moves.is_empty() {
        // A row of dots alone is punctuation, and "xoxo..." is no game to play.
        let is_playable = board.is_some_and(|board| !board.is_empty() && !board.is_over());
        return is_playable.then_some(Certainty::Position);
    }
    let has_several_moves = moves.contains(COMMAS) || (is_number(moves) && moves.len() > DIGITS);
    if is_size && !has_several_moves {
        Some(Certainty::LikeATime)
    } else {
        (is_size || board.is_some() || moves.contains(COMMAS)).then_some(Certainty::Game)
    }
}

/// `word` without a label such as `Ann:`, a chat's italics, or signs that stand before a size.
fn without_punctuation(word: &str) -> &str {
    let mut word = word.trim_matches(COMMAS);
    if let Some((label, rest)) = word.split_once(':')
        && label.ends_with(char::is_alphabetic)
        && label.parse::<Board>().is_err()
    {
        word = rest;
    }
    // An underscore is also an empty cell, but not after the moves, nor around a row of dots.
    if word.contains(':') {
        word = word.trim_end_matches('.');
    }
    if word.contains([':', '.']) {
        while let Some(inner) = word.strip_prefix('_').and_then(|rest| rest.strip_suffix('_')) {
            word = inner;
        }
    }
    let from_size = word.trim_start_matches(SIGNS);
    if from_size.starts_with(|c: char| c.is_ascii_digit()) { from_size } else { word }
}

/// The words that commas or a colon join on to `word`, if there is a cell's number among them.
fn words_joined_to<'a>(word: &str, after: &'a [&'a str]) -> &'a [&'a str] {
    let mut length = 0;
    let mut last = word;
    while let Some(next) = after.get(length)
        && (last.ends_with(COMMAS) || (last.ends_with(':') && is_cell_number(next)))
        && !next.contains(':')
    {
        length += 1;
        last = next;
    }
    let list = &after[..length];
    if list.iter().any(|word| is_cell_number(word)) { list } else { &[] }
}

/// Whether `word` is one such number, or starts with one and a comma.
fn is_cell_number(word: &str) -> bool {
    let first = word.trim_matches(SIGNS).split(COMMAS).next().unwrap_or_default();
    is_number(first) && first.len() <= DIGITS
}

/// Whether `word` could be a piece of a position. One sign alone is a bullet or a kiss.
fn looks_like_cells(word: &str) -> bool {
    word.len() > 1 && word.chars().all(|c| "._-OoXx".contains(c))
}
