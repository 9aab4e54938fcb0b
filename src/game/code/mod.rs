//! Game codes: `START:MOVES`, as in `18:5,15,10` or `O...O.....:8`.

mod find;
mod line;
mod tag;

use find::{Certainty, FoundCode};
pub use line::{GameLine, Pasted, SentGame, play_command};
pub use tag::{FriendId, Tag};

use super::{Board, BoardSize, Cell, Game, MoveError, PositionError, Side, is_space_or_quote};
use crate::text::{is_number, quoted};

/// The words before a code in the line that one player sends to the other.
const PLAY_COMMAND: [&str; 2] = ["tictactoe1d-tui", "play"];

/// Why some text is not a game code. Moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a code starts with a size or a position, as in 18:5,15,10 ({0})")]
    Start(#[from] PositionError),
    #[error("a board has {min} to {max} cells, not {}", quoted(.0), min = BoardSize::MIN, max = BoardSize::MAX)]
    Size(String),
    #[error("the game is over at the start: it already has three in a row")]
    FinishedGame,
    #[error("move {0}: {text} is not a cell number", text = quoted(.1))]
    NotANumber(usize, String),
    #[error("move {0}: cell {text} is off the board", text = quoted(.1).trim_matches('"'))]
    OffBoard(usize, String),
    #[error("move {0}: cell {1} is taken")]
    Taken(usize, Cell),
    #[error("move {0}: cell {text} comes after the game was over", text = quoted(.1).trim_matches('"'))]
    AfterTheEnd(usize, String),
    #[error("the moves {} can be read in more than one way; give the code alone, with commas between its moves", quoted(.0))]
    Ambiguous(String),
    #[error("the position {} can be read in more than one way, because a sign beside it may be a cell; give the code alone", quoted(.0))]
    UnclearStart(String),
    #[error("there are two codes, {0} and {1}; give one")]
    Two(String, String),
    #[error("the line is cut off before its end; copy all of it, or ask for it again")]
    CutOff,
    #[error("{} is not a game's tag, which is five consonants, as in kqfzm; check the line", quoted(.0))]
    NotATag(String),
    #[error("the tags {0} and {1} are of two friends; check them, or give one line at a time")]
    TwoFriends(FriendId, FriendId),
}

impl CodeError {
    fn is_illegal_move(&self) -> bool {
        matches!(self, Self::OffBoard(..) | Self::Taken(..) | Self::AfterTheEnd(..))
    }
}

impl Game {
    pub(crate) fn code(&self) -> String {
        let start = self.start();
        let start = if start.is_empty() { start.size().to_string() } else { start.to_string() };
        let moves: Vec<String> = self.moves().iter().map(Cell::to_string).collect();
        format!("{start}:{}", moves.join(","))
    }

    /// Reads a code as people type and paste them, alone or inside a message or a line. The first to
    /// move is [`Side::Player`].
    pub(crate) fn from_code(text: &str) -> Result<Self, CodeError> {
        match Pasted::read_whole_or_cut(text)? {
            Pasted::Code(game) => Ok(game),
            Pasted::Line(GameLine { earlier, latest }) => match earlier.first() {
                Some(other) => Err(CodeError::Two(other.game.code(), latest.game.code())),
                None => Ok(latest.game),
            },
        }
    }

    /// The one game of a `text` that has no line. That is all of it, or one of the codes `found` in it.
    fn from_text_with_no_line(text: &str, found: &[FoundCode]) -> Result<Self, CodeError> {
        let as_a_whole = match Self::parse_bare_code(text) {
            Ok(game) => return Ok(game),
            Err(error) => error,
        };
        match Self::only_game_among(found) {
            // Moves with spaces between them, of which one is against the rules.
            Some(Err(CodeError::Ambiguous(_))) if as_a_whole.is_illegal_move() => Err(as_a_whole),
            Some(in_the_message) => in_the_message,
            None => Err(as_a_whole),
        }
    }

    /// The one game among the codes that were `found`. `None` if there are no codes.
    fn only_game_among(found: &[FoundCode]) -> Option<Result<Self, CodeError>> {
        let mut only: Option<Self> = None;
        let mut time_that_is_no_game = None;
        for code in found {
            let is_a_time = code.kind == Certainty::LikeATime
                && code.doubt.is_none()
                && ends_in_minutes(&code.text);
            match (Self::from_found(code), &only) {
                (Ok(game), Some(first)) if game != *first => {
                    return Some(Err(CodeError::Two(first.code(), game.code())));
                }
                (Ok(game), _) => only = Some(game),
                (Err(error), _) if is_a_time => time_that_is_no_game = Some(error),
                (Err(error), _) => return Some(Err(error)),
            }
        }
        only.map(Ok).or(time_that_is_no_game.map(Err))
    }

