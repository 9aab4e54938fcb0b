//! Help in the game on the board, and what it costs on the ladder.

use super::Profile;
use crate::coach::guide::Taught;
use crate::coach::hint::Hint;
use crate::coach::lesson::Vocabulary;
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
                self.set_guide(true);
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

    /// Whether the guide is on, for puzzles and reviews.
    pub fn has_guide(&self) -> bool {
        self.guide
    }

    /// Whether the guide is on for the game on the board. A rung that is being played from memory
    /// gets it only as [`Lifeline::Guide`], and not from being turned on elsewhere.
    pub fn game_has_guide(&self) -> bool {
        let is_from_memory = self.rung().is_some() && self.session().is_unguided();
        self.guide && !is_from_memory
    }

    /// Turns the guide on or off. That counts against no game until [`Self::show_game`].
    pub fn set_guide(&mut self, on: bool) {
        if self.habits.guide_stays && on != self.guide {
            self.keeper.keep_guide(on);
        }
        self.guide = on;
        self.next_rung_guided = None;
    }

    pub fn shows_runs(&self) -> bool {
        self.runs
    }

    pub fn set_runs(&mut self, on: bool) {
        self.runs = on;
    }

    /// Notes that the game's own board is on the screen, and so is any guide that it has.
    pub fn show_game(&mut self) {
        let session = self.session();
        if self.game_has_guide() && session.is_unguided() && !session.board().is_over() {
            self.game.session.see_guide();
            self.keep_game();
        }
    }

    /// Whether `rung` would start with the guide. Unless the player has chosen, it goes on as the
    /// game on the board does, but a rung that is won already is played for its star.
    pub fn starts_guided(&self, rung: Rung) -> bool {
        let is_won = self.stats().ladder.award(rung) != Award::None;
        let usual = self.habits.guide_stays && self.game_has_guide() && !is_won;
        self.next_rung_guided.unwrap_or(usual)
    }

    pub fn choose_guide_for_next_rung(&mut self, guided: bool) {
        self.set_guide(guided);
        self.next_rung_guided = Some(guided);
    }

    /// The words for the coach to use. Whoever has the `guide` on has all of them before their eyes.
    pub fn vocabulary(&self, guide: bool) -> Vocabulary {
        if guide { Taught::Everything.into() } else { self.progress().vocabulary() }
    }

    /// The words for the game on the board. The analysis includes the guide.
    pub fn game_vocabulary(&self) -> Vocabulary {
        self.vocabulary(self.game_has_guide() || self.has_analysis())
    }

    /// The rung that the game on the board was started for.
    fn rung(&self) -> Option<Rung> {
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
