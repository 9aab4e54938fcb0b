//! The lessons, one after another, and then their game.

use std::io;

use super::Console;
use super::coach::Step;
use super::word::Word;
use crate::coach::guide::Taught;
use crate::coach::heart::Round;
use crate::coach::lesson::{Course, Vocabulary, Work};
use crate::coach::quiz::{Marking, Quiz};
use crate::coach::wording::Medium::Spoken;
use crate::profile::Exercise;
use crate::words::line_mode::{self, Place, Unclear};
use crate::words::{self, spoken_guide};

impl Console {
    /// Opens the lesson with this `number`, else the first that is still to do.
    pub(super) fn open_lessons(&mut self, number: Option<usize>) -> io::Result<()> {
        match number {
            Some(number) => self.open_lesson(number - 1),
            None => self.open_lesson(self.profile.progress().next_lesson()),
        }
    }

    /// The open lesson's work, if the lines go to it.
    pub(super) fn lesson_at_hand(&self) -> Option<&Work> {
        if self.exercise == Some(Exercise::Lesson) {
            Some(&self.profile.lesson()?.work)
        } else {
            None
        }
    }

    pub(super) fn in_lesson(&mut self, word: &Word) -> io::Result<()> {
        let Some(open) = self.profile.lesson() else { return Ok(()) };
        let known = Vocabulary::of(open.lesson);
        if *word == Word::Next {
            return self.open_lesson(open.index + 1);
        }
        match open.work.clone() {
            Work::ByHeart(round) if round.is_solved() && *word == Word::More => {
                self.profile.next_round();
                self.say_table()?;
                self.present_lesson()
            }
            work if work.is_solved() => self.refuse(line_mode::how_to(Place::Solved)),
            Work::Drill(..) => match self.in_drill(Exercise::Lesson, word, known)? {
                Step::Forward => self.present_lesson(),
                Step::Stayed => Ok(()),
            },
            Work::Quiz(quiz) => self.in_quiz(&quiz, word),
            Work::ByHeart(round) => self.in_round(&round, word),
        }
    }

    /// Past the last lesson comes the real game, unless that would take the place of another.
    fn open_lesson(&mut self, index: usize) -> io::Result<()> {
        self.profile.begin_lesson(index);
        let Some(open) = self.profile.lesson() else {
            if self.profile.session().is_in_progress() {
                self.say("The lessons are over. You have a game to finish.")?;
            } else {
                self.profile.start(Course::get().final_plan());
            }
            return self.open_game();
        };
        self.exercise = Some(Exercise::Lesson);
        self.say(format!("{}: {}.", words::lesson::step(index), open.lesson.title))?;
        self.say_how_to()?;
        match &open.work {
            Work::Drill(_, drill) => self.open_drill(drill)?,
            Work::Quiz(_) => {}
            Work::ByHeart(_) => {
                self.say(open.lesson.moral.get(Spoken))?;
                self.say(words::heart::the_runs("the word runs"))?;
                self.say_table()?;
            }
        }
        self.present_lesson()
    }

    /// Says the values that a round will ask for, and goes on to its first question.
    fn say_table(&mut self) -> io::Result<()> {
        if let Some(Work::ByHeart(round)) = self.lesson_at_hand() {
            let [groups, _zeros] = words::heart::patterns(round.reach());
            self.say(groups)?;
            self.say(spoken_guide::table(&round.reach().lengths()))?;
        }
        self.profile.next_question();
        Ok(())
    }

    /// Says what the open lesson asks now, or its moral.
    fn present_lesson(&self) -> io::Result<()> {
        let Some(open) = self.profile.lesson() else { return Ok(()) };
        match &open.work {
            Work::ByHeart(round) if round.is_solved() => {
                self.say(words::heart::result(round))?;
                return self.say(format!(
                    "Type more for {}, or next to go on.",
                    words::heart::sequel(round)
                ));
            }
            work if work.is_solved() => {
                let moral = words::lesson::moral(open.lesson, work, Spoken);
                self.say(format!("{}. {moral}", words::lesson::WELL_DONE))?;
                return self.say(line_mode::how_to(Place::Solved));
            }
            Work::Drill(play, drill) => {
                // This is what the full screen draws on the board.
                let board = drill.game().board();
                if open.lesson.taught > Taught::Rules && !board.has_three_on_offer() {
                    self.say(spoken_guide::position(board, open.lesson.taught))?;
                }
                self.say_all(words::lesson::text(play, drill, Spoken))?;
            }
            Work::Quiz(quiz) => self.say_all(spoken_guide::question(quiz))?,
            Work::ByHeart(round) => self.say(words::heart::question(round))?,
        }
        self.prompt(self.profile.settings().player_name.as_str())
    }

    fn in_quiz(&mut self, quiz: &Quiz, word: &Word) -> io::Result<()> {
        match *word {
            Word::Number(number) => self.answer(number),
            Word::Hint => self.say(words::quiz::hint(quiz, Spoken)),
            Word::Guide(_) => self.say_all(spoken_guide::question(quiz)),
            Word::Runs(cell) => self.runs(quiz.board(), cell),
            _ => self.refuse_as(&Unclear::NotHere),
        }
    }

    fn in_round(&mut self, round: &Round, word: &Word) -> io::Result<()> {
        match *word {
            Word::Number(number) => self.answer(number),
            Word::Hint => self.say(words::heart::NO_HINT),
            Word::Guide(_) => self.say(words::heart::question(round)),
            _ => self.refuse_as(&Unclear::NotHere),
        }
    }

    /// Gives an answer, says how it was, and goes on if the question is done with.
    fn answer(&mut self, number: usize) -> io::Result<()> {
        self.profile.answer(number.try_into().unwrap_or(u16::MAX));
        match self.profile.lesson().map(|open| &open.work) {
            Some(Work::Quiz(quiz)) => match &quiz.marking {
                Some(right @ Marking::Right(_)) => {
                    self.say(words::quiz::marked(quiz, right, Spoken))?;
                }
                Some(wrong) => return self.refuse(words::quiz::marked(quiz, wrong, Spoken)),
                None => {}
            },
            Some(Work::ByHeart(round)) => self.say_all(words::heart::marked(round))?,
            Some(Work::Drill(..)) | None => {}
        }
        self.profile.next_question();
        self.present_lesson()
    }
}
