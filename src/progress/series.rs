//! Which game follows which, and the score of games in a row against one opponent.

use super::Ladder;
use crate::coach::Course;
use crate::game::Side;
use crate::opponent::Opponent;
use crate::session::{GamePlan, GameSetup, Purpose, Rung, Score};

/// The game that follows the end of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sequel {
    pub plan: GamePlan,
    pub kind: SequelKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SequelKind {
    Rematch,
    /// The profile looks for that game or makes it, because the friend may have begun it.
    RematchByMessage,
    AnotherTry,
    NextRung,
    /// The settings give another game than the one that has ended.
    NewGame,
}

/// What follows a game of `plan` that `winner` won, where the settings give the `ordinary` game.
/// The `ladder` has to have the game that ended.
pub fn sequel(plan: GamePlan, winner: Side, ladder: Ladder, ordinary: GameSetup) -> Sequel {
    let from = match plan.purpose {
        Purpose::Ordinary(_) => return after_an_ordinary_game(plan.setup, ordinary),
        Purpose::Message(_) => return Sequel { plan, kind: SequelKind::RematchByMessage },
        _ if winner != Side::Player => return Sequel { plan, kind: SequelKind::AnotherTry },
        Purpose::Rung(rung) => rung,
        Purpose::Lessons => after_the_course(),
    };
    match ladder.open_rung(from).map(GamePlan::from) {
        Some(next) if next == plan => Sequel { plan, kind: SequelKind::AnotherTry },
        Some(next) => Sequel { plan: next, kind: SequelKind::NextRung },
        None => Sequel { plan, kind: SequelKind::Rematch },
    }
}

pub fn course_rung() -> Option<Rung> {
    Rung::for_setup(Course::get().final_game_plan().setup)
}

/// The rung above that one. Whoever has won the course's game needs no warm-up.
pub fn after_the_course() -> Rung {
    course_rung().and_then(|rung| Rung::at_index(rung.index() + 1)).unwrap_or(Rung::FIRST)
}

/// `plan` as the game after `last`, whose score it takes over against the same opponent.
pub fn continued(plan: GamePlan, last: GamePlan) -> GamePlan {
    let continues =
        plan.is_ordinary() && last.is_ordinary() && plan.setup.opponent == last.setup.opponent;
    if continues { GamePlan { purpose: last.purpose, ..plan } } else { plan }
}

/// Whether `plan` is the `ordinary` game, or a rematch of it that the other person starts.
pub fn is_in_series_of(plan: GamePlan, ordinary: GameSetup) -> bool {
    let is_rematch = matches!(plan.purpose, Purpose::Ordinary(score) if score != Score::default());
    let takes_turns = is_rematch && ordinary.opponent == Opponent::Human;
    plan.setup == ordinary || (takes_turns && plan.setup == ordinary.with_other_starter())
}

/// Two people take turns to start, so for them a rematch has the other side first.
fn after_an_ordinary_game(last: GameSetup, ordinary: GameSetup) -> Sequel {
    let rematch = if last.opponent == Opponent::Human { last.with_other_starter() } else { last };
    if ordinary == last || ordinary == rematch {
        Sequel { plan: rematch.into(), kind: SequelKind::Rematch }
    } else {
        Sequel { plan: ordinary.into(), kind: SequelKind::NewGame }
    }
}
