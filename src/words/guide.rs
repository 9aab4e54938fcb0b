//! The guide, and the analysis that adds the answers to it.

use std::fmt::Display;

use super::game::outcome_text;
use super::{Phrase, Tone};
use crate::coach::{Course, Cut, RunLengths, Taught, Vocabulary, WinningCut, columns_of_value};
use crate::game::{Board, Cell};
use crate::profile::Profile;
use crate::solver::{Analysis, Outcome};
use crate::text::join_list;

pub const GUIDE: &str = "Guide: leave a total of 0 to win";
pub const RUN: &str = "Run";
pub const VALUE: &str = "Value";
pub const TOTAL: &str = "Total";
pub(super) const CAN_COMPLETE: &str =
    "One mark can complete three in a row, so nothing else matters.";

/// What the guide's words mean, for a player who turns it on. `None` once the lessons have taught them.
pub fn words_for_a_newcomer(profile: &Profile) -> Option<Phrase> {
    if profile.progress().knows_totals() {
        return None;
    }
    let lessons = &Course::get().lessons;
    let number = |taught| 1 + lessons.iter().take_while(|lesson| lesson.taught < taught).count();
    let numbers = join_list([Taught::Values, Taught::Everything].map(number), "and");
    let run = "A run is safe cells side by side.";
    Some(format!("{run} Lessons {numbers} explain value and total.").into())
}

/// What the guide's shading means, and the first step to take on `board`.
pub fn method_summary(board: Board) -> Vec<Phrase> {
    if board.can_complete_three() {
        return Vec::new();
    }
    let mut phrases = vec!["Shaded cells are not safe. The rest form runs.".into()];
    let runs = RunLengths::of_board(board);
    phrases.push(if runs.lengths().is_empty() {
        "No safe cell is left.".into()
    } else if runs.total() == 0 {
        "The total is 0, so no move wins against best play.".into()
    } else {
        let biggest = columns_of_value(runs.total())[0];
        format!("The total's biggest part is {biggest}. Cut a run whose value has that part.")
            .into()
    });
    phrases
}

/// What a mark on `cell` would leave, in the words taught so far. `None` if there is nothing to say.
pub fn what_a_mark_would_leave(board: Board, cell: Cell, vocabulary: Vocabulary) -> Option<Phrase> {
    if vocabulary.taught == Taught::Rules {
        return None;
    }
    if board.can_complete_three() {
        return Some(CAN_COMPLETE.into());
    }
    if board.is_marked(cell) {
        return None;
    }
    let what = match Cut::at_cell(board, cell) {
        Some(cut) => effect_of_cut(cut, vocabulary),
        None => "is within two of a mark: it is not safe".into(),
    };
    Some(Tone::Cell.phrase(format!("Cell {cell} ")) + what + ".")
}

/// The rest of a sentence that starts with a safe cell's name: what a mark there does, in the words
/// that the player knows.
fn effect_of_cut(cut: Cut, vocabulary: Vocabulary) -> Phrase {
    let run = Phrase::from("run of ") + Tone::Run.phrase(cut.run.len);
    let pieces = cut.piece_lengths();
    let left = runs_text_in_tone(Tone::Cell, &pieces);
    let leaves_nothing = pieces.lengths().is_empty();
    match vocabulary.taught {
        Taught::Rules | Taught::SafeCells => "is safe".into(),
        Taught::Runs => Phrase::from("is in a ") + run,
        Taught::Cuts if leaves_nothing => Phrase::from("uses up the whole ") + run,
        Taught::Cuts => {
            let used = format!("uses up {} cells of the ", cut.used_cells().len());
            Phrase::from(used) + run + ", and leaves " + left
        }
        Taught::Values | Taught::Everything if leaves_nothing => {
            Phrase::from("uses up the whole ")
                + run
                + ", which leaves value "
                + Tone::Strong.phrase(0)
        }
        // A lesson shows how two pieces add up. In a game that is left to the player.
        Taught::Everything if vocabulary.is_for_a_lesson && pieces.lengths().len() == 2 => {
            let together =
                Phrase::from(", so ") + Tone::Strong.phrase(pieces.total()) + " together";
            Phrase::from("leaves ") + left + ", worth " + values_text(&pieces) + together
        }
        Taught::Values | Taught::Everything => {
            Phrase::from("leaves ") + left + ", worth " + values_text(&pieces)
        }
    }
}

