//! Work on the open puzzle and the open lesson, and recording it.

use super::{HelpKind, Profile, Refusal};
use crate::coach::{Attempt, Course, Drill, Lesson, LessonState, Review, Vocabulary};
use crate::game::{Cell, MoveError};
use crate::opponent::{Opponent, next_seed};
use crate::progress::Practice;
use crate::session::GameRecord;

/// Which of the two is meant. A puzzle and a lesson can be open at the same time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Puzzle,
    Lesson,
}

pub struct OpenLesson {
    /// Its place in the course, from 0.
    pub index: usize,
    pub lesson: &'static Lesson,
    pub state: LessonState,
    /// Where the cursor starts.
    pub first_cursor: Cell,
    is_recorded: bool,
}

impl Profile {
    pub fn open_lesson(&self) -> Option<&OpenLesson> {
        self.lesson.as_ref()
    }

    /// Opens the lesson at `index`. Past the last one, none is open.
    pub fn begin_lesson(&mut self, index: usize) {
        self.lesson_seed = next_seed(self.lesson_seed);
        self.lesson = None;
        if let Some(lesson) = Course::get().lessons.get(index)
            && let Some(work) = lesson.start(self.lesson_seed)
        {
            let first_cursor = match &work {
                LessonState::Drill(_, drill) => drill.first_non_winning_cell(),
                LessonState::Quiz(_) | LessonState::ByHeart(_) => Cell::FIRST,
            };
            self.lesson =
                Some(OpenLesson { index, lesson, state: work, first_cursor, is_recorded: false });
        }
    }

    pub fn close_lesson(&mut self) {
        self.lesson = None;
    }

    /// The position that is being played out in `exercise`, if there is one.
    pub fn drill_of(&self, exercise: Exercise) -> Option<&Drill> {
        match exercise {
            Exercise::Puzzle => Some(&self.puzzle.as_ref()?.drill),
            Exercise::Lesson => match &self.lesson.as_ref()?.state {
                LessonState::Drill(_, drill) => Some(drill),
                LessonState::Quiz(_) | LessonState::ByHeart(_) => None,
            },
        }
    }

    /// The words for the coach to use in `exercise`. A lesson keeps to what it has taught.
    pub fn exercise_vocabulary(&self, exercise: Exercise) -> Vocabulary {
        match (exercise, &self.lesson) {
            (Exercise::Lesson, Some(open)) => Vocabulary::of_lesson(open.lesson),
            _ => self.vocabulary(self.guide.is_on()),
        }
    }

    /// Tries `cell`. Only a right move is played.
    pub fn try_exercise_move(
        &mut self,
        exercise: Exercise,
        cell: Cell,
    ) -> Result<Attempt, MoveError> {
        let drill = self.drill_mut(exercise).ok_or(MoveError::GameOver)?;
        let attempt = drill.try_move(cell)?;
        self.record_exercises();
        Ok(attempt)
    }

    /// Gives the drill a hint: the idea, and the second time the cell.
    pub fn give_exercise_hint(&mut self, exercise: Exercise) -> Result<(), Refusal> {
        if exercise == Exercise::Puzzle {
            self.confirm_losses(HelpKind::Hint, self.cost_of_mistake_in_puzzle())?;
        }
        let taught = self.exercise_vocabulary(exercise).taught;
        self.drill_mut(exercise).ok_or(Refusal::GameOver)?.give_hint(taught);
        self.record_exercises();
        Ok(())
    }

    /// The review of the drill in `exercise`, once that is played out. It has no summary, because a
    /// wrong try is never played.
    pub fn exercise_review(&self, exercise: Exercise) -> Result<Review, Refusal> {
        let is_done = match exercise {
            Exercise::Puzzle => self.puzzle().is_some_and(|open| open.is_done(self.progress())),
            Exercise::Lesson => self.open_lesson().is_some_and(|open| open.state.is_solved()),
        };
        let drill = self.drill_of(exercise).ok_or(Refusal::NothingToReview)?;
        if !is_done {
            return Err(Refusal::NotSolvedYet);
        }
        let record = GameRecord::for_review(drill.game().clone(), Opponent::Perfect, None);
        Ok(Review { summary: None, ..Review::of_record(record) })
    }

    /// Answers the open lesson's question, if it has one.
    pub fn answer_lesson_question(&mut self, given: u16) {
        match self.lesson_state_mut() {
            Some(LessonState::Quiz(quiz)) => quiz.take_answer(given),
            Some(LessonState::ByHeart(round)) => round.take_answer(given),
            Some(LessonState::Drill(..)) | None => {}
        }
        self.record_exercises();
    }

    /// Goes on to the open lesson's next question, if this one is answered.
    pub fn go_to_next_question(&mut self) {
        match self.lesson_state_mut() {
            Some(LessonState::Quiz(quiz)) => quiz.go_to_next_question(),
            Some(LessonState::ByHeart(round)) => round.go_to_next_question(),
            Some(LessonState::Drill(..)) | None => {}
        }
    }

    /// Begins another round of values by heart, if one is open.
    pub fn start_next_round(&mut self) {
        self.lesson_seed = next_seed(self.lesson_seed);
        let seed = self.lesson_seed;
        if let Some(LessonState::ByHeart(round)) = self.lesson_state_mut()
            && let Some(following) = round.next_round(seed)
        {
            *round = following;
        }
    }

    fn drill_mut(&mut self, exercise: Exercise) -> Option<&mut Drill> {
        match exercise {
            Exercise::Puzzle => Some(&mut self.puzzle.as_mut()?.drill),
            Exercise::Lesson => match self.lesson_state_mut()? {
                LessonState::Drill(_, drill) => Some(drill),
                LessonState::Quiz(_) | LessonState::ByHeart(_) => None,
            },
        }
    }

    fn lesson_state_mut(&mut self) -> Option<&mut LessonState> {
        Some(&mut self.lesson.as_mut()?.state)
    }

    /// Records whatever is new in the open puzzle and the open lesson.
    fn record_exercises(&mut self) {
        if let Some(puzzle) = &mut self.puzzle
            && let Some(practice) = puzzle.take_new_record(self.storage.progress())
        {
            self.storage.record_practice(practice, self.now);
        }
        if let Some(open) = &mut self.lesson
            && open.state.is_solved()
            && !open.is_recorded
        {
            open.is_recorded = true;
            self.storage.record_practice(Practice::Lesson { id: open.lesson.id.clone() }, self.now);
        }
    }
}
