//! Which rungs are won, and which have a star.

use crate::game::Side;
use crate::session::{Aid, Purpose, Record, Rung};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder([Wins; Rung::COUNT]);

/// The wins on a rung that had no help, and how many of them had no guide either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Wins {
    all: usize,
    unguided: usize,
}

/// What a rung has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Award {
    None,
    /// It was won with no help.
    Tick,
    /// That, with the guide never on show.
    Star,
}

/// What a won game did on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Climb {
    /// The rung has this for the first time.
    Earned(Rung, Award),
    /// That, and now every rung has.
    Completed(Award),
    AlreadyWon,
    NotCounted(Aid),
}

impl Award {
    /// What a game earns if it is won as it stands.
    pub fn in_reach(record: &Record) -> Self {
        match (record.aid, record.unguided) {
            (Some(_), _) => Self::None,
            (None, false) => Self::Tick,
            (None, true) => Self::Star,
        }
    }
}

impl Ladder {
    /// The rung that this game was a win on, whatever it was played for and with whatever help.
    pub fn rung_of(record: &Record) -> Option<Rung> {
        (record.game.winner() == Some(Side::Player)).then(|| Rung::of(record.setup()))?
    }

    pub(super) fn add(&mut self, record: &Record) {
        if let Some(rung) = Self::rung_of(record) {
            let (wins, award) = (&mut self.0[rung.index()], Award::in_reach(record));
            wins.all += usize::from(award >= Award::Tick);
            wins.unguided += usize::from(award == Award::Star);
        }
    }

    pub fn award(&self, rung: Rung) -> Award {
        match self.0[rung.index()] {
            Wins { unguided: 1.., .. } => Award::Star,
            Wins { all: 1.., .. } => Award::Tick,
            _ => Award::None,
        }
    }

    /// How many rungs have at least this.
    pub fn count(&self, award: Award) -> usize {
        Rung::all().filter(|&rung| self.award(rung) >= award).count()
    }

    /// Going round from `from`, the first rung that is not won, else the first with no star.
    pub fn open_rung(&self, from: Rung) -> Option<Rung> {
        let round = Rung::all().cycle().skip(from.index()).take(Rung::COUNT);
        round.filter(|&rung| self.award(rung) < Award::Star).min_by_key(|&rung| self.award(rung))
    }

    /// A rung that is won already is played for its star, and so starts without the guide.
    pub fn starts_unguided(&self, rung: Rung) -> bool {
        self.award(rung) >= Award::Tick
    }

    /// The rung that this game won with the guide, while it has no star.
    pub fn star_on_offer(&self, record: &Record) -> Option<Rung> {
        let guided = Award::in_reach(record) == Award::Tick;
        Self::rung_of(record).filter(|&rung| guided && self.award(rung) == Award::Tick)
    }

    /// For a game that has been added. One that was not played for the ladder is news only if it
    /// earned something all the same.
    pub fn climb(&self, record: &Record, purpose: Purpose) -> Option<Climb> {
        let rung = Self::rung_of(record)?;
        let (wins, award) = (self.0[rung.index()], Award::in_reach(record));
        let (new_star, new_tick) =
            (award == Award::Star && wins.unguided == 1, award >= Award::Tick && wins.all == 1);
        match record.aid {
            _ if new_star && self.count(Award::Star) == Rung::COUNT => {
                Some(Climb::Completed(Award::Star))
            }
            _ if new_tick && self.count(Award::Tick) == Rung::COUNT => {
                Some(Climb::Completed(Award::Tick))
            }
            _ if new_star || new_tick => Some(Climb::Earned(rung, award)),
            _ if purpose != Purpose::Rung(rung) => None,
            Some(aid) if wins.all == 0 => Some(Climb::NotCounted(aid)),
            _ => (wins.all > 0).then_some(Climb::AlreadyWon),
        }
    }
}