    fn from_found(code: &FoundCode) -> Result<Self, CodeError> {
        match &code.doubt {
            Some(doubt) => Err(doubt.clone()),
            None => Self::parse_bare_code(&code.text),
        }
    }

    /// Reads `text` that is nothing but a code, by playing its moves.
    fn parse_bare_code(text: &str) -> Result<Self, CodeError> {
        let text = text.trim_matches(|c| is_space_or_quote(c) || c == '`');
        let (start, moves) = text.split_once(':').unwrap_or((text, ""));
        let mut game = Self::new(parse_start(start)?, Side::Player);
        // The full stop is that of a sentence that ends with the code.
        let words = moves.trim_end_matches('.').split(is_separator);
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        if words.is_empty() && game.board().is_over() {
            return Err(CodeError::FinishedGame);
        }
        // No cell has three digits, so the commas were left out.
        if let [digits] = words[..]
            && digits.len() > 2
            && is_number(digits)
        {
            return match &ways_to_split_moves(&game, digits)[..] {
                [] => game.play_written_move(digits),
                [only] => Ok(only.clone()),
                _ => Err(CodeError::Ambiguous(digits.to_owned())),
            };
        }
        for word in words {
            game = game.play_written_move(word)?;
        }
        Ok(game)
    }

    /// This game after the move whose cell number is written as `word`.
    fn play_written_move(&self, word: &str) -> Result<Self, CodeError> {
        let number = self.moves().len() + 1;
        if !is_number(word) {
            return Err(CodeError::NotANumber(number, word.to_owned()));
        }
        if self.board().is_over() {
            return Err(CodeError::AfterTheEnd(number, word.to_owned()));
        }
        let cell = self.board().cell(word.parse().unwrap_or(usize::MAX));
        match cell.and_then(|cell| self.play(cell)) {
            Ok(game) => Ok(game),
            Err(MoveError::Taken(cell)) => Err(CodeError::Taken(number, cell)),
            Err(_) => Err(CodeError::OffBoard(number, word.to_owned())),
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Whether `code` ends as 12:45 does.
fn ends_in_minutes(code: &str) -> bool {
    code.rsplit_once(':').is_some_and(|(_, minutes)| minutes.len() == 2 && is_number(minutes))
}

/// Whether a position starts with what may be a chat's bullet, dash or italics.
fn has_unclear_start(position: &str) -> bool {
    let pieces: Vec<&str> = position.split(' ').filter(|piece| !piece.is_empty()).collect();
    let has_spaces_between_all = pieces.iter().all(|piece| piece.len() == 1);
    let first_stands_apart =
        matches!(pieces[..], [first, _, ..] if !first.contains(char::is_alphabetic));
    let first_is_another_sign = position.starts_with(['_', '-']) && position.contains('.');
    (first_stands_apart && !has_spaces_between_all) || first_is_another_sign
}

/// Reads the part of a code before its colon: a size, or a position.
fn parse_start(text: &str) -> Result<Board, CodeError> {
    let size = text.trim();
    if !is_number(size) {
        // A long position may have been copied from two lines of a narrow screen.
        let position: String = text.lines().map(str::trim).collect();
        let board = position.replace(char::is_whitespace, "").parse()?;
        let is_clear = !has_unclear_start(&position);
        return if is_clear { Ok(board) } else { Err(CodeError::UnclearStart(position)) };
    }
    let board = size.parse().ok().and_then(|cells| BoardSize::new(cells).ok()).map(Board::empty);
    board.ok_or(CodeError::Size(size.to_owned()))
}

/// The ways in which `digits` are legal moves after `game`. It stops once it has more than one.
fn ways_to_split_moves(game: &Game, digits: &str) -> Vec<Game> {
    if digits.is_empty() {
        return vec![game.clone()];
    }
    let mut found = Vec::new();
    for len in [1, 2] {
        if found.len() < 2
            && let Some((word, rest)) = digits.split_at_checked(len)
            && !word.starts_with('0')
            && let Ok(next) = game.play_written_move(word)
        {
            found.extend(ways_to_split_moves(&next, rest));
        }
    }
    found
}

#[cfg(test)]
mod tests;
