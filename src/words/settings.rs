//! The settings.

use crate::settings::{Setting, Value};

pub const SAVED: &str = "Saved.";
/// For a change that was made while starting a game.
pub const SAVED_IN_SETTINGS: &str = "Saved in Settings.";
/// Beside a value that lasts only until the player quits.
pub const THIS_LAUNCH: &str = "this launch";

/// "Board size: 13."
pub fn label_with_value(new: &Value) -> String {
    format!("{}: {}.", label(new.setting()), value_text(new))
}

pub fn label(setting: Setting) -> &'static str {
    label_and_help(setting).0
}

pub fn help(setting: Setting) -> &'static str {
    label_and_help(setting).1
}

/// For `--help` and the man page, which have no row to show the values in.
pub fn help_with_values(setting: Setting) -> String {
    format!("{}. Allowed: {}", help(setting), setting.allowed_values_text())
}

/// A setting's name on the settings screen, and the sentence that explains it.
fn label_and_help(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::PlayerName => ("Your name", "What the game calls you"),
        Setting::Size => ("Board size", "How many cells the row has"),
        Setting::PlayerStarts => ("You start", "Whether you make the first move"),
        Setting::Opponent => {
            ("Opponent", "How well the computer plays, or human for two people at one keyboard")
        }
        Setting::SecondName => (
            "Friend's name",
            "What the game calls the other person, when two people play at one keyboard",
        ),
        Setting::UsedChar => ("Marked cell", "What a marked cell shows"),
        Setting::EmptyChar => ("Empty cell", "What an empty cell shows"),
        Setting::Theme => {
            ("Theme", "Draw in colour, without colour, or with ASCII characters only")
        }
        Setting::Animations => {
            ("Animations", "Pause before the computer's move, and light up the winning cells")
        }
        Setting::Mouse => {
            ("Mouse", "Play with clicks. Turn this off to select text with the mouse")
        }
        Setting::ScreenReader => {
            ("Screen reader", "From the next launch, play in short sentences with no board drawn")
        }
    }
}

pub fn value_text(value: &Value) -> String {
    match value.to_toml() {
        toml::Value::Boolean(true) => "yes".to_owned(),
        toml::Value::Boolean(false) => "no".to_owned(),
        toml::Value::String(text) if text == " " => "(space)".to_owned(),
        _ => value.to_string(),
    }
}
