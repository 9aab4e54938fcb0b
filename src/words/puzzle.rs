//! The puzzles.

use jiff::Timestamp;
use jiff::civil::Date;

use super::game::outcome;
use super::{Phrase, Tone};
use crate::coach::puzzle::{Level, day_of};
use crate::progress::Progress;
use crate::solver::Outcome;
use crate::text::count;

pub const INTRO: &str =
    "Few cells win here. Find one, and play it out against the perfect opponent.";
pub const SOLVED: &str = "Solved";
pub const NEXT: &str = "Next puzzle";
pub const SHARE: &str = "Share";
pub const PRACTICE: &str = "practice";
pub const DAILY: &str = "daily";
pub const PLAY_DAILY: &str = "Open it";
pub const FINISH_FIRST: &str = "A puzzle opens in review once it is finished.";
pub const NOT_COUNTED: &str =
    "This does not count: only the first try does, on its day and at level 3.";

pub fn daily_title(date: Date) -> String {
    format!("Daily puzzle {date}")
}

/// Whether today's is done, the run of days, and when the next comes.
pub fn daily(progress: &Progress, now: Timestamp) -> [Phrase; 3] {
    let today = day_of(now);
    let done = match progress.days.on(today) {
        None => Tone::Strong.of("Today's is not done yet."),
        Some(true) => Tone::Good.of("✓ Today's is solved."),
        Some(false) => Tone::Bad.of("Today's is done: missed."),
    };
    let run = format!("{} in a row.", count(progress.days.run(today), "day"));
    [done, run.into(), Tone::Faint.of(format!("Next in {} h, at 00:00 UTC.", hours_left(now)))]
}

/// The same in a few words, for above its board.
pub fn daily_briefly(progress: &Progress, now: Timestamp) -> Phrase {
    let today = day_of(now);
    let done = progress
        .days
        .on(today)
        .map_or("not done", |solved| if solved { "solved" } else { "missed" });
    let run = count(progress.days.run(today), "day");
    Tone::Faint.of(format!("{done} · {run} in a row · next in {} h", hours_left(now)))
}

/// Until midnight UTC, rounded up.
fn hours_left(now: Timestamp) -> i64 {
    24 - now.as_second().rem_euclid(86_400) / 3600
}

pub fn standing(streak: usize, level: Level) -> Phrase {
    Tone::Faint.of(format!("streak {streak} · level {level}"))
}

pub fn task(left: Outcome) -> String {
    format!("Your move: {}", outcome(left))
}

pub fn result(counts: bool, slipped: bool, streak: usize) -> String {
    match (counts, slipped) {
        (false, _) => NOT_COUNTED.to_owned(),
        (true, true) => "That was with help. A streak needs a first try.".to_owned(),
        (true, false) => format!("At the first try! Your streak is {streak}."),
    }
}
