//! From a config file's text to settings, forgiving in spelling and exact about faults.

use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::diagnose::{self, ConfigLineError};
use super::entry::{Entry, entries_in_order, with_toml_line_ends};
use super::keys::action_reserving;
use super::{Colors, Command, Key, Kind, Role, Setting, Settings, Value};
use crate::text::name::TextError;
use crate::text::quoted;

pub fn parse_table(text: &str) -> Result<DeTable<'_>, ConfigLineError> {
    DeTable::parse(text)
        .map(Spanned::into_inner)
        .map_err(|error| diagnose::syntax_error(text, &error))
}

/// What a file that has no error gives.
#[derive(Clone, Debug)]
pub struct ParsedConfig {
    pub settings: Settings,
    /// The values that the file itself has.
    values: Vec<Value>,
    /// One for each key that means nothing or can never fire, and each action left with no key.
    pub warnings: Vec<ConfigLineError>,
}

impl ParsedConfig {
    /// What an empty file gives.
    pub fn empty(settings: Settings) -> Self {
        Self { settings, values: Vec::new(), warnings: Vec::new() }
    }

    /// `None` if the file leaves `setting` out.
    pub fn value_given_for(&self, setting: Setting) -> Option<&Value> {
        self.values.iter().find(|value| value.setting() == setting)
    }
}

/// `base` with the settings in the file's `text`.
pub fn parse_settings(text: &str, base: &Settings) -> Result<ParsedConfig, ConfigLineError> {
    let text = with_toml_line_ends(text);
    let root = parse_table(&text)?;
    let mut reader = Reader { text: &text, settings: base.clone(), warnings: Vec::new() };
    let values = reader.read_root(&root)?;
    Ok(ParsedConfig { settings: reader.settings, values, warnings: reader.warnings })
}

struct Reader<'a> {
    text: &'a str,
    settings: Settings,
    warnings: Vec<ConfigLineError>,
}

/// A key as the player has bound it.
struct Binding<'a> {
    command: Command,
    key: Key,
    /// How the file spells the key.
    spelled: String,
    entry: &'a Entry<'a>,
}