/// For a lesson, where each of two `pieces` has its value on show.
pub fn worth_of_pieces(pieces: &RunLengths) -> Phrase {
    Phrase::from("The cursor's two pieces are worth ")
        + Tone::Strong.phrase(pieces.total())
        + " together."
}

/// What the runs that `cut` does not touch are worth. `None` with none, or until values are `taught`.
pub fn worth_of_other_runs(board: Board, cut: Cut, taught: Taught) -> Option<Phrase> {
    let others = cut.other_runs(board);
    let has_news = taught >= Taught::Values && !others.lengths().is_empty();
    has_news.then(|| other_runs_clause(&others, taught) + ".")
}

/// As `worth_of_other_runs`, with what follows from that for the run of `cut`.
pub fn what_to_leave(board: Board, cut: Cut) -> Phrase {
    let others = cut.other_runs(board);
    let start = other_runs_clause(&others, Taught::Everything);
    let wanted = Tone::Strong.phrase(others.total());
    if cut.is_in_a_winning_run(board) {
        start + ", so what you leave of this run has to be worth " + wanted + "."
    } else {
        start + ", and no cut of this run leaves value " + wanted + ". So no move in it wins."
    }
}

fn other_runs_clause(others: &RunLengths, taught: Taught) -> Phrase {
    let total = Tone::Strong.phrase(others.total());
    match others.lengths().len() {
        0 => "There is no other run".into(),
        1 => Phrase::from("The other run is worth ") + total,
        _ if taught == Taught::Everything => {
            Phrase::from("The other runs are worth ") + total + " together"
        }
        _ => Phrase::from("The other runs are worth ") + values_text(others),
    }
}

/// The values of a cut's pieces and of the other runs, in one short row.
pub fn cut_values_in_brief(board: Board, cut: Cut) -> Phrase {
    let others = Tone::Strong.phrase(cut.other_runs(board).total());
    if !cut.is_in_a_winning_run(board) {
        return Phrase::from("No cut here leaves value ") + others;
    }
    let worth = if cut.pieces().is_empty() {
        Tone::Strong.phrase(0)
    } else {
        values_text(&cut.piece_lengths())
    };
    Phrase::from("Leaves ") + worth + "; other runs " + others
}

/// Lists `numbers` as in "2, 5 and 1", each in this `tone`.
pub(super) fn numbers_joined(tone: Tone, numbers: &[impl Display]) -> Phrase {
    let mut phrase = Phrase::default();
    for (index, number) in numbers.iter().enumerate() {
        if index > 0 {
            let is_last = index + 1 == numbers.len();
            phrase = phrase + if is_last { " and " } else { ", " };
        }
        phrase = phrase + tone.phrase(number);
    }
    phrase
}

pub(super) fn values_text(runs: &RunLengths) -> Phrase {
    let values: Vec<u16> = runs.values().collect();
    numbers_joined(Tone::Strong, &values)
}

/// The run that `winning_cut` is in: "the run of 4". Runs of one length are all as good as each other.
pub(super) fn name_of_run(winning_cut: &WinningCut) -> Phrase {
    let len = winning_cut.cut.run.len;
    let equals = winning_cut.runs_before.lengths().iter().filter(|&&other| other == len).count();
    Phrase::from(if equals > 1 { "any run of " } else { "the run of " }) + Tone::Run.phrase(len)
}

/// "no safe cell", "a run of 6", "runs of 1 and 3".
pub(super) fn runs_text(runs: &RunLengths) -> Phrase {
    runs_text_in_tone(Tone::Run, runs)
}

/// As `runs_text`, with the lengths in another `tone`.
fn runs_text_in_tone(tone: Tone, runs: &RunLengths) -> Phrase {
    match runs.lengths() {
        [] => "no safe cell".into(),
        [only] => Phrase::from("a run of ") + tone.phrase(only),
        all => Phrase::from("runs of ") + numbers_joined(tone, all),
    }
}

/// "runs of 7 and 4, worth 3 and 2".
pub(super) fn runs_with_values(runs: &RunLengths) -> Phrase {
    if runs.lengths().is_empty() {
        runs_text(runs)
    } else {
        runs_text(runs) + ", worth " + values_text(runs)
    }
}

