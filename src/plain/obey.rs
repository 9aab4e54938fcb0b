//! Which part of line mode gets an input.

use super::{Console, Input, InputError, NotHere, Subject, Word};
use crate::profile::{Exercise, GameRequest};
use crate::words::{self, spoken_game};

impl Console {
    /// Does what `input` asks, if that means the same everywhere. Any other goes to the subject.
    pub(super) fn handle_input(&mut self, input: Input) {
        match input {
            Input::Word(word) => self.handle_word(word),
            Input::Help(word) => self.voice.say(word.explanation()),
            Input::ReviewMove(number) => self.say_move_review(number),
            Input::Open(game) => self.open_review_of_code(game),
            Input::Pasted(pasted) => {
                let outcome = self.profile.receive_pasted(pasted);
                self.say_line_outcome(outcome);
            }
            Input::Play(pasted) => {
                let outcome = self.profile.receive_to_play(pasted);
                self.say_line_outcome(outcome);
            }
            Input::Invite(name) => self.invite(Some(name)),
            Input::Name(name) => self.name_friend(Some(name)),
            Input::Game(number) => self.choose_game(number),
            Input::New(values) => self.start_game(&GameRequest::Ordinary(values)),
            Input::Rung(rung) => self.start_game(&rung.into()),
            Input::Lesson(number) => self.open_lessons(Some(number)),
            Input::LessonList => {
                self.voice.say_all(words::lesson::lesson_list(self.profile.progress()));
            }
            Input::ShowSetting(setting) => self.say_setting(setting),
            Input::Set(value) => self.change_setting(&value),
            Input::Number(_) | Input::Guide(_) | Input::Runs(_) => self.pass_to_subject(&input),
        }
    }

    /// Does what a `word` with no argument asks.
    fn handle_word(&mut self, word: Word) {
        if let Some(answer) = word.as_line_answer() {
            return self.answer_line_question(answer, word);
        }
        let profile = &mut self.profile;
        match word {
            Word::Board => self.say_board(),
            Word::Last => self.say_last_moves(),
            Word::Values => self.say_values(),
            Word::Review => self.say_review(),
            Word::Code | Word::Copy => self.say_code(word == Word::Copy),
            Word::New if profile.has_rematch_by_message() => {
                let started = profile.open_rematch(&profile.session().record());
                self.show_game_or_refuse(started);
            }
            Word::New => self.start_game(&self.profile.default_game_request()),
            Word::Swap => self.start_game(&GameRequest::Swapped),
            Word::Ladder => self.voice.say(spoken_game::ladder_progress(profile)),
            Word::Resume => self.resume_game(),
            Word::Invite => self.invite(None),
            Word::Name => self.name_friend(None),
            Word::Games => self.say_game_list(),
            Word::Learn => self.open_lessons(None),
            Word::Puzzle => {
                profile.open_practice_puzzle();
                self.show_puzzle();
            }
            Word::Daily => {
                profile.open_daily_puzzle();
                self.show_puzzle();
            }
            Word::Stats => {
                self.voice
                    .say(words::stats::report_in_sentences(profile.stats(), profile.progress()));
                self.voice.say_all(profile.data_folder().find_uncounted_logs());
            }
            Word::Set => self.say_setting_keys(),
            Word::Rules => self.voice.say_all(words::game::RULES.lines()),
            Word::Repeat if self.current_lesson().is_some() => self.introduce_lesson(),
            Word::Repeat => self.voice.repeat_last_answer(),
            Word::Help => {
                self.voice.say_all(self.activity().help_text(self.voice.is_screen_reader));
            }
            _ => self.pass_to_subject(&Input::Word(word)),
        }
    }

    /// Hands `input` to the game, lesson, puzzle or review that the player is in. If it means
    /// nothing there, this says so.
    fn pass_to_subject(&mut self, input: &Input) {
        let handled = match self.subject {
            Subject::Game => self.handle_in_game(input),
            Subject::Exercise(Exercise::Lesson) => self.handle_in_lesson(input),
            Subject::Exercise(Exercise::Puzzle) => self.handle_in_puzzle(input),
            Subject::Code(_) => self.handle_in_review(input),
        };
        match (handled, input) {
            (Ok(()), _) => {}
            (Err(NotHere), Input::Number(_)) => self.voice.refuse(self.activity().what_to_type()),
            (Err(NotHere), _) => self.refuse_input(&InputError::NotHere),
        }
    }
}
