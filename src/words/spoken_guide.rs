//! What the full screen draws of the method, in words alone. Nothing here points at a picture.

use super::guide::{CAN_COMPLETE, runs_of, valued};
use super::quiz;
use crate::coach::Medium::Spoken;
use crate::coach::{QuestionKind, Quiz, RunLengths, Taught, columns_of_value, group_by_value};
use crate::game::{Board, number_of_index};
use crate::solver::{Run, run_value, runs_on};
use crate::text::{as_sentence, capitalised, join_list};

pub const PREVIEW: &str = "Type guide and a cell's number to hear what a mark there would leave.";

/// A short sentence for each run and one for the total, as far as those are `taught`.
pub fn position(board: Board, taught: Taught) -> String {
    if board.can_complete_three() {
        return CAN_COMPLETE.to_owned();
    }
    let mut sentences = vec![each_run(board, taught)];
    if taught == Taught::Everything {
        let total = RunLengths::of_board(board).total();
        sentences.push(match split(total) {
            Some(parts) => format!("Total {total}, which is {parts}."),
            None => format!("Total {total}."),
        });
    }
    sentences.join(" ")
}

pub fn in_brief(board: Board, taught: Taught) -> String {
    if taught < Taught::Values {
        return each_run(board, Taught::SafeCells);
    }
    let valued = |run: Run| as_sentence(format!("{}, worth {}", cells(run), run_value(run.len)));
    runs_on(board).into_iter().map(valued).collect::<Vec<_>>().join(" ")
}

/// The position, with the rest of the guide.
pub fn in_full(board: Board, taught: Taught) -> Vec<String> {
    if board.can_complete_three() {
        return vec![CAN_COMPLETE.to_owned()];
    }
    let has_runs = !runs_on(board).is_empty();
    let mut lines = Vec::new();
    if !board.is_empty() {
        lines.push(format!("Not safe: cells {}.", join_list(board.unsafe_cells(), "and")));
    }
    lines.push(position(board, taught));
    if taught == Taught::Everything {
        lines.extend(splits(board));
        lines.push("Leave a total of 0, and you win.".to_owned());
    }
    if has_runs && taught >= Taught::Values {
        lines.push(table_up_to(RunLengths::of_board(board).longest()));
    }
    if has_runs && taught >= Taught::Cuts {
        lines.push(PREVIEW.to_owned());
    }
    lines
}

pub fn table_up_to(longest: usize) -> String {
    let lengths: Vec<usize> = (1..=longest.max(1)).collect();
    table(&lengths)
}

/// The values of `lengths`, a sentence for each group of equal ones.
pub fn table(lengths: &[usize]) -> String {
    let mut sentences = Vec::new();
    for group in group_by_value(lengths) {
        let runs = match group[..] {
            [only] => format!("A run of {only} is"),
            [first, _, .., last] if first + group.len() == last + 1 => {
                format!("Runs of {first} to {last} are")
            }
            _ => format!("Runs of {} are", join_list(&group, "and")),
        };
        sentences.push(format!("{runs} worth {}.", run_value(group[0])));
    }
    sentences.join(" ")
}

pub fn question(quiz: &Quiz) -> Vec<String> {
    let mut lines = vec![quiz.question().text.for_medium(Spoken).to_owned()];
    match quiz.question().by {
        QuestionKind::Moves => {
            lines.push(format!("{}:", quiz::title(quiz)));
            lines
                .extend(quiz.distinct_moves().iter().map(|listed| quiz::worth(listed).to_string()));
            lines.push(quiz::mirrored(quiz));
        }
        QuestionKind::Columns => {
            lines.push(each_run(quiz.board(), Taught::Values));
            lines.extend(splits(quiz.board()));
        }
    }
    lines.push(quiz::task(quiz, Spoken).to_string());
    lines
}

/// As `question`, for one that follows an answer. It has the values, and `guide` says the rest.
pub fn next_question(quiz: &Quiz) -> Vec<String> {
    let sum = RunLengths::of_board(quiz.board());
    let remark = quiz.question().text.for_medium(Spoken).to_owned();
    match quiz.question().by {
        QuestionKind::Moves => {
            let left = join_list(
                quiz.distinct_moves().iter().map(|listed| listed.runs_after.total()),
                "and",
            );
            let ask = format!(
                "Its moves leave values {left}. Counting from 0, which is the first missing value?"
            );
            vec![format!("Next question: {}.", runs_of(&sum)), remark, ask]
        }
        QuestionKind::Columns => {
            vec![format!("Next question: {}.", valued(&sum)), remark, quiz::question(quiz)]
        }
    }
}

fn each_run(board: Board, taught: Taught) -> String {
    let runs = runs_on(board);
    if runs.is_empty() {
        return "No cell is safe.".to_owned();
    }
    if taught < Taught::Runs {
        return format!("Safe: {}.", join_list(runs.into_iter().map(cells), "and"));
    }
    let mut sentences = Vec::new();
    for run in runs {
        let start = format!("{}, a run of {}", capitalised(&cells(run)), run.len);
        sentences.push(if taught < Taught::Values {
            format!("{start}.")
        } else {
            format!("{start}, worth {}.", run_value(run.len))
        });
    }
    sentences.join(" ")
}

/// "Value 3 is 2 plus 1.", for each value on `board` that has more than one part.
fn splits(board: Board) -> Vec<String> {
    let values: std::collections::BTreeSet<u16> = RunLengths::of_board(board).values().collect();
    let sentence = |value| Some(format!("Value {value} is {}.", split(value)?));
    values.into_iter().filter_map(sentence).collect()
}

/// "2 plus 1". `None` for a value with only one part, or none.
fn split(value: u16) -> Option<String> {
    let parts: Vec<String> = columns_of_value(value).iter().map(u16::to_string).collect();
    if parts.len() > 1 { Some(parts.join(" plus ")) } else { None }
}

fn cells(run: Run) -> String {
    let first = number_of_index(run.start);
    if run.len == 1 { format!("cell {first}") } else { format!("cells {first} to {}", run.end()) }
}
