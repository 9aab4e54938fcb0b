//! Saying what is wrong with a config file in the writer's terms, not the parser's.

use strsim::normalized_damerau_levenshtein as likeness;
use strum::VariantArray;

use super::colors::parse_color;
use super::entry::{Entry, entries_in_order, normalised_key, with_toml_line_ends};
use super::{Command, Key, Kind, Role, Setting};
use crate::text::{escape_controls, quoted, shorten};

/// Only this much of a key is compared with the known ones, because the cost grows with its length.
const COMPARED: usize = 64;
/// The share of two spellings that has to agree, for one to be suggested in place of the other.
const ALIKE: f64 = 0.65;
/// The most columns of a key that a message repeats.
const LONGEST_KEY: usize = 40;
const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

/// A problem on one line of a config file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {text}")]
pub struct ConfigLineError {
    line: usize,
    text: String,
}

impl ConfigLineError {
    pub fn at(file: &str, at: usize, text: String) -> Self {
        Self { line: line_number(file, at), text }
    }
}

pub fn line_number(file: &str, at: usize) -> usize {
    1 + file.bytes().take(at).filter(|&byte| byte == b'\n').count()
}

/// What a file may give `setting`, to follow "use".
pub fn allowed_values_text(setting: Setting) -> String {
    let quotes = matches!(setting.description().kind, Kind::Text | Kind::Choice);
    format!("{}{}", setting.allowed_values_text(), if quotes { ", in straight quotes" } else { "" })
}

/// A file whose bytes stop being text after `valid`.
pub fn encoding_error(valid: &str) -> ConfigLineError {
    error_on_line(
        &with_toml_line_ends(valid),
        valid.len(),
        "this is not UTF-8 text; save the file as UTF-8",
    )
}

/// Turns the TOML parser's `error` into a message that names the line, its key and the likely
/// cause.
pub fn syntax_error(file: &str, error: &toml::de::Error) -> ConfigLineError {
    let at = error.span().map_or(0, |span| span.start);
    if error.message().contains("duplicate") {
        return error_on_line(file, at, "given twice; keep one");
    }
    let line = line_at(file, at);
    let cause = describe_syntax_cause(line, error.message());
    match key_in_line(line).and_then(|key| Setting::from_key(&normalised_key(key))) {
        Some(setting) => {
            error_on_line(file, at, &format!("{cause}; use {}", allowed_values_text(setting)))
        }
        None => error_on_line(file, at, &cause),
    }
}

/// The warning for an `entry` whose key is not among the `known` ones, with a guess at what was
/// meant.
pub fn unknown_key_message(entry: &Entry, known: &[&str]) -> String {
    let advice = if let Some(setting) = misplaced_setting(entry) {
        format!("{} belongs above the first [table]", setting.key())
    } else if let Some(table) = table_meant_for(entry) {
        format!("it belongs under [{table}]")
    } else if let Some(nearest) = most_similar_key(&entry.key(), known) {
        format!("did you mean {nearest}?")
    } else {
        "the command config show lists the keys".to_owned()
    };
    format!("unknown key {} is ignored; {advice}", quoted(entry.key_as_written))
}

/// The table in which `entry` would mean something. Its value has to suit, because `player = "Robin"`
/// is not meant as a colour.
fn table_meant_for(entry: &Entry) -> Option<&'static str> {
    let name = entry.key();
    let value = entry.value.get_ref();
    let text = value.as_str().unwrap_or_default();
    let is_command = Command::all().any(|command| name == <&str>::from(command));
    let is_role = Role::VARIANTS.iter().any(|role| name == <&str>::from(role));
    if is_command && (value.is_array() || text.parse::<Key>().is_ok()) {
        Some("keys")
    } else if is_role && (value.is_integer() || parse_color(text).is_some()) {
        Some("colors")
    } else {
        None
    }
}

/// The setting that an unknown `entry` is, or has inside it. A table has taken it for its own.
fn misplaced_setting(entry: &Entry) -> Option<Setting> {
    if let Some(setting) = Setting::from_key(&entry.key()) {
        return Some(setting);
    }
    let inner = entries_in_order(entry.value.get_ref().as_table()?);
    inner.iter().find_map(|entry| Setting::from_key(&entry.key()))
}

