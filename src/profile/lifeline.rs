//! The guide and the aids, in the game on the board.

use super::{Cost, Guide, Profile};
use crate::coach::Hint;
use crate::opponent::Opponent;
use crate::session::HelpUsed;
use crate::settings::Setting;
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

/// Why the profile has not done what it was asked to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NothingToUndo,
    /// In a game by message, the last move is the friend's, or it has ended the game.
    MoveIsFinal,
    WaitingForFriend,
    NothingToReview,
    NotSolvedYet,
    // These are questions. The same request again is the yes.
    Costs(Cost),
    GivesUpGame,
    Resets(Setting),
}

/// What a player who cannot force a win can still do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    /// The opponent may yet make a mistake.
    Hope,
    Undo,
    Swap,
    None,
}

impl Profile {
    pub fn give(&mut self, lifeline: Lifeline) -> Result<(), Refusal> {
        self.check(lifeline)?;
        self.ask_about(lifeline, self.losses_in_game(lifeline))?;
        let board = self.session().board();
        match lifeline {
            Lifeline::Guide => {
                self.set_guide(Guide::On);
                self.game.session.note_guide_seen();
            }
            Lifeline::Hint => {
                let taught = self.game_vocabulary().taught;
                self.game.hint = Hint::next_after(self.game.hint.as_ref(), board, taught);
                self.game.session.note_help(HelpUsed::Hint);
            }
            Lifeline::Analysis => {
                self.game.analysis = Some(analyse(board));
                self.game.session.note_help(HelpUsed::Analysis);
            }
            Lifeline::Review => self.game.session.note_help(HelpUsed::Review),
            Lifeline::Undo => {
                self.game.session.undo();
                self.game.ladder_before = None;
            }
        }
        self.keep_game();
        Ok(())
    }

    /// The latest hint, if it is about the board as it stands.
    pub fn hint(&self) -> Option<&Hint> {
        self.game.hint.as_ref().filter(|hint| hint.board == self.session().board())
    }

    /// `None` unless the latest hint has said that the game is lost.
    pub fn way_out(&self) -> Option<WayOut> {
        let setup = self.session().setup();
        if self.hint()?.outcome.is_win() {
            None
        } else if setup.opponent != Opponent::Perfect {
            Some(WayOut::Hope)
        } else if !setup.is_lost_for_player() {
            Some(WayOut::Undo)
        } else if self.can_swap() {
            Some(WayOut::Swap)
        } else {
            Some(WayOut::None)
        }
    }

    /// The solver's answers for the board, while the analysis is on.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.game.analysis.as_ref()
    }

    pub fn hide_analysis(&mut self) {
        self.game.analysis = None;
    }

    fn check(&self, lifeline: Lifeline) -> Result<(), Refusal> {
        let session = self.session();
        match lifeline {
            Lifeline::Hint if session.board().is_over() => Err(Refusal::GameOver),
            Lifeline::Guide | Lifeline::Hint | Lifeline::Analysis if session.is_waiting() => {
                Err(Refusal::WaitingForFriend)
            }
            Lifeline::Undo if session.game().moves().is_empty() => Err(Refusal::NothingToUndo),
            Lifeline::Undo if !session.can_undo() && session.message_id().is_some() => {
                Err(Refusal::MoveIsFinal)
            }
            Lifeline::Undo if !session.can_undo() => Err(Refusal::NothingToUndo),
            Lifeline::Review if session.game().moves().is_empty() => Err(Refusal::NothingToReview),
            _ => Ok(()),
        }
    }
}
