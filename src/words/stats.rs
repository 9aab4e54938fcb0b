//! The statistics, for the `stats` command and the screen alike.

use super::{Phrase, Tone, ladder};
use crate::coach::Course;
use crate::opponent::Opponent;
use crate::progress::{Award, Ladder, Progress, Results, Stats, Tally};
use crate::session::Rung;
use crate::text::name::PlayerName;
use crate::text::{pad, shorten, with_count};

/// With this many rungs to a row, the report fits 80 columns.
const RUNGS_A_ROW: usize = 6;
/// The columns for "perfect, with help".
const NAME_WIDTH: usize = 18;

/// What the statistics mean by help.
const WHAT_IS_HELP: &str = "Help: hint, undo, analysis or review";

pub struct Section {
    pub title: String,
    pub lines: Vec<Phrase>,
}

pub fn headline(stats: &Stats) -> String {
    let total = stats.results_against_computer().total();
    if total.games() == 0 {
        return "No game against the computer has ended yet".to_owned();
    }
    let games = with_count(total.games(), "game");
    format!("{games} against the computer: {} won, {} lost", total.wins, total.losses)
}

/// The sections that have something to report.
pub fn report_sections(stats: &Stats, progress: &Progress, columns: usize) -> Vec<Section> {
    let sections =
        [results_section(stats), recent_games_section(stats, columns), practice_section(progress)];
    sections.into_iter().flatten().collect()
}

/// The report with nothing drawn.
pub fn report_in_sentences(stats: &Stats, progress: &Progress) -> String {
    let mut lines = vec![format!("{}.", headline(stats))];
    for opponent in Opponent::COMPUTERS {
        let results = stats.results_against(opponent);
        let Tally { wins, losses } = results.total();
        let helped = match results.assisted.games() {
            0 => String::new(),
            games => format!(", {games} of them with help"),
        };
        if wins + losses > 0 {
            lines.push(format!(
                "Against the {opponent} computer, {wins} won and {losses} lost{helped}."
            ));
        }
    }
    for (friend, Tally { wins, losses }) in results_by_friend(stats) {
        lines.push(format!("Against {friend}, {wins} won and {losses} lost."));
    }
    if stats.best_streak() > 0 {
        lines.push(format!(
            "Your streak is {}, and your best {}.",
            with_count(stats.streak(), "win"),
            stats.best_streak()
        ));
    }
    lines.extend(ladder_section(stats.ladder).map(|section| format!("{}.", section.title)));
    let practice = practice_section(progress).into_iter().flat_map(|section| section.lines);
    lines.extend(practice.map(|line| format!("{line}.")));
    lines.join(" ")
}

/// What to call each friend by message, with the games against them. The tag tells one who has no
/// name from the others.
fn results_by_friend(stats: &Stats) -> Vec<(String, Tally)> {
    let scores = stats.friends.scores();
    let mut rows = Vec::new();
    for (&friend, &score) in &scores {
        let unnamed = PlayerName::of_unnamed_friend((scores.len() > 1).then_some(friend));
        rows.push((
            stats.friends.name_of(friend).unwrap_or(&unnamed).as_str().to_owned(),
            score.into(),
        ));
    }
    rows
}

/// A row for each of the computer's levels and each friend that the player has played.
fn results_section(stats: &Stats) -> Option<Section> {
    let row = |name: &str, Tally { wins, losses }| {
        format!("{} {wins:>4} {losses:>4}", pad(&shorten(name, NAME_WIDTH), NAME_WIDTH))
    };
    let mut lines = vec![Tone::Quiet.phrase(format!("{}  Won Lost", pad("", NAME_WIDTH)))];
    for opponent in Opponent::COMPUTERS {
        let Results { unassisted, assisted } = stats.results_against(opponent);
        if unassisted.games() > 0 {
            lines.push(row(opponent.name(), unassisted).into());
        }
        if assisted.games() > 0 {
            lines.push(row(&format!("{opponent}, with help"), assisted).into());
        }
    }
    lines.extend(results_by_friend(stats).iter().map(|(friend, tally)| row(friend, *tally).into()));
    if stats.results_against_computer().assisted.games() > 0 {
        lines.push(Tone::Quiet.phrase(WHAT_IS_HELP));
    }
    (lines.len() > 1).then(|| Section { title: "Results".to_owned(), lines })
}

/// A sign for each of the latest games, in a row for the wins or in one for the losses.
fn recent_games_section(stats: &Stats, columns: usize) -> Option<Section> {
    const WON: &str = "Won  ";
    const LOST: &str = "Lost ";
    let mut wins = Phrase::from(WON);
    let mut losses = Phrase::from(LOST);
    let results = stats.recent_wins_and_losses();
    for &won in results.iter().take(columns.saturating_sub(WON.len())).rev() {
        wins = wins + if won { Tone::Good.phrase('█') } else { Tone::Quiet.phrase('·') };
        losses = losses + if won { Tone::Quiet.phrase('·') } else { Tone::Bad.phrase('█') };
    }
    let mut lines = vec![wins, losses];
    if stats.best_streak() > 0 {
        let streak = with_count(stats.streak(), "win");
        lines.push(format!("Streak {streak}, best {}", stats.best_streak()).into());
    }
    let title = "Games without help, newest last".to_owned();
    (!results.is_empty()).then_some(Section { title, lines })
}

/// The report's lines on puzzles and lessons.
fn practice_section(progress: &Progress) -> Option<Section> {
    let Progress { puzzles_solved, puzzles_tried, puzzle_level, puzzle_streak, .. } = *progress;
    let (days, lessons) = (progress.days.done_count(), progress.lessons_done_count());
    let counted_lines = [
        (
            puzzles_tried,
            format!("Puzzles played {puzzles_tried}, with no mistake {puzzles_solved}"),
        ),
        (puzzles_tried, format!("Puzzle level {puzzle_level}, streak {puzzle_streak}")),
        (days, format!("Daily puzzles done {days}")),
        (lessons, format!("Lessons done {lessons} of {}", Course::get().lessons.len())),
    ];
    let above_zero = counted_lines.into_iter().filter(|&(count, _)| count > 0);
    let lines: Vec<Phrase> = above_zero.map(|(_, line)| line.into()).collect();
    (!lines.is_empty()).then(|| Section { title: "Practice".to_owned(), lines })
}

pub fn ladder_section(ladder: Ladder) -> Option<Section> {
    let entries: Vec<String> =
        Rung::all().map(|rung| rung_entry(rung, ladder.award(rung))).collect();
    let lines = entries.chunks(RUNGS_A_ROW).map(|row| row.join(" ").trim_end().into()).collect();
    let title = format!("Ladder: {}", ladder::won_and_stars_text(ladder));
    (ladder.count_with_at_least(Award::Tick) > 0).then_some(Section { title, lines })
}

fn rung_entry(rung: Rung, award: Award) -> String {
    let sign = match award {
        Award::None => '□',
        Award::Tick => '■',
        Award::Star => '★',
    };
    let setup = rung.setup();
    format!("{sign} {:<2} {:<7}", setup.start.size(), setup.opponent)
}
