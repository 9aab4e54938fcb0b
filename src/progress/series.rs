//! Which game follows which, and the score of games in a row against one opponent.

use super::Ladder;
use crate::coach::Course;
use crate::game::Side;
use crate::opponent::Opponent;
use crate::session::{GamePlan, GameSetup, Purpose, Rung, Score};

/// The game that follows the end of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextGame {
    pub plan: GamePlan,
    pub kind: NextGameKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextGameKind {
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
pub fn next_game_after(
    plan: GamePlan,
    winner: Side,
    ladder: Ladder,
    ordinary: GameSetup,
) -> NextGame {
    let from = match plan.purpose {
        Purpose::Ordinary(_) => return next_after_ordinary_game(plan.setup, ordinary),
        Purpose::Message => return NextGame { plan, kind: NextGameKind::RematchByMessage },
        _ if winner != Side::Player => return NextGame { plan, kind: NextGameKind::AnotherTry },
        Purpose::Rung(rung) => rung,
        Purpose::Lessons => first_rung_after_course(),
    };
    match ladder.next_unfinished_rung(from).map(GamePlan::from) {
        Some(next) if next == plan => NextGame { plan, kind: NextGameKind::AnotherTry },
        Some(next) => NextGame { plan: next, kind: NextGameKind::NextRung },
        None => NextGame { plan, kind: NextGameKind::Rematch },
    }
}

pub fn rung_of_final_lesson_game() -> Option<Rung> {
    Rung::for_setup(Course::get().final_game_plan().setup)
}

/// The rung above that one. Whoever has won the course's game needs no warm-up.
pub fn first_rung_after_course() -> Rung {
    rung_of_final_lesson_game()
        .and_then(|rung| Rung::at_index(rung.index() + 1))
        .unwrap_or(Rung::FIRST)
}

/// `plan` as the game after `last`, whose score it takes over against the same opponent.
pub fn with_score_carried_over(plan: GamePlan, last: GamePlan) -> GamePlan {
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
fn next_after_ordinary_game(last: GameSetup, ordinary: GameSetup) -> NextGame {
    let rematch = if last.opponent == Opponent::Human { last.with_other_starter() } else { last };
    if ordinary == last || ordinary == rematch {
        NextGame { plan: rematch.into(), kind: NextGameKind::Rematch }
    } else {
        NextGame { plan: ordinary.into(), kind: NextGameKind::NewGame }
    }
}
