//! What the player stands to lose. The game promises only what it will ask before taking away.

use super::{FrontEnd, HelpKind, Profile, Refusal};
use crate::coach::Level;
use crate::progress::{Award, DailyResult};
use crate::session::{Purpose, Rung};

/// What a game that was started for the ladder is played for. No other game promises anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderStake {
    /// A win earns this award.
    For(Award),
    /// A win earns nothing, because the rung has this award already.
    Owned(Award),
    /// Help has put this award out of reach.
    Helped(Award),
}

/// Something that the player has, or has been promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Award(Award),
    CleanDay,
    Streak(usize),
    Level(Level),
}

/// What some help would take away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cost {
    pub help_kind: HelpKind,
    /// Never empty.
    pub losses: Vec<Loss>,
}

impl Profile {
    /// What a win in the game on the board would earn. `None` unless it was started for the ladder.
    pub fn ladder_stake(&self) -> Option<LadderStake> {
        let owned = self.ladder_before_this_game().award(self.current_rung()?);
        let in_reach = Award::for_winning(&self.session().record());
        Some(if in_reach > owned {
            LadderStake::For(in_reach)
        } else if owned == Award::None {
            LadderStake::Helped(Award::Tick)
        } else if owned == Award::Tick && in_reach == Award::None {
            LadderStake::Helped(Award::Star)
        } else {
            LadderStake::Owned(owned)
        })
    }

    /// Refuses with `question` the first time, and takes the same request again as a yes.
    pub(super) fn require_confirmation(&mut self, question: Refusal) -> Result<(), Refusal> {
        let was_just_asked = self.open_question.take().as_ref() == Some(&question);
        if was_just_asked || self.front_end == FrontEnd::Plain {
            return Ok(());
        }
        self.open_question = Some(question.clone());
        Err(question)
    }

    /// Requires a confirmation if the help has any `losses`.
    pub(super) fn confirm_losses(
        &mut self,
        help_kind: HelpKind,
        losses: Vec<Loss>,
    ) -> Result<(), Refusal> {
        if losses.is_empty() {
            return Ok(());
        }
        self.require_confirmation(Refusal::Costs(Cost { help_kind, losses }))
    }

    /// What `help_kind` would take from the game on the board.
    pub(super) fn cost_of_help_in_game(&self, help_kind: HelpKind) -> Vec<Loss> {
        let (Some(rung), Some(LadderStake::For(promised))) =
            (self.current_rung(), self.ladder_stake())
        else {
            return Vec::new();
        };
        let mut losses = Vec::new();
        if self.session().board().is_over() {
            return losses;
        }
        if promised == Award::Star {
            losses.push(Loss::Award(Award::Star));
        }
        if help_kind != HelpKind::Guide && self.stats().ladder.award(rung) == Award::None {
            losses.push(Loss::Award(Award::Tick));
        }
        losses
    }

    /// What a slip would take in the open puzzle. Only its first one takes anything.
    pub(super) fn cost_of_mistake_in_puzzle(&self) -> Vec<Loss> {
        let progress = self.progress();
        let mut losses = Vec::new();
        let Some(puzzle) = &self.puzzle else { return losses };
        if !puzzle.is_counted() || puzzle.result(progress) != DailyResult::default() {
            return losses;
        }
        if puzzle.is_daily() {
            return vec![Loss::CleanDay];
        }
        if progress.puzzle_streak > 0 {
            losses.push(Loss::Streak(progress.puzzle_streak));
        }
        if progress.level_after_miss(puzzle.level) < progress.puzzle_level {
            losses.push(Loss::Level(progress.puzzle_level));
        }
        losses
    }

    /// The rung that the game on the board was started for.
    pub(super) fn current_rung(&self) -> Option<Rung> {
        match self.session().plan().purpose {
            Purpose::Rung(rung) => Some(rung),
            Purpose::Ordinary(_) | Purpose::Lessons | Purpose::Message => None,
        }
    }
}
