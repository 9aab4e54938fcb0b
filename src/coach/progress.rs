//! The player's puzzle level, streak and finished lessons, as the sum of what they did.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::lesson::{Course, Lesson};
use super::puzzle::Level;

/// Clean solves in a row that raise the level.
const TO_RISE: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Practice {
    /// `solved` means with no wrong move and no hint.
    Puzzle {
        level: Level,
        solved: bool,
        daily: bool,
    },
    Lesson {
        id: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Progress {
    pub puzzle_level: Level,
    pub puzzles_tried: usize,
    pub puzzles_solved: usize,
    pub puzzle_streak: usize,
    pub best_puzzle_streak: usize,
    pub lessons_done: BTreeSet<String>,
}

impl Progress {
    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.lessons_done.contains(&lesson.id)
    }

    pub fn has_done_all(&self) -> bool {
        !self.lessons_done.is_empty() && self.lessons_passed() == Course::get().lessons.len()
    }

    /// How many of today's lessons are done.
    pub fn lessons_passed(&self) -> usize {
        Course::get().lessons.iter().filter(|lesson| self.has_done(lesson)).count()
    }

    pub fn add(&mut self, practice: Practice) {
        match practice {
            Practice::Lesson { id } => drop(self.lessons_done.insert(id)),
            Practice::Puzzle { level, solved, daily } => {
                self.puzzles_tried += 1;
                self.puzzles_solved += usize::from(solved);
                self.puzzle_streak = if solved { self.puzzle_streak + 1 } else { 0 };
                self.best_puzzle_streak = self.best_puzzle_streak.max(self.puzzle_streak);
                self.puzzle_level = match solved {
                    // The daily puzzle's level was not the player's choice.
                    _ if daily => self.puzzle_level,
                    true if self.puzzle_streak.is_multiple_of(TO_RISE) => level.harder(),
                    true => level,
                    false => level.easier(),
                };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_solves_raise_the_level_and_a_miss_lowers_it() {
        let mut progress = Progress::default();
        let levels = [false, true, true, true, true, false].map(|solved| {
            progress.add(Practice::Puzzle { level: progress.puzzle_level, solved, daily: false });
            progress.puzzle_level.to_string()
        });
        assert_eq!(levels, ["1", "1", "2", "2", "3", "2"]);
        assert_eq!((progress.puzzle_streak, progress.best_puzzle_streak), (0, 4));
    }

    #[test]
    fn the_daily_puzzle_leaves_the_level_alone() {
        let mut progress = Progress::default();
        progress.add(Practice::Puzzle { level: Level::DAILY, solved: true, daily: true });
        assert_eq!((progress.puzzle_level, progress.puzzle_streak), (Level::EASIEST, 1));
    }
}
