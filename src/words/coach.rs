//! Hints, and why a move wins or loses, in no more than the words taught so far.

use super::game::outcome_text;
use super::guide::{name_of_run, runs_text, runs_with_total, runs_with_values};
use super::{Phrase, Tone};
use crate::coach::{
    Advice, Aim, Attempt, Flaw, Hint, HintDepth, LONGEST_ONE_MOVE_RUN, LosingMove, LosingPattern,
    RunLengths, Taught, Vocabulary, WinningCut, WinningMove,
};
use crate::game::number_of_index;
use crate::profile::WayOut;
use crate::text::with_count;

pub(super) const WHAT_IS_SAFE: &str = "A safe cell has no mark within two cells of it.";
const SURE_TO_WIN: &str = "whatever your opponent does, you can get the last safe cell.";

/// What follows a hint for someone without the guide, which `ask` brings up.
pub fn explain_terms(vocabulary: Vocabulary, ask: Option<String>) -> Option<Phrase> {
    let mut sentences = Vec::new();
    if vocabulary.taught < Taught::Runs {
        sentences.push(WHAT_IS_SAFE.to_owned());
    }
    if let Some(lesson) = vocabulary.next_lesson() {
        sentences.push(format!("Lesson {lesson} teaches another idea."));
    } else if let Some(ask) = ask
        && vocabulary.taught >= Taught::Values
    {
        sentences.push(format!("The guide ({ask}) has each run's value."));
    }
    if sentences.is_empty() { None } else { Some(sentences.join(" ").into()) }
}

/// What follows a hint in a game that is lost.
pub fn way_out_advice(way: WayOut) -> &'static str {
    match way {
        WayOut::Hope => "Take safe cells while there are any, and hope for a mistake.",
        WayOut::Undo => "The computer makes no mistakes, so undo your moves until you can win.",
        WayOut::Swap => "The computer makes no mistakes, so swap who starts.",
        WayOut::None => "The computer makes no mistakes, and this game was lost from its start.",
    }
}

pub fn hint_text(hint: &Hint, taught: Taught) -> Phrase {
    match hint.depth {
        HintDepth::Idea => first_hint(hint, taught),
        HintDepth::Cell => second_hint(hint, taught),
    }
}

/// What to look for, with no cell named.
fn first_hint(hint: &Hint, taught: Taught) -> Phrase {
    match &hint.advice {
        Advice::Win(winning) => match &winning.winning_cut {
            None => "You can win now: one mark completes three.".into(),
            Some(winning_cut) if taught < Taught::Runs => {
                hint_before_runs_are_taught(winning_cut, taught)
            }
            Some(winning_cut) => hint_from_runs(winning_cut, taught),
        },
        Advice::Hopeless => "This position is lost: no safe cell is left.".into(),
        Advice::HoldOut { .. } => {
            let start =
                if taught == Taught::Everything { "The total is 0, so this" } else { "This" };
            Phrase::from(start) + " position is lost against best play."
        }
    }
}

/// The hint's cell, and why it wins or holds out longest.
fn second_hint(hint: &Hint, taught: Taught) -> Phrase {
    let cell = hint.cell;
    let end = outcome_text(hint.outcome);
    match &hint.advice {
        Advice::Win(winning) if winning.winning_cut.is_none() => {
            why_it_wins(winning, taught, Tense::Ahead)
        }
        Advice::Win(winning) => {
            why_it_wins(winning, taught, Tense::Ahead) + format!(" It is a {end}.")
        }
        Advice::Hopeless => {
            format!("Cell {cell} is as good as any: each lets the other side complete three.")
                .into()
        }
        Advice::HoldOut { safe, mistakes } => {
            let chances = if *mistakes == 0 {
                "Your opponent wins with any safe reply".to_owned()
            } else {
                format!("Of {safe} safe replies, {mistakes} would let you win")
            };
            format!("Cell {cell} makes the game last longest: a {end}. {chances}.").into()
        }
    }
}

/// What to look for, for someone who knows only safe cells and the mirror.
fn hint_before_runs_are_taught(winning_cut: &WinningCut, taught: Taught) -> Phrase {
    let run = winning_cut.cells_to_search(taught);
    if winning_cut.runs_after.losing_pattern() == LosingPattern::NoSafeCell {
        "Find the move that leaves no safe cell.".into()
    } else if winning_cut.is_symmetric {
        "Make the board look the same from both ends.".into()
    } else if run.len == 1 {
        "Look for a safe cell that stands alone.".into()
    } else {
        format!("One of the safe cells from {} to {} wins.", number_of_index(run.start), run.end())
            .into()
    }
}

/// The run to look in, and what to leave of it.
fn hint_from_runs(winning_cut: &WinningCut, taught: Taught) -> Phrase {
    let run = name_of_run(winning_cut);
    if let Some(aim) = simplest_description(&winning_cut.runs_after, taught) {
        return Phrase::from("Look in ") + run + format!(" for a move that leaves {aim}.");
    }
    if taught < Taught::Everything {
        let place = if winning_cut.cut.pieces().len() == 2 { "inside" } else { "near an end of" };
        return Phrase::from(format!("Look {place} ")) + run + " for the winning move.";
    }
    Phrase::from(format!("The total is {}, and ", winning_cut.runs_before.total()))
        + run
        + format!(" is worth {}. What you leave of it must be worth ", winning_cut.run_value())
        + Tone::Strong.phrase(winning_cut.wanted_value())
        + "."
}

