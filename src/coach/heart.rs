//! Values by heart: a round of runs whose values are asked from memory.

use std::collections::VecDeque;

use super::puzzle::shuffle;
use crate::game::BoardSize;
use crate::solver::run_value;

/// The longest of the runs that are learnt first.
pub const LONGEST_SHORT: usize = 16;
/// No run on a board is worth more.
pub const LARGEST_VALUE: u16 = 6;

/// The part of the table that a round asks from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunRange {
    /// The short runs, and every run that is worth 0.
    Short,
    Long,
}

impl RunRange {
    pub fn lengths(self) -> Vec<usize> {
        let belongs = |&len: &usize| match self {
            Self::Short => len <= LONGEST_SHORT || run_value(len) == 0,
            Self::Long => len > LONGEST_SHORT,
        };
        (1..=BoardSize::MAX.get()).filter(belongs).collect()
    }
}

/// `lengths` in groups of neighbours that have the same value.
pub fn group_by_value(lengths: &[usize]) -> Vec<Vec<usize>> {
    lengths.chunk_by(|&a, &b| run_value(a) == run_value(b)).map(<[usize]>::to_vec).collect()
}

/// How the run that is being asked for stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// Nothing is asked yet, and the whole table is on show.
    Studying,
    Unanswered,
    Right,
    Missed,
}

#[derive(Clone, Debug)]
pub struct MemoryRound {
    range: RunRange,
    /// The length whose value is being asked for.
    asked_length: usize,
    recall: Recall,
    to_come: VecDeque<usize>,
    /// The lengths before this one that were answered rightly.
    known: Vec<usize>,
    pub has_miss: bool,
}

impl MemoryRound {
    /// A round of `count` different lengths, which `seed` picks. `None` for a count of 0.
    pub fn new(reach: RunRange, count: usize, seed: u64) -> Option<Self> {
        let mut lengths = reach.lengths();
        shuffle(&mut lengths, seed);
        lengths.truncate(count);
        let mut to_come = VecDeque::from(lengths);
        let asked = to_come.pop_front()?;
        Some(Self {
            range: reach,
            asked_length: asked,
            recall: Recall::Studying,
            to_come,
            known: Vec::new(),
            has_miss: false,
        })
    }

    /// The round that follows: of the longer runs after one with no miss, else of the same again.
    pub fn next_round(&self, seed: u64) -> Option<Self> {
        Self::new(self.next_range(), self.question_count(), seed)
    }

    pub fn range(&self) -> RunRange {
        self.range
    }

    pub fn next_range(&self) -> RunRange {
        if self.has_miss { self.range } else { RunRange::Long }
    }

    pub fn asked_length(&self) -> usize {
        self.asked_length
    }

    pub fn recall(&self) -> Recall {
        self.recall
    }

    /// The number of the question, from 1. A miss does not move it on.
    pub fn question_number(&self) -> usize {
        self.known.len() + 1
    }

    pub fn question_count(&self) -> usize {
        self.question_number() + self.to_come.len()
    }

    /// The other lengths that are learnt with the one that is asked for: its neighbours of the same
    /// value, or all that are worth 0.
    pub fn lengths_with_same_value(&self) -> Vec<usize> {
        let mut lengths = self.range.lengths();
        if run_value(self.asked_length) == 0 {
            lengths.retain(|&len| run_value(len) == 0);
        }
        let own =
            group_by_value(&lengths).into_iter().find(|group| group.contains(&self.asked_length));
        own.into_iter().flatten().filter(|&len| len != self.asked_length).collect()
    }

    /// The value of a run of `len`, if the player has given it, or is being shown it.
    pub fn visible_value(&self, len: usize) -> Option<u16> {
        let is_shown_now = match self.recall {
            Recall::Studying => true,
            Recall::Unanswered => false,
            Recall::Right => len == self.asked_length,
            Recall::Missed => {
                len == self.asked_length || self.lengths_with_same_value().contains(&len)
            }
        };
        (is_shown_now || self.known.contains(&len)).then(|| run_value(len))
    }

    /// Marks the open question as right or missed. Only the first answer to a question counts.
    pub fn take_answer(&mut self, given: u16) {
        if self.recall != Recall::Unanswered {
            return;
        }
        if given == run_value(self.asked_length) {
            self.recall = Recall::Right;
        } else {
            self.recall = Recall::Missed;
            self.has_miss = true;
        }
    }

    pub fn is_solved(&self) -> bool {
        self.recall == Recall::Right && self.to_come.is_empty()
    }

    /// Goes on from the table, or from a question that is answered. One that was missed comes again
    /// after the others.
    pub fn go_to_next_question(&mut self) {
        match self.recall {
            Recall::Unanswered => return,
            Recall::Right if self.is_solved() => return,
            Recall::Studying => self.to_come.push_front(self.asked_length),
            Recall::Right => self.known.push(self.asked_length),
            Recall::Missed => self.to_come.push_back(self.asked_length),
        }
        if let Some(next) = self.to_come.pop_front() {
            self.asked_length = next;
        }
        self.recall = Recall::Unanswered;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lengths that are asked, when the questions with these indices are missed.
    fn take(round: &mut MemoryRound, misses: &[usize]) -> Vec<usize> {
        let mut asked = Vec::new();
        while !round.is_solved() {
            round.go_to_next_question();
            assert_eq!(round.visible_value(round.asked_length()), None);
            let right = run_value(round.asked_length());
            round.take_answer(if misses.contains(&asked.len()) { right + 1 } else { right });
            asked.push(round.asked_length());
        }
        asked
    }

    #[test]
    fn the_first_rounds_cover_1_to_16_and_the_five_that_are_worth_0() {
        let rounds: Vec<_> = (0..20)
            .map(|seed| take(&mut MemoryRound::new(RunRange::Short, 10, seed).unwrap(), &[]))
            .collect();
        assert!(rounds.windows(2).all(|pair| pair[0].len() == 10 && pair[0] != pair[1]));
        let asked: std::collections::BTreeSet<usize> = rounds.concat().into_iter().collect();
        assert!(asked.into_iter().eq((1..=16).chain([22, 30, 32])));
        assert_eq!((1..=40).map(run_value).max(), Some(LARGEST_VALUE));
    }

    #[test]
    fn the_table_comes_first_and_a_miss_brings_up_its_own_group() {
        let round = MemoryRound::new(RunRange::Short, 10, 1).unwrap();
        assert!(
            RunRange::Short
                .lengths()
                .iter()
                .all(|&len| round.visible_value(len) == Some(run_value(len)))
        );
        for (asked, group) in
            [(32, &[6, 12, 22, 30][..]), (9, &[10, 11]), (13, &[]), (16, &[14, 15])]
        {
            assert_eq!(
                MemoryRound { asked_length: asked, ..round.clone() }.lengths_with_same_value(),
                group
            );
        }
    }

    #[test]
    fn a_miss_is_asked_again_and_only_a_clean_round_leads_to_the_longer_runs() {
        let mut round = MemoryRound::new(RunRange::Short, 10, 1).unwrap();
        let asked = take(&mut round, &[2]);
        assert_eq!((asked.len(), asked[10]), (11, asked[2]));
        let mut round = round.next_round(2).unwrap();
        assert_eq!(round.range(), RunRange::Short);
        take(&mut round, &[]);
        let longer = take(&mut round.next_round(3).unwrap(), &[]);
        assert!(longer.len() == 10 && longer.iter().all(|&len| len > 16));
    }
}
