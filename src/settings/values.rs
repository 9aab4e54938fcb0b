//! The values that settings hold. None of them can hold a control character.

use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;

use crate::text::name::{TextError, checked_character_count, is_blank};
use crate::text::width;

/// One character as a person sees it, one or two columns wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marker(String);

impl Marker {
    /// What an empty and a marked cell show by default.
    pub const STANDARD: [&str; 2] = [" ", "O"];

    pub(super) fn standard() -> [Self; 2] {
        Self::STANDARD.map(|marker| Self(marker.to_owned()))
    }

    pub fn parse_visible(text: &str) -> Result<Self, TextError> {
        let marker = Self::parse_visible_or_space(text)?;
        if is_blank(text) { Err(TextError::new(text, "is not visible")) } else { Ok(marker) }
    }

    /// Checks that `text` is one character, one or two columns wide. A space is allowed.
    pub fn parse_visible_or_space(text: &str) -> Result<Self, TextError> {
        match (checked_character_count(text)?, width(text)) {
            (0, _) => Err(TextError::new(text, "is empty")),
            (count @ 2.., _) => Err(TextError::new(text, format!("has {count} characters"))),
            (_, 0) => Err(TextError::new(text, "is not visible")),
            (_, 3..) => Err(TextError::new(text, "is wider than two columns")),
            // A lone sign that joins its neighbour would swallow the frame.
            _ if format!("#{text}#").graphemes(true).count() != 3 => {
                Err(TextError::new(text, "does not stand alone"))
            }
            _ => Ok(Self(text.to_owned())),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Color,
    Mono,
    Ascii,
}

/// The one of `options` that prints as `text`, in any letter case.
pub fn parse_keyword<T: Display + Copy>(text: &str, options: &[T]) -> Result<T, TextError> {
    let found = options.iter().find(|option| option.to_string().eq_ignore_ascii_case(text.trim()));
    found.copied().ok_or_else(|| TextError::new(text, "is not a choice"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marker_is_one_visible_character_as_a_person_sees_it() {
        for good in ["X", "é", "e\u{301}", "中", "🔥", "❤️", "👨‍👩‍👧", "🇨🇿", "👍🏽"]
        {
            assert!(Marker::parse_visible(good).is_ok(), "{good:?}");
        }
        for bad in
            ["", "XX", " ", "\t", "\x1b", "\u{301}", "\u{200b}", "\u{202e}", "\u{2800}", "\u{903}"]
        {
            assert!(Marker::parse_visible(bad).is_err(), "{bad:?}");
        }
        assert!(Marker::parse_visible_or_space(" ").is_ok());
    }
}
