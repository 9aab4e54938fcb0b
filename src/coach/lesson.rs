//! The lessons, read from the text that the binary embeds.

use serde::Deserialize;

use super::board;
use super::drill::{Drill, Teaching};
use super::guide::Taught;
use super::heart::{MemoryRound, Recall, RunRange};
use super::quiz::{Question, Quiz};
use super::wording::Wording;
use crate::game::{Board, BoardSize, Game, Side};
use crate::opponent::Opponent;
use crate::session::{GamePlan, GameSetup, Purpose};
use crate::solver::mover_wins;

const SOURCE: &str = include_str!("../../assets/lessons.toml");

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Course {
    #[serde(deserialize_with = "board")]
    pub final_game: Board,
    #[serde(rename = "lesson")]
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub taught: Taught,
    pub moral: Wording,
    #[serde(flatten)]
    content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
enum Content {
    BoardLesson(BoardLesson),
    Questions { question: Vec<Question> },
    ByHeart { by_heart: usize },
}

/// A position to play out. assets/lessons.toml explains the fields.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct BoardLesson {
    #[serde(deserialize_with = "board")]
    position: Board,
    opening: Option<usize>,
    #[serde(flatten)]
    pub teaching: Teaching,
    // These still have their figures to be filled in.
    pub text: String,
    pub look: Option<String>,
    pub example: Option<String>,
    #[serde(default)]
    pub task: String,
    #[serde(default)]
    pub later: String,
    #[serde(default)]
    pub cue: String,
    pub one_run_left: Option<String>,
}

/// A lesson that has been begun. Both front ends drive it.
#[derive(Clone, Debug)]
pub enum LessonState {
    Drill(&'static BoardLesson, Drill),
    Quiz(Quiz),
    ByHeart(MemoryRound),
}

/// The words that the coach may use to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vocabulary {
    pub taught: Taught,
    /// How far the player's lessons have come, if they are to be pointed to the next one.
    passed: Option<Taught>,
    pub is_for_a_lesson: bool,
}

impl Vocabulary {
    /// For a player whose lessons have come as far as `passed`.
    pub fn after_lessons_up_to(passed: Taught) -> Self {
        // Nothing can be explained without safe cells, so they are shown and defined from the start.
        Self { taught: passed.max(Taught::SafeCells), passed: Some(passed), is_for_a_lesson: false }
    }

    pub fn of_lesson(lesson: &Lesson) -> Self {
        Self { taught: lesson.taught, passed: None, is_for_a_lesson: true }
    }

    /// The number of the lesson that teaches more.
    pub fn next_lesson(self) -> Option<usize> {
        let passed = self.passed?;
        let index = Course::get().lessons.iter().position(|lesson| lesson.taught > passed)?;
        Some(index + 1)
    }
}

impl From<Taught> for Vocabulary {
    fn from(taught: Taught) -> Self {
        Self { taught, passed: None, is_for_a_lesson: false }
    }
}

impl Course {
    pub fn get() -> &'static Self {
        #[expect(clippy::expect_used, reason = "the text is embedded, and every test parses it")]
        static COURSE: std::sync::LazyLock<Course> =
            std::sync::LazyLock::new(|| toml::from_str(SOURCE).expect("the lessons parse"));
        &COURSE
    }

    pub fn parse_lesson_number(&self, text: &str) -> Result<usize, String> {
        let last = self.lessons.len();
        match text.trim().parse() {
            Ok(number) if (1..=last).contains(&number) => Ok(number),
            _ => Err(format!("the lessons are 1 to {last}")),
        }
    }

    pub fn lesson_with_id(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.id == id)
    }

    /// The index of the lesson that asks for values from memory.
    pub fn by_heart_index(&self) -> usize {
        let is_by_heart = |lesson: &Lesson| matches!(lesson.content, Content::ByHeart { .. });
        self.lessons.iter().position(is_by_heart).unwrap_or(0)
    }

    /// The real game that follows the last lesson.
    pub fn final_game_plan(&self) -> GamePlan {
        let setup =
            GameSetup { start: self.final_game, first: Side::Player, opponent: Opponent::Perfect };
        GamePlan { setup, purpose: Purpose::Lessons }
    }
}

impl Lesson {
    pub fn first_board(&self) -> Option<Board> {
        match &self.content {
            Content::BoardLesson(play) => Some(play.opening_game().board()),
            Content::Questions { question } => Some(question.first()?.position),
            Content::ByHeart { .. } => None,
        }
    }

    /// `seed` decides the computer's replies, and the values that are asked by heart. `None` for
    /// questions that are not there.
    pub fn start(&'static self, seed: u64) -> Option<LessonState> {
        match &self.content {
            Content::BoardLesson(play) => Some(LessonState::Drill(
                play,
                Drill::new(play.opening_game(), Some(play.teaching), seed),
            )),
            Content::Questions { question } => Quiz::new(question).map(LessonState::Quiz),
            Content::ByHeart { by_heart } => {
                MemoryRound::new(RunRange::Short, *by_heart, seed).map(LessonState::ByHeart)
            }
        }
    }
}

impl BoardLesson {
    /// The game up to the player's first move.
    fn opening_game(&self) -> Game {
        if let Some(cell) = self.opening
            && let Ok(opened) = Game::replay(self.position, Side::Opponent, &[cell])
        {
            return opened;
        }
        Game::new(self.position, Side::Player)
    }
}

impl LessonState {
    pub fn board(&self) -> Option<Board> {
        match self {
            Self::Drill(_, drill) => Some(drill.game().board()),
            Self::Quiz(quiz) => Some(quiz.board()),
            Self::ByHeart(_) => None,
        }
    }

    /// Whether the open question needs no more answers. A drill has no questions.
    pub fn is_answered(&self) -> bool {
        match self {
            Self::Drill(..) => false,
            Self::Quiz(quiz) => quiz.is_answered(),
            Self::ByHeart(round) => round.recall() != Recall::Unanswered,
        }
    }

    pub fn is_solved(&self) -> bool {
        match self {
            Self::Drill(_, drill) => drill.is_solved(),
            Self::Quiz(quiz) => quiz.is_solved(),
            Self::ByHeart(round) => round.is_solved(),
        }
    }
}

/// The sizes on which the starter loses.
pub fn sizes_lost_by_starter() -> impl Iterator<Item = BoardSize> {
    BoardSize::all().filter(|&size| !mover_wins(Board::empty(size)))
}

#[cfg(test)]
mod tests;
