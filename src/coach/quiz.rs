//! Questions with a number for an answer: the value of a run, or the total of several.

use serde::Deserialize;

use super::guide::Cut;
use super::sum::{COLUMNS, Sum};
use crate::game::Board;
use crate::solver::{nim_value, runs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Asks {
    /// That of the position's first run.
    Value,
    Total,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Question {
    #[serde(deserialize_with = "super::board")]
    pub position: Board,
    pub text: String,
    pub moral: String,
}

/// What was wrong with an answer, if anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Right(u16),
    /// It is not missing: this move leaves it.
    Present(u16, Cut),
    /// It is missing, but so is a smaller number.
    NotSmallest {
        given: u16,
        gap: u16,
    },
    /// It is wrong about the biggest column that it gets wrong, which has so many dots.
    Column {
        column: u16,
        dots: usize,
    },
    TooLarge,
}

#[derive(Clone, Debug)]
pub struct Quiz {
    pub asks: Asks,
    pub question: &'static Question,
    to_come: &'static [Question],
    /// The length of the first question's run. The table is given up to there.
    first: usize,
    /// That of the latest answer to this question.
    pub marking: Option<Marking>,
}

impl Quiz {
    /// `None` with no questions.
    pub fn new(asks: Asks, questions: &'static [Question]) -> Option<Self> {
        let (question, to_come) = questions.split_first()?;
        Some(Self { asks, question, to_come, first: first_run(question), marking: None })
    }

    pub fn board(&self) -> Board {
        self.question.position
    }

    /// The length of the run whose value is asked for.
    pub fn run(&self) -> usize {
        first_run(self.question)
    }

    /// The moves in that run, without those that only mirror another.
    pub fn moves(&self) -> Vec<Cut> {
        let cuts = self.board().cells().filter_map(|cell| Cut::of(self.board(), cell));
        cuts.take(self.run().div_ceil(2)).collect()
    }

    /// Each length up to the last question's; its value once that is known; and whether the player
    /// works it out.
    pub fn table(&self) -> Vec<(usize, Option<u16>, bool)> {
        let known = self.run() - usize::from(!self.is_answered());
        let last = self.to_come.last().map_or(self.run(), first_run);
        (1..=last)
            .map(|len| (len, (len <= known).then(|| nim_value(len)), len >= self.first))
            .collect()
    }

    /// The largest answer that is on offer.
    pub fn largest(&self) -> u16 {
        if self.asks == Asks::Value { 4 } else { COLUMNS.iter().sum() }
    }

    pub fn answer(&mut self, given: u16) -> Marking {
        let sum = Sum::of(self.board());
        let right = if self.asks == Asks::Value { nim_value(self.run()) } else { sum.total() };
        let leaving = self.moves().into_iter().find(|cut| cut.pieces().total() == given);
        let column = COLUMNS.into_iter().find(|column| (given ^ right) & column != 0);
        *self.marking.insert(match (self.asks, leaving, column) {
            _ if given == right => Marking::Right(right),
            (Asks::Value, Some(cut), _) => Marking::Present(given, cut),
            (Asks::Value, None, _) => Marking::NotSmallest { given, gap: right },
            (Asks::Total, _, Some(column)) if given <= self.largest() => Marking::Column {
                column,
                dots: sum.values().filter(|value| value & column != 0).count(),
            },
            (Asks::Total, ..) => Marking::TooLarge,
        })
    }

    pub fn is_answered(&self) -> bool {
        matches!(self.marking, Some(Marking::Right(_)))
    }

    pub fn is_solved(&self) -> bool {
        self.is_answered() && self.to_come.is_empty()
    }

    /// Goes on to the next question, if this one is answered and there is one.
    pub fn advance(&mut self) {
        if let Some((question, to_come)) = self.to_come.split_first().filter(|_| self.is_answered())
        {
            *self = Self { question, to_come, marking: None, ..*self };
        }
    }
}

fn first_run(question: &Question) -> usize {
    runs(question.position).first().map_or(0, |run| run.len)
}
