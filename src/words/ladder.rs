//! The ladder.

use super::stats::Section;
use super::{Phrase, Tone, saved};
use crate::progress::{Award, Ladder};
use crate::session::{Aid, Rung};
use crate::text::count;

/// With this many rungs to a row, the report fits 80 columns.
const RUNGS_A_ROW: usize = 6;

/// The title for a ladder on which every rung has `award`.
pub fn crown(award: Award) -> &'static str {
    if award == Award::Star { "Every star is yours" } else { "The whole ladder is yours" }
}

pub fn sign(award: Award) -> &'static str {
    match award {
        Award::None => "",
        Award::Tick => "✓",
        Award::Star => "★",
    }
}

/// Why a win with this `aid` earned nothing.
pub fn not_counted(aid: Aid) -> Phrase {
    let aid = match aid {
        Aid::Hint => "a hint",
        Aid::Analysis => "the analysis",
        Aid::Review => "a review before the end",
        Aid::Undo => "an undo",
        Aid::Position => "a set position",
        Aid::Unknown => "help",
    };
    Tone::Bad.of("This win earns nothing on the ladder:")
        + format!(" it had {aid}. Only the guide is allowed.")
}

/// "12 cells against perfect".
pub fn name(rung: Rung) -> String {
    saved::kind(rung.setup())
}

/// The ladder for the `stats` command.
pub fn report(ladder: Ladder) -> Section {
    let entries: Vec<String> = Rung::all().map(|rung| entry(rung, ladder.award(rung))).collect();
    let lines = entries.chunks(RUNGS_A_ROW).map(|row| row.join(" ").trim_end().into()).collect();
    Section { title: format!("Ladder: {}, {}", won(ladder), stars(ladder)), lines }
}

fn entry(rung: Rung, award: Award) -> String {
    let sign = match award {
        Award::None => '□',
        Award::Tick => '■',
        Award::Star => '★',
    };
    let setup = rung.setup();
    format!("{sign} {:<2} {:<7}", setup.start.size(), setup.opponent)
}

pub fn won(ladder: Ladder) -> String {
    format!("{} of {} won", ladder.count(Award::Tick), Rung::COUNT)
}

pub fn stars(ladder: Ladder) -> String {
    count(ladder.count(Award::Star), "star")
}
