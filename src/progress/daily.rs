//! How each day's puzzle went.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;

const WEEK: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(HashMap<Date, Day>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Day {
    /// The player's moves, counted from 1, on which there was a wrong try or a hint.
    pub slips: BTreeSet<usize>,
    /// How many moves they made, once the puzzle is played out.
    pub moves: Option<usize>,
}

impl Day {
    /// Whether the puzzle is played out, with or without slips.
    pub fn is_done(&self) -> bool {
        self.moves.is_some()
    }

    pub fn is_clean(&self) -> bool {
        self.is_done() && self.slips.is_empty()
    }
}

impl Days {
    /// Slips add up over launches and windows, until the day is done.
    pub(super) fn add(&mut self, date: Date, news: Day) {
        let day = self.0.entry(date).or_default();
        if !day.is_done() {
            day.slips.extend(news.slips);
            day.moves = news.moves;
        }
    }

    /// Whether anything is recorded for `date`.
    pub(super) fn has(&self, date: Date) -> bool {
        self.0.contains_key(&date)
    }

    pub fn on(&self, date: Date) -> Day {
        self.0.get(&date).cloned().unwrap_or_default()
    }

    /// Whether no daily was ever tried.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many days are done in all.
    pub fn done(&self) -> usize {
        self.0.values().filter(|day| day.is_done()).count()
    }

    /// How many days in a row are done. Today does not break the row while it is open.
    pub fn in_a_row(&self, today: Date) -> usize {
        let is_done = |date: &Date| self.on(*date).is_done();
        let before_today = back_from(today).skip(1).take_while(is_done).count();
        if is_done(&today) { before_today + 1 } else { before_today }
    }

    /// The seven days up to `today`, the earliest first.
    pub fn week(&self, today: Date) -> Vec<(Date, Day)> {
        let dates = back_from(today).take(WEEK);
        let mut week: Vec<_> = dates.map(|date| (date, self.on(date))).collect();
        week.reverse();
        week
    }
}

fn back_from(today: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(today), |date| date.yesterday().ok())
}
