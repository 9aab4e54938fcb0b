//! The lesson that asks for values from memory.

use super::guide::runs_text;
use super::{Phrase, Tone};
use crate::coach::{LONGEST_SHORT, MemoryRound, Recall, RunLengths, RunRange, group_by_value};
use crate::game::BoardSize;
use crate::solver::run_value;
use crate::text::join_list;

pub const NO_HINT: &str =
    "Guess if you have to. If you are wrong, you get the value, and the question comes again.";

pub fn round_title(range: RunRange) -> String {
    match range {
        RunRange::Short => format!("Runs of 1 to {LONGEST_SHORT}, and those worth 0"),
        RunRange::Long => format!("Runs of {} to {}", LONGEST_SHORT + 1, BoardSize::MAX),
    }
}

/// What makes the table easy to keep.
pub fn memory_tips(range: RunRange) -> [String; 2] {
    let all = range.lengths();
    let in_a_row: Vec<usize> = match range {
        RunRange::Short => (1..=LONGEST_SHORT).collect(),
        RunRange::Long => all.clone(),
    };
    let zeros = join_list(all.iter().filter(|&&len| run_value(len) == 0), "and");
    let top = all.iter().copied().max_by_key(|&len| run_value(len)).unwrap_or(0);
    let group_count = group_by_value(&in_a_row).len();
    [
        format!(
            "Many neighbours share a value, so there are {group_count} groups to learn, not {}.",
            in_a_row.len()
        ),
        format!(
            "Runs of {zeros} are worth 0. Here only a run of {top} is worth {}.",
            run_value(top)
        ),
    ]
}

/// The step between the guide and memory, which `key` takes.
pub fn runs_key_tip(key: &str) -> String {
    format!(
        "In a game, {key} gives the runs without their values. That does not count as the guide."
    )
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
                Phrase::from(" No neighbour has that value")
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
        (false, RunRange::Short) => "No mistakes! The longer runs are next.",
        (false, RunRange::Long) => "No mistakes!",
        (true, RunRange::Short) => {
            "After a round with no mistake, you can go on to the longer runs."
        }
        (true, RunRange::Long) => "Another round will bring other runs.",
    }
}

/// What the round after this one is.
pub fn next_round_label(round: &MemoryRound) -> &'static str {
    if round.next_range() == round.range() { "another round" } else { "longer runs" }
}
