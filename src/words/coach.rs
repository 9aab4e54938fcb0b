//! Hints, and why a move wins or loses, in no more than the words taught so far.

use super::game::outcome;
use super::guide::{added, runs_of, valued};
use super::{Phrase, Tone};
use crate::coach::drill::{Aim, Attempt};
use crate::coach::explain::{Flaw, LosingMove, Method, WinningMove};
use crate::coach::guide::Taught;
use crate::coach::hint::{Advice, Depth, Hint};
use crate::coach::lesson::Vocabulary;
use crate::coach::sum::{SHORT, Trap};
use crate::game::number;

const SURE: &str = "however they answer, you can get the last safe cell.";
const ORDINALS: [&str; 7] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];

/// What follows a hint for someone without the guide, which `ask` brings up.
pub fn terms(known: Vocabulary, ask: Option<String>) -> Option<Phrase> {
    let mut sentences = Vec::new();
    if known.taught < Taught::Runs {
        sentences.push("A safe cell has no mark within two.".to_owned());
    }
    if let Some(lesson) = known.next_lesson() {
        sentences.push(pointer(lesson));
    } else if let Some(ask) = ask
        && known.taught >= Taught::Values
    {
        sentences.push(format!("The guide ({ask}) has each run's value."));
    }
    if sentences.is_empty() { None } else { Some(sentences.join(" ").into()) }
}

pub(super) fn pointer(lesson: usize) -> String {
    format!("Lesson {lesson} explains more.")
}

pub fn hint(hint: &Hint, taught: Taught) -> Phrase {
    let (cell, end) = (hint.cell, outcome(hint.outcome));
    match (&hint.advice, hint.depth) {
        (Advice::Win(WinningMove { method: None, .. }), Depth::Idea) => {
            "A win is on offer: one mark completes three.".into()
        }
        (Advice::Win(WinningMove { method: Some(method), .. }), Depth::Idea) => {
            idea(method, taught)
        }
        (Advice::Win(by @ WinningMove { method: None, .. }), Depth::Cell) => {
            why_it_wins(by, taught, Tense::Now)
        }
        (Advice::Win(by), Depth::Cell) => {
            why_it_wins(by, taught, Tense::Now) + format!(" It is a {end}.")
        }
        (Advice::Hopeless, Depth::Idea) => {
            "This position is lost: no safe cell is left. You can only \
                                         hope that your opponent overlooks the three."
                .into()
        }
        (Advice::Hopeless, Depth::Cell) => {
            format!("Cell {cell} is as good as any: each gives three away.").into()
        }
        (Advice::HoldOut { .. }, Depth::Idea) => {
            let start =
                if taught == Taught::Everything { "The total is 0, so this" } else { "This" };
            format!("{start} position is lost against best play. Stay on safe cells, and wait for a slip.").into()
        }
        (Advice::HoldOut { safe, slips }, Depth::Cell) => {
            let chances = match slips {
                0 => "Your opponent wins with any safe reply".to_owned(),
                _ => format!("Of {safe} safe replies, {slips} would hand you the win"),
            };
            format!("Cell {cell} holds out longest: a {end}. {chances}.").into()
        }
    }
}

fn idea(method: &Method, taught: Taught) -> Phrase {
    let len = Tone::Run.of(method.cut.run.len);
    let run = match method.place.and_then(|index| ORDINALS.get(index)) {
        Some(ordinal) => Phrase::from(format!("the {ordinal} run, of ")) + len + ",",
        _ => Phrase::from("the run of ") + len,
    };
    let look = |aim: &str| {
        Phrase::from("Look in ") + run.clone() + format!(" for a move that leaves {aim}.")
    };
    match method.leaves.trap() {
        Trap::NoSafeCell if taught < Taught::Runs => {
            "Find the move that leaves no safe cell.".into()
        }
        _ if taught < Taught::Runs && method.symmetric => {
            "Make the board look the same from both ends.".into()
        }
        _ if taught < Taught::Runs => match (number(method.cut.run.start), method.cut.run.end()) {
            (first, last) if first == last => "Look for a safe cell that stands alone.".into(),
            (first, last) => format!("One of the safe cells from {first} to {last} wins.").into(),
        },
        Trap::NoSafeCell => look("no safe cell"),
        Trap::EqualPairs if taught > Taught::Runs => look("runs in equal pairs"),
        Trap::EqualPairs | Trap::ShortRuns
            if taught < Taught::Values && method.leaves.longest() <= SHORT =>
        {
            look("only short runs, as many for you as for your opponent")
        }
        Trap::ShortRuns | Trap::EqualValues if taught == Taught::Values => {
            look("runs of equal value")
        }
        _ if taught < Taught::Everything => {
            Phrase::from("Look in ") + run + " for the winning move."
        }
        _ => {
            let (total, worth, wanted) =
                (method.total, method.worth(), Tone::Strong.of(method.wanted()));
            Phrase::from(format!("The total is {total}, and "))
                + run
                + format!(" is worth {worth}. What you leave of it must be worth ")
                + wanted
                + "."
        }
    }
}

