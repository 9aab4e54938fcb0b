//! The puzzles.

use jiff::civil::Date;

use super::game::outcome_text;
use crate::coach::{Level, PuzzleRequest};
use crate::profile::{Profile, Puzzle};
use crate::solver::Outcome;
use crate::text::{capitalised, join_list, with_count};

pub const NOT_COUNTED: &str =
    "This does not count. A daily puzzle counts only on its own day, at level 3.";
pub const NO_MOVES: &str = "The moves of a daily puzzle are not saved.";

pub fn daily_title(date: Date) -> String {
    format!("Daily puzzle {date}")
}

pub fn days_in_a_row_text(days: usize) -> Option<String> {
    (days > 0).then(|| format!("{} in a row.", with_count(days, "day")))
}

/// "Win in 3 moves of your own".
pub fn task_text(left: Outcome) -> String {
    format!("{} of your own", capitalised(&outcome_text(left)))
}

/// `slips` is how many of the player's moves had a mistake or a hint.
pub fn solved_text(slips: usize) -> String {
    match slips {
        0 => "Solved, with no mistake".to_owned(),
        1 => "Solved: one mistake or hint".to_owned(),
        slips => format!("Solved: {slips} mistakes or hints"),
    }
}

/// How a practice puzzle went, once it is played out.
pub fn practice_result_text(is_clean: bool, streak: usize) -> String {
    if is_clean {
        format!("At the first try! Your streak is {streak}.")
    } else {
        "That took a hint or a second try, so it does not add to your streak.".to_owned()
    }
}

/// The squares of a daily that is done, for a screen reader, which skips them.
pub fn squares_in_words(puzzle: &Puzzle, profile: &Profile) -> Option<String> {
    let day = puzzle.result(profile.progress());
    let moves = day.moves.filter(|_| puzzle.is_daily())?;
    let colour = |number| if day.slips.contains(&number) { "yellow" } else { "green" };
    let colours = join_list((1..=moves).map(colour), "and");
    Some(format!("Its squares are {colours}. Yellow is a move with a mistake or a hint."))
}

/// What to give a friend. For a daily that is played out, that is a square for each move and the
/// command that opens it. For any other puzzle, it is the position.
pub fn text_to_share(puzzle: &Puzzle, profile: &Profile) -> String {
    let day = puzzle.result(profile.progress());
    let (PuzzleRequest::Daily { level, date }, Some(moves)) = (puzzle.request, day.moves) else {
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
