//! Reviews by ear: of the game at hand, and of one that came as a code.

use super::{AtHand, Console, Input, NotHere, Word};
use crate::coach::{Review, Taught};
use crate::game::Game;
use crate::profile::{Exercise, HelpKind};
use crate::text::{as_sentence, with_count};
use crate::words::{self, spoken_review};

impl Console {
    /// The review of `game` is where the player is, until they leave it.
    pub(super) fn open_code(&mut self, game: Game) {
        let has_moves = !game.moves().is_empty();
        self.at_hand = AtHand::Code(Box::new(words::review::review_of_code(game)));
        self.review();
        if has_moves {
            self.voice.say("Type review and a move's number, or resume for your game.");
        } else {
            self.voice.say(self.place().how_to());
        }
    }

    pub(super) fn in_review(&mut self, input: &Input) -> Result<(), NotHere> {
        match *input {
            Input::Guide(cell) => {
                if self.can_look_at(cell) {
                    self.say_guide(cell, Taught::Everything.into());
                }
            }
            Input::Runs(cell) => self.runs(cell),
            Input::Alone(Word::Analysis) => self.say_analysis(),
            _ => return Err(NotHere),
        }
        Ok(())
    }

    pub(super) fn review(&mut self) {
        let Some(review) = self.review_at_hand() else { return };
        match self.at_hand {
            AtHand::Game => {
                self.voice.say(spoken_review::deciding_move_text(
                    &review,
                    &self.names(),
                    self.taught(),
                ));
            }
            AtHand::Code(_) => {
                self.voice.say(spoken_review::review_of_code_text(&review, self.taught()))
            }
            AtHand::Exercise(exercise) => {
                self.voice.say(as_sentence(words::puzzle::solved_text(self.slips(exercise))));
                if review.record.game.winner().is_some() {
                    self.voice.say(spoken_review::moves_text(&review.record.game));
                } else {
                    self.voice.say(words::puzzle::NO_MOVES);
                }
            }
        }
    }

    pub(super) fn review_move(&mut self, number: usize) {
        let moves = self.game().map_or(0, |game| game.moves().len());
        if !(1..=moves).contains(&number) {
            let length = with_count(moves, "move");
            self.voice.refuse(format!("There is no move {number}: this game has {length}."));
        } else if let Some(review) = self.review_at_hand() {
            let names = self.names();
            self.voice.say(spoken_review::graded_move_text(
                &review,
                number - 1,
                &names,
                self.taught(),
            ));
        }
    }

    /// If the profile refuses the review, this says why.
    fn review_at_hand(&mut self) -> Option<Review> {
        let review = match &self.at_hand {
            AtHand::Game => self
                .profile
                .request_help(HelpKind::Review)
                .map(|()| Review::of_record(self.profile.session().record())),
            AtHand::Exercise(exercise) => self.profile.exercise_review(*exercise),
            AtHand::Code(review) => Ok(Review::clone(review)),
        };
        if let Err(why) = &review {
            self.voice.refuse(words::game::refusal_text(why));
        }
        review.ok()
    }

    fn slips(&self, exercise: Exercise) -> usize {
        match (exercise, self.profile.puzzle()) {
            (Exercise::Puzzle, Some(puzzle)) => puzzle.result(self.profile.progress()).slips.len(),
            _ => self.profile.drill_of(exercise).map_or(0, |drill| drill.slips().len()),
        }
    }

    fn taught(&self) -> Taught {
        self.profile.vocabulary(self.profile.guide().is_on()).taught
    }
}
