//! What comes next: another game, a rung or a lesson.

use super::{Profile, Stake};
use crate::coach::Course;
use crate::game::{Board, Side};
use crate::progress::Award;
use crate::progress::series::{self, Sequel, SequelKind};
use crate::session::{Plan, Rung, Setup};

/// What would help a player who has just lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// A newcomer has yet to learn the method.
    Lessons,
    /// A game for a star was lost by a wrong cut.
    ByHeart,
}

impl Profile {
    /// What would have helped in the game on the board, if the computer has won that.
    pub fn remedy(&self) -> Option<Remedy> {
        let session = self.session();
        let ending = self.ending()?;
        if session.setup().is_person(ending.winner) {
            None
        } else if self.is_newcomer() {
            Some(Remedy::Lessons)
        } else if self.stake() == Some(Stake::For(Award::Star)) && ending.turned_on_a_cut() {
            Some(Remedy::ByHeart)
        } else {
            None
        }
    }

    /// The index of the next lesson, while the course is begun and not finished.
    pub fn lesson_under_way(&self) -> Option<usize> {
        if self.progress().lessons_done.is_empty() {
            return None;
        }
        let next = self.progress().next_lesson();
        (next < Course::get().lessons.len()).then_some(next)
    }

    /// The first rung that is still open. The course's last game stands in for all before it.
    pub fn next_rung(&self) -> Option<Rung> {
        let ladder = self.stats().ladder;
        let has_graduated = self.progress().knows_the_method()
            && series::course_rung().is_some_and(|rung| ladder.award(rung) != Award::None);
        ladder.open_rung(if has_graduated { series::after_the_course() } else { Rung::FIRST })
    }

    /// The game that follows the one on the board, once `winner` has won that.
    pub fn sequel(&self, winner: Side) -> Sequel {
        let plan = self.session().plan();
        if plan.is_free()
            && let Some(setup) = self.changed_setup()
        {
            return Sequel { plan: setup.into(), kind: SequelKind::NewGame };
        }
        series::sequel(plan, winner, self.stats().ladder)
    }

    /// The game on the board from an empty row, for the choice of another to start from.
    pub fn afresh(&self) -> Plan {
        let plan = self.session().plan();
        let start = Board::empty(plan.setup.start.size());
        let setup = self.with_changes(Setup { start, ..plan.setup });
        if setup == plan.setup { plan } else { setup.into() }
    }

    /// A free game like the one on the board, in which the other side starts.
    pub fn swapped(&self) -> Plan {
        let setup = self.session().setup();
        Setup { first: setup.first.other(), ..self.with_changes(setup) }.into()
    }

    /// The rung that the game on the board has won with the guide, while that has no star.
    pub fn star_on_offer(&self) -> Option<Rung> {
        self.stats().ladder.star_on_offer(&self.session().record())
    }
}
