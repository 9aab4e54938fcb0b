//! The lessons, one after another, and then their game.

use super::{Console, Input, NotHere, Subject, Word};
use crate::coach::Medium::Spoken;
use crate::coach::{AnswerFeedback, Course, LessonState};
use crate::profile::Exercise;
use crate::text::as_sentence;
use crate::words::{self, spoken_guide};

impl Console {
    /// Opens the lesson with this `number`, else the first that is still to do.
    pub(super) fn open_lessons(&mut self, number: Option<usize>) {
        match number {
            Some(number) => self.open_lesson(number - 1),
            None => self.open_lesson(self.profile.progress().next_lesson_index()),
        }
    }

    /// The open lesson's work, if the lines go to it.
    pub(super) fn current_lesson(&self) -> Option<&LessonState> {
        match self.subject {
            Subject::Exercise(Exercise::Lesson) => Some(&self.profile.open_lesson()?.state),
            _ => None,
        }
    }

    /// Does what `input` asks in the open lesson.
    pub(super) fn handle_in_lesson(&mut self, input: &Input) -> Result<(), NotHere> {
        let open = self.profile.open_lesson().ok_or(NotHere)?;
        match (input, &open.state) {
            (Input::Word(Word::Next), _) => self.open_lesson(open.index + 1),
            (Input::Word(Word::More), LessonState::ByHeart(round)) if round.is_solved() => {
                self.profile.start_next_round();
                self.say_table_and_start_round();
                self.say_lesson_task();
            }
            (_, state) if state.is_solved() => return Err(NotHere),
            (_, LessonState::Drill(..)) => return self.handle_in_drill(Exercise::Lesson, input),
            (Input::Number(number), _) => self.answer_question(*number),
            (Input::Word(Word::Hint), LessonState::Quiz(quiz)) => {
                self.voice.say(words::quiz::hint_text(quiz));
            }
            (Input::Word(Word::Hint), _) => self.voice.say(words::heart::NO_HINT),
            (Input::Guide(_), LessonState::Quiz(quiz)) => {
                self.voice.say_all(spoken_guide::whole_question(quiz));
            }
            (Input::Guide(_), LessonState::ByHeart(round)) => {
                self.voice.say(words::heart::question_text(round));
            }
            (Input::Runs(cell), LessonState::Quiz(_)) => self.say_runs(*cell),
            _ => return Err(NotHere),
        }
        Ok(())
    }

    /// Says the open lesson's text, and what it asks now.
    pub(super) fn introduce_lesson(&mut self) {
        let Some(open) = self.profile.open_lesson() else { return };
        self.voice.say(format!(
            "{}: {}.",
            words::lesson::lesson_number_text(open.index),
            open.lesson.title
        ));
        match &open.state {
            LessonState::Drill(play, drill) => {
                self.voice.say_all(words::lesson::idea_and_example(play, Spoken));
                if drill.player_move_count() == 0 {
                    self.voice.say_all(words::lesson::before_computers_opening(drill));
                    self.say_drill_position();
                }
            }
            LessonState::ByHeart(round) if !round.is_solved() => {
                self.voice.say(open.lesson.moral.for_medium(Spoken));
                self.voice.say(words::heart::runs_tip("type runs to hear"));
                self.say_table_and_start_round();
            }
            LessonState::Quiz(_) | LessonState::ByHeart(_) => {}
        }
        self.say_lesson_task();
    }

    /// Says what follows a right move. By ear, that is only what the next one needs.
    pub(super) fn say_next_step_of_lesson(&mut self) {
        let Some(open) = self.profile.open_lesson() else { return };
        match &open.state {
            LessonState::Drill(play, drill)
                if self.voice.is_screen_reader && !drill.is_solved() =>
            {
                self.voice.say(words::lesson::short_task(play, drill, open.lesson.taught));
            }
            _ => self.say_lesson_task(),
        }
    }

