//! What comes next: another game, a rung or a lesson.

use super::{LadderStake, Profile};
use crate::coach::Course;
use crate::game::Side;
use crate::progress::Award;
use crate::progress::series::{self, NextGame};
use crate::session::{GamePlan, Rung};
use crate::settings::{SettingsError, Value};

/// A game that the player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameRequest {
    /// The game that the settings give, once these values are saved there.
    Ordinary(Vec<Value>),
    /// The game that the settings give, started by the side that went second on the board. That
    /// side goes on starting until the player quits.
    Swapped,
    /// A game that the settings do not choose: a rung, the lessons' game, a position from a review,
    /// or a rematch in which it is the other person's turn to start.
    Planned(GamePlan),
}

impl From<Rung> for GameRequest {
    fn from(rung: Rung) -> Self {
        Self::Planned(rung.into())
    }
}

/// What would help a player who has just lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAdvice {
    /// A newcomer has yet to learn the method.
    Lessons,
    /// A game for a star was lost by a wrong cut.
    ByHeart,
}

impl Profile {
    /// What would have helped in the game on the board, if the computer has won that.
    pub fn lesson_advice(&self) -> Option<LessonAdvice> {
        let session = self.session();
        let ending = self.ending()?;
        if session.setup().is_played_by_person(ending.winner) {
            None
        } else if self.is_newcomer() {
            Some(LessonAdvice::Lessons)
        } else if self.ladder_stake() == Some(LadderStake::For(Award::Star))
            && ending.was_decided_by_wrong_cut()
        {
            Some(LessonAdvice::ByHeart)
        } else {
            None
        }
    }

    /// The index of the next lesson, while the course is begun and not finished.
    pub fn next_lesson_of_begun_course(&self) -> Option<usize> {
        if self.progress().lessons_done.is_empty() {
            return None;
        }
        let next = self.progress().next_lesson_index();
        (next < Course::get().lessons.len()).then_some(next)
    }

    /// The first rung that is still open. The course's last game stands in for all before it.
    pub fn next_rung(&self) -> Option<Rung> {
        let ladder = self.stats().ladder;
        let has_graduated = self.progress().knows_the_method()
            && series::rung_of_final_lesson_game()
                .is_some_and(|rung| ladder.award(rung) != Award::None);
        ladder.next_unfinished_rung(if has_graduated {
            series::first_rung_after_course()
        } else {
            Rung::FIRST
        })
    }

    /// The game that follows the one on the board, once `winner` has won that.
    pub fn next_game_after(&self, winner: Side) -> NextGame {
        series::next_game_after(
            self.session().plan(),
            winner,
            self.stats().ladder,
            self.settings().game_setup(),
        )
    }

    /// Whether asking for a new game leads to [`Profile::open_rematch`].
    pub fn has_rematch_by_message(&self) -> bool {
        self.session().tag().is_some() && self.session().board().is_over()
    }

    /// Otherwise, the game that the player gets if they ask for a new one, and choose nothing.
    pub fn default_game_request(&self) -> GameRequest {
        let Some(winner) = self.session().game().winner() else {
            return GameRequest::Ordinary(Vec::new());
        };
        let plan = self.next_game_after(winner).plan;
        if plan.is_ordinary() && plan.setup == self.settings().game_setup() {
            GameRequest::Ordinary(Vec::new())
        } else {
            GameRequest::Planned(plan)
        }
    }

    /// Starts `next` in place of the game on the board. It starts even if its values are not saved.
    pub fn start_requested_game(&mut self, next: &GameRequest) -> Result<(), SettingsError> {
        let mut saved = Ok(());
        match next {
            GameRequest::Ordinary(values) => {
                for value in values {
                    saved = saved.and(self.config.set(value));
                }
            }
            GameRequest::Swapped => {
                let other_side_started = self.session().setup().first == Side::Opponent;
                self.config.set_for_this_launch(&Value::PlayerStarts(other_side_started))?;
            }
            GameRequest::Planned(plan) => {
                self.start_game(*plan);
                return Ok(());
            }
        }
        self.start_game(self.settings().game_setup().into());
        saved
    }

    /// Whether swapping who starts would give the game on the board again, the other way round.
    pub fn can_swap_starter(&self) -> bool {
        let setup = self.session().setup();
        let ordinary = self.settings().game_setup();
        self.session().plan().is_ordinary()
            && (ordinary == setup || ordinary == setup.with_other_starter())
    }

    /// The rung that the game on the board has won with the guide, while that has no star.
    pub fn rung_to_replay_for_star(&self) -> Option<Rung> {
        self.stats().ladder.rung_to_replay_for_star(&self.session().record())
    }
}
