//! How each day's puzzle went.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;

use super::Award;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(HashMap<Date, Day>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Day {
    /// The player's moves, counted from 1, on which there was a wrong try or a hint.
    pub slips: BTreeSet<usize>,
    /// How many moves they made, once the puzzle is played out. That keeps the day.
    pub moves: Option<usize>,
}

impl Day {
    /// A tick for a day that is kept, and a star if it had no slip.
    pub fn award(&self) -> Award {
        match self.moves {
            None => Award::None,
            Some(_) if self.slips.is_empty() => Award::Star,
            Some(_) => Award::Tick,
        }
    }
}

impl Days {
    /// Slips add up over launches, until the day is kept. True for the first news of a day.
    pub(super) fn add(&mut self, date: Date, news: Day) -> bool {
        let is_first = !self.0.contains_key(&date);
        let day = self.0.entry(date).or_default();
        if day.moves.is_none() {
            day.slips.extend(news.slips);
            day.moves = news.moves;
        }
        is_first
    }

    pub fn on(&self, date: Date) -> Day {
        self.0.get(&date).cloned().unwrap_or_default()
    }

    /// How many days in a row are kept. Today does not break the run while it is open.
    pub fn run(&self, today: Date) -> usize {
        let is_kept = |day: &Date| self.on(*day).moves.is_some();
        back_from(today).skip(usize::from(!is_kept(&today))).take_while(is_kept).count()
    }

    /// The seven days up to `today`.
    pub fn week(&self, today: Date) -> Vec<(Date, Award)> {
        let mut week =
            Vec::from_iter(back_from(today).take(7).map(|day| (day, self.on(day).award())));
        week.reverse();
        week
    }
}

fn back_from(today: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(today), |day| day.yesterday().ok())
}
