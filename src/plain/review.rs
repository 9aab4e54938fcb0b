//! Reviews by ear: of the current game, and of one that came as a code.

use super::{Console, Input, NotHere, Subject, Word};
use crate::coach::{Review, Taught};
use crate::game::Game;
use crate::profile::Exercise;
use crate::text::{as_sentence, with_count};
use crate::words::{self, spoken_review};

impl Console {
    /// The review of `game` is where the player is, until they leave it.
    pub(super) fn open_review_of_code(&mut self, game: Game) {
        let has_moves = !game.moves().is_empty();
        self.subject = Subject::Code(Box::new(words::review::review_of_code(game)));
        self.say_review();
        if has_moves {
            self.voice.say("Type review and a move's number, or resume for your game.");
        } else {
            self.voice.say(self.activity().what_to_type());
        }
    }

    /// Does what `input` asks in the review of a code.
    pub(super) fn handle_in_review(&mut self, input: &Input) -> Result<(), NotHere> {
        match *input {
            Input::Guide(cell) => {
                if self.check_cell_or_refuse(cell).is_ok() {
                    self.say_guide(cell, Taught::Everything.into());
                }
            }
            Input::Runs(cell) => self.say_runs(cell),
            Input::Word(Word::Analysis) => self.say_analysis(),
            _ => return Err(NotHere),
        }
        Ok(())
    }

    /// Answers the word review: says which move decided the game, or how an exercise went.
    pub(super) fn say_review(&mut self) {
        let Some(review) = self.request_review_or_refuse() else { return };
        match self.subject {
            Subject::Game => {
                self.voice.say(spoken_review::deciding_move_text(
                    &review,
                    &self.names(),
                    self.taught_so_far(),
                ));
            }
            Subject::Code(_) => {
                self.voice.say(spoken_review::review_of_code_text(&review, self.taught_so_far()));
            }
            Subject::Exercise(exercise) => {
                self.voice
                    .say(as_sentence(words::puzzle::solved_text(self.mistake_count(exercise))));
                if review.record.game.winner().is_some() {
                    self.voice.say(spoken_review::moves_text(&review.record.game));
                } else {
                    self.voice.say(words::puzzle::NO_MOVES);
                }
            }
        }
    }

    /// Says the grade of the move with this `number`, counted from 1.
    pub(super) fn say_move_review(&mut self, number: usize) {
        let just_ended =
            self.profile.game_just_ended().filter(|_| matches!(self.subject, Subject::Game));
        let game = just_ended.map(|record| &record.game).or(self.current_game());
        let moves = game.map_or(0, |game| game.moves().len());
        if !(1..=moves).contains(&number) {
            let length = with_count(moves, "move");
            self.voice.refuse(format!("There is no move {number}: this game has {length}."));
        } else if let Some(review) = self.request_review_or_refuse() {
            let names = self.names();
            self.voice.say(spoken_review::graded_move_text(
                &review,
                number - 1,
                &names,
                self.taught_so_far(),
            ));
        }
    }

    /// The review of the current game or exercise. If the profile refuses the review, this says
    /// why.
    fn request_review_or_refuse(&mut self) -> Option<Review> {
        let review = match &self.subject {
            Subject::Game => self.profile.request_review(),
            Subject::Exercise(exercise) => self.profile.exercise_review(*exercise),
            Subject::Code(review) => Ok(Review::clone(review)),
        };
        if let Err(why) = &review {
            self.voice.refuse(words::game::refusal_text(why));
        }
        review.ok()
    }

    fn mistake_count(&self, exercise: Exercise) -> usize {
        match (exercise, self.profile.puzzle()) {
            (Exercise::Puzzle, Some(puzzle)) => puzzle.result(self.profile.progress()).slips.len(),
            _ => self.profile.drill_of(exercise).map_or(0, |drill| drill.slips().len()),
        }
    }

    fn taught_so_far(&self) -> Taught {
        self.profile.vocabulary(self.profile.guide().is_on()).taught
    }
}
