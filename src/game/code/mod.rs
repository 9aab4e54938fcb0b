//! Game codes: `START:MOVES`, as in `18:5,15,10` or `O...O.....:8`.

mod find;

use find::Found;

use super::{Board, BoardSize, Cell, Game, MoveError, PositionError, Side, is_wrapping};
use crate::text::{as_meant, is_number, quoted};

/// Why some text is not a game code. Moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a code starts with a size or a position, as in 18:5,15,10 ({0})")]
    Start(#[from] PositionError),
    #[error("a board has {min} to {max} cells, not {}", quoted(.0), min = BoardSize::MIN, max = BoardSize::MAX)]
    Size(String),
    #[error("the game is over at the start: it already has three in a row")]
    Finished,
    #[error("move {0}: {text} is not a cell number", text = quoted(.1))]
    NotANumber(usize, String),
    #[error("move {0}: cell {text} is off the board", text = quoted(.1).trim_matches('"'))]
    OffBoard(usize, String),
    #[error("move {0}: cell {1} is taken")]
    Taken(usize, Cell),
    #[error("move {0}: cell {text} comes after the game was over", text = quoted(.1).trim_matches('"'))]
    AfterTheEnd(usize, String),
    #[error("the moves {} can be read in more than one way; put commas between them, and no other number after them", quoted(.0))]
    Ambiguous(String),
    #[error("there are two codes, {0} and {1}; give one")]
    Two(String, String),
}

impl Game {
    pub(crate) fn code(&self) -> String {
        let start = self.start();
        let start = if start.is_empty() { start.size().to_string() } else { start.to_string() };
        let moves: Vec<String> = self.moves().iter().map(Cell::to_string).collect();
        format!("{start}:{}", moves.join(","))
    }

    /// Reads a code as people type and paste them, alone or inside a message. The first to move is
    /// [`Side::Player`].
    pub(crate) fn from_code(text: &str) -> Result<Self, CodeError> {
        let text = as_meant(text);
        match Self::from_whole(&text) {
            Ok(game) => Ok(game),
            Err(error) => Self::among(&find::codes(&text), error),
        }
    }

    /// The one game among the codes that were `found`. With no code, the error is `otherwise`.
    fn among(found: &[Found], otherwise: CodeError) -> Result<Self, CodeError> {
        let mut games: Vec<Self> = Vec::new();
        let mut times_that_are_no_game = Vec::new();
        for code in found {
            let moves = code.moves.clone()?.join(",");
            match Self::from_whole(&format!("{}:{moves}", code.start)) {
                Ok(game) => games.push(game),
                Err(error) if code.has_only_minutes() => times_that_are_no_game.push(error),
                Err(error) => return Err(error),
            }
        }
        games.dedup();
        match &games[..] {
            [only] => Ok(only.clone()),
            [first, second, ..] => Err(CodeError::Two(first.code(), second.code())),
            [] => Err(times_that_are_no_game.into_iter().next().unwrap_or(otherwise)),
        }
    }

    /// For text that is nothing but a code.
    fn from_whole(text: &str) -> Result<Self, CodeError> {
        let text = text.trim_matches(|c| is_wrapping(c) || c == '`');
        let (start, moves) = text.split_once(':').unwrap_or((text, ""));
        let mut game = Self::new(board(start)?, Side::Player);
        // The full stop is that of a sentence that ends with the code.
        let words = moves.trim_end_matches('.').split(is_separator);
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        if words.is_empty() && game.board().is_over() {
            return Err(CodeError::Finished);
        }
        // No cell has three digits, so the commas were left out.
        if let [digits] = words[..]
            && digits.len() > 2
            && is_number(digits)
        {
            return match &readings(&game, digits)[..] {
                [] => game.play_word(digits),
                [only] => Ok(only.clone()),
                _ => Err(CodeError::Ambiguous(digits.to_owned())),
            };
        }
        for word in words {
            game = game.play_word(word)?;
        }
        Ok(game)
    }

