//! Which rungs are won, and which have a star.

use crate::game::Side;
use crate::session::{GameRecord, HelpUsed, Purpose, Rung};

/// The best award that each rung has earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder([Award; Rung::COUNT]);

/// What a win on a rung earns. A better award compares as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Award {
    #[default]
    None,
    /// For a win with no help.
    Tick,
    /// For a win from memory: with no help, and with the guide never on show.
    Star,
}

/// What a won game did on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderResult {
    /// The rung has this award for the first time.
    Earned(Rung, Award),
    /// The rung was the last one without this award.
    Completed(Award),
    AlreadyWon,
    NotCounted(HelpUsed),
}

impl Award {
    /// What a game earns if it is won as it stands.
    pub fn for_winning(record: &GameRecord) -> Self {
        if record.first_help.is_some() {
            Self::None
        } else if record.is_unguided {
            Self::Star
        } else {
            Self::Tick
        }
    }
}

impl Ladder {
    pub(super) fn add(&mut self, record: &GameRecord) {
        if let Some(rung) = rung_won_by(record) {
            self.0[rung.index()] = self.award(rung).max(Award::for_winning(record));
        }
    }

    pub fn award(self, rung: Rung) -> Award {
        self.0[rung.index()]
    }

    /// How many rungs have at least this award.
    pub fn count_with_at_least(self, award: Award) -> usize {
        Rung::all().filter(|&rung| self.award(rung) >= award).count()
    }

    /// Going round from `from`, the first rung that is not won, else the first with no star.
    pub fn next_unfinished_rung(self, from: Rung) -> Option<Rung> {
        let first_with = |award| {
            let mut round = Rung::all().cycle().skip(from.index()).take(Rung::COUNT);
            round.find(|&rung| self.award(rung) == award)
        };
        first_with(Award::None).or_else(|| first_with(Award::Tick))
    }

    /// The rung that this game won with the guide, while that rung has no star.
    pub fn rung_to_replay_for_star(self, record: &GameRecord) -> Option<Rung> {
        let rung = rung_won_by(record)?;
        let was_guided = Award::for_winning(record) == Award::Tick;
        (was_guided && self.award(rung) == Award::Tick).then_some(rung)
    }

    /// What a finished game adds to this ladder, which does not have it yet. A game that was not
    /// played for the ladder is news only if it earns something all the same.
    pub fn result_of_game(self, record: &GameRecord, purpose: Purpose) -> Option<LadderResult> {
        let rung = rung_won_by(record)?;
        let gained = Award::for_winning(record);
        if gained > self.award(rung) {
            let mut after = self;
            after.add(record);
            for award in [Award::Star, Award::Tick] {
                if self.count_with_at_least(award) < Rung::COUNT
                    && after.count_with_at_least(award) == Rung::COUNT
                {
                    return Some(LadderResult::Completed(award));
                }
            }
            return Some(LadderResult::Earned(rung, gained));
        }
        if purpose != Purpose::Rung(rung) {
            return None;
        }
        match record.first_help {
            Some(help) if self.award(rung) == Award::None => Some(LadderResult::NotCounted(help)),
            _ => Some(LadderResult::AlreadyWon),
        }
    }
}

/// The rung that this game was a win on, whatever it was played for and with whatever help.
fn rung_won_by(record: &GameRecord) -> Option<Rung> {
    if record.game.winner() == Some(Side::Player) { Rung::for_setup(record.setup()) } else { None }
}
