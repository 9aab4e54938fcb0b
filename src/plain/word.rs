//! What a line of input asks for.

use crate::words::line_mode::Unclear;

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
}

impl Word {
    pub fn parse(bytes: &[u8]) -> Result<Self, Unclear> {
        let line = str::from_utf8(bytes).map_err(|_| Unclear::NotText)?;
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let lower = line.to_lowercase();
        let words: Vec<&str> = lower.split_whitespace().collect();
        Ok(match words[..] {
            [] => return Err(Unclear::Empty),
            ["q" | "quit"] => Self::Quit,
            ["help"] => Self::Help,
            ["board"] => Self::Board,
            ["hint"] => Self::Hint,
            ["undo"] => Self::Undo,
            ["next"] => Self::Next,
            ["more"] => Self::More,
            ["guide"] => Self::Guide(None),
            ["guide", cell, ..] => Self::Guide(Some(number(cell)?)),
            ["runs"] => Self::Runs(None),
            ["runs", cell, ..] => Self::Runs(Some(number(cell)?)),
            _ => Self::Number(number(line)?),
        })
    }
}

fn number(text: &str) -> Result<usize, Unclear> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Unclear::NotANumber(text.to_owned()));
    }
    text.parse().map_err(|_| Unclear::TooLarge)
}
