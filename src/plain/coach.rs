//! The coach in line mode: the guide, hints, and the tries in a lesson's or a puzzle's position.

use std::io;

use super::Console;
use super::word::Word;
use crate::coach::drill::{Attempt, Drill};
use crate::coach::guide::{Cut, Taught};
use crate::coach::hint::{Depth, Hint};
use crate::coach::lesson::Vocabulary;
use crate::game::{Board, MoveError};
use crate::opponent::Opponent;
use crate::profile::{Exercise, Guide, Refusal};
use crate::session::Setup;
use crate::text::sentence;
use crate::words::line_mode::Unclear;
use crate::words::{self, spoken_guide};

/// What a word did to a position that is being played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It was a right move.
    Forward,
    Stayed,
}

impl Console {
    pub(super) fn say_hint(&self, hint: Option<&Hint>, known: Vocabulary) -> io::Result<()> {
        let Some(hint) = hint else { return Ok(()) };
        self.say(words::coach::hint(hint, known.taught))?;
        if hint.depth == Depth::Cell {
            return Ok(());
        }
        if !hint.board.has_three_on_offer() {
            self.say_all(words::coach::terms(known, Some("type guide".to_owned())))?;
        }
        self.say("Type hint again for the cell.")
    }

    /// Whether `number`, if there is one, is that of an empty cell. If not, it says why.
    pub(super) fn check_cell(&self, board: Board, number: Option<usize>) -> io::Result<bool> {
        let Some(number) = number else { return Ok(true) };
        match board.cell(number) {
            Ok(cell) if board.is_marked(cell) => self.say(sentence(MoveError::Taken(cell)))?,
            Ok(_) => return Ok(true),
            Err(error) => self.refuse(sentence(error))?,
        }
        Ok(false)
    }

    /// Says the whole guide, or what a mark on the cell with this `number` would leave.
    pub(super) fn guide(
        &self,
        board: Board,
        number: Option<usize>,
        known: Vocabulary,
    ) -> io::Result<()> {
        let taught = known.taught;
        if taught == Taught::Rules {
            return self.say(words::lesson::NO_GUIDE);
        }
        let Some(cell) = number.and_then(|number| board.cell(number).ok()) else {
            if self.speaks() {
                return self.say(spoken_guide::position(board, taught));
            }
            return self.say_all(spoken_guide::in_full(board, taught));
        };
        self.say_all(words::guide::mark_on(board, cell, known))?;
        match Cut::of(board, cell) {
            _ if board.has_three_on_offer() => Ok(()),
            Some(cut) if taught == Taught::Everything => {
                self.say(words::guide::what_to_leave(board, cut))
            }
            Some(cut) => self.say_all(words::guide::others(board, cut, taught)),
            None => Ok(()),
        }
    }

    /// As the guide, with no value.
    pub(super) fn runs(&self, board: Board, number: Option<usize>) -> io::Result<()> {
        if number.is_none() {
            self.say(spoken_guide::position(board, Taught::Cuts))
        } else if self.check_cell(board, number)? {
            self.guide(board, number, Taught::Cuts.into())
        } else {
            Ok(())
        }
    }

    /// Shows the board of a drill that begins, with the computer's opening if it has one.
    pub(super) fn open_drill(&self, drill: &Drill) -> io::Result<()> {
        let game = drill.game();
        let setup = Setup::of(game, Opponent::Perfect);
        if self.speaks() {
            // The player may be coming back to a drill that is half played.
            self.show(game.board())?;
            self.follow(game, setup, game.moves().len().saturating_sub(1))
        } else {
            self.show(game.start())?;
            self.follow(game, setup, 0)
        }
    }

    /// Takes a word for the position in `exercise`. The guide has the words that it `shows`.
    pub(super) fn in_drill(
        &mut self,
        exercise: Exercise,
        word: &Word,
        shows: Vocabulary,
    ) -> io::Result<Step> {
        let Some(board) = self.board() else { return Ok(Step::Stayed) };
        match *word {
            Word::Number(number) => return self.try_move(exercise, board, number),
            Word::Hint => match self.profile.hint_in(exercise) {
                Ok(()) => {
                    let hint = self.profile.drill(exercise).and_then(Drill::hint);
                    self.say_hint(hint, self.profile.exercise_vocabulary(exercise))?;
                }
                Err(why) => self.refuse(words::game::refusal(&why))?,
            },
            Word::Guide(cell) => {
                if self.check_cell(board, cell)? {
                    self.guide(board, cell, shows)?;
                    if exercise == Exercise::Puzzle {
                        self.profile.set_guide(Guide::On);
                    }
                }
            }
            Word::Runs(cell) => self.runs(board, cell)?,
            Word::Undo => self.refuse(words::game::refusal(&Refusal::NothingToUndo))?,
            _ => self.refuse_as(&Unclear::NotHere)?,
        }
        Ok(Step::Stayed)
    }

    fn try_move(&mut self, exercise: Exercise, board: Board, number: usize) -> io::Result<Step> {
        let taught = self.profile.exercise_vocabulary(exercise).taught;
        let moves_before =
            self.profile.drill(exercise).map_or(0, |drill| drill.game().moves().len());
        let attempt = match board.cell(number).and_then(|cell| self.profile.attempt(exercise, cell))
        {
            Ok(attempt) => attempt,
            Err(error) => {
                self.refuse(sentence(error))?;
                return Ok(Step::Stayed);
            }
        };
        let verdict = words::coach::attempt(&attempt, taught);
        let Attempt::Right(winning) = attempt else {
            self.refuse(verdict)?;
            return Ok(Step::Stayed);
        };
        // A puzzle is played at the pace of a game, and a lesson stops to explain.
        if self.speaks() && exercise == Exercise::Puzzle {
            self.say(if winning.delay == 0 { "Right." } else { "Right, but slower." })?;
        } else {
            self.say(verdict)?;
        }
        if let Some(drill) = self.profile.drill(exercise) {
            self.follow(drill.game(), Setup::of(drill.game(), Opponent::Perfect), moves_before)?;
        }
        Ok(Step::Forward)
    }
}