    /// Opens and introduces the lesson at `index`. Past the last lesson comes the real game, unless
    /// that would take the place of another.
    fn open_lesson(&mut self, index: usize) {
        self.profile.begin_lesson(index);
        if self.profile.open_lesson().is_some() {
            self.subject = Subject::Exercise(Exercise::Lesson);
            self.introduce_lesson();
            return;
        }
        if self.profile.session().is_in_progress() && !self.profile.session().is_waiting() {
            self.voice.say("The lessons are over. You have a game to finish.");
        } else {
            self.profile.start_game(Course::get().final_game_plan());
        }
        self.show_game();
    }

    /// Says the values that a round will ask for, and goes on to its first question.
    fn say_table_and_start_round(&mut self) {
        if let Some(LessonState::ByHeart(round)) = self.current_lesson() {
            let task = words::heart::round_task(round, Spoken);
            let range = round.range();
            self.voice.say_all(words::heart::how_to_remember(range));
            self.voice.say("Here are all the values to learn.");
            self.voice.say(spoken_guide::values_of_lengths(&range.lengths()));
            self.voice.say(task);
        }
        self.profile.go_to_next_question();
    }

    /// Says what the open lesson asks now, or its moral.
    fn say_lesson_task(&mut self) {
        let Some(open) = self.profile.open_lesson() else { return };
        match &open.state {
            LessonState::ByHeart(round) if round.is_solved() => {
                self.voice.say(words::heart::round_result(round));
                self.voice.say(format!(
                    "Type more for {}, or next to go on.",
                    words::heart::next_round_label(round)
                ));
            }
            state if state.is_solved() => {
                self.voice.say(as_sentence(words::lesson::WELL_DONE));
                self.voice.say(words::lesson::conclusion(
                    open.lesson,
                    state,
                    Spoken,
                    &self.profile.settings().keys,
                ));
                self.voice.say(self.activity().what_to_type());
            }
            LessonState::Drill(play, drill) => {
                let taught = open.lesson.taught;
                self.voice.say(words::lesson::spoken_board(drill.game().board(), taught));
                self.voice.say_all(words::lesson::worked_step(drill));
                if drill.player_move_count() == 0 {
                    self.voice.say_all(spoken_guide::how_to_find_a_cut(taught));
                }
                self.voice.say(words::lesson::task_text(play, drill));
            }
            LessonState::Quiz(quiz) => self.voice.say_all(spoken_guide::whole_question(quiz)),
            LessonState::ByHeart(round) => self.voice.say(words::heart::question_text(round)),
        }
        if !open.state.is_solved() {
            self.voice.prompt_for_move(self.profile.settings().player_name.as_str());
        }
    }

    /// Gives an answer, says how it was, and goes on if the question is done with.
    fn answer_question(&mut self, number: usize) {
        self.profile.answer_lesson_question(number.try_into().unwrap_or(u16::MAX));
        match self.profile.open_lesson().map(|open| &open.state) {
            Some(LessonState::Quiz(quiz)) => match &quiz.feedback {
                Some(right @ AnswerFeedback::Right(_)) => {
                    self.voice.say(words::quiz::answer_feedback(quiz, right, Spoken));
                }
                Some(wrong) => {
                    return self.voice.refuse(words::quiz::answer_feedback(quiz, wrong, Spoken));
                }
                None => {}
            },
            Some(LessonState::ByHeart(round)) => {
                self.voice.say_all(words::heart::answer_feedback(round));
            }
            Some(LessonState::Drill(..)) | None => {}
        }
        self.profile.go_to_next_question();
        match self.current_lesson() {
            Some(LessonState::Quiz(quiz)) if !quiz.is_solved() => {
                self.voice.say_all(spoken_guide::question_in_brief(quiz));
                self.voice.prompt_for_move(self.profile.settings().player_name.as_str());
            }
            _ => self.say_lesson_task(),
        }
    }
}
