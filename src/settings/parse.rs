//! From a config file's text to settings, forgiving in spelling and exact about faults.

use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::diagnose::{self, Fault};
use super::entry::{Entry, entries, parseable};
use super::{Colors, Command, Key, Kind, Role, Setting, Settings, Value};
use crate::text::name::Refusal;
use crate::text::quoted;

pub fn table(text: &str) -> Result<DeTable<'_>, Fault> {
    DeTable::parse(text).map(Spanned::into_inner).map_err(|error| diagnose::syntax(text, &error))
}

/// `base` with the file's settings, and a warning for each key that means nothing.
pub fn settings(text: &str, base: &Settings) -> Result<(Settings, Vec<Fault>), Fault> {
    let text = parseable(text);
    let root = table(&text)?;
    let mut reader = Reader { text: &text, settings: base.clone(), warnings: Vec::new() };
    reader.root(&root)?;
    Ok((reader.settings, reader.warnings))
}

struct Reader<'a> {
    text: &'a str,
    settings: Settings,
    warnings: Vec<Fault>,
}

impl Reader<'_> {
    fn root(&mut self, root: &DeTable) -> Result<(), Fault> {
        let known: Vec<&str> = Setting::all().map(Setting::key).chain(["colors", "keys"]).collect();
        let (mut values, mut last_marker) = (Vec::new(), 0);
        for (index, entry) in self.known_entries(root, &known)? {
            match (Setting::VARIANTS.get(index), entry.value.get_ref()) {
                (Some(&setting), _) => {
                    values.push(self.value(setting, &entry)?);
                    if matches!(setting, Setting::UsedChar | Setting::EmptyChar) {
                        last_marker = entry.at;
                    }
                }
                (None, DeValue::Table(table)) if known[index] == "colors" => self.colors(table)?,
                (None, DeValue::Table(table)) => self.keys(table)?,
                (None, _) => {
                    let text = format!("{0} must be a table: write [{0}]", known[index]);
                    return Err(self.fault(entry.at, text));
                }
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
            let one = std::slice::from_ref(entry.value);
            let listed = entry.value.get_ref().as_array().map_or(one, |array| &array[..]);
            let keys: Result<Vec<Key>, _> =
                listed.iter().map(|key| self.scalar(key, Kind::Text)?.parse()).collect();
            let keys = keys.map_err(|why| self.refuse(entry, &why, Key::ALLOWED))?;
            if let Some(key) = keys.iter().find(|key| !key.can_be_sent()) {
                let (name, key) = (entry.key(), quoted(&key.to_string()));
                let text = format!(
                    "{name}: terminals cannot send {key}, so it will never fire; choose another key"
                );
                self.warnings.push(self.fault(entry.at, text));
            }
            own.push((Command::VARIANTS[*index], keys));
        }
        self.settings.keys.bind(own);
        for (index, entry) in entries.iter().rev() {
            if let Some((key, other)) = self.settings.keys.clash(Command::VARIANTS[*index]) {
                let (key, this) = (quoted(&key.to_string()), entry.key());
                let text =
                    format!("{key} is the key of both {this} and {other}; give each its own");
                return Err(self.fault(entry.at, text));
            }
        }
        Ok(())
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
                let (earlier, later) = (quoted(first.spelled), quoted(entry.spelled));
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
    fn scalar(&self, value: &Spanned<DeValue>, kind: Kind) -> Result<String, Refusal> {
        let written = self.text.get(value.span()).unwrap_or_default();
        match (value.get_ref(), kind) {
            (DeValue::String(text), _) => Ok(text.to_string()),
            (DeValue::Boolean(on), Kind::Switch) => Ok(on.to_string()),
            (DeValue::Integer(number), Kind::Number) => {
                let number = i64::from_str_radix(number.as_str(), number.radix());
                Ok(number.map_or(written.to_owned(), |number| number.to_string()))
            }
            (other, _) => Err(Refusal::new(written, format!("is a TOML {}", other.type_str()))),
        }
    }

    fn refuse(&self, entry: &Entry, why: &Refusal, allowed: &str) -> Fault {
        self.fault(entry.at, format!("{}: {why}; use {allowed}", entry.key()))
    }

    fn fault(&self, at: usize, text: String) -> Fault {
        Fault::at(self.text, at, text)
    }
}

fn names<T: Copy + Into<&'static str>>(all: &[T]) -> Vec<&'static str> {
    all.iter().map(|&one| one.into()).collect()
}