/// "runs of 7 and 4, worth 3 and 2: a total of 1".
pub(super) fn runs_with_total(runs: &RunLengths) -> Phrase {
    runs_with_values(runs) + ": a total of " + Tone::Strong.phrase(runs.total())
}

/// The column sum, where there is no room to draw it.
pub fn total_in_one_line(runs: &RunLengths) -> Phrase {
    Tone::Strong.phrase(format!("{TOTAL} {}", runs.total()))
        + ", from "
        + runs_with_values(runs)
        + "."
}

pub fn outcome_symbol(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(_) => "+",
        Outcome::GIVES_THREE_AWAY => "!",
        Outcome::Loss(_) => "-",
    }
}

pub fn analysis_legend() -> Phrase {
    let entry = |tone: Tone, symbol, meaning| tone.phrase(symbol) + Tone::Quiet.phrase(meaning);
    entry(Tone::Good, "+3", " wins in 3 of your moves  ")
        + entry(Tone::Bad, "-", " loses  ")
        + entry(Tone::Quiet, "!", " loses at once")
}

/// "Robin to move: win in 3 moves. Cell 7: loss in 2 moves."; `None` when the game is over.
pub fn analysis_summary(analysis: &Analysis, cursor: Cell, mover: &str) -> Option<Phrase> {
    let best = outcome_text(analysis.outcome()?);
    let here = analysis.outcome_of(cursor).map_or("taken".to_owned(), outcome_text);
    Some(Tone::Strong.phrase(format!("{mover} to move: {best}. Cell {cursor}: {here}.")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::BoardSize;
    use crate::opponent::Opponent;
    use crate::solver::analyse;

    #[test]
    fn five_plies_are_a_win_in_three() {
        let outlook =
            analysis_summary(&analyse(".......".parse().unwrap()), Cell::FIRST, "Robin").unwrap();
        assert_eq!(outlook.to_string(), "Robin to move: win in 3 moves. Cell 1: loss in 2 moves.");
    }

    #[test]
    fn every_target_that_the_guide_states_can_be_reached_and_no_winning_run_is_denied() {
        let mut told = [0, 0];
        for (seed, size) in (0..8).flat_map(|seed| BoardSize::all().map(move |size| (seed, size))) {
            let mut board = Board::empty(size);
            while !board.safe_cells().is_empty() {
                let winning = analyse(board).winning_moves();
                for cut in board.cells().filter_map(|cell| Cut::at_cell(board, cell)) {
                    let said = what_to_leave(board, cut).to_string();
                    let cuts = winning.iter().filter_map(|&cell| Cut::at_cell(board, cell));
                    let reached: Vec<Cut> = cuts.filter(|it| it.run == cut.run).collect();
                    for win in &reached {
                        let target = format!("has to be worth {}.", win.piece_lengths().total());
                        assert!(said.ends_with(&target), "{board}: {said}");
                    }
                    assert_eq!(
                        said.ends_with("no move in it wins."),
                        reached.is_empty(),
                        "{board}"
                    );
                    told[usize::from(reached.is_empty())] += 1;
                }
                board = board.with_mark(Opponent::Careful.choose(board, seed).unwrap());
            }
        }
        assert!(told.iter().all(|&count| count > 1000));
    }

    #[test]
    fn a_mark_is_described_by_what_it_leaves_and_the_pieces_are_not_added_up() {
        let said = |board: &str, number, taught: Taught| {
            let board: Board = board.parse().unwrap();
            what_a_mark_would_leave(board, board.cell(number).unwrap(), taught.into())
                .unwrap_or_default()
                .to_string()
        };
        let (board, forty) = (".........O.....", ".".repeat(40));
        assert_eq!(
            said(&forty, 13, Taught::Everything),
            "Cell 13 leaves runs of 10 and 25, worth 1 and 2."
        );
        assert_eq!(
            said(board, 4, Taught::Cuts),
            "Cell 4 uses up 5 cells of the run of 7, and leaves runs of 1 and 1."
        );
        assert_eq!(said(board, 14, Taught::Cuts), "Cell 14 uses up the whole run of 3.");
        assert!(said(board, 8, Taught::Runs).ends_with("not safe."));
        assert_eq!(said(board, 10, Taught::Runs), "");
    }
}
