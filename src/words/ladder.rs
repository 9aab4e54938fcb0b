//! The ladder.

use super::{Phrase, Tone};
use crate::progress::{Award, Ladder};
use crate::session::{HelpUsed, Rung};
use crate::text::with_count;

/// The title for a ladder on which every rung has `award`.
pub fn completed_title(award: Award) -> &'static str {
    if award == Award::Star { "Every star is yours" } else { "The whole ladder is yours" }
}

pub fn award_sign(award: Award) -> &'static str {
    match award {
        Award::None => "",
        Award::Tick => "✓",
        Award::Star => "★",
    }
}

/// Why a win with this `help` earned nothing.
pub fn why_not_counted(help: HelpUsed) -> Phrase {
    let help = match help {
        HelpUsed::Hint => "a hint",
        HelpUsed::Analysis => "the analysis",
        HelpUsed::Review => "a review before the end",
        HelpUsed::Undo => "an undo",
        HelpUsed::Position => "marks on the board at the start",
        HelpUsed::Unknown => "help",
    };
    Tone::Bad.phrase("This win earns nothing on the ladder:")
        + format!(" it had {help}. Only the guide is allowed.")
}

/// "3 of 24 won, 1 star".
pub fn won_and_stars_text(ladder: Ladder) -> String {
    format!("{}, {}", won_text(ladder), stars_text(ladder))
}

pub fn won_text(ladder: Ladder) -> String {
    format!("{} of {} won", ladder.count_with_at_least(Award::Tick), Rung::COUNT)
}

pub fn stars_text(ladder: Ladder) -> String {
    with_count(ladder.count_with_at_least(Award::Star), "star")
}
