//! `stats`.

use serde_json::{Value, json};

use super::args::Cli;
use super::config::load_settings_or_defaults;
use super::{CliError, print, print_to_stderr};
use crate::disk;
use crate::opponent::Opponent;
use crate::progress::{Award, Progress, Stats, Tally};
use crate::settings::Theme;
use crate::store::{DataFolder, Logs};
use crate::text::name::PlayerName;
use crate::text::{lines_for_speech, to_ascii};
use crate::words::stats::{headline, ladder_section, report_in_sentences, report_sections};

const COLUMNS: usize = 80;

/// Runs `stats`: prints the player's results as JSON, as sentences or as tables.
pub fn run(cli: &Cli, json: bool) -> Result<(), CliError> {
    let data_folder = DataFolder::new(disk::data_folder());
    let records = Logs::load(&data_folder);
    for warning in [records.warnings(), data_folder.find_uncounted_logs()].concat() {
        print_to_stderr("warning", warning);
    }
    if let Err(error) = data_folder.check_has_folder() {
        print_to_stderr("warning", error);
    }
    if json {
        return print(format!("{}\n", to_json(&records.stats, records.progress())));
    }
    let settings = load_settings_or_defaults(cli);
    if cli.uses_screen_reader(&settings) {
        return print(lines_for_speech(
            &report_in_sentences(&records.stats, records.progress()),
            &[],
        ));
    }
    let text = to_text(&records.stats, records.progress());
    print(if settings.theme == Theme::Ascii { to_ascii(&text) } else { text })
}

fn to_text(stats: &Stats, progress: &Progress) -> String {
    let mut sections = report_sections(stats, progress, COLUMNS);
    sections.extend(ladder_section(stats.ladder));
    let mut lines = vec![headline(stats)];
    for section in sections {
        lines.push(String::new());
        lines.push(section.title);
        lines.extend(section.lines.iter().map(ToString::to_string));
    }
    lines.join("\n") + "\n"
}

/// The object that `stats --json` prints. Scripts read its field names, so they never change.
fn to_json(stats: &Stats, progress: &Progress) -> Value {
    let mut opponents = serde_json::Map::new();
    for opponent in Opponent::ALL {
        let results = stats.results_against(opponent);
        let split = json!({ "unassisted": tally_as_json(results.unassisted), "assisted": tally_as_json(results.assisted) });
        opponents.insert(opponent.to_string(), split);
    }
    let mut friends = Vec::new();
    for (friend, score) in stats.friends.scores() {
        let name = stats.friends.name_of(friend).map(PlayerName::as_str);
        let Tally { wins, losses } = score.into();
        friends.push(
            json!({ "tag": friend.to_string(), "name": name, "wins": wins, "losses": losses }),
        );
    }
    let results = stats.results_against_computer();
    let total = results.total();
    let sizes_won: Vec<_> = stats.sizes_won.iter().map(|size| size.get()).collect();
    let form: Vec<_> = stats
        .recent_wins_and_losses()
        .iter()
        .rev()
        .map(|&won| if won { "win" } else { "loss" })
        .collect();
    json!({
        "games": total.games(),
        "wins": total.wins,
        "losses": total.losses,
        "unassisted": tally_as_json(results.unassisted),
        "assisted": tally_as_json(results.assisted),
        "opponents": opponents,
        "friends": friends,
        "streak": stats.streak(),
        "best_streak": stats.best_streak(),
        "won_positions": stats.won_positions,
        "kept_won": stats.kept_won,
        "sizes_won": sizes_won,
        "ladder_won": stats.ladder.count_with_at_least(Award::Tick),
        "ladder_stars": stats.ladder.count_with_at_least(Award::Star),
        "form": form,
        "practice": progress,
    })
}

fn tally_as_json(tally: Tally) -> Value {
    json!({ "games": tally.games(), "wins": tally.wins, "losses": tally.losses })
}
