//! Help in the game on the board, and what it costs on the ladder.

use super::{Guide, Profile};
use crate::coach::hint::Hint;
use crate::progress::Award;
use crate::session::{Aid, Purpose, Rung};
use crate::solver::{Analysis, analyse};

/// Whatever can lower what a game counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifeline {
    Guide,
    Hint,
    Analysis,
    Undo,
    Review,
}

/// Why some help cannot be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NothingToUndo,
    NothingToReview,
}

/// What some help would do to a game on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub lifeline: Lifeline,
    /// What the game counts for now.
    pub given_up: Award,
    /// What it would count for afterwards.
    pub left: Award,
}

impl Profile {
    /// What a win earns that the player does not have yet. `None` if the game was not started for
    /// the ladder.
    pub fn stake(&self) -> Option<Award> {
        self.rung()?;
        self.prize().map(|(_, award)| award)
    }

    /// What a win earns in a game that happens to be a rung's, whatever it was started for.
    pub fn prize(&self) -> Option<(Rung, Award)> {
        let rung = Rung::of(self.session().setup())?;
        let in_reach = Award::in_reach(&self.session().record());
        Some((rung, self.ladder_without_game().gain(rung, in_reach)))
    }

    /// What `lifeline` would cost. A front end asks first whenever there is a cost.
    pub fn cost(&self, lifeline: Lifeline) -> Option<Cost> {
        if self.session().board().is_over() || self.check(lifeline).is_err() {
            return None;
        }
        let given_up = self.stake()?;
        let left = match lifeline {
            Lifeline::Guide => self.stats().ladder.gain(self.rung()?, Award::Tick),
            _ => Award::None,
        };
        (left < given_up).then_some(Cost { lifeline, given_up, left })
    }

    /// Gives `lifeline`, and notes it against the game. A hint is then in [`Self::hint`].
    pub fn give(&mut self, lifeline: Lifeline) -> Result<(), Refusal> {
        self.check(lifeline)?;
        let board = self.session().board();
        match lifeline {
            Lifeline::Guide => {
                self.set_guide(Guide::On);
                self.game.session.see_guide();
            }
            Lifeline::Hint => {
                let taught = self.game_vocabulary().taught;
                self.game.hint = Hint::after(self.game.hint.as_ref(), board, taught);
                self.assist(Aid::Hint);
            }
            Lifeline::Analysis => {
                self.game.analysis = Some(analyse(board));
                self.assist(Aid::Analysis);
            }
            Lifeline::Review => self.assist(Aid::Review),
            Lifeline::Undo => {
                self.game.session.undo();
                self.game.ladder_before = None;
            }
        }
        self.keep_game();
        Ok(())
    }

    /// The latest hint that was given in this game.
    pub fn hint(&self) -> Option<&Hint> {
        self.game.hint.as_ref()
    }

    pub fn has_analysis(&self) -> bool {
        self.game.analysis.is_some()
    }

    /// The solver's answers for the board, while the analysis is on.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.game.analysis.as_ref()
    }

    pub fn hide_analysis(&mut self) {
        self.game.analysis = None;
    }

    /// The rung that the game on the board was started for.
    pub(super) fn rung(&self) -> Option<Rung> {
        match self.session().plan().purpose {
            Purpose::Rung(rung) => Some(rung),
            Purpose::Free(_) | Purpose::Lessons => None,
        }
    }

    fn check(&self, lifeline: Lifeline) -> Result<(), Refusal> {
        let session = self.session();
        match lifeline {
            Lifeline::Hint if session.board().is_over() => Err(Refusal::GameOver),
            Lifeline::Undo if !session.can_undo() => Err(Refusal::NothingToUndo),
            Lifeline::Review if session.game().moves().is_empty() => Err(Refusal::NothingToReview),
            _ => Ok(()),
        }
    }

    /// Looking into a game that is over is no aid.
    fn assist(&mut self, aid: Aid) {
        if !self.session().board().is_over() {
            self.game.session.assist(aid);
        }
    }
}
