//! How each day's puzzle went.

use std::collections::HashMap;

use jiff::civil::Date;

/// Whether each daily puzzle was solved at its first try.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(HashMap<Date, bool>);

impl Days {
    /// False if that day has had its first try. Two copies may both have taken theirs for it.
    pub(super) fn add(&mut self, date: Date, solved: bool) -> bool {
        let is_first = !self.0.contains_key(&date);
        self.0.entry(date).or_insert(solved);
        is_first
    }

    /// Whether the first try at the daily of `date` solved it; `None` before there was one.
    pub fn on(&self, date: Date) -> Option<bool> {
        self.0.get(&date).copied()
    }

    /// How many in a row are solved. Today's does not break the run while it is untried.
    pub fn run(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days = days.skip(self.on(today).is_none().into());
        days.take_while(|&day| self.on(day) == Some(true)).count()
    }
}