    fn play_word(&self, word: &str) -> Result<Self, CodeError> {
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

fn board(text: &str) -> Result<Board, CodeError> {
    let size = text.trim();
    if !is_number(size) {
        // A long position may have been copied from two lines of a narrow screen.
        return Ok(text.replace(char::is_whitespace, "").parse()?);
    }
    let board = size.parse().ok().and_then(|cells| BoardSize::new(cells).ok()).map(Board::empty);
    board.ok_or(CodeError::Size(size.to_owned()))
}

/// The ways in which `digits` are legal moves after `game`. It stops once it has more than one.
fn readings(game: &Game, digits: &str) -> Vec<Game> {
    if digits.is_empty() {
        return vec![game.clone()];
    }
    let mut found = Vec::new();
    for len in [1, 2] {
        if found.len() < 2
            && let Some((word, rest)) = digits.split_at_checked(len)
            && !word.starts_with('0')
            && let Ok(next) = game.play_word(word)
        {
            found.extend(readings(&next, rest));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        Game::from_code(text).map_or_else(|error| error.to_string(), |game| game.code())
    }

    #[test]
    fn a_code_reads_the_same_however_it_was_typed() {
        for text in [
            "18:5,15,10",
            " 18 : 5, 15, 10,\n",
            "18:5 15 10",
            "18:51510",
            "`18:5,15,10`",
            "```\n18:5,15,\n10\n```",
            "“18:5;15;10.”",
            "'..................:05,15,10'",
        ] {
            assert_eq!(read(text), "18:5,15,10", "{text}");
        }
        assert_eq!(
            [read("x…X_\n....:8"), read("O...O....."), read("12")],
            ["O...O.....:8", "O...O.....:", "12:"]
        );
    }

    #[test]
    fn a_code_is_found_whatever_surrounds_it() {
        for text in [
            "try this one: 18:5,15,10",
            "**18:5,15,10**",
            "_18:5,15,10_",
            "(18:5,15,10)!",
            "„18:5,15,10“",
            "18:5,\u{200b}15,1\u{200b}0\u{2060}",
            "\u{202a}18:5,15,10\u{202c}",
            "[12:45] Ann: 18:5,15,10, what do you think?",
            "game 12: 18:5, 15, 10 wins in 3 moves",
            "> 18:5 15 10 is nice",
            "试试18:5,15,10，你看",
            "<code>18:5,15,10</code> 🙂",
            "[18:30, 25/12/2026] Bo: 18:5,15,10",
            "we stand 10:5, and this was the last: 18:5,15,10",
            "18:5,15,10 or 12:3",
            "14:10-15:00 suits me. 18:5,15,10",
            "18:5,15,10\n2027-01-08",
            "12:10:33 <bo> 18:5 15 10",
            "18:5,15,10 xoxo...",
            "try 18:5,15, 10",
            "見て１８：５，１５，１０",
        ] {
            assert_eq!(read(text), "18:5,15,10", "{text}");
        }
        assert_eq!(read("how about (O...O.....:8)?"), "O...O.....:8");
        assert_eq!(read("who wins here: **O...O.....**"), "O...O.....:");
    }

    #[test]
    fn every_time_of_day_gives_way_to_a_code_or_a_position() {
        for minute in 0..24 * 60 {
            let time = format!("{}:{:02}", minute / 60, minute % 60);
            assert_eq!(read(&format!("[{time}] Ann: 18:5,15,10")), "18:5,15,10", "{time}");
            assert_eq!(read(&format!("{time} Ann: ..O......")), "..O......:", "{time}");
        }
        assert_eq!([read("12:10"), read("[12:45] Ann: 18:15")], ["12:10", "18:15"]);
    }

    #[test]
    fn a_bad_code_names_the_move_and_the_cause() {
        for (text, said) in [
            ("18:5,15,5", "move 3: cell 5 is taken"),
            ("18:5,19", "move 2: cell 19 is off the board"),
            ("5:12", "move 1: cell 12 is off the board"),
            ("5:0", "move 1: cell 0 is off the board"),
            ("18:1,99999999999999999999999", "move 2: cell 99999999999999999999999 is off"),
            ("5:1,2,3,9", "move 4: cell 9 comes after the game was over"),
            ("5:1,\x1b", "move 2: \"\\u{1b}\" is not"),
            ("18:5,x,10", "move 2: \"x\" is not"),
            ("try 18:5, x, 10!", "move 2: \"x\" is not"),
            ("try 18:5 and 10", "move 2: \"and\" is not"),
            ("try 18:5,1O", "move 2: \"1O\" is not"),
            ("try 18:5.15.10", "move 1: \"5.15.10\" is not"),
            ("try 18:5,15,5 now", "move 3: cell 5 is taken"),
            ("18:5,15 2 days ago", "more than one way"),
            ("18:5,15,10 or 12:3,9", "two codes, 18:5,15,10 and 12:3,9"),
            ("18:5,15,10, 2 blunders lol", "more than one way"),
            ("12:10 Ann: 18:5,x,10", "move 2: \"x\" is not"),
            ("18:5, 2 blunders", "more than one way"),
            ("18:5 15 10, 2 blunders", "more than one way"),
            ("12:10 Ann: 18:5", "two codes"),
            ("18:5 12:3", "two codes"),
            ("18: x,15", "move 1: \"x\" is not"),
            ("lesson 12: hello", "starts with a size or a position"),
            ("40:123", "more than one way"),
            ("41:1", "5 to 40"),
            ("OOO..", "over at the start"),
            ("hello", "starts with a size or a position"),
        ] {
            assert!(read(text).contains(said), "{text}: {}", read(text));
        }
    }
}
