//! What stands under the settings: what the chosen one does, or what is wrong.

use crate::settings::Setting;
use crate::text::as_sentence;
use crate::tui::Context;
use crate::words::settings::{help, value_text};
use crate::words::{Phrase, Tone};

/// The note under the settings: a refusal, or what `setting` does.
/// `refusal` says why the last entry for `setting` was refused.
pub fn note_lines(setting: Setting, refusal: Option<&str>, cx: &Context) -> Vec<Phrase> {
    let config = cx.profile.config();
    if let Some(refusal) = refusal {
        return vec![Tone::Bad.phrase(refusal)];
    }
    let mut note = Vec::new();
    note.extend(config.load_error().map(|error| Tone::Bad.phrase(error)));
    note.extend(cx.misnamed_config.as_ref().map(|misnamed| Tone::Bad.phrase(misnamed)));
    let mut sentences = vec![as_sentence(help(setting))];
    if config.is_for_this_launch(setting) {
        sentences.push(this_launch_text(setting, cx));
    }
    note.push(sentences.join(" ").into());
    note
}

/// Explains a value that holds only for this launch: "It is 18 until you quit, and 10 in your
/// file."
fn this_launch_text(setting: Setting, cx: &Context) -> String {
    let config = cx.profile.config();
    let later = match config.value_in_file(setting) {
        Some(filed) => format!("{} in your file", value_text(filed)),
        None => format!("{} after that", value_text(&config.default_of(setting))),
    };
    let start = cx.settings().start;
    if setting == Setting::Size && !start.is_empty() {
        return format!("Games start from {start} until you quit. The size is {later}.");
    }
    let now = value_text(&cx.settings().value_of(setting));
    cx.look().displayable(&format!("It is {now} until you quit, and {later}."))
}
