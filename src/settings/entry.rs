//! A config file's text as entries that know their place in it.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// One `key = value` of a table.
pub struct Entry<'a> {
    pub spelled: &'a str,
    /// Where the key starts in the text.
    pub at: usize,
    pub value: &'a Spanned<DeValue<'a>>,
}

impl Entry<'_> {
    pub fn key(&self) -> String {
        normal(self.spelled)
    }
}

/// A key without regard to case, or to dashes for underscores.
pub fn normal(key: &str) -> String {
    key.to_lowercase().replace('-', "_")
}

/// `text` as the TOML parser needs it. Every byte keeps its place, so spans hold for both.
pub fn parseable(text: &str) -> String {
    text.split("\r\n").map(|part| part.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n")
}

/// A table's entries in the file's order.
pub fn entries<'a>(table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = table
        .iter()
        .map(|(key, value)| Entry { spelled: key.get_ref(), at: key.span().start, value })
        .collect();
    entries.sort_by_key(|entry| entry.at);
    entries
}
