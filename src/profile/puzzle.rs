//! The puzzle that is being played, which one comes next, and what of it goes into the log.

use jiff::civil::Date;

use super::Profile;
use crate::coach::{Drill, Level, PuzzleRequest};
use crate::game::{Game, Side};
use crate::progress::{DailyResult, Practice, Progress, PuzzleRecord};

pub struct Puzzle {
    pub request: PuzzleRequest,
    pub level: Level,
    pub drill: Drill,
    /// Whether it is a daily at its own level that was opened on its own day.
    was_todays: bool,
    /// How much of it the log has been told.
    logged: DailyResult,
}

impl Puzzle {
    fn new(request: PuzzleRequest, progress: &Progress, today: Date) -> Self {
        let game = Game::new(request.generate_board(progress.skill()), Side::Player);
        Self {
            request,
            level: request.level(progress.skill()),
            drill: Drill::new(game, None, request.seed()),
            was_todays: request == PuzzleRequest::daily(today),
            logged: DailyResult::default(),
        }
    }

    pub fn is_daily(&self) -> bool {
        self.request.date().is_some()
    }

    /// A daily counts only at its own level and on its own day.
    pub fn is_counted(&self) -> bool {
        self.was_todays || !self.is_daily()
    }

    /// How it has gone. A daily's result is the log's, and so is the same in every window.
    pub fn result(&self, progress: &Progress) -> DailyResult {
        if let PuzzleRequest::Daily { level: Level::DAILY, date } = self.request {
            let day = progress.days.result_on(date);
            if self.was_todays || day.is_done() {
                return day;
            }
        }
        self.result_in_this_window()
    }

    /// Whether it has been played out: here, or for a daily in any window or launch.
    pub fn is_done(&self, progress: &Progress) -> bool {
        self.result(progress).is_done()
    }

    fn result_in_this_window(&self) -> DailyResult {
        let moves = self.drill.is_solved().then(|| self.drill.player_move_count());
        DailyResult { slips: self.drill.slips().clone(), moves }
    }

    /// What the log should hear after a try or a hint. A slip is told at once, so that leaving does
    /// not undo it. Practice is told once, as clean or not; a daily, slip by slip and at its end.
    pub(super) fn take_new_record(&mut self, progress: &Progress) -> Option<Practice> {
        let played = self.result_in_this_window();
        let logged = std::mem::replace(&mut self.logged, played.clone());
        if played == logged || !self.is_counted() {
            return None;
        }
        let mut record = PuzzleRecord {
            level: self.level,
            solved: played.slips.is_empty(),
            ..PuzzleRecord::default()
        };
        let Some(date) = self.request.date() else {
            let is_first_news = logged == DailyResult::default();
            return is_first_news.then_some(Practice::Puzzle(record));
        };
        if progress.days.result_on(date).is_done() {
            return None;
        }
        record.daily = true;
        record.date = Some(date);
        record.slips = played.slips;
        record.moves = played.moves;
        Some(Practice::Puzzle(record))
    }
}

impl Profile {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// Whether the player may not know the rules. A friend's shared line leads straight to a puzzle.
    pub fn is_new_to_puzzles(&self) -> bool {
        let progress = self.progress();
        self.is_newcomer() && progress.puzzles_solved == 0 && progress.days.done_count() == 0
    }

    pub fn open_puzzle(&mut self, request: PuzzleRequest) {
        self.puzzle = Some(self.generate_puzzle(request));
    }

    /// Opens a practice puzzle if none is open, and today's daily in place of an earlier day's.
    pub fn ensure_current_puzzle(&mut self) {
        match &self.puzzle {
            None => self.open_puzzle(PuzzleRequest::Practice { level: None, seed: self.seed }),
            Some(puzzle) if self.is_outdated(puzzle) => {
                self.open_puzzle(PuzzleRequest::daily(self.today()));
            }
            Some(_) => {}
        }
    }

    pub fn open_daily_puzzle(&mut self) {
        let today = PuzzleRequest::daily(self.today());
        match &self.puzzle {
            Some(puzzle) if puzzle.request == today => {}
            Some(puzzle) if !puzzle.is_daily() => self.switch_daily_and_practice(),
            _ => self.open_puzzle(today),
        }
    }

    /// Turns to a practice puzzle that is still to be solved.
    pub fn open_practice_puzzle(&mut self) {
        self.ensure_current_puzzle();
        while self.puzzle.as_ref().is_some_and(|open| open.is_daily() || open.drill.is_solved()) {
            self.go_to_next_puzzle();
        }
    }

    /// Goes on from the open puzzle, solved or not, to one to practise on.
    pub fn go_to_next_puzzle(&mut self) {
        match &self.puzzle {
            Some(puzzle) if !puzzle.is_daily() => {
                self.puzzle = Some(self.practice_puzzle_after(puzzle));
            }
            _ => self.switch_daily_and_practice(),
        }
    }

    /// Goes from practice to today's daily, or back. Each is found as it was left.
    pub fn switch_daily_and_practice(&mut self) {
        let Some(open) = self.puzzle.take() else { return };
        let today = PuzzleRequest::daily(self.today());
        let next = match self.other_puzzle.take() {
            Some(practice) if open.is_daily() => practice,
            None if open.is_daily() => self.practice_puzzle_after(&open),
            Some(daily) if daily.request == today => daily,
            _ => self.generate_puzzle(today),
        };
        self.puzzle = Some(next);
        self.other_puzzle = Some(open);
    }

    fn generate_puzzle(&self, request: PuzzleRequest) -> Puzzle {
        Puzzle::new(request, self.progress(), self.today())
    }

    /// Whether a daily's day has passed. One that is half played can still be finished.
    fn is_outdated(&self, puzzle: &Puzzle) -> bool {
        let is_half_played =
            puzzle.drill.player_move_count() > 0 && !puzzle.is_done(self.progress());
        puzzle.was_todays && puzzle.request != PuzzleRequest::daily(self.today()) && !is_half_played
    }

    /// The next puzzle to practise on: at the same level after a skip, else at the player's own.
    fn practice_puzzle_after(&self, last: &Puzzle) -> Puzzle {
        let was_skipped = last.result_in_this_window() == DailyResult::default();
        let (level, seed) = match last.request {
            PuzzleRequest::Practice { level, seed } if was_skipped => (level, seed),
            PuzzleRequest::Practice { seed, .. } => (None, seed),
            PuzzleRequest::Daily { .. } => (None, self.seed),
        };
        let next =
            self.generate_puzzle(PuzzleRequest::Practice { level, seed: seed.wrapping_add(1) });
        if next.drill.game().start() == last.drill.game().start() {
            return self
                .generate_puzzle(PuzzleRequest::Practice { level, seed: seed.wrapping_add(2) });
        }
        next
    }
}
