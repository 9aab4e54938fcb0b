//! Which game follows which, and the score of games in a row against one opponent.

use super::Ladder;
use crate::coach::Course;
use crate::game::Side;
use crate::opponent::Opponent;
use crate::session::{Plan, Purpose, Rung};

/// The game that follows the end of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sequel {
    pub plan: Plan,
    pub kind: SequelKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SequelKind {
    Rematch,
    AnotherTry,
    NextRung,
    /// One that the player has set up.
    NewGame,
}

/// What follows a game of `plan` that `winner` won. The `ladder` has to have that game.
pub fn sequel(plan: Plan, winner: Side, ladder: Ladder) -> Sequel {
    let from = match plan.purpose {
        Purpose::Free(_) => return Sequel { plan: rematch(plan), kind: SequelKind::Rematch },
        _ if winner != Side::Player => return Sequel { plan, kind: SequelKind::AnotherTry },
        Purpose::Rung(rung) => rung,
        Purpose::Lessons => after_the_course(),
    };
    match ladder.open_rung(from).map(Plan::from) {
        Some(next) if next == plan => Sequel { plan, kind: SequelKind::AnotherTry },
        Some(next) => Sequel { plan: next, kind: SequelKind::NextRung },
        None => Sequel { plan: plan.setup.into(), kind: SequelKind::Rematch },
    }
}

pub fn course_rung() -> Option<Rung> {
    Rung::of(Course::get().final_plan().setup)
}

/// The rung above that one. Whoever has won the course's game needs no warm-up.
pub fn after_the_course() -> Rung {
    course_rung().and_then(|rung| Rung::at(rung.index() + 1)).unwrap_or(Rung::FIRST)
}

/// `plan` as the game after `last`, whose score it takes over against the same opponent.
pub fn continued(plan: Plan, last: Plan) -> Plan {
    let continues = plan.is_free() && last.is_free() && plan.setup.opponent == last.setup.opponent;
    if continues { Plan { purpose: last.purpose, ..plan } } else { plan }
}

/// The same game again. Two people take turns to start.
fn rematch(plan: Plan) -> Plan {
    match plan.setup.opponent {
        Opponent::Human => Plan { setup: plan.setup.swapped(), ..plan },
        _ => plan,
    }
}
