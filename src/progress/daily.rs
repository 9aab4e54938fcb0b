//! How each day's puzzle went.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;

const WEEK: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyResults(HashMap<Date, DailyResult>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyResult {
    /// The player's moves, counted from 1, on which there was a wrong try or a hint.
    pub slips: BTreeSet<usize>,
    /// How many moves they made, once the puzzle is played out.
    pub moves: Option<usize>,
}

impl DailyResult {
    /// Whether the puzzle is played out, with or without slips.
    pub fn is_done(&self) -> bool {
        self.moves.is_some()
    }

    pub fn is_clean(&self) -> bool {
        self.is_done() && self.slips.is_empty()
    }
}

impl DailyResults {
    /// Slips add up over launches and windows, until the day is done.
    pub(super) fn add(&mut self, date: Date, news: DailyResult) {
        let day = self.0.entry(date).or_default();
        if !day.is_done() {
            day.slips.extend(news.slips);
            day.moves = news.moves;
        }
    }

    /// Whether anything is recorded for `date`.
    pub(super) fn has_date(&self, date: Date) -> bool {
        self.0.contains_key(&date)
    }

    pub fn result_on(&self, date: Date) -> DailyResult {
        self.0.get(&date).cloned().unwrap_or_default()
    }

    /// Whether no daily was ever tried.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many days are done in all.
    pub fn done_count(&self) -> usize {
        self.0.values().filter(|day| day.is_done()).count()
    }

    /// How many days in a row are done. Today does not break the row while it is open.
    pub fn streak(&self, today: Date) -> usize {
        let is_done = |date: &Date| self.result_on(*date).is_done();
        let before_today = dates_back_from(today).skip(1).take_while(is_done).count();
        if is_done(&today) { before_today + 1 } else { before_today }
    }

    /// The seven days up to `today`, the earliest first.
    pub fn last_week(&self, today: Date) -> Vec<(Date, DailyResult)> {
        let dates = dates_back_from(today).take(WEEK);
        let mut week: Vec<_> = dates.map(|date| (date, self.result_on(date))).collect();
        week.reverse();
        week
    }
}

fn dates_back_from(today: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(today), |date| date.yesterday().ok())
}
