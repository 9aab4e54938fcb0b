//! A puzzle being played, and what of it goes into the log. Both front ends drive it.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{Day, Practice, Progress};
use crate::coach::drill::Drill;
use crate::coach::puzzle::{Level, Request};
use crate::game::{Game, Side};

pub struct Puzzle {
    pub request: Request,
    pub level: Level,
    pub drill: Drill,
    /// A daily counts only at its own level and on its own day, until it is played out.
    pub counts: bool,
    /// How much of it the log has been told.
    logged: Day,
}

impl Puzzle {
    pub fn new(request: Request, progress: &Progress, today: Date) -> Self {
        let counts = request.date().is_none_or(|date| {
            request == Request::daily(today) && progress.days.on(date).moves.is_none()
        });
        let game = Game::new(request.generate(progress.skill()), Side::Player);
        let (level, drill) =
            (request.level(progress.skill()), Drill::new(game, None, request.seed()));
        Self { request, level, drill, counts, logged: Day::default() }
    }

    /// The next to practise on: at the same level after a skip, else at the player's own. After a
    /// daily it comes from `seed`.
    pub fn next(&self, progress: &Progress, today: Date, seed: u64) -> Self {
        let (level, seed) = match self.request {
            Request::Practice { level, seed } => (level, seed),
            Request::Daily { .. } => (None, seed),
        };
        let level = level.filter(|_| self.drill.slips().is_empty() && !self.drill.is_solved());
        let after = |steps| {
            Self::new(Request::Practice { level, seed: seed.wrapping_add(steps) }, progress, today)
        };
        let is_new = |next: &Self| next.drill.game().start() != self.drill.game().start();
        Some(after(1)).filter(is_new).unwrap_or_else(|| after(2))
    }

    /// What the log should hear after a try or a hint. A slip is told at once, so that leaving does
    /// not undo it. Practice is told once, as clean or not; a daily, slip by slip and at its end.
    pub fn take_record(&mut self) -> Option<Practice> {
        let (now, date) = (self.as_played(), self.request.date());
        let is_news = now != self.logged && (date.is_some() || self.logged == Day::default());
        self.logged = now.clone();
        let Day { slips, moves } = now;
        let solved = slips.is_empty();
        let (slips, moves) = if date.is_some() { (slips, moves) } else { (BTreeSet::new(), None) };
        let practice = Practice::Puzzle {
            level: self.level,
            solved,
            daily: date.is_some(),
            date,
            slips,
            moves,
        };
        (self.counts && is_news).then_some(practice)
    }

    /// How it has gone. For a day that the log knows, that is with what earlier launches did.
    pub fn result(&self, progress: &Progress) -> Day {
        match self.request.date().filter(|&date| self.request == Request::daily(date)) {
            Some(date) if self.counts || progress.days.on(date).moves.is_some() => {
                progress.days.on(date)
            }
            _ => self.as_played(),
        }
    }

    fn as_played(&self) -> Day {
        Day {
            slips: self.drill.slips().clone(),
            moves: self.drill.is_solved().then(|| self.drill.moves()),
        }
    }
}
