//! `stats`.

use super::args::Cli;
use super::config::theme;
use super::{Failure, print, tell};
use crate::disk;
use crate::settings::Theme;
use crate::store::Store;
use crate::text::ascii;
use crate::words::ladder;
use crate::words::stats::{Section, headline, report};

pub fn run(cli: &Cli, json: bool) -> Result<(), Failure> {
    let store = Store::new(disk::data_folder());
    let mut troubles = Vec::new();
    let stats = store.stats(&mut troubles);
    troubles.iter().for_each(|trouble| tell("warning", trouble));
    store.check().unwrap_or_else(|error| tell("warning", error));
    if json {
        return print(format!("{}\n", stats.to_json()));
    }
    let mut text = headline(&stats) + "\n";
    for Section { title, lines } in report(&stats, 80).into_iter().chain([ladder::report(&stats)]) {
        text += &format!("\n{title}\n");
        text.extend(lines.iter().map(|line| format!("{line}\n")));
    }
    print(if theme(cli) == Theme::Ascii { ascii(&text) } else { text })
}