impl Reader<'_> {
    /// Reads the whole file into the settings, and returns the values that stand above its tables.
    fn read_root(&mut self, root: &DeTable) -> Result<Vec<Value>, ConfigLineError> {
        let tables = ["colors", "colours", "keys"];
        let known: Vec<&str> = Setting::all().map(Setting::key).chain(tables).collect();
        let mut values = Vec::new();
        // Where the later of the two markers stands, which is blamed if they are the same.
        let mut last_marker = 0;
        for (index, entry) in self.filter_known_entries(root, &known)? {
            let key = known[index];
            if let Some(setting) = Setting::from_key(key) {
                values.push(self.read_value(setting, &entry)?);
                if matches!(setting, Setting::UsedChar | Setting::EmptyChar) {
                    last_marker = entry.offset;
                }
                continue;
            }
            let Some(table) = entry.value.get_ref().as_table() else {
                return Err(
                    self.error_at(entry.offset, format!("{key} must be a table: write [{key}]"))
                );
            };
            if key == "keys" {
                self.read_keys(table)?;
            } else {
                self.read_colors(table)?;
            }
        }
        let changed = self.settings.with_values(values.clone());
        self.settings = changed.map_err(|same| self.error_at(last_marker, same.to_string()))?;
        Ok(values)
    }

    fn read_value(&self, setting: Setting, entry: &Entry) -> Result<Value, ConfigLineError> {
        let text = self.scalar_text(entry.value, setting.description().kind);
        let text = text.map_err(|why| {
            self.bad_value_error(entry, &why, &diagnose::allowed_values_text(setting))
        })?;
        setting
            .parse(&text)
            .map_err(|bad| self.error_at(entry.offset, format!("{}: {bad}", setting.key())))
    }

    fn read_colors(&mut self, table: &DeTable) -> Result<(), ConfigLineError> {
        for (index, entry) in self.filter_known_entries(table, &names_of(Role::VARIANTS))? {
            self.scalar_text(entry.value, Kind::Number)
                .and_then(|text| self.settings.colors.set(Role::VARIANTS[index], &text))
                .map_err(|why| self.bad_value_error(&entry, &why, Colors::ALLOWED))?;
        }
        Ok(())
    }

    /// Binds the keys of the `[keys]` table, and warns of any command that is left with none.
    fn read_keys(&mut self, table: &DeTable) -> Result<(), ConfigLineError> {
        let entries = self.filter_known_entries(table, &names_of(Command::VARIANTS))?;
        let mut bindings: Vec<Binding> = Vec::new();
        for (index, entry) in &entries {
            let command = Command::VARIANTS[*index];
            let mut keys = Vec::new();
            for (key, spelled) in self.read_key_list(entry)? {
                let binding = Binding { command, key, spelled, entry };
                self.check_binding(&binding, &bindings)?;
                if !keys.contains(&key) {
                    keys.push(key);
                    bindings.push(binding);
                }
            }
            self.settings.keys.bind(command, keys);
        }

        let is_listed = |command| entries.iter().any(|(index, _)| *index == command as usize);
        for command in Command::all().filter(|&command| !is_listed(command)) {
            self.warn_if_keyless(command, &bindings);
        }
        Ok(())
    }

    /// Refuses a key that is reserved, or that an `earlier` list of the player's has too.
    fn check_binding(&self, binding: &Binding, earlier: &[Binding]) -> Result<(), ConfigLineError> {
        let Binding { command, key, spelled, entry } = binding;
        let this = entry.key();
        let twin = earlier.iter().find(|other| other.key == *key && other.command != *command);
        let other = match (action_reserving(*key), twin) {
            (Some(action), _) if action != this => action,
            (_, Some(twin)) => twin.command.into(),
            _ => return Ok(()),
        };
        let mut text = format!("{} is the key of both {this} and {other}", quoted(spelled));
        if let Some(twin) = twin
            && twin.spelled != *spelled
            && twin.spelled.to_lowercase() == spelled.to_lowercase()
        {
            text +=
                &format!(", because letter case does not tell it from {}", quoted(&twin.spelled));
        }
        Err(self.error_at(entry.offset, text + "; give each its own"))
    }

    /// Warns if the player's `bindings` have taken every default key of `command`.
    fn warn_if_keyless(&mut self, command: Command, bindings: &[Binding]) {
        let defaults = command.default_keys();
        if self.settings.keys.keys_for(command).is_empty()
            && let Some(taker) = bindings.iter().rfind(|binding| defaults.contains(&binding.key))
        {
            let name: &str = command.into();
            let text = format!(
                "{} takes {}, which leaves {name} with no key; give {name} one under [keys]",
                taker.entry.key(),
                quoted(&taker.key.to_string())
            );
            self.warnings.push(self.error_at(taker.entry.offset, text));
        }
    }

    /// Each key of a list, with its spelling.
    fn read_key_list(&mut self, entry: &Entry) -> Result<Vec<(Key, String)>, ConfigLineError> {
        let listed = match entry.value.get_ref().as_array() {
            Some(array) => &array[..],
            None => std::slice::from_ref(entry.value),
        };
        let mut keys: Vec<(Key, String)> = Vec::new();
        for value in listed {
            let key =
                self.scalar_text(value, Kind::Text).and_then(|name| Ok((name.parse()?, name)));
            keys.push(key.map_err(|why| self.bad_value_error(entry, &why, Key::ALLOWED))?);
        }
        if let Some((key, _)) = keys.iter().find(|(key, _)| !key.can_be_sent()) {
            let text = format!(
                "{}: terminals cannot send {}, so it will never fire; choose another key",
                entry.key(),
                quoted(&key.to_string())
            );
            self.warnings.push(self.error_at(entry.offset, text));
        }
        Ok(keys)
    }

    /// The entries that are in `known`, with their index there. The others get a warning.
    fn filter_known_entries<'t>(
        &mut self,
        table: &'t DeTable<'t>,
        known: &[&str],
    ) -> Result<Vec<(usize, Entry<'t>)>, ConfigLineError> {
        /// More would bury the first, and each costs a search of the text.
        const MOST_WARNINGS: usize = 20;
        let mut found: Vec<(usize, Entry)> = Vec::new();
        for entry in entries_in_order(table) {
            let key = entry.key();
            let Some(index) = known.iter().position(|&name| name == key) else {
                if self.warnings.len() < MOST_WARNINGS {
                    self.warnings.push(
                        self.error_at(entry.offset, diagnose::unknown_key_message(&entry, known)),
                    );
                }
                continue;
            };
            if let Some((_, first)) = found.iter().find(|(seen, _)| *seen == index) {
                let line = diagnose::line_number(self.text, first.offset);
                let earlier = quoted(first.key_as_written);
                let later = quoted(entry.key_as_written);
                let text = format!(
                    "{key} is given twice, as {later} and on line {line} as {earlier}; keep one"
                );
                return Err(self.error_at(entry.offset, text));
            }
            found.push((index, entry));
        }
        Ok(found)
    }

    /// A value as text. Quotes are always fine, and optional for numbers and switches.
    fn scalar_text(&self, value: &Spanned<DeValue>, kind: Kind) -> Result<String, TextError> {
        let written = self.text.get(value.span()).unwrap_or_default();
        match (value.get_ref(), kind) {
            (DeValue::String(text), _) => Ok(text.to_string()),
            (DeValue::Boolean(on), Kind::Switch) => Ok(on.to_string()),
            (DeValue::Integer(number), Kind::Number) => {
                let number = i64::from_str_radix(number.as_str(), number.radix());
                Ok(number.map_or(written.to_owned(), |number| number.to_string()))
            }
            (other, _) => Err(TextError::new(written, format!("is a TOML {}", other.type_str()))),
        }
    }

    fn bad_value_error(&self, entry: &Entry, why: &TextError, allowed: &str) -> ConfigLineError {
        self.error_at(entry.offset, format!("{}: {why}; use {allowed}", entry.key()))
    }

    fn error_at(&self, at: usize, text: String) -> ConfigLineError {
        ConfigLineError::at(self.text, at, text)
    }
}

fn names_of<T: Copy + Into<&'static str>>(all: &[T]) -> Vec<&'static str> {
    all.iter().map(|&one| one.into()).collect()
}
