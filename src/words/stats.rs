//! The statistics, for the `stats` command and the screen alike.

use super::{Phrase, Tone, ladder};
use crate::coach::lesson::Course;
use crate::opponent::Opponent;
use crate::progress::{Progress, Stats, Tally};
use crate::text::count;

pub struct Section {
    pub title: String,
    pub lines: Vec<Phrase>,
}

pub fn headline(stats: &Stats) -> String {
    let total = stats.against_computer().total();
    let games = count(total.games(), "game");
    format!("{games} against the computer: {} won, {} lost", total.wins, total.losses)
}

/// The report, with its chart fitted to `columns`.
pub fn report(stats: &Stats, progress: &Progress, columns: usize) -> [Section; 3] {
    [results(stats), form(stats, columns), practice(progress)]
}

/// The report with nothing drawn, a subject a line.
pub fn in_sentences(stats: &Stats, progress: &Progress) -> Vec<String> {
    let mut lines = vec![format!("{}.", headline(stats))];
    for opponent in Opponent::COMPUTERS {
        let results = stats.against(opponent);
        let Tally { wins, losses } = results.total();
        let helped = match results.assisted.games() {
            0 => String::new(),
            games => format!(", {games} of them with help"),
        };
        if wins + losses > 0 {
            lines.push(format!("Against {opponent}, {wins} won and {losses} lost{helped}."));
        }
    }
    if stats.best_streak > 0 {
        lines.push(format!(
            "Your streak is {}, and your best {}.",
            count(stats.streak, "win"),
            stats.best_streak
        ));
    }
    lines.push(format!("Ladder: {}, {}.", ladder::won(stats.ladder), ladder::stars(stats.ladder)));
    lines.extend(practice(progress).lines.iter().map(|line| format!("{line}.")));
    lines
}

fn results(stats: &Stats) -> Section {
    let row = |opponent| {
        let [alone, helped] =
            [stats.against(opponent).unassisted, stats.against(opponent).assisted];
        let helped = format!("{}-{}", helped.wins, helped.losses);
        format!("{opponent:<7} {:>5} {:>4} {helped:>9}", alone.wins, alone.losses).into()
    };
    let played = |&it: &Opponent| stats.against(it).total().games() > 0;
    let listed = Opponent::ALL.into_iter().filter(|it| *it != Opponent::Human || played(it));
    let heading = Tone::Quiet.of("Opponent  Won Lost  Assisted");
    Section {
        title: "Results".to_owned(),
        lines: [heading].into_iter().chain(listed.map(row)).collect(),
    }
}

fn form(stats: &Stats, columns: usize) -> Section {
    let bars = |label: &str, of: bool, tone: Tone| {
        let shown = stats.form.iter().take(columns.saturating_sub(5)).rev();
        let bars = shown.map(|&won| if won == of { tone.of('█') } else { Tone::Quiet.of('·') });
        Phrase::from(label) + bars.collect::<Phrase>()
    };
    let mut lines = vec![bars("Won  ", true, Tone::Good), bars("Lost ", false, Tone::Bad)];
    if stats.form.is_empty() {
        lines = vec!["No unassisted game yet.".into()];
    }
    lines.push(format!("Streak {}, best {}", count(stats.streak, "win"), stats.best_streak).into());
    if let Some(share) = (100 * stats.kept_won).checked_div(stats.won_positions) {
        lines.push(format!("Won positions kept won: {share}% of {}", stats.won_positions).into());
    }
    Section { title: "Recent form".to_owned(), lines }
}

fn practice(progress: &Progress) -> Section {
    let Progress { puzzles_solved, puzzles_tried, puzzle_level, puzzle_streak, .. } = progress;
    let lines = [
        format!(
            "Puzzles {puzzles_solved} of {puzzles_tried}, level {puzzle_level}, streak {puzzle_streak}"
        ),
        format!("Lessons {} of {}", progress.lessons_passed(), Course::get().lessons.len()),
    ];
    Section { title: "Practice".to_owned(), lines: lines.map(Phrase::from).into() }
}
