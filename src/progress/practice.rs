//! The player's puzzle level, streak and finished lessons, as the sum of what they did.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Day, Days};
use crate::coach::guide::{Taught, Vocabulary};
use crate::coach::lesson::{Course, Lesson};
use crate::coach::puzzle::{Level, Skill};
use crate::game::BoardSize;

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
        /// For a daily, as in [`Day`]. An older record has neither.
        #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
        slips: BTreeSet<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        moves: Option<usize>,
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

    /// The index of the first lesson that is still to do, or one past the last.
    pub fn next_lesson(&self) -> usize {
        Course::get().lessons.iter().take_while(|lesson| self.has_done(lesson)).count()
    }

    /// How many of today's lessons are done.
    pub fn lessons_passed(&self) -> usize {
        Course::get().lessons.iter().filter(|lesson| self.has_done(lesson)).count()
    }

    /// The words that the coach may use.
    pub fn vocabulary(&self) -> Vocabulary {
        let lessons = &Course::get().lessons;
        let done = lessons.iter().filter(|lesson| self.has_done(lesson));
        let taught = done.map(|lesson| lesson.taught).max().unwrap_or(Taught::Rules);
        let next = lessons.iter().position(|lesson| lesson.taught > taught);
        // Nothing can be explained without safe cells, so they are shown and defined from the start.
        Vocabulary {
            taught: taught.max(Taught::SafeCells),
            next_lesson: next.map(|index| index + 1),
        }
    }

    pub fn skill(&self) -> Skill {
        let is_beginner = self.puzzle_level == Level::EASIEST && self.puzzles_solved < BY_PAIRING;
        if is_beginner { Skill::Pairing } else { Skill::Level(self.puzzle_level) }
    }

    pub fn add(&mut self, practice: Practice) {
        match practice {
            Practice::Lesson { id } => _ = self.lessons_done.insert(id),
            Practice::Puzzle { level, solved, daily, date, mut slips, moves } => {
                // An older record was either played out cleanly, or slipped on a move that it does not name.
                slips.extend((!solved && slips.is_empty()).then_some(1));
                let moves = moves.filter(|&moves| moves <= BoardSize::MAX.get());
                let news = Day { slips, moves: moves.or(solved.then_some(level.moves())) };
                if date
                    .filter(|_| level == Level::DAILY)
                    .is_none_or(|date| self.days.add(date, news))
                {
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
    use crate::progress::Award;

    fn practice(level: Level, solved: bool) -> Practice {
        Practice::Puzzle {
            level,
            solved,
            daily: false,
            date: None,
            slips: BTreeSet::new(),
            moves: None,
        }
    }

    #[test]
    fn two_solves_raise_the_level_and_a_miss_lowers_it() {
        let mut progress = Progress::default();
        let levels = [false, true, true, true, true, false].map(|solved| {
            progress.add(practice(progress.puzzle_level, solved));
            progress.puzzle_level.to_string()
        });
        assert_eq!(levels, ["1", "1", "2", "2", "3", "2"]);
        assert_eq!((progress.puzzle_streak, progress.best_puzzle_streak), (0, 4));
    }

    #[test]
    fn at_any_level_a_miss_costs_at_most_one_and_a_solve_nothing() {
        let levels = || (1..=5).map(|level| Level::try_from(level).unwrap());
        for (own, level) in levels().flat_map(|own| levels().map(move |level| (own, level))) {
            for (solved, puzzle_streak) in [(false, 0), (true, 0), (true, 1)] {
                let mut progress =
                    Progress { puzzle_level: own, puzzle_streak, ..Progress::default() };
                progress.add(practice(level, solved));
                let allowed = if solved { own..=Level::HARDEST } else { own.easier()..=own };
                assert!(allowed.contains(&progress.puzzle_level), "{own} {level} {solved}");
            }
        }
    }

    #[test]
    fn a_day_is_kept_by_playing_it_out_and_is_clean_only_at_the_first_try() {
        let (mut progress, day) = (Progress::default(), |day| jiff::civil::date(2026, 12, day));
        for (date, rest) in [
            (1, r#""solved":true"#),
            (2, r#""solved":false"#),
            (3, r#""solved":false,"slips":[2]"#),
            (3, r#""solved":true,"moves":5"#),
            (4, r#""solved":true,"moves":6"#),
            (4, r#""solved":false,"slips":[1]"#),
        ] {
            let line = format!(
                r#"{{"kind":"puzzle","level":3,"daily":true,"date":"{}",{rest}}}"#,
                day(date)
            );
            progress.add(serde_json::from_str(&line).unwrap());
        }
        let awards = [1, 2, 3, 4].map(|date| progress.days.on(day(date)).award());
        assert_eq!(awards, [Award::Star, Award::None, Award::Tick, Award::Star]);
        assert_eq!([2, 4, 5, 6].map(|today| progress.days.run(day(today))), [1, 2, 2, 0]);
        assert_eq!((progress.puzzles_tried, progress.puzzles_solved), (4, 2));
    }
}