/// What a winning move `leaves`, said without a sum. Several may be true at once, so they are tried
/// from the easiest to see. `None` if none fits the words that are `taught`.
fn simplest_description(leaves: &RunLengths, taught: Taught) -> Option<&'static str> {
    let trap = leaves.losing_pattern();
    if trap == LosingPattern::NoSafeCell {
        Some("no safe cell")
    } else if trap == LosingPattern::EqualPairs && taught >= Taught::Cuts {
        Some("runs in equal pairs")
    } else if leaves.longest() <= LONGEST_ONE_MOVE_RUN && taught < Taught::Values {
        Some("only short runs, as many for you as for your opponent")
    } else if leaves.lengths().len() == 1 && taught == Taught::Values {
        Some("one run that is worth 0")
    } else if trap <= LosingPattern::EqualValues && taught == Taught::Values {
        Some("runs of equal value")
    } else {
        None
    }
}

/// How a sentence speaks of a winning move.
#[derive(Clone, Copy)]
pub enum Tense {
    Ahead,
    Played,
    /// The sentence before has named its cell.
    Named,
}

/// Says whether a tried move was right, and why.
pub fn attempt_verdict(attempt: &Attempt, taught: Taught) -> Phrase {
    match attempt {
        Attempt::Right(winning) => {
            let verdict = if winning.extra_moves == 0 {
                "Right. ".to_owned()
            } else {
                format!(
                    "Right, but {} slower than the fastest win. ",
                    with_count(winning.extra_moves, "move")
                )
            };
            Tone::Good.phrase(verdict) + why_it_wins(winning, taught, Tense::Played)
        }
        Attempt::WinsAnotherWay(cell, aim) => {
            let wanted = match aim {
                Aim::Mirror => "the mirror image of the computer's move",
                Aim::Twins => "two runs of the same length",
            };
            Phrase::from(format!("Cell {cell} wins too, but this lesson asks for {wanted}."))
                + Tone::Bad.phrase(" Try again.")
        }
        Attempt::Wrong(losing) => why_it_loses(losing, taught) + Tone::Bad.phrase(" Try again."),
    }
}

/// Says why a move wins. The reasons are tried from the easiest to see, each only if its words are
/// `taught`.
pub fn why_it_wins(winning: &WinningMove, taught: Taught, tense: Tense) -> Phrase {
    let cell = format!("Cell {}", winning.cell);
    let (cell, completes, leaves) = match tense {
        Tense::Ahead => (cell.as_str(), "completes", "leaves"),
        Tense::Played => (cell.as_str(), "completed", "left"),
        Tense::Named => ("It", "completes", "leaves"),
    };
    let Some(winning_cut) = &winning.winning_cut else {
        return format!("{cell} {completes} three in a row.").into();
    };
    let start = Phrase::from(format!("{cell} {leaves} "));
    let runs = &winning_cut.runs_after;
    let trap = runs.losing_pattern();
    if trap == LosingPattern::NoSafeCell {
        start + "no safe cell, so any reply lets you complete three."
    } else if taught < Taught::Runs && winning_cut.is_symmetric {
        start + "both halves alike, so each safe move can be copied in the other half."
    } else if taught < Taught::Runs {
        format!("{cell} makes sure of the last safe cell.").into()
    } else if trap == LosingPattern::EqualPairs {
        start + runs_text(runs) + ", so each move can be copied in an equal run."
    } else if taught == Taught::Everything {
        start + runs_with_total(runs) + "."
    } else if trap == LosingPattern::ShortRuns {
        start + runs_text(runs) + ". Each lasts one move, so the last is yours."
    } else if trap == LosingPattern::EqualValues && taught == Taught::Values {
        start + runs_with_values(runs) + ", and equal values cancel."
    } else {
        start + runs_text(runs) + format!(". That wins: {SURE_TO_WIN}")
    }
}

/// Why a move loses. It does not say what would have won.
fn why_it_loses(LosingMove { cell, reply, flaw }: &LosingMove, taught: Taught) -> Phrase {
    let start = Tone::Bad.phrase(format!("Cell {cell} "));
    let reply = format!("reply on cell {reply}");
    let runs = match flaw {
        Flaw::MissesThree => {
            return start + format!("misses three in a row, and the {reply} completes it.");
        }
        Flaw::GivesThree => {
            return start + format!("is within two of a mark, so the {reply} completes three.");
        }
        Flaw::Leaves(runs) => runs,
    };
    // These are all the runs, and not only the pieces of the one that was cut.
    let leaves = "leaves the board with ";
    match taught {
        Taught::Rules | Taught::SafeCells => {
            start + format!("loses to the {reply}: your opponent then gets the last safe cell.")
        }
        Taught::Runs | Taught::Cuts => {
            let rest = format!(". After the {reply}, your opponent gets the last safe cell.");
            start + leaves + runs_text(runs) + rest
        }
        Taught::Values => {
            let rest = format!(". That does not cancel, and the {reply} wins.");
            start + leaves + runs_with_values(runs) + rest
        }
        Taught::Everything => {
            let rest = format!(", not 0. The {reply} makes it 0, and wins.");
            start + leaves + runs_with_total(runs) + rest
        }
    }
}

#[cfg(test)]
mod tests;
