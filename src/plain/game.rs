//! A game, line by line.

use super::console::{Word, aside, guide, prompt, refuse, say_hint};
use super::{Console, PlayError};
use crate::coach::guide::Taught;
use crate::game::Side;
use crate::profile::Help;
use crate::session::Purpose;
use crate::text::sentence;
use crate::words::Names;
use crate::words::game::RULES;
use crate::words::line_mode::{self as said, Place, Unclear};

impl Console<'_> {
    /// Plays the game on the board to its end.
    pub fn play(&mut self) -> Result<Side, PlayError> {
        let setup = self.profile.session().setup();
        let mut shown = 0;
        RULES.lines().take(2).for_each(aside);
        aside(said::describe(setup.start));
        aside(said::how_to(Place::Game));
        loop {
            let game = self.profile.session().game();
            self.follow(game, setup, shown)?;
            shown = game.moves().len();
            if let Some(winner) = game.winner() {
                return Ok(winner);
            }
            prompt(Names::new(None, self.settings, setup.opponent).of(game.turn()))?;
            self.turn()?;
        }
    }

    /// Reads until there is a move or an undo.
    fn turn(&mut self) -> Result<(), PlayError> {
        let board = self.profile.session().board();
        let unclear = |why| refuse(said::refusal(why, Place::Game, board.size()));
        loop {
            match self.read(board, Place::Game)? {
                Word::Number(number) => {
                    match board.cell(number).and_then(|cell| self.profile.play(cell)) {
                        Ok(()) => return Ok(()),
                        Err(error) => refuse(sentence(error))?,
                    }
                }
                Word::Undo => match self.profile.give(Help::Undo) {
                    Ok(()) => {
                        aside(said::UNDONE);
                        return Ok(self.show(self.profile.session().board())?);
                    }
                    Err(_) => unclear(Unclear::NothingToUndo)?,
                },
                // This game is the last step of the course.
                Word::Next if self.profile.session().plan().purpose == Purpose::Lessons => {
                    return Err(PlayError::Quit);
                }
                Word::Next => unclear(Unclear::NothingToSkip)?,
                Word::Hint => {
                    let _ = self.profile.give(Help::Hint);
                    if let Some(hint) = self.profile.hint() {
                        say_hint(hint, self.profile.game_vocabulary());
                    }
                }
                Word::Guide(cell) => {
                    let was_said = guide(board, cell, Taught::Everything)?;
                    if was_said {
                        let _ = self.profile.give(Help::Guide);
                    }
                }
            }
        }
    }
}
