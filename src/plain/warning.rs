//! The words that would cost something. The first time, each only gets a warning.

use super::Console;
use super::word::{Extra, Word};
use crate::game::Board;
use crate::profile::Lifeline;
use crate::words::spoken_game;

impl Console {
    /// What `word` would cost, if anything. In `--plain` nothing is ever at stake.
    pub(super) fn warning(&self, word: &Word) -> Option<String> {
        let session = self.profile.session();
        if let Some(name) = starts_a_game(word) {
            let warning = format!("That gives up your game. Type {name} again to do so.");
            return session.is_in_progress().then_some(warning);
        }
        if self.exercise.is_some() {
            return None;
        }
        let (help, name) = help_in(word, session.board())?;
        Some(spoken_game::warning(self.profile.cost(help)?, name))
    }
}

/// How the warning names `word`, if that would put another game on the board.
fn starts_a_game(word: &Word) -> Option<&'static str> {
    match word {
        Word::Extra(Extra::New(values)) if values.is_empty() => Some("new"),
        Word::Extra(Extra::Swap) => Some("swap"),
        Word::Extra(Extra::New(_) | Extra::Ladder(Some(_))) => Some("the same"),
        _ => None,
    }
}

/// The help that `word` would give on `board`, and how the warning names the word.
fn help_in(word: &Word, board: Board) -> Option<(Lifeline, &'static str)> {
    let is_empty = |number| board.cell(number).is_ok_and(|cell| !board.is_marked(cell));
    match word {
        Word::Guide(None) => Some((Lifeline::Guide, "guide")),
        Word::Guide(Some(number)) if is_empty(*number) => Some((Lifeline::Guide, "the same")),
        Word::Extra(Extra::Values) => Some((Lifeline::Guide, "values")),
        Word::Hint => Some((Lifeline::Hint, "hint")),
        Word::Undo => Some((Lifeline::Undo, "undo")),
        Word::Extra(Extra::Analysis) => Some((Lifeline::Analysis, "analysis")),
        Word::Extra(Extra::Review) => Some((Lifeline::Review, "review")),
        _ => None,
    }
}
