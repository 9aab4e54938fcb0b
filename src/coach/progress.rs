//! The player's puzzle level, streak and finished lessons, as the sum of what they did.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;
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
        /// Which day's it was. The first release did not say.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        date: Option<Date>,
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
    /// Whether each daily puzzle was solved at its first try.
    #[serde(skip)]
    dailies: HashMap<Date, bool>,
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

    /// Whether the first try at the daily of `date` solved it; `None` before there was one.
    pub fn daily(&self, date: Date) -> Option<bool> {
        self.dailies.get(&date).copied()
    }

    /// How many dailies in a row are solved. Today's does not break the run while it is untried.
    pub fn run_of_days(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days = days.skip(self.daily(today).is_none().into());
        days.take_while(|&day| self.daily(day) == Some(true)).count()
    }

    pub fn add(&mut self, practice: Practice) {
        match practice {
            Practice::Lesson { id } => drop(self.lessons_done.insert(id)),
            // Two copies may both have taken theirs for the first try.
            Practice::Puzzle { date: Some(date), .. } if self.daily(date).is_some() => {}
            Practice::Puzzle { level, solved, daily, date } => {
                self.dailies.extend(date.map(|date| (date, solved)));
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
            progress.add(Practice::Puzzle {
                level: progress.puzzle_level,
                solved,
                daily: false,
                date: None,
            });
            progress.puzzle_level.to_string()
        });
        assert_eq!(levels, ["1", "1", "2", "2", "3", "2"]);
        assert_eq!((progress.puzzle_streak, progress.best_puzzle_streak), (0, 4));
    }

    #[test]
    fn only_a_days_first_try_counts_and_a_miss_or_a_gap_ends_the_run() {
        let (mut progress, day) = (Progress::default(), |day| jiff::civil::date(2026, 12, day));
        for (date, solved) in [(1, true), (2, false), (2, true), (3, true), (4, true), (4, true)] {
            progress.add(Practice::Puzzle {
                level: Level::DAILY,
                solved,
                daily: true,
                date: Some(day(date)),
            });
        }
        assert_eq!([2, 4, 5, 6].map(|today| progress.run_of_days(day(today))), [0, 2, 2, 0]);
        assert_eq!((progress.puzzles_tried, progress.puzzle_streak), (4, 2));
    }

    #[test]
    fn the_daily_puzzle_leaves_the_level_alone() {
        let mut progress = Progress::default();
        progress.add(Practice::Puzzle {
            level: Level::DAILY,
            solved: true,
            daily: true,
            date: None,
        });
        assert_eq!((progress.puzzle_level, progress.puzzle_streak), (Level::EASIEST, 1));
    }
}
