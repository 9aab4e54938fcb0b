//! `stats`.

use serde_json::json;

use super::args::Cli;
use super::config::theme;
use super::{Failure, print, tell};
use crate::disk;
use crate::opponent::Opponent;
use crate::progress::{Award, Stats, Tally};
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
        return print(format!("{}\n", to_json(&stats)));
    }
    let mut text = headline(&stats) + "\n";
    for Section { title, lines } in
        report(&stats, 80).into_iter().chain([ladder::report(&stats.ladder)])
    {
        text += &format!("\n{title}\n");
        text.extend(lines.iter().map(|line| format!("{line}\n")));
    }
    print(if theme(cli) == Theme::Ascii { ascii(&text) } else { text })
}

fn to_json(stats: &Stats) -> serde_json::Value {
    let tally = |it: Tally| json!({ "games": it.games(), "wins": it.wins, "losses": it.losses });
    let opponents = Opponent::ALL.map(|it| {
        let [unassisted, assisted] = [false, true].map(|assisted| tally(stats.tally(it, assisted)));
        (it.to_string(), json!({ "unassisted": unassisted, "assisted": assisted }))
    });
    let total = stats.total();
    let form = stats.form.iter().rev().map(|&won| if won { "win" } else { "loss" });
    json!({
        "games": total.games(),
        "wins": total.wins,
        "losses": total.losses,
        "unassisted": tally(stats.against_computer(&[false])),
        "assisted": tally(stats.against_computer(&[true])),
        "opponents": serde_json::Map::from_iter(opponents),
        "streak": stats.streak,
        "best_streak": stats.best_streak,
        "won_positions": stats.won_positions,
        "kept_won": stats.kept_won,
        "sizes_won": stats.sizes_won.iter().map(|size| size.get()).collect::<Vec<_>>(),
        "ladder_won": stats.ladder.count(Award::Tick),
        "ladder_stars": stats.ladder.count(Award::Star),
        "form": form.collect::<Vec<_>>(),
        "practice": stats.progress,
    })
}
