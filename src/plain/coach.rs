//! The coach in line mode: the guide, hints, and the tries in a lesson's or a puzzle's position.

use super::board::board_drawing;
use super::{Console, Input, InputError, NotHere, Refused, Subject, Word};
use crate::coach::{
    Attempt, Drill, Hint, HintDepth, LessonState, Overlay, RunLengths, Taught, Vocabulary,
};
use crate::game::MoveError;
use crate::profile::{Exercise, Guide, HelpKind, Refusal};
use crate::text::as_sentence;
use crate::words::{self, spoken_game, spoken_guide};

impl Console {
    pub(super) fn say_hint(&mut self, hint: Option<Hint>, vocabulary: Vocabulary) {
        let Some(hint) = hint else { return };
        self.voice.say(words::coach::hint_text(&hint, vocabulary.taught));
        if hint.depth == HintDepth::Cell {
            return;
        }
        if !hint.board.can_complete_three() {
            self.voice
                .say_all(words::coach::explain_terms(vocabulary, Some("type guide".to_owned())));
        }
        self.voice.say("Type hint again for the cell.");
    }

    /// Checks that the current game goes on, and that any cell with this `number` is empty. If not,
    /// it says why.
    pub(super) fn check_cell_or_refuse(&mut self, number: Option<usize>) -> Result<(), Refused> {
        let board = self.current_board().ok_or(Refused)?;
        match number.map(|number| board.cell(number)) {
            _ if board.is_over() => {
                self.voice.refuse(words::game::refusal_text(&Refusal::GameOver));
            }
            Some(Err(error)) => self.voice.refuse(as_sentence(error)),
            Some(Ok(cell)) if board.is_marked(cell) => {
                self.voice.say(as_sentence(MoveError::Taken(cell)));
            }
            Some(Ok(_)) | None => return Ok(()),
        }
        Err(Refused)
    }

    /// Says the whole guide, or what a mark on the cell with this `number` would leave.
    pub(super) fn say_guide(&mut self, number: Option<usize>, vocabulary: Vocabulary) {
        let Some(board) = self.current_board() else { return };
        let taught = vocabulary.taught;
        if taught == Taught::Rules {
            self.voice.say(words::lesson::NO_GUIDE);
        } else if let Some(cell) = number.and_then(|number| board.cell(number).ok()) {
            self.voice.say_all(words::guide::what_a_mark_would_leave(board, cell, vocabulary));
            let Some(cut) = Overlay::new(board, cell, Taught::Cuts).cut else { return };
            if taught == Taught::Everything {
                self.voice.say(words::guide::what_to_leave(board, cut));
            } else {
                self.voice.say_all(words::guide::worth_of_other_runs(board, cut, taught));
            }
        } else if self.voice.is_screen_reader {
            self.voice.say(spoken_guide::runs_and_total(board, taught));
        } else {
            self.voice.say_all(spoken_guide::whole_guide(board, taught));
        }
    }

    /// As the guide, with no value.
    pub(super) fn say_runs(&mut self, number: Option<usize>) {
        if self.check_cell_or_refuse(number).is_ok() {
            self.say_guide(number, Taught::Cuts.into());
        }
    }

    /// The table of values. In a game it is part of the guide.
    pub(super) fn say_values(&mut self) {
        let Some(board) = self.current_board() else {
            self.refuse_input(&InputError::NotHere);
            return;
        };
        if matches!(self.subject, Subject::Game)
            && self.request_help_or_refuse(HelpKind::Guide).is_err()
        {
            return;
        }
        let mut longest = RunLengths::of_board(board).longest();
        // The lesson that builds the table has only the part that is built.
        if let Some(LessonState::Quiz(quiz)) = self.current_lesson()
            && quiz.single_run_length().is_some()
            && !quiz.is_answered()
        {
            longest -= 1;
        }
        self.voice.say(spoken_guide::values_up_to(longest));
    }

    pub(super) fn say_analysis(&mut self) {
        self.voice.say_all(
            self.current_game().map(|game| spoken_game::analysis_text(game, &self.names())),
        );
    }

    /// Shows the board of a drill that is opened, with the computer's move if that came last.
    pub(super) fn say_drill_position(&mut self) {
        let Some(game) = self.current_game().cloned() else { return };
        // By ear the player may be coming back to a drill that is half played.
        let known_moves =
            if self.voice.is_screen_reader { game.moves().len().saturating_sub(1) } else { 0 };
        let board = game.after_moves(known_moves).board();
        // A lesson says its board in the words that it has taught.
        if matches!(self.subject, Subject::Exercise(Exercise::Puzzle)) {
            self.voice.say(spoken_game::board_text(&board.into()));
        }
        self.voice.print_for_scripts(board_drawing(board, self.profile.settings()));
        self.print_moves_from(known_moves);
    }

    /// Does what `input` asks in a lesson's or a puzzle's position.
    pub(super) fn handle_in_drill(
        &mut self,
        exercise: Exercise,
        input: &Input,
    ) -> Result<(), NotHere> {
        let vocabulary = self.profile.exercise_vocabulary(exercise);
        match *input {
            Input::Number(number) => self.try_drill_move(exercise, number),
            Input::Word(Word::Hint) => match self.profile.give_exercise_hint(exercise) {
                Ok(()) => self.say_hint(
                    self.profile.drill_of(exercise).and_then(Drill::hint).cloned(),
                    vocabulary,
                ),
                Err(why) => self.voice.refuse(words::game::refusal_text(&why)),
            },
            Input::Guide(cell) => self.give_guide_in_drill(exercise, cell),
            Input::Runs(cell) => self.say_runs(cell),
            _ => return Err(NotHere),
        }
        Ok(())
    }

    fn give_guide_in_drill(&mut self, exercise: Exercise, cell: Option<usize>) {
        if self.check_cell_or_refuse(cell).is_err() {
            return;
        }
        if exercise == Exercise::Puzzle {
            self.profile.set_guide(Guide::On);
        }
        self.say_guide(cell, self.profile.exercise_vocabulary(exercise));
    }

    /// Tries the cell with this `number`, and says how that went. After a right move it says what
    /// comes next.
    fn try_drill_move(&mut self, exercise: Exercise, number: usize) {
        let Some(before) = self.current_game().cloned() else { return };
        let taught = self.profile.exercise_vocabulary(exercise).taught;
        let tried = before
            .board()
            .cell(number)
            .and_then(|cell| self.profile.try_exercise_move(exercise, cell));
        match tried {
            Err(error) => return self.voice.refuse(as_sentence(error)),
            // The reason would hold up the next move, so by ear it waits for the word last.
            Ok(Attempt::Right(winning)) if self.voice.is_screen_reader => {
                self.voice.say(if winning.extra_moves == 0 {
                    "Right."
                } else {
                    "Right, but slower."
                });
            }
            Ok(right @ Attempt::Right(_)) => {
                self.voice.say(words::coach::attempt_verdict(&right, taught));
            }
            Ok(wrong) => return self.voice.refuse(words::coach::attempt_verdict(&wrong, taught)),
        }
        if !self.voice.is_screen_reader || !self.activity().is_solved() {
            self.print_moves_from(before.moves().len());
        }
        match exercise {
            Exercise::Lesson => self.say_next_step_of_lesson(),
            Exercise::Puzzle => self.say_puzzle_task(),
        }
    }
}