/// The `known` key that is most like `key`, among those that are like it at all. Two are alike if
/// they are spelled nearly the same, or share a word as `board_size` and `game_plan_size` do.
fn most_similar_key<'a>(key: &str, known: &[&'a str]) -> Option<&'a str> {
    let key: String = key.chars().take(COMPARED).collect();
    let last_word = key.rsplit('_').next().unwrap_or_default();
    let is_alike = |name: &&str| {
        likeness(&key, name) >= ALIKE
            || name.split('_').any(|word| likeness(last_word, word) >= ALIKE)
    };
    let alike = known.iter().copied().filter(is_alike);
    alike.max_by(|a, b| likeness(&key, a).total_cmp(&likeness(&key, b)))
}

/// An error on the line around `at`. Its text follows the line's key, if there is one.
fn error_on_line(file: &str, at: usize, text: &str) -> ConfigLineError {
    let text = match key_in_line(line_at(file, at)) {
        Some(key) => format!("{}: {text}", shorten(&escape_controls(key), LONGEST_KEY)),
        None => text.to_owned(),
    };
    ConfigLineError::at(file, at, text)
}

fn line_at(file: &str, at: usize) -> &str {
    file.lines().nth(line_number(file, at) - 1).unwrap_or_default()
}

/// What the writer of a line that may not be TOML meant for its key.
fn key_in_line(line: &str) -> Option<&str> {
    if line.trim_start().starts_with('#') {
        return None;
    }
    let (key, _value) = line.split_once(['=', ':'])?;
    let key = key.trim_matches(|c: char| !c.is_alphanumeric());
    if key.is_empty() { None } else { Some(key) }
}

/// Names the usual slips. Any other gets the parser's `message`.
fn describe_syntax_cause(line: &str, message: &str) -> String {
    let line = line.trim_matches([' ', '\t', '\u{feff}']);
    let without_comment = line.split(" #").next().unwrap_or(line);
    let value = without_comment.split_once('=').map(|(_, value)| value.trim());
    // What stands between straight quotes is the writer's own text.
    let outside_quotes: String = without_comment.split('"').step_by(2).collect();

    if line.starts_with("```") || line.starts_with("~~~") {
        return "a Markdown code fence is not TOML; delete this line and the one that closes it"
            .to_owned();
    }
    if let Some(space) = outside_quotes.chars().find(|&c| is_invisible(c)) {
        let is_no_break = matches!(space, '\u{a0}' | '\u{202f}');
        let name = if is_no_break { "a no-break space" } else { "an invisible character" };
        let number = u32::from(space);
        return format!("there is {name} (U+{number:04X}) where TOML takes only a plain space");
    }
    if outside_quotes.contains(CURLY_QUOTES) || value.is_some_and(|value| value.ends_with('”')) {
        return "curly quotes are not TOML; it needs straight quotes (\")".to_owned();
    }
    if line.starts_with("//") || line.starts_with(';') {
        return "a TOML comment starts with #".to_owned();
    }
    if let Some(word) = comment_in_place_of_value(line) {
        let what = if parse_color(word).is_some() { "a colour" } else { "this value" };
        return format!("# starts a comment, so {what} needs quotes: write {}", quoted(word));
    }
    match value {
        Some("") => "there is no value".to_owned(),
        Some(word) if is_switch_with_capitals(word) => {
            format!("{word} is written {} in TOML, in lower case", word.to_lowercase())
        }
        Some(word) if word.starts_with(char::is_alphabetic) => {
            format!("{} is not in quotes", quoted(word))
        }
        None if without_comment.contains(':') => "TOML has = after a key, not a colon".to_owned(),
        _ => format!("{} is not TOML ({})", quoted(line), escape_controls(message)),
    }
}

/// The `#1a1b26` of `accent = #1a1b26`, or the `#` of `used_position_char = #`.
fn comment_in_place_of_value(line: &str) -> Option<&str> {
    let (_, value) = line.split_once('=')?;
    let word = value.split_whitespace().next().filter(|word| word.starts_with('#'))?;
    let is_a_real_comment = word == "#" && value.trim() != "#";
    (!is_a_real_comment).then_some(word)
}

fn is_invisible(c: char) -> bool {
    let has_no_width = matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
    has_no_width || (c.is_whitespace() && !c.is_ascii())
}

fn is_switch_with_capitals(word: &str) -> bool {
    let lower = word.to_lowercase();
    word != lower && (lower == "true" || lower == "false")
}
