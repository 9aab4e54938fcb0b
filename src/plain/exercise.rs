//! A position to play out or questions to answer, line by line: what lessons and puzzles share.

use super::console::{Word, aside, guide, prompt, refuse, say_hint};
use super::{Console, PlayError};
use crate::coach::drill::{Attempt, Drill};
use crate::coach::guide::Taught;
use crate::coach::quiz::{Marking, Quiz};
use crate::game::Board;
use crate::opponent::Opponent;
use crate::profile::Exercise;
use crate::session::Setup;
use crate::text::sentence;
use crate::words;
use crate::words::line_mode::{self as said, Place, Unclear};

/// What a line did to an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It was the right move or answer.
    Passed,
    Stayed,
    Skipped,
}

impl Console<'_> {
    /// Prints the board of a drill that begins, with the computer's opening if it has one.
    pub(super) fn open(&self, drill: &Drill) -> Result<(), PlayError> {
        self.show(drill.game().start())?;
        Ok(self.follow(drill.game(), Setup::of(drill.game(), Opponent::Perfect), 0)?)
    }

    pub(super) fn ask(&self) -> Result<(), PlayError> {
        Ok(prompt(self.settings.player_name.as_str())?)
    }

    /// Reads a line for the position in `exercise`. The guide has the words that it `shows`.
    pub(super) fn try_move(
        &mut self,
        exercise: Exercise,
        shows: Taught,
    ) -> Result<Reply, PlayError> {
        let Some(drill) = self.profile.drill(exercise) else { return Ok(Reply::Skipped) };
        let board = drill.game().board();
        let before = drill.game().moves().len();
        let word = self.read(board, Place::Drill)?;
        let known = self.profile.exercise_vocabulary(exercise);
        match word {
            Word::Number(number) => {
                match board.cell(number).and_then(|cell| self.profile.attempt(exercise, cell)) {
                    Ok(right @ Attempt::Right(_)) => {
                        aside(words::coach::attempt(&right, known.taught));
                        if let Some(drill) = self.profile.drill(exercise) {
                            let setup = Setup::of(drill.game(), Opponent::Perfect);
                            self.follow(drill.game(), setup, before)?;
                        }
                        return Ok(Reply::Passed);
                    }
                    Ok(other) => refuse(words::coach::attempt(&other, known.taught))?,
                    Err(error) => refuse(sentence(error))?,
                }
            }
            Word::Hint => {
                if let Some(hint) = self.profile.exercise_hint(exercise) {
                    say_hint(&hint, known);
                }
            }
            Word::Guide(cell) => {
                let was_said = guide(board, cell, shows)?;
                if was_said && exercise == Exercise::Puzzle {
                    self.profile.set_guide(true);
                }
            }
            Word::Undo => {
                refuse(said::refusal(Unclear::NothingToUndo, Place::Drill, board.size()))?
            }
            Word::Next => return Ok(Reply::Skipped),
        }
        Ok(Reply::Stayed)
    }

    /// Reads a line for the open question.
    pub(super) fn try_answer(&mut self, quiz: &Quiz) -> Result<Reply, PlayError> {
        match self.read(quiz.board(), Place::Quiz)? {
            Word::Number(number) => match self
                .profile
                .answer(number.try_into().unwrap_or(u16::MAX))
                .unwrap_or(Marking::TooLarge)
            {
                right @ Marking::Right(_) => {
                    aside(words::quiz::marked(quiz, right));
                    return Ok(Reply::Passed);
                }
                wrong => refuse(words::quiz::marked(quiz, wrong))?,
            },
            Word::Hint => aside(words::quiz::hint(quiz)),
            Word::Guide(_) => said::question(quiz).into_iter().for_each(aside),
            Word::Undo => {
                refuse(said::refusal(Unclear::NothingToUndo, Place::Quiz, quiz.board().size()))?
            }
            Word::Next => return Ok(Reply::Skipped),
        }
        Ok(Reply::Stayed)
    }

    /// Waits for `next` after an exercise that is solved. Nothing is lost if the input ends here.
    pub(super) fn wait(&mut self, board: Board) -> Result<(), PlayError> {
        aside(said::how_to(Place::Solved));
        loop {
            match self.read(board, Place::Solved) {
                Ok(Word::Next) => return Ok(()),
                Ok(_) => refuse(said::how_to(Place::Solved))?,
                Err(PlayError::EndOfInput) => return Err(PlayError::Quit),
                Err(error) => return Err(error),
            }
        }
    }
}
