//! Questions with a number for an answer: the value of a run, or the total of several.

use serde::Deserialize;

use super::guide::Cut;
use super::sum::{COLUMNS, RunLengths};
use super::wording::Wording;
use crate::game::Board;
use crate::solver::runs_on;

/// The largest answer on offer where the moves are listed. No such question comes near it.
const LARGEST_BY_MOVES: u16 = 4;

/// How a question's answer is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum QuestionKind {
    /// It is the smallest value that no move leaves.
    Moves,
    /// The runs' values are added in columns.
    Columns,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Question {
    #[serde(deserialize_with = "super::board")]
    pub position: Board,
    pub by: QuestionKind,
    pub text: Wording,
    pub example: Option<String>,
    pub moral: Wording,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedMove {
    pub cut: Cut,
    /// All the runs that are on the board after it.
    pub runs_after: RunLengths,
}

/// What was wrong with an answer, if anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerFeedback {
    Right(u16),
    /// This move leaves the value that was given.
    LeftByMove(ListedMove),
    /// No move leaves the value that was `given`, but none leaves the smaller `gap` either.
    NotSmallest {
        given: u16,
        gap: u16,
    },
    /// The biggest column that the answer gets wrong, and how many values have that part.
    Column {
        column: u16,
        count: usize,
    },
    /// The values were added as numbers are, with nothing cancelled.
    PlainSum,
    TooLarge,
}

#[derive(Clone, Debug)]
pub struct Quiz {
    /// Never empty.
    questions: &'static [Question],
    index: usize,
    /// How the latest answer to this question was marked.
    pub feedback: Option<AnswerFeedback>,
}

impl Quiz {
    /// `None` with no questions.
    pub fn new(questions: &'static [Question]) -> Option<Self> {
        if questions.is_empty() { None } else { Some(Self { questions, index: 0, feedback: None }) }
    }

    pub fn question(&self) -> &'static Question {
        &self.questions[self.index]
    }

    pub fn board(&self) -> Board {
        self.question().position
    }

    /// The length of the question's run, if it has only one.
    pub fn single_run_length(&self) -> Option<usize> {
        only_run(self.question())
    }

    /// The moves in each run, without those that only mirror another.
    pub fn distinct_moves(&self) -> Vec<ListedMove> {
        let board = self.board();
        let mut moves = Vec::new();
        for run in runs_on(board) {
            for offset in 0..run.len.div_ceil(2) {
                let cell = board.cell_at_index(run.start + offset);
                if let Some(cut) = Cut::at_cell(board, cell) {
                    moves.push(ListedMove {
                        cut,
                        runs_after: RunLengths::of_board(board.with_mark(cell)),
                    });
                }
            }
        }
        moves
    }

    /// The lengths of the single runs that are asked for, in order.
    pub fn asked_run_lengths(&self) -> Vec<usize> {
        self.questions.iter().filter_map(only_run).collect()
    }

    pub fn largest_answer(&self) -> u16 {
        match self.question().by {
            QuestionKind::Moves => LARGEST_BY_MOVES,
            QuestionKind::Columns => COLUMNS.iter().sum(),
        }
    }

    pub fn take_answer(&mut self, given: u16) {
        self.feedback = Some(self.judge_answer(given));
    }

    pub fn is_answered(&self) -> bool {
        matches!(self.feedback, Some(AnswerFeedback::Right(_)))
    }

    pub fn is_solved(&self) -> bool {
        self.is_answered() && self.index + 1 == self.questions.len()
    }

    /// Goes on to the next question, if this one is answered and there is one.
    pub fn go_to_next_question(&mut self) {
        if self.is_answered() && !self.is_solved() {
            self.index += 1;
            self.feedback = None;
        }
    }

    /// Whether the `given` number is the total of the question's runs, and if not, which mistake it
    /// shows.
    fn judge_answer(&self, given: u16) -> AnswerFeedback {
        let runs = RunLengths::of_board(self.board());
        let right = runs.total();
        if given == right {
            return AnswerFeedback::Right(right);
        }
        if self.question().by == QuestionKind::Moves {
            return match self
                .distinct_moves()
                .into_iter()
                .find(|listed| listed.runs_after.total() == given)
            {
                Some(listed) => AnswerFeedback::LeftByMove(listed),
                None => AnswerFeedback::NotSmallest { given, gap: right },
            };
        }
        if given == runs.values().sum::<u16>() {
            return AnswerFeedback::PlainSum;
        }
        match COLUMNS.into_iter().find(|column| given & column != right & column) {
            Some(column) if given <= self.largest_answer() => {
                let count = runs.values().filter(|value| value & column != 0).count();
                AnswerFeedback::Column { column, count }
            }
            _ => AnswerFeedback::TooLarge,
        }
    }
}

fn only_run(question: &Question) -> Option<usize> {
    match runs_on(question.position)[..] {
        [only] => Some(only.len),
        _ => None,
    }
}
