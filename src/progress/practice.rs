//! The player's puzzle level, streak and finished lessons, as the sum of what they did.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::daily::Days;
use crate::coach::lesson::{Course, Lesson};
use crate::coach::puzzle::{Level, Request, Skill};

/// Clean solves in a row that raise the level.
const TO_RISE: usize = 2;
/// How many puzzles a beginner solves by pairing before they need values.
const BY_PAIRING: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Practice {
    /// `solved` means with no wrong move and no hint.
    Puzzle {
        level: Level,
        solved: bool,
        daily: bool,
        /// Which day's it was. An older record does not say.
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
    #[serde(skip)]
    pub days: Days,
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

    pub fn skill(&self) -> Skill {
        let is_beginner = self.puzzle_level == Level::EASIEST && self.puzzles_solved < BY_PAIRING;
        if is_beginner { Skill::Pairing } else { Skill::Level(self.puzzle_level) }
    }

    /// A daily counts only at its own level, on its own day and at the first try.
    pub fn counts(&self, request: Request, today: Date) -> bool {
        match request {
            Request::Practice { .. } => true,
            Request::Daily { level, date } => {
                level == Level::DAILY && date == today && self.days.on(date).is_none()
            }
        }
    }

    pub fn add(&mut self, practice: Practice) {
        match practice {
            Practice::Lesson { id } => _ = self.lessons_done.insert(id),
            Practice::Puzzle { level, solved, daily, date } => {
                let day = date.filter(|_| level == Level::DAILY);
                if day.is_none_or(|date| self.days.add(date, solved)) {
                    self.puzzles_tried += 1;
                    self.puzzles_solved += usize::from(solved);
                }
                if !daily {
                    self.practise(level, solved);
                }
            }
        }
    }

    /// A solve never lowers the player's level. A miss never raises it, and lowers it by one unless
    /// the puzzle was harder.
    fn practise(&mut self, level: Level, solved: bool) {
        self.puzzle_streak = if solved { self.puzzle_streak + 1 } else { 0 };
        self.best_puzzle_streak = self.best_puzzle_streak.max(self.puzzle_streak);
        let own = self.puzzle_level;
        self.puzzle_level = match solved {
            true if self.puzzle_streak.is_multiple_of(TO_RISE) => own.max(level.harder()),
            true => own.max(level),
            false if level > own => own,
            false => own.easier(),
        };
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
        assert_eq!([2, 4, 5, 6].map(|today| progress.days.run(day(today))), [0, 2, 2, 0]);
        assert_eq!((progress.puzzles_tried, progress.puzzles_solved), (4, 3));
    }

    #[test]
    fn at_any_level_a_miss_costs_at_most_one_and_a_solve_nothing() {
        let levels = || (1..=5).map(|level| Level::try_from(level).unwrap());
        for (own, level) in levels().flat_map(|own| levels().map(move |level| (own, level))) {
            for (solved, puzzle_streak) in [(false, 0), (true, 0), (true, 1)] {
                let mut progress =
                    Progress { puzzle_level: own, puzzle_streak, ..Progress::default() };
                progress.add(Practice::Puzzle { level, solved, daily: false, date: None });
                let allowed = if solved { own..=Level::HARDEST } else { own.easier()..=own };
                assert!(allowed.contains(&progress.puzzle_level), "{own} {level} {solved}");
            }
        }
    }
}
