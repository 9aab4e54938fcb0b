//! The guide, hints, the analysis, undo and the review, in the game on the board.

use super::{Cost, Guide, Profile};
use crate::coach::{Hint, Review};
use crate::opponent::Opponent;
use crate::session::HelpUsed;
use crate::solver::{Analysis, analyse};

/// Whatever can lower what a game counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpKind {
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
    /// The coach keeps out of a game by message until it is over.
    NoCoachByMessage,
    NothingToReview,
    NotSolvedYet,
    // These are questions. The same request again is the yes.
    Costs(Cost),
    GivesUpGame,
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
    /// Gives this help in the game on the board, and notes that it was used. If it would cost an
    /// award, the first request is refused as a question.
    pub fn request_help(&mut self, help_kind: HelpKind) -> Result<(), Refusal> {
        self.check_help_applies(help_kind)?;
        self.confirm_losses(help_kind, self.cost_of_help_in_game(help_kind))?;
        let board = self.session().board();
        match help_kind {
            HelpKind::Guide => {
                self.set_guide(Guide::On);
                self.current.session.note_guide_seen();
            }
            HelpKind::Hint => {
                let taught = self.game_vocabulary().taught;
                self.current.hint = Hint::next_after(self.current.hint.as_ref(), board, taught);
                self.current.session.note_help(HelpUsed::Hint);
            }
            HelpKind::Analysis => {
                self.current.analysis = Some(analyse(board));
                self.current.session.note_help(HelpUsed::Analysis);
            }
            HelpKind::Review => self.current.session.note_help(HelpUsed::Review),
            HelpKind::Undo => {
                self.current.session.undo();
                self.current.ladder_before = None;
            }
        }
        self.after_game_changed();
        Ok(())
    }

    /// The review of the game on the board, which is help until that is over. At the start of a
    /// rematch by message, it is the review of the game before.
    pub fn request_review(&mut self) -> Result<Review, Refusal> {
        if let Some(last) = self.game_just_ended() {
            return Ok(Review::of_record(last.clone()));
        }
        self.request_help(HelpKind::Review)?;
        Ok(Review::of_record(self.session().record()))
    }

    /// The latest hint, if it is about the board as it stands.
    pub fn hint(&self) -> Option<&Hint> {
        self.current.hint.as_ref().filter(|hint| hint.board == self.session().board())
    }

    /// What the player can still do in a lost game. `None` unless the latest hint has said that the
    /// game is lost.
    pub fn way_out_of_lost_game(&self) -> Option<WayOut> {
        let setup = self.session().setup();
        if self.hint()?.outcome.is_win() {
            None
        } else if setup.opponent != Opponent::Perfect {
            Some(WayOut::Hope)
        } else if !setup.is_lost_for_player() {
            Some(WayOut::Undo)
        } else if self.can_swap_starter() {
            Some(WayOut::Swap)
        } else {
            Some(WayOut::None)
        }
    }

    /// The solver's answers for the board, while the analysis is on.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.current.analysis.as_ref()
    }

    pub fn hide_analysis(&mut self) {
        self.current.analysis = None;
    }

    /// Refuses help that makes no sense now, such as a hint after the end.
    fn check_help_applies(&self, help_kind: HelpKind) -> Result<(), Refusal> {
        let session = self.session();
        match help_kind {
            HelpKind::Hint if session.board().is_over() => Err(Refusal::GameOver),
            HelpKind::Undo if session.game().moves().is_empty() => Err(Refusal::NothingToUndo),
            HelpKind::Undo if !session.can_undo() && session.tag().is_some() => {
                Err(Refusal::MoveIsFinal)
            }
            HelpKind::Undo if !session.can_undo() => Err(Refusal::NothingToUndo),
            HelpKind::Undo if self.has_changed_unseen => Err(Refusal::MoveIsFinal),
            HelpKind::Undo => Ok(()),
            _ if session.is_unfinished_by_message() => Err(Refusal::NoCoachByMessage),
            HelpKind::Review if session.game().moves().is_empty() => Err(Refusal::NothingToReview),
            _ => Ok(()),
        }
    }
}
