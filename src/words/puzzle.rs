//! The puzzles.

use jiff::civil::Date;

use super::game::outcome;
use crate::coach::{Level, Request};
use crate::profile::{Profile, Puzzle};
use crate::solver::Outcome;
use crate::text::count;

pub const NOT_COUNTED: &str =
    "This does not count: a daily counts once, on its day and at level 3.";
pub const NOT_KEPT: &str = "The moves of a daily are not kept.";

pub fn daily_title(date: Date) -> String {
    format!("Daily puzzle {date}")
}

pub fn days_in_a_row(days: usize) -> String {
    format!("{} in a row", count(days, "day"))
}

pub fn task(left: Outcome) -> String {
    format!("Your move: {}", outcome(left))
}

pub fn solved(slips: usize) -> String {
    match slips {
        0 => "Solved, with no slip".to_owned(),
        1 => "Solved, with one slip".to_owned(),
        slips => format!("Solved, with {slips} slips"),
    }
}

/// How a practice puzzle went, once it is played out.
pub fn result(is_clean: bool, streak: usize) -> String {
    if is_clean {
        format!("At the first try! Your streak is {streak}.")
    } else {
        "That was with help. A streak needs a first try.".to_owned()
    }
}

/// What to give a friend. For a daily that is played out, that is a square for each move and the
/// command that opens it. For any other puzzle, it is the position.
pub fn to_share(puzzle: &Puzzle, profile: &Profile) -> String {
    let day = puzzle.result(profile.progress());
    let (Request::Daily { level, date }, Some(moves)) = (puzzle.request, day.moves) else {
        return puzzle.drill.code();
    };
    let square = |number| if day.slips.contains(&number) { '🟨' } else { '🟩' };
    let squares: String = (1..=moves).map(square).collect();
    let mut words = vec![format!("{date} {squares} tictactoe1d-tui puzzle --daily")];
    if date != profile.today() {
        words.push(format!("--date {date}"));
    }
    if level != Level::DAILY {
        words.push(format!("--level {level}"));
    }
    words.join(" ")
}
