//! A config file's text as entries that know their place in it.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// One `key = value` of a table.
pub struct Entry<'a> {
    pub key_as_written: &'a str,
    /// Where the key starts in the text.
    pub offset: usize,
    pub value: &'a Spanned<DeValue<'a>>,
}

impl Entry<'_> {
    pub fn key(&self) -> String {
        normalised_key(self.key_as_written)
    }
}

/// A key without regard to case, or to dashes for underscores.
pub fn normalised_key(key: &str) -> String {
    key.to_lowercase().replace('-', "_")
}

/// `text` as the TOML parser needs it. Every byte keeps its place, so spans hold for both.
pub fn with_toml_line_ends(text: &str) -> String {
    text.split("\r\n").map(|part| part.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n")
}

/// A table's entries in the file's order.
pub fn entries_in_order<'a>(table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = table
        .iter()
        .map(|(key, value)| Entry {
            key_as_written: key.get_ref(),
            offset: key.span().start,
            value,
        })
        .collect();
    entries.sort_by_key(|entry| entry.offset);
    entries
}
