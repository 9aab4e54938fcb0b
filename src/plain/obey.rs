//! Which part of line mode gets an input.

use super::{AtHand, Console, Input, NotHere, Unclear, Word};
use crate::profile::{Exercise, GameRequest};
use crate::words::{self, spoken_game};

impl Console {
    /// Does what `input` asks, if that means the same everywhere. Any other goes to what is at hand.
    pub(super) fn obey(&mut self, input: Input) {
        match input {
            Input::Alone(word) => self.obey_word(word),
            Input::Help(word) => self.voice.say(word.explanation()),
            Input::Move(number) => self.review_move(number),
            Input::Open(game) => self.open_code(game),
            Input::Pasted(pasted) => self.receive(&pasted),
            Input::Invite(name) => self.invite(Some(name)),
            Input::Name(name) => self.name_friend(Some(name)),
            Input::Game(number) => self.choose_game(number),
            Input::New(values) => self.start(&GameRequest::Ordinary(values)),
            Input::Rung(rung) => self.start(&rung.into()),
            Input::Lesson(number) => self.open_lessons(Some(number)),
            Input::LessonList => {
                self.voice.say_all(words::lesson::lesson_list(self.profile.progress()))
            }
            Input::Ask(setting) => self.tell_setting(setting),
            Input::Set(value) => self.set(&value),
            Input::Number(number) if self.is_asking_which_game() => self.choose_game(number),
            Input::Number(_) | Input::Guide(_) | Input::Runs(_) => self.hand_on(&input),
        }
    }

    fn obey_word(&mut self, word: Word) {
        let profile = &mut self.profile;
        match word {
            Word::Board => self.show_board(),
            Word::Last => self.last(),
            Word::Values => self.values(),
            Word::Review => self.review(),
            Word::Code | Word::Copy => self.code(word == Word::Copy),
            Word::New if profile.has_rematch_by_message() => self.open_rematch(),
            Word::New => self.start(&self.profile.default_game_request()),
            Word::Swap => self.start(&GameRequest::Swapped),
            Word::Ladder => self.voice.say(spoken_game::ladder_progress(profile)),
            Word::Resume => self.resume(),
            Word::Open | Word::Play => match self.line_question.take() {
                Some(question) if word == Word::Play => self.play_line_in_question(question),
                Some(question) => self.open_code(question.into_line().game),
                None => self.voice.refuse(word.explanation()),
            },
            Word::Invite => self.invite(None),
            Word::Name => self.name_friend(None),
            Word::Games => self.list_games(),
            Word::Keep | Word::Theirs => self.choose_version(word == Word::Theirs),
            Word::Learn => self.open_lessons(None),
            Word::Puzzle => {
                profile.open_practice_puzzle();
                self.turn_to_puzzle();
            }
            Word::Daily => {
                profile.open_daily_puzzle();
                self.turn_to_puzzle();
            }
            Word::Stats => {
                self.voice
                    .say(words::stats::report_in_sentences(profile.stats(), profile.progress()));
                self.voice.say_all(profile.data_folder().find_uncounted_logs());
            }
            Word::Set => self.list_settings(),
            Word::Rules => self.voice.say_all(words::game::RULES.lines()),
            Word::Repeat if self.lesson_at_hand().is_some() => self.introduce_lesson(),
            Word::Repeat => self.voice.repeat(),
            Word::Help => self.voice.say_all(self.place().help(self.voice.speaks)),
            _ => self.hand_on(&Input::Alone(word)),
        }
    }

    fn hand_on(&mut self, input: &Input) {
        let handled = match self.at_hand {
            AtHand::Game => self.in_game(input),
            AtHand::Exercise(Exercise::Lesson) => self.in_lesson(input),
            AtHand::Exercise(Exercise::Puzzle) => self.in_puzzle(input),
            AtHand::Code(_) => self.in_review(input),
        };
        match (handled, input) {
            (Ok(()), _) => {}
            (Err(NotHere), Input::Number(_)) => self.voice.refuse(self.place().how_to()),
            (Err(NotHere), _) => self.refuse(&Unclear::NotHere),
        }
    }
}
