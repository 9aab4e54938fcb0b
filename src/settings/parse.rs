//! From a config file's text to settings, forgiving in spelling and exact about faults.

use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::diagnose::{self, Fault};
use super::entry::{Entry, entries, parseable};
use super::{Colors, Command, Key, Kind, Role, Setting, Settings, Value};
use crate::text::name::BadText;
use crate::text::quoted;

pub fn table(text: &str) -> Result<DeTable<'_>, Fault> {
    DeTable::parse(text).map(Spanned::into_inner).map_err(|error| diagnose::syntax(text, &error))
}

/// What a file that has no fault gives.
#[derive(Debug, PartialEq, Eq)]
pub struct Loaded {
    pub settings: Settings,
    /// One for each key that means nothing, or can never fire.
    pub warnings: Vec<Fault>,
}

/// `base` with the settings in the file's `text`.
pub fn settings(text: &str, base: &Settings) -> Result<Loaded, Fault> {
    let text = parseable(text);
    let root = table(&text)?;
    let mut reader = Reader { text: &text, settings: base.clone(), warnings: Vec::new() };
    reader.root(&root)?;
    Ok(Loaded { settings: reader.settings, warnings: reader.warnings })
}

struct Reader<'a> {
    text: &'a str,
    settings: Settings,
    warnings: Vec<Fault>,
}

impl Reader<'_> {
    fn root(&mut self, root: &DeTable) -> Result<(), Fault> {
        let known: Vec<&str> = Setting::all().map(Setting::key).chain(["colors", "keys"]).collect();
        let mut values = Vec::new();
        // Where the later of the two markers stands, which is blamed if they are the same.
        let mut last_marker = 0;
        for (index, entry) in self.known_entries(root, &known)? {
            let key = known[index];
            if let Some(setting) = Setting::with_key(key) {
                values.push(self.value(setting, &entry)?);
                if matches!(setting, Setting::UsedChar | Setting::EmptyChar) {
                    last_marker = entry.at;
                }
                continue;
            }
            let Some(table) = entry.value.get_ref().as_table() else {
                return Err(self.fault(entry.at, format!("{key} must be a table: write [{key}]")));
            };
            if key == "colors" {
                self.colors(table)?;
            } else {
                self.keys(table)?;
            }
        }
        let changed = self.settings.with(values);
        self.settings = changed.map_err(|same| self.fault(last_marker, same.to_string()))?;
        Ok(())
    }

    fn value(&self, setting: Setting, entry: &Entry) -> Result<Value, Fault> {
        let text = self.scalar(entry.value, setting.describe().kind);
        let text = text.map_err(|why| self.refuse(entry, &why, &diagnose::allowed(setting)))?;
        setting
            .parse(&text)
            .map_err(|bad| self.fault(entry.at, format!("{}: {bad}", setting.key())))
    }

    fn colors(&mut self, table: &DeTable) -> Result<(), Fault> {
        for (index, entry) in self.known_entries(table, &names(Role::VARIANTS))? {
            self.scalar(entry.value, Kind::Number)
                .and_then(|text| self.settings.colors.set(Role::VARIANTS[index], &text))
                .map_err(|why| self.refuse(&entry, &why, Colors::ALLOWED))?;
        }
        Ok(())
    }

    fn keys(&mut self, table: &DeTable) -> Result<(), Fault> {
        let entries = self.known_entries(table, &names(Command::VARIANTS))?;
        let mut own = Vec::new();
        for (index, entry) in &entries {
            let keys = self.keys_of(entry)?;
            own.push((Command::VARIANTS[*index], keys));
        }
        self.settings.keys.bind(own);
        for (index, entry) in entries.iter().rev() {
            if let Some((key, other)) = self.settings.keys.clash(Command::VARIANTS[*index]) {
                let key = quoted(&key.to_string());
                let this = entry.key();
                let text =
                    format!("{key} is the key of both {this} and {other}; give each its own");
                return Err(self.fault(entry.at, text));
            }
        }
        Ok(())
    }

    fn keys_of(&mut self, entry: &Entry) -> Result<Vec<Key>, Fault> {
        let listed = match entry.value.get_ref().as_array() {
            Some(array) => &array[..],
            None => std::slice::from_ref(entry.value),
        };
        let mut keys: Vec<Key> = Vec::new();
        for value in listed {
            let key = self.scalar(value, Kind::Text).and_then(|name| name.parse());
            keys.push(key.map_err(|why| self.refuse(entry, &why, Key::ALLOWED))?);
        }
        if let Some(key) = keys.iter().find(|key| !key.can_be_sent()) {
            let text = format!(
                "{}: terminals cannot send {}, so it will never fire; choose another key",
                entry.key(),
                quoted(&key.to_string())
            );
            self.warnings.push(self.fault(entry.at, text));
        }
        Ok(keys)
    }

    /// The entries that are in `known`, with their index there. The others get a warning.
    fn known_entries<'t>(
        &mut self,
        table: &'t DeTable<'t>,
        known: &[&str],
    ) -> Result<Vec<(usize, Entry<'t>)>, Fault> {
        /// More would bury the first, and each costs a search of the text.
        const MOST_WARNINGS: usize = 20;
        let mut found: Vec<(usize, Entry)> = Vec::new();
        for entry in entries(table) {
            let key = entry.key();
            let Some(index) = known.iter().position(|&name| name == key) else {
                if self.warnings.len() < MOST_WARNINGS {
                    self.warnings.push(self.fault(entry.at, diagnose::unknown(&entry, known)));
                }
                continue;
            };
            if let Some((_, first)) = found.iter().find(|(seen, _)| *seen == index) {
                let line = diagnose::line_number(self.text, first.at);
                let earlier = quoted(first.spelled);
                let later = quoted(entry.spelled);
                let text = format!(
                    "{key} is given twice, as {later} and on line {line} as {earlier}; keep one"
                );
                return Err(self.fault(entry.at, text));
            }
            found.push((index, entry));
        }
        Ok(found)
    }

    /// A value as text. Quotes are always fine, and optional for numbers and switches.
    fn scalar(&self, value: &Spanned<DeValue>, kind: Kind) -> Result<String, BadText> {
        let written = self.text.get(value.span()).unwrap_or_default();
        match (value.get_ref(), kind) {
            (DeValue::String(text), _) => Ok(text.to_string()),
            (DeValue::Boolean(on), Kind::Switch) => Ok(on.to_string()),
            (DeValue::Integer(number), Kind::Number) => {
                let number = i64::from_str_radix(number.as_str(), number.radix());
                Ok(number.map_or(written.to_owned(), |number| number.to_string()))
            }
            (other, _) => Err(BadText::new(written, format!("is a TOML {}", other.type_str()))),
        }
    }

    fn refuse(&self, entry: &Entry, why: &BadText, allowed: &str) -> Fault {
        self.fault(entry.at, format!("{}: {why}; use {allowed}", entry.key()))
    }

    fn fault(&self, at: usize, text: String) -> Fault {
        Fault::at(self.text, at, text)
    }
}

fn names<T: Copy + Into<&'static str>>(all: &[T]) -> Vec<&'static str> {
    all.iter().map(|&one| one.into()).collect()
}
