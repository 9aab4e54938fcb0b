//! What a game is played for, and what help would cost.

use super::ladder;
use crate::coach::Medium;
use crate::profile::{Cost, LadderStake, Loss};
use crate::progress::Award;
use crate::text::join_list;

/// "★", or by ear "star".
pub fn award_name(award: Award, medium: Medium) -> &'static str {
    match (medium, award) {
        (Medium::Drawn, _) => ladder::award_sign(award),
        (Medium::Spoken, Award::Star) => "star",
        (Medium::Spoken, _) => "tick",
    }
}

pub fn stake_text(stake: LadderStake, medium: Medium) -> String {
    match stake {
        LadderStake::For(it) => format!("for the {}", award_name(it, medium)),
        LadderStake::Owned(it) => format!("{} already yours", award_name(it, medium)),
        LadderStake::Helped(it) => format!("helped, so no {}", award_name(it, medium)),
    }
}

/// "the ★ and the ✓".
pub fn losses_text(cost: &Cost, medium: Medium) -> String {
    let name = |&loss: &Loss| match loss {
        Loss::Award(it) => format!("the {}", award_name(it, medium)),
        Loss::CleanDay if medium == Medium::Drawn => "today's ◆".to_owned(),
        Loss::CleanDay => "a daily puzzle with no mistake".to_owned(),
        Loss::Streak(streak) => format!("your streak of {streak}"),
        Loss::Level(level) => format!("level {level}"),
    };
    join_list(cost.losses.iter().map(name), "and")
}
