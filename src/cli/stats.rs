//! `stats`.

use super::{Failure, print, tell};
use crate::disk;
use crate::settings::{Settings, Theme};
use crate::store::Store;
use crate::text::ascii;

pub fn run(json: bool) -> Result<(), Failure> {
    let store = Store::new(disk::data_folder());
    let (stats, notices) = store.stats();
    let trouble = store.check().err().map(|error| error.to_string());
    notices.into_iter().chain(trouble).for_each(|notice| tell("warning", notice));
    if json {
        return print(format!("{}\n", stats.to_json()));
    }
    let sections = stats.report(80).map(|it| format!("{}\n{}\n", it.title, it.lines.join("\n")));
    let text = format!("{}\n\n{}", stats.headline(), sections.join("\n"));
    let only_ascii = Settings::for_environment().theme == Theme::Ascii;
    print(if only_ascii { text.chars().map(ascii).collect() } else { text })
}
