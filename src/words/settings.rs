//! The settings.

use std::fmt::Display;

use crate::settings::{Kind, Setting, SettingError, Settings};
use crate::text::sentence;

pub const GROUPS: [&str; 2] = ["Game", "Look and feel"];
pub const PREVIEW: &str = "Preview";
pub const SAVED: &str = "Saved.";
pub const FROM_NEXT_GAME: &str = "This applies from the next game.";
pub const AT_ONCE: &str = "This applies at once: you have not moved yet.";
pub const NO_CONTROLS: &str = "Control characters and line breaks are not allowed.";

pub fn label(setting: Setting) -> &'static str {
    described(setting).0
}

pub fn help(setting: Setting) -> &'static str {
    described(setting).1
}

fn described(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::PlayerName => ("Your name", "What the game calls you"),
        Setting::Size => ("Board size", "How many cells the row has"),
        Setting::PlayerStarts => ("You start", "Whether you make the first move"),
        Setting::Opponent => ("Opponent", "The computer's level, or a second person"),
        Setting::SecondName => ("Second name", "What the game calls a human opponent"),
        Setting::UsedChar => ("Marked cell", "What a marked cell shows"),
        Setting::EmptyChar => ("Empty cell", "What an empty cell shows"),
        Setting::Theme => ("Theme", "With colours, without, or nothing but ASCII"),
        Setting::Animations => {
            ("Animations", "Whether the reply waits a moment, and the three light up")
        }
        Setting::Mouse => {
            ("Mouse", "Whether clicks play; off leaves text selection to the terminal")
        }
    }
}

pub fn value(setting: Setting, settings: &Settings) -> String {
    let value = setting.get(settings);
    match (setting.describe().kind, value.as_str()) {
        (Kind::Text, " ") => "(space)".to_owned(),
        (Kind::Switch, on) => if on == true.to_string() { "yes" } else { "no" }.to_owned(),
        _ => value,
    }
}

pub fn refusal(error: &SettingError) -> String {
    match error {
        SettingError::SameMarkers(_) => "The two markers must differ.".to_owned(),
        error => sentence(error),
    }
}

pub fn too_long(setting: Setting) -> String {
    format!("That is too long; use {}.", setting.allowed())
}

pub fn not_saved(why: impl Display) -> String {
    format!("Not saved: {why}. The change holds until you quit.")
}
