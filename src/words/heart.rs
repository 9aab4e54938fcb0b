//! The lesson that asks for values from memory.

use super::guide::runs_text;
use super::phrase::{as_example, as_task};
use super::{Phrase, Tone};
use crate::coach::{
    LONGEST_SHORT, Medium, MemoryRound, Recall, RunLengths, RunRange, group_by_value,
};
use crate::game::BoardSize;
use crate::solver::run_value;
use crate::text::join_list;

pub const NO_HINT: &str =
    "Guess if you have to. If you are wrong, you get the value, and the question comes again.";

pub fn round_title(range: RunRange) -> String {
    match range {
        RunRange::Short => {
            format!("Runs of 1 to {LONGEST_SHORT}, and the longer runs that are worth 0")
        }
        RunRange::Long => format!("Runs of {} to {}", LONGEST_SHORT + 1, BoardSize::MAX),
    }
}

/// What makes the table easy to keep, and an example of it.
pub fn how_to_remember(range: RunRange) -> [Phrase; 2] {
    let mut groups = group_by_value(&range.lengths());
    // The runs that are worth 0 are far apart.
    groups.retain(|group| group.iter().all(|&len| run_value(len) != 0));
    let largest = groups.iter().max_by_key(|group| group.len()).cloned().unwrap_or_default();
    let value = largest.first().map_or(0, |&len| run_value(len));
    [
        "Runs of nearly the same length often have the same value, so learn them together.".into(),
        as_example(&format!("runs of {} are all worth {value}.", join_list(largest, "and"))),
    ]
}

/// The step between the guide and memory. `how` is what the player does to get the runs.
pub fn runs_tip(how: &str) -> String {
    format!("In a game you may {how} the safe cells, and still earn the star.")
}

/// What a round will ask, once the player has the table.
pub fn round_task(round: &MemoryRound, medium: Medium) -> Phrase {
    let count = round.question_count();
    as_task(&match medium {
        Medium::Drawn => {
            format!("learn the table. The test hides it, and asks for {count} values.")
        }
        Medium::Spoken => format!("give {count} of these values from memory."),
    })
}

pub fn question_text(round: &MemoryRound) -> String {
    format!("What is a run of {} worth?", round.asked_length())
}

/// The value that was asked for, and after a miss its group. `None` until there is an answer.
pub fn answer_feedback(round: &MemoryRound) -> Option<Phrase> {
    let fact =
        format!("a run of {} is worth {}.", round.asked_length(), run_value(round.asked_length()));
    match round.recall() {
        Recall::Studying | Recall::Unanswered => None,
        Recall::Right => Some(Tone::Good.phrase(format!("Right: {fact}"))),
        Recall::Missed => {
            let companions = RunLengths(round.lengths_with_same_value());
            let group = if companions.lengths().is_empty() {
                Phrase::from(" Learn that one by itself")
            } else {
                Phrase::from(" It has the same value as ") + runs_text(&companions)
            };
            Some(Tone::Bad.phrase(format!("No: {fact}")) + group + ". You will be asked again.")
        }
    }
}

/// How a finished round went.
pub fn round_result(round: &MemoryRound) -> &'static str {
    match (round.has_miss, round.range()) {
        (false, _) => "No mistakes!",
        (true, RunRange::Short) => "To go on to the longer runs, do a round with no mistake.",
        (true, RunRange::Long) => "Another round will bring other runs.",
    }
}

/// What the round after this one is.
pub fn next_round_label(round: &MemoryRound) -> &'static str {
    if round.next_range() == round.range() { "another round" } else { "longer runs" }
}