/// A right move has been played by the time that it is explained.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tense {
    Now,
    Past,
}

pub fn attempt(attempt: &Attempt, taught: Taught) -> Phrase {
    match attempt {
        Attempt::Right(winning) => {
            Tone::Good.of("Right. ") + why_it_wins(winning, taught, Tense::Past)
        }
        Attempt::Astray(cell, aim) => {
            let wanted = match aim {
                Aim::Mirror => "the mirror image of their move",
                Aim::Twins => "two runs of the same length",
            };
            Phrase::from(format!("Cell {cell} wins too, but this lesson asks for {wanted}."))
                + Tone::Bad.of(" Try again.")
        }
        Attempt::Wrong(losing) => why_it_loses(losing, taught) + Tone::Bad.of(" Try again."),
    }
}

fn why_it_wins(WinningMove { cell, method }: &WinningMove, taught: Taught, tense: Tense) -> Phrase {
    let [completes, leaves] =
        if tense == Tense::Now { ["completes", "leaves"] } else { ["completed", "left"] };
    let Some(Method { leaves: sum, symmetric, .. }) = method else {
        return format!("Cell {cell} {completes} three in a row.").into();
    };
    let start = Phrase::from(format!("Cell {cell} {leaves} "));
    match sum.trap() {
        Trap::NoSafeCell => start + "no safe cell, so any reply gives three away.",
        _ if taught < Taught::Runs && *symmetric => {
            start + "both halves alike, so every move has a mirror image."
        }
        _ if taught < Taught::Runs => format!("Cell {cell} wins: {SURE}").into(),
        Trap::EqualPairs => start + runs_of(sum) + ", so each move can be copied in an equal run.",
        _ if taught == Taught::Everything => start + added(sum) + ".",
        Trap::ShortRuns => start + runs_of(sum) + ". Each lasts one move, so the last is yours.",
        Trap::EqualValues if taught == Taught::Values => {
            start + valued(sum) + ", and equal values cancel."
        }
        _ => start + runs_of(sum) + format!(". That wins: {SURE}"),
    }
}

/// It does not say what would have won.
fn why_it_loses(LosingMove { cell, reply, flaw }: &LosingMove, taught: Taught) -> Phrase {
    let start = Tone::Bad.of(format!("Cell {cell} "));
    match flaw {
        Flaw::MissesThree => {
            start + format!("misses three in a row, and the reply {reply} takes it.")
        }
        Flaw::GivesThree => {
            start + format!("is within two of a mark, so the reply {reply} completes three.")
        }
        Flaw::Leaves(_) if taught < Taught::Runs => {
            start + format!("loses to the reply {reply}: the last safe cell is then theirs.")
        }
        Flaw::Leaves(sum) if taught < Taught::Values => {
            start
                + "leaves "
                + runs_of(sum)
                + format!(". After the reply {reply}, the last safe cell is theirs.")
        }
        Flaw::Leaves(sum) if taught == Taught::Values => {
            start
                + "leaves "
                + valued(sum)
                + format!(". That does not cancel, and the reply {reply} wins.")
        }
        Flaw::Leaves(sum) => {
            start + "leaves " + added(sum) + format!(", not 0. The reply {reply} makes it 0.")
        }
    }
}

#[cfg(test)]
mod tests;
