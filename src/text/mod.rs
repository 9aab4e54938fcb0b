//! Text on its way in and out: measuring it, making it harmless, and a little English.

mod ascii;
pub mod lines;
pub mod name;
mod speech;

use std::fmt::Display;
use std::io;

pub use ascii::to_ascii;
pub use speech::lines_for_speech;
use unicode_normalization::UnicodeNormalization;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Whether a terminal would obey `c` rather than show it: control codes, line separators and
/// the marks that reorder text.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `text` with its control characters spelled out, as in `\u{1b}`.
pub fn escape_controls(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// `text` as it was meant, however it was typed: full-width digits and signs become ASCII, `…`
/// becomes three dots, and characters that take no room are dropped.
pub fn normalise_typed(text: &str) -> String {
    text.chars().filter(|c| c.width() != Some(0)).nfkc().collect::<String>().replace('、', ",")
}

/// A user's text as a message repeats it: printable, short and in quotes.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let head: String = text.chars().take(LONGEST).collect();
    let more = if head.len() < text.len() { "..." } else { "" };
    format!("\"{}{more}\"", escape_controls(&head))
}

/// The terminal columns that `text` takes.
pub fn width(text: &str) -> usize {
    // ratatui draws each half-width sound mark a column wider than unicode-width counts it.
    text.width() + text.matches(['\u{ff9e}', '\u{ff9f}']).count()
}

/// `text` cut to at most `columns`, ending in `…` where it was cut.
pub fn shorten(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    // The library's cut may be too wide by our own measure.
    let mut cuts = (0..columns).rev().map(|most| format!("{}…", text.unicode_truncate(most).0));
    cuts.find(|cut| width(cut) <= columns).unwrap_or_default()
}

/// As `shorten`, keeping the end.
pub fn shorten_from_start(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut cuts =
        (0..columns).rev().map(|most| format!("…{}", text.unicode_truncate_start(most).0));
    cuts.find(|cut| width(cut) <= columns).unwrap_or_default()
}

/// A line or a code in rows of at most `columns`. It breaks only at a space or after a comma, so that
/// no number is cut in two. A position that is too long for a row may end one with its colon.
pub fn wrap_code(text: &str, columns: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for word in text.split_inclusive([' ', ',']) {
        let is_too_long = width(word.trim_end()) > columns;
        for part in word.split_inclusive(|sign| is_too_long && sign == ':') {
            match rows.last_mut() {
                Some(row) if width(row) + width(part.trim_end()) <= columns => row.push_str(part),
                _ => rows.push(part.to_owned()),
            }
        }
    }
    rows.iter().map(|row| row.trim_end().to_owned()).collect()
}

/// `text` followed by enough spaces to fill `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// "1", "1 or 2", "1, 2 or 3", with `last` as the joining word.
pub fn join_list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "1 cell", "2 cells".
pub fn with_count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    match characters.next() {
        Some(first) => first.to_uppercase().to_string() + characters.as_str(),
        None => String::new(),
    }
}

/// `clause` with a capital and a full stop, unless it is a question.
pub fn as_sentence(clause: impl Display) -> String {
    let clause = capitalised(&clause.to_string());
    if clause.ends_with('?') { clause } else { clause + "." }
}

/// What the system said, without the error number.
pub fn io_error_text(error: &io::Error) -> String {
    let text = error.to_string();
    escape_controls(text.split(" (os error").next().unwrap_or(&text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(escape_controls("a\x1b[2J\u{9b}\u{202e}é\n"), r"a\u{1b}[2J\u{9b}\u{202e}é\n");
    }

    #[test]
    fn shortening_counts_columns_and_keeps_graphemes_whole() {
        assert_eq!(shorten("Robin", 5), "Robin");
        assert_eq!(shorten("Robin", 4), "Rob…");
        assert_eq!(shorten("山田太郎", 6), "山田…");
        assert_eq!(shorten("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
        assert_eq!(shorten("Robin", 0), "");
        for columns in 0..12 {
            for cut in [shorten("ｶﾞｷﾞｸﾞｹﾞ", columns), shorten_from_start("ｶﾞｷﾞｸﾞｹﾞ", columns)]
            {
                assert!(width(&cut) <= columns && width(&cut) + width("ｶﾞ") > columns, "{cut}");
            }
        }
        assert_eq!([shorten("بلال بلال", 5), shorten_from_start("بلال بلال", 5)], ["بلال…", "…بلال"]);
    }

    #[test]
    fn lists_read_as_english() {
        assert_eq!(join_list([1], "or"), "1");
        assert_eq!(join_list([1, 2, 3], "and"), "1, 2 and 3");
    }
}
