//! Finding the codes in a message.
//!
//! A code is one word without the punctuation around it, or it has spaces only after its commas and
//! runs to the message's end. Whatever could be read in two ways is refused.

use super::CodeError;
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
}

/// What has the shape of a code. It may still be a bad one.
pub struct FoundCode {
    pub kind: Certainty,
    /// The code alone, or why it cannot be told from the words around it.
    pub code: Result<String, CodeError>,
}

/// The words of `message`, without the characters that no code has.
pub fn split_words(message: &str) -> Vec<&str> {
    let is_in_a_word = |c: char| c.is_ascii_alphanumeric() || SIGNS.contains(&c) || c.is_control();
    let words = message.split(|c: char| c.is_whitespace() || !is_in_a_word(c));
    words.filter(|word| !word.is_empty()).collect()
}

/// The codes of the surest kind that `message` has.
pub fn find_codes(message: &str) -> Vec<FoundCode> {
    let words = split_words(message);
    let mut found = Vec::new();
    for (index, word) in words.iter().enumerate() {
        found.extend(code_at(&words[..index], word, &words[index + 1..]));
    }
    let surest = found.iter().map(|found| found.kind).max();
    found.retain(|found| Some(found.kind) == surest);
    found
}

/// The code that starts with `word`, if it has the shape of one.
fn code_at(before: &[&str], word: &str, after: &[&str]) -> Option<FoundCode> {
    let bare = without_punctuation(word);
    let (start, moves) = bare.split_once(':').unwrap_or((bare, ""));
    let moves = moves.trim_end_matches(SIGNS);
    let mut kind = certainty_of(start, moves)?;

    let list = if bare.contains(':') { words_joined_by_commas(word, after) } else { &[] };
    let runs_to_the_end = !list.is_empty() && list.len() == after.len();
    if runs_to_the_end || list.len() > 1 {
        kind = Certainty::Game;
    }
    let code = format!("{start}:{moves} {}", list.join(" ")).trim_end().to_owned();

    // A neighbour may be more of this code, or a part of the sentence.
    let next = after.first().copied().unwrap_or_default();
    let may_have_more_moves = !list.is_empty() || (bare.contains(':') && is_cell_number(next));
    let may_have_more_cells = before.last().is_some_and(|word| looks_like_cells(word))
        || (start == bare && looks_like_cells(next));
    let code = if may_have_more_moves && !runs_to_the_end {
        Err(CodeError::Ambiguous(if list.is_empty() { format!("{code} {next}") } else { code }))
    } else if may_have_more_cells && !is_number(start) {
        Err(CodeError::UnclearStart(start.to_owned()))
    } else {
        Ok(code)
    };
    Some(FoundCode { kind, code })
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

/// The words that commas join on to `word`, if there is a cell's number among them.
fn words_joined_by_commas<'a>(word: &str, after: &'a [&'a str]) -> &'a [&'a str] {
    let mut length = 0;
    let mut last = word;
    while let Some(next) = after.get(length)
        && last.ends_with(COMMAS)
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
