//! The puzzles.

use jiff::Timestamp;
use jiff::civil::Date;

use super::game::outcome;
use super::{Phrase, Tone};
use crate::coach::puzzle::Level;
use crate::progress::{Award, Day};
use crate::solver::Outcome;
use crate::text::count;

pub const INTRO: &str =
    "Few cells win here. Find one, and play it out against the perfect opponent.";
pub const SOLVED: &str = "Solved";
pub const NEXT: &str = "Next puzzle";
pub const SHARE: &str = "share";
pub const PRACTICE: &str = "practice";
pub const DAILY: &str = "daily";
pub const PLAY_DAILY: &str = "Open it";
pub const FINISH_FIRST: &str = "A puzzle opens in review once it is finished.";
pub const NOT_COUNTED: &str =
    "This does not count: a daily counts once, on its day and at level 3.";

pub const YOUR_MOVES: &str = "Your moves";
pub const THIS_WEEK: &str = "This week";

pub fn daily_title(date: Date) -> String {
    format!("Daily puzzle {date}")
}

/// How today's stands.
pub fn today(day: &Day) -> Phrase {
    match day.award() {
        Award::None if day.slips.is_empty() => Tone::Strong.of("Today's is not done yet."),
        Award::None => Tone::Strong.of("Play it out to keep today."),
        Award::Tick => Tone::Good.of("✓ Today's is solved."),
        Award::Star => Tone::Run.of("★ Today's is solved."),
    }
}

pub fn run_of_days(days: usize) -> String {
    format!("{} in a row", count(days, "day"))
}

pub fn weekday(date: Date) -> &'static str {
    ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"][date.weekday().to_monday_zero_offset() as usize]
}

/// Until midnight UTC, rounded up to the minute.
pub fn countdown(now: Timestamp) -> String {
    let minutes = 24 * 60 - now.as_second().rem_euclid(86_400) / 60;
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("next in {minutes} min"),
        (hours, minutes) => format!("next in {hours} h {minutes} min"),
    }
}

/// The title of a daily that is played out.
pub fn solved(day: &Day) -> String {
    match day.slips.len() {
        0 => "Solved, with no slip".to_owned(),
        1 => "Solved, with one slip".to_owned(),
        slips => format!("Solved, with {slips} slips"),
    }
}

pub fn standing(streak: usize, level: Level) -> Phrase {
    Tone::Quiet.of(format!("streak {streak} · level {level}"))
}

pub fn task(left: Outcome) -> String {
    format!("Your move: {}", outcome(left))
}

pub fn result(clean: bool, streak: usize) -> String {
    match clean {
        true => format!("At the first try! Your streak is {streak}."),
        false => "That was with help. A streak needs a first try.".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_countdown_gives_minutes() {
        let at = |time| countdown(format!("2027-01-08T{time}Z").parse().unwrap());
        assert_eq!(at("23:58:00"), "next in 2 min");
        assert_eq!(at("23:59:59"), "next in 1 min");
        assert_eq!(at("20:48:10"), "next in 3 h 12 min");
    }
}
