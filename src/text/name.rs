//! A name, and the checks on any text of a user's that is to be shown.

use std::fmt::Display;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::{is_control, quoted, width};

/// Room for the longest emoji; more is a heap of accents that spills out of its cell.
const GRAPHEME_BYTES: usize = 64;

/// Why a value was refused, as a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {error}", quoted(.given))]
pub struct TextError {
    given: String,
    error: String,
}

impl TextError {
    pub fn new(given: &str, error: impl Into<String>) -> Self {
        Self { given: given.to_owned(), error: error.into() }
    }
}

/// 1 to 64 characters, not all blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName(String);

impl PlayerName {
    pub const LONGEST: usize = 64;

    pub fn from_static(name: &'static str) -> Self {
        Self(name.to_owned())
    }

    /// "Friend kqfzm", or only "Friend" if there is no `tag`.
    pub fn of_unnamed_friend(tag: Option<impl Display>) -> Self {
        Self(tag.map_or_else(|| "Friend".to_owned(), |tag| format!("Friend {tag}")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for PlayerName {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let count = checked_character_count(text)?;
        if count > Self::LONGEST {
            Err(TextError::new(text, format!("has {count} characters")))
        } else if is_blank(text) {
            Err(TextError::new(text, "is blank"))
        } else {
            Ok(Self(text.to_owned()))
        }
    }
}

/// How many characters a person sees in `text`, if it is fit to show.
pub fn checked_character_count(text: &str) -> Result<usize, TextError> {
    if text.contains(is_control) {
        Err(TextError::new(text, "has a control character"))
    } else if text.graphemes(true).any(|grapheme| grapheme.len() > GRAPHEME_BYTES) {
        Err(TextError::new(text, "has too many accents on one character"))
    } else {
        Ok(text.graphemes(true).count())
    }
}

pub fn is_blank(text: &str) -> bool {
    // The last three are the blank Braille pattern and two Hangul fillers.
    let is_space = |c: char| c.is_whitespace() || "\u{2800}\u{115f}\u{3164}".contains(c);
    text.split(is_space).all(|part| width(part) == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_1_to_64_characters_without_controls() {
        let accepted = |name: &str| name.parse::<PlayerName>().is_ok();
        assert!(accepted(&"e\u{301}".repeat(64)) && accepted("山田 太郎"));
        assert!(!accepted(&"a".repeat(65)) && !accepted("") && !accepted("  "));
        assert!(!accepted("a\x1b[2J") && !accepted("a\u{9b}") && !accepted("a\nb"));
    }
}
