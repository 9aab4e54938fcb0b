//! The player's puzzle level, streak and finished lessons, as the sum of what they did.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{DailyResult, DailyResults};
use crate::coach::{Course, Lesson, Level, Skill, Taught, Vocabulary};
use crate::game::BoardSize;

/// Clean solves in a row that raise the level.
const TO_RISE: usize = 2;
/// How many puzzles a beginner solves by pairing before they need values.
const BY_PAIRING: usize = 2;

/// How many lessons it takes to teach the method.
const METHOD_LESSONS: usize = 13;

/// A line of the practice log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Practice {
    Puzzle(PuzzleRecord),
    Lesson { id: String },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRecord {
    pub level: Level,
    /// Whether it was solved with no wrong move and no hint.
    pub solved: bool,
    pub daily: bool,
    /// Which day's it was. An older record does not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    /// A daily's slips, as in [`DailyResult`]. An older record has none.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub slips: BTreeSet<usize>,
    /// A daily's moves, as in [`DailyResult`]. An older record has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
}

impl PuzzleRecord {
    /// How the day went. An older record was either played out cleanly, or slipped on a move that
    /// it does not name.
    fn daily_result(&self) -> DailyResult {
        let mut slips = self.slips.clone();
        if !self.solved && slips.is_empty() {
            slips.insert(1);
        }
        let mut moves = self.moves.filter(|&moves| moves <= BoardSize::MAX.get());
        if self.solved && moves.is_none() {
            moves = Some(self.level.moves_to_win());
        }
        DailyResult { slips, moves }
    }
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
    pub days: DailyResults,
}

impl Progress {
    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.lessons_done.contains(&lesson.id)
    }

    /// Whether the lessons that teach the method are done. The later ones only practise it.
    pub fn knows_the_method(&self) -> bool {
        // A first launch has no lesson done, and need not read the course.
        !self.lessons_done.is_empty() && self.next_lesson_index() >= METHOD_LESSONS
    }

    /// Whether the lessons have come as far as runs.
    pub fn knows_runs(&self) -> bool {
        self.vocabulary().taught >= Taught::Runs
    }

    /// The index of the first lesson that is still to do, or one past the last.
    pub fn next_lesson_index(&self) -> usize {
        Course::get().lessons.iter().take_while(|lesson| self.has_done(lesson)).count()
    }

    /// How many of today's lessons are done.
    pub fn lessons_done_count(&self) -> usize {
        Course::get().lessons.iter().filter(|lesson| self.has_done(lesson)).count()
    }

    /// Whether the lessons have taught all of the guide's words. The analysis then includes the guide.
    pub fn knows_totals(&self) -> bool {
        self.vocabulary().taught == Taught::Everything
    }

    /// The words that the finished lessons have taught.
    pub fn vocabulary(&self) -> Vocabulary {
        let done = self.lessons_done.iter().filter_map(|id| Course::get().lesson_with_id(id));
        let furthest = done.map(|lesson| lesson.taught).max();
        Vocabulary::after_lessons_up_to(furthest.unwrap_or(Taught::Rules))
    }

    pub fn skill(&self) -> Skill {
        let is_beginner = self.puzzle_level == Level::EASIEST && self.puzzles_solved < BY_PAIRING;
        Skill { level: self.puzzle_level, knows_values: !is_beginner }
    }

    pub fn add(&mut self, practice: &Practice) {
        match practice {
            Practice::Lesson { id } => {
                self.lessons_done.insert(id.clone());
            }
            Practice::Puzzle(record) => self.add_puzzle(record),
        }
    }

    /// Counts a puzzle's `record`. Only a practice puzzle changes the streak and the level.
    fn add_puzzle(&mut self, record: &PuzzleRecord) {
        // A daily has a record for each mistake, and only its first one is a puzzle tried. Only
        // one with a date and the daily level has a place in the calendar. An old one has no date.
        let mut is_first_line = true;
        if let Some(date) = record.date
            && record.level == Level::DAILY
        {
            is_first_line = !self.days.has_date(date);
            self.days.add(date, record.daily_result());
        }
        if is_first_line {
            self.puzzles_tried += 1;
            if record.solved {
                self.puzzles_solved += 1;
            }
        }
        if record.daily {
            return;
        }
        if record.solved {
            self.add_clean_solve(record.level);
        } else {
            self.puzzle_streak = 0;
            self.puzzle_level = self.level_after_miss(record.level);
        }
    }

    /// A solve never lowers the player's level.
    fn add_clean_solve(&mut self, level: Level) {
        self.puzzle_streak += 1;
        self.best_puzzle_streak = self.best_puzzle_streak.max(self.puzzle_streak);
        let rises = self.puzzle_streak.is_multiple_of(TO_RISE);
        let reached = if rises { level.harder() } else { level };
        self.puzzle_level = self.puzzle_level.max(reached);
    }

    /// A miss lowers the player's level by one, unless the puzzle's `level` was above it.
    pub fn level_after_miss(&self, level: Level) -> Level {
        if level <= self.puzzle_level { self.puzzle_level.easier() } else { self.puzzle_level }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn practice(level: Level, solved: bool) -> Practice {
        Practice::Puzzle(PuzzleRecord { level, solved, ..PuzzleRecord::default() })
    }

    #[test]
    fn two_solves_raise_the_level_and_a_miss_lowers_it() {
        let mut progress = Progress::default();
        let levels = [false, true, true, true, true, false].map(|solved| {
            progress.add(&practice(progress.puzzle_level, solved));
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
                progress.add(&practice(level, solved));
                let allowed = if solved { own..=Level::HARDEST } else { own.easier()..=own };
                assert!(allowed.contains(&progress.puzzle_level), "{own} {level} {solved}");
            }
        }
    }

    #[test]
    fn a_day_is_kept_by_playing_it_out_and_is_clean_only_at_the_first_try() {
        let mut progress = Progress::default();
        let day = |day| jiff::civil::date(2026, 12, day);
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
            progress.add(&serde_json::from_str(&line).unwrap());
        }
        let days = [1, 2, 3, 4].map(|date| progress.days.result_on(day(date)));
        assert_eq!(days.each_ref().map(DailyResult::is_done), [true, false, true, true]);
        assert_eq!(days.each_ref().map(DailyResult::is_clean), [true, false, false, true]);
        assert_eq!([2, 4, 5, 6].map(|today| progress.days.streak(day(today))), [1, 2, 2, 0]);
        assert_eq!((progress.puzzles_tried, progress.puzzles_solved), (4, 2));
    }
}
