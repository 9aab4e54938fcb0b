//! The practice results in the order in which they count, each of them once.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;

use super::{Practice, Progress};
use crate::session::{RecordId, RecordTime};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticeRecord {
    pub id: RecordId,
    pub time: RecordTime,
    pub practice: Practice,
}

#[derive(Debug, Default)]
pub struct PracticeLog {
    /// By when each counts, and then by its id.
    results: BTreeMap<(Timestamp, RecordId), Practice>,
    counted: HashSet<RecordId>,
    /// It takes a pass over all of the results, so it is kept until the next one.
    progress: OnceCell<Progress>,
}

impl PracticeLog {
    /// Joined logs may have a result twice, and their results out of order.
    pub fn add(&mut self, PracticeRecord { id, time, practice }: PracticeRecord) {
        let is_new = self.counted.insert(id);
        if is_new {
            self.results.insert((time.counts_at, id), practice);
            self.progress.take();
        }
    }

    pub fn has_record(&self, id: RecordId) -> bool {
        self.counted.contains(&id)
    }

    /// The time for a result that comes `now`.
    pub fn time_for_new_record(&self, now: Timestamp) -> RecordTime {
        RecordTime::later_than(
            self.results.keys().next_back().map(|&(counts_at, _)| counts_at),
            now,
        )
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get_or_init(|| {
            let mut progress = Progress::default();
            for practice in self.results.values() {
                progress.add(practice);
            }
            progress
        })
    }
}
