//! Saying what is wrong with a config file in the writer's terms, not the parser's.

use super::entry::{Entry, entries, normal, parseable};
use super::{Kind, Setting};
use crate::text::{printable, quoted, shorten};

/// A problem on one line of a config file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {text}")]
pub struct Fault {
    line: usize,
    text: String,
}

impl Fault {
    /// A problem at byte `at` of `file`.
    pub fn at(file: &str, at: usize, text: String) -> Self {
        Self { line: line_number(file, at), text }
    }
}

pub fn line_number(file: &str, at: usize) -> usize {
    1 + file.bytes().take(at).filter(|&byte| byte == b'\n').count()
}

/// What a file may give `setting`, to follow "use".
pub fn allowed(setting: Setting) -> String {
    let quotes = matches!(setting.describe().kind, Kind::Text | Kind::Choice);
    format!("{}{}", setting.allowed(), if quotes { ", in straight quotes" } else { "" })
}

/// A file whose bytes stop being text after `valid`.
pub fn encoding(valid: &str) -> Fault {
    on_line(&parseable(valid), valid.len(), |_, _| {
        "this is not UTF-8 text; save the file as UTF-8".to_owned()
    })
}

pub fn syntax(file: &str, error: &toml::de::Error) -> Fault {
    let at = error.span().map_or(0, |span| span.start);
    on_line(file, at, |line, setting| {
        let Some(cause) = cause(line, error.message()) else {
            return "given twice; keep one".to_owned();
        };
        let allowed = setting.map(|setting| format!("; use {}", allowed(setting)));
        cause + &allowed.unwrap_or_default()
    })
}

/// The warning for a key that is not one of `known`.
pub fn unknown(entry: &Entry, known: &[&str]) -> String {
    // Only the start is compared, because the cost grows with the length.
    let key: String = entry.key().chars().take(64).collect();
    let inner = entry.value.get_ref().as_table().map(entries).unwrap_or_default();
    let mut keys = [key.clone()].into_iter().chain(inner.iter().map(Entry::key));
    let advice = if let Some(misplaced) = keys.find_map(|key| Setting::with_key(&key)) {
        format!("{} belongs above the first [table]", misplaced.key())
    } else {
        let likeness = |name: &&&str| {
            let part = f64::from(name.split('_').any(|word| word == key));
            ((part + strsim::normalized_damerau_levenshtein(&key, name)) * 1e6) as u32
        };
        format!("did you mean {}?", known.iter().max_by_key(likeness).unwrap_or(&""))
    };
    format!("unknown key {} is ignored; {advice}", quoted(entry.spelled))
}

/// A fault that `say` words from the line around `at`, after the line's key if it has one.
fn on_line(file: &str, at: usize, say: impl Fn(&str, Option<Setting>) -> String) -> Fault {
    let line = file.lines().nth(line_number(file, at) - 1).unwrap_or_default();
    let key = line.split_once(['=', ':']).filter(|_| !line.trim_start().starts_with('#'));
    let key = key.map(|(key, _)| key.trim_matches(|c: char| !c.is_alphanumeric()));
    let text = say(line, key.and_then(|key| Setting::with_key(&normal(key))));
    let named =
        key.filter(|key| !key.is_empty()).map(|key| format!("{}: ", shorten(&printable(key), 40)));
    Fault::at(file, at, named.unwrap_or_default() + &text)
}

/// The usual slips by name, else the parser's `message`; `None` for a repeated key.
fn cause(line: &str, message: &str) -> Option<String> {
    let line = line.trim_matches([' ', '\t', '\u{feff}']);
    let code = line.split(" #").next().unwrap_or(line);
    let value = code.split_once('=').map(|(_, value)| value.trim());
    // What stands between straight quotes is the writer's own text.
    let bare: String = code.split('"').step_by(2).collect();
    let invisible =
        |c: &char| !c.is_ascii() && (c.is_whitespace() || "\u{200b}\u{2060}\u{feff}".contains(*c));
    Some(if message.contains("duplicate") {
        return None;
    } else if line.starts_with("```") || line.starts_with("~~~") {
        "a Markdown code fence is not TOML; delete this line and its twin".to_owned()
    } else if let Some(space) = bare.chars().find(invisible) {
        let name = if "\u{a0}\u{202f}".contains(space) {
            "a no-break space"
        } else {
            "an invisible character"
        };
        format!("there is {name} (U+{:04X}) where TOML takes only a plain space", u32::from(space))
    } else if bare.contains(['“', '”', '„', '‘', '’', '«', '»'])
        || value.is_some_and(|v| v.ends_with('”'))
    {
        "curly quotes are not TOML; it needs straight quotes (\")".to_owned()
    } else if line.starts_with("//") || line.starts_with(';') {
        "a TOML comment starts with #".to_owned()
    } else {
        match value {
            Some(word)
                if matches!(&*word.to_lowercase(), "true" | "false")
                    && word != word.to_lowercase() =>
            {
                format!("{word} is written {} in TOML, in lower case", word.to_lowercase())
            }
            Some("") => "there is no value".to_owned(),
            Some(word) if word.starts_with(char::is_alphabetic) => {
                format!("{} is not in quotes", quoted(word))
            }
            None if code.contains(':') => "TOML has = after a key, not a colon".to_owned(),
            _ => format!("{} is not TOML ({})", quoted(line), printable(message)),
        }
    })
}
