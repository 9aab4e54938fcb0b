//! The ladder.

use super::{Phrase, Tone};
use crate::progress::{Award, Ladder};
use crate::session::{HelpUsed, Rung};
use crate::text::with_count;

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
pub fn not_counted(aid: HelpUsed) -> Phrase {
    let aid = match aid {
        HelpUsed::Hint => "a hint",
        HelpUsed::Analysis => "the analysis",
        HelpUsed::Review => "a review before the end",
        HelpUsed::Undo => "an undo",
        HelpUsed::Position => "marks on the board at the start",
        HelpUsed::Unknown => "help",
    };
    Tone::Bad.of("This win earns nothing on the ladder:")
        + format!(" it had {aid}. Only the guide is allowed.")
}

/// "3 of 24 won, 1 star".
pub fn score(ladder: Ladder) -> String {
    format!("{}, {}", won(ladder), stars(ladder))
}

pub fn won(ladder: Ladder) -> String {
    format!("{} of {} won", ladder.count_with_at_least(Award::Tick), Rung::COUNT)
}

pub fn stars(ladder: Ladder) -> String {
    with_count(ladder.count_with_at_least(Award::Star), "star")
}
