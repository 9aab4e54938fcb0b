//! What the full screen draws of the method, in words alone. Nothing here points at a picture.

use super::guide::{CAN_COMPLETE, runs_text, runs_with_values};
use super::quiz;
use crate::coach::Medium::Spoken;
use crate::coach::{QuestionKind, Quiz, RunLengths, Taught, columns_of_value, group_by_value};
use crate::game::{Board, number_of_index};
use crate::solver::{Run, run_value, runs_on};
use crate::text::{as_sentence, capitalised, join_list};

const HOW_TO_PREVIEW_A_MOVE: &str =
    "Type guide and a cell's number to hear what a mark there would leave.";

/// The words that help to find a cut, once cuts are `taught`.
pub fn how_to_find_a_cut(taught: Taught) -> Option<&'static str> {
    match taught {
        Taught::Rules | Taught::SafeCells | Taught::Runs => None,
        Taught::Cuts => Some(HOW_TO_PREVIEW_A_MOVE),
        Taught::Values | Taught::Everything => {
            Some("For help, type the word values, or the word guide and a cell's number.")
        }
    }
}

/// A short sentence for each run and one for the total, as far as those are `taught`.
pub fn runs_and_total(board: Board, taught: Taught) -> String {
    if board.can_complete_three() {
        return CAN_COMPLETE.to_owned();
    }
    let mut sentences = vec![describe_each_run(board, taught)];
    if taught == Taught::Everything {
        let total = RunLengths::of_board(board).total();
        sentences.push(match value_as_parts(total) {
            Some(parts) => format!("Total {total}, which is {parts}."),
            None => format!("Total {total}."),
        });
    }
    sentences.join(" ")
}

pub fn runs_in_brief(board: Board, taught: Taught) -> String {
    if taught < Taught::Values {
        return describe_each_run(board, Taught::SafeCells);
    }
    let valued =
        |run: Run| as_sentence(format!("{}, worth {}", cells_text(run), run_value(run.len)));
    runs_on(board).into_iter().map(valued).collect::<Vec<_>>().join(" ")
}

/// All that the guide says of `board`, as far as it is `taught`, a line for each part.
pub fn whole_guide(board: Board, taught: Taught) -> Vec<String> {
    if board.can_complete_three() {
        return vec![CAN_COMPLETE.to_owned()];
    }
    let has_runs = !runs_on(board).is_empty();
    let mut lines = Vec::new();
    if !board.is_empty() {
        lines.push(format!("Not safe: cells {}.", join_list(board.unsafe_cells(), "and")));
    }
    lines.push(runs_and_total(board, taught));
    if taught == Taught::Everything {
        lines.extend(values_as_parts(board));
        lines.push("Leave a total of 0, and you win.".to_owned());
    }
    if has_runs && taught >= Taught::Values {
        lines.push(values_up_to(RunLengths::of_board(board).longest()));
    }
    if has_runs && taught >= Taught::Cuts {
        lines.push(HOW_TO_PREVIEW_A_MOVE.to_owned());
    }
    lines
}

pub fn values_up_to(longest: usize) -> String {
    let lengths: Vec<usize> = (1..=longest.max(1)).collect();
    values_of_lengths(&lengths)
}

/// The values of `lengths`, a sentence for each group of equal ones.
pub fn values_of_lengths(lengths: &[usize]) -> String {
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

/// Every line of the open question: its introduction, its moves or its runs, and its task.
pub fn whole_question(quiz: &Quiz) -> Vec<String> {
    let mut lines: Vec<String> =
        quiz::introduction(quiz, Spoken).iter().map(ToString::to_string).collect();
    match quiz.question().by {
        QuestionKind::Moves => {
            let runs = describe_each_run(quiz.board(), Taught::Runs);
            lines.push(format!("Your board: {runs} These are the moves."));
            lines.extend(
                quiz.distinct_moves()
                    .iter()
                    .map(|listed_move| quiz::move_with_value(listed_move).to_string()),
            );
            lines.push("The other cells of a run mirror these, and leave the same.".to_owned());
        }
        QuestionKind::Columns => {
            lines.push(describe_each_run(quiz.board(), Taught::Values));
            lines.extend(values_as_parts(quiz.board()));
        }
    }
    lines.push(quiz::task_text(quiz).to_string());
    lines
}

/// The open question in short, for one that follows an answer. The word guide says all of it.
pub fn question_in_brief(quiz: &Quiz) -> Vec<String> {
    let runs = RunLengths::of_board(quiz.board());
    let remark = quiz.question().text.for_medium(Spoken).to_owned();
    match quiz.question().by {
        QuestionKind::Moves => {
            let left = join_list(
                quiz.distinct_moves().iter().map(|listed_move| listed_move.runs_after.total()),
                "and",
            );
            let ask =
                format!("Its moves leave values {left}. What is the smallest that none leaves?");
            vec![format!("Next: {}.", runs_text(&runs)), remark, ask]
        }
        QuestionKind::Columns => {
            vec![format!("Next: {}.", runs_with_values(&runs)), remark, quiz::question_text(quiz)]
        }
    }
}

/// Says which cells are safe. As far as that is `taught`, it gives each run's length and value.
fn describe_each_run(board: Board, taught: Taught) -> String {
    let runs = runs_on(board);
    if runs.is_empty() {
        return "No cell is safe.".to_owned();
    }
    if taught < Taught::Runs {
        return format!("Safe: {}.", join_list(runs.into_iter().map(cells_text), "and"));
    }
    let mut sentences = Vec::new();
    for run in runs {
        let start = format!("{}, a run of {}", capitalised(&cells_text(run)), run.len);
        sentences.push(if taught < Taught::Values {
            format!("{start}.")
        } else {
            format!("{start}, worth {}.", run_value(run.len))
        });
    }
    sentences.join(" ")
}

/// "Value 3 is 2 plus 1.", for each value on `board` that has more than one part.
fn values_as_parts(board: Board) -> Vec<String> {
    let values: std::collections::BTreeSet<u16> = RunLengths::of_board(board).values().collect();
    let sentence = |value| Some(format!("Value {value} is {}.", value_as_parts(value)?));
    values.into_iter().filter_map(sentence).collect()
}

/// "2 plus 1". `None` for a value with only one part, or none.
fn value_as_parts(value: u16) -> Option<String> {
    let parts: Vec<String> = columns_of_value(value).iter().map(u16::to_string).collect();
    if parts.len() > 1 { Some(parts.join(" plus ")) } else { None }
}

fn cells_text(run: Run) -> String {
    let first = number_of_index(run.start);
    if run.len == 1 { format!("cell {first}") } else { format!("cells {first} to {}", run.end()) }
}
