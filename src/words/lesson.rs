//! The lessons.

use super::{Phrase, Tone, spoken_guide};
use crate::coach::{
    BoardLesson, Course, Drill, Lesson, LessonState, Medium, RunLengths, Taught, WinningCut,
    columns_of_value, sizes_lost_by_starter,
};
use crate::game::Board;
use crate::progress::Progress;
use crate::settings::{Command, KeyMap};
use crate::text::join_list;

pub const NO_GUIDE: &str = "This lesson has no guide. The next one does.";
const FINISH: &str = "Now complete three in a row.";
const FINISHED: &str = "You took the last safe cell, so you will get to complete three.";
pub const WELL_DONE: &str = "Well done";

pub fn lesson_number_text(index: usize) -> String {
    format!("Lesson {} of {}", index + 1, Course::get().lessons.len())
}

/// What a lesson says while its `drill` waits for a move.
pub fn lesson_text(play: &BoardLesson, drill: &Drill, medium: Medium) -> Vec<Phrase> {
    let board = drill.game().board();
    let has_begun = drill.player_move_count() > 0;
    if has_begun && board.can_complete_three() {
        return vec![Tone::Strong.phrase(FINISH)];
    }
    let mut phrases = Vec::new();
    if !has_begun {
        let mut text = with_figures_filled_in(play.text.for_medium(medium), board);
        if medium == Medium::Drawn
            && let Some(look) = &play.look
        {
            text = format!("{text} {}", with_figures_filled_in(look, board));
        }
        phrases.push(text.into());
    }
    if let Some(winning_cut) = drill.worked_cut() {
        phrases.extend(worked_steps(winning_cut, board, medium));
    } else if has_begun && let Some(later) = &play.later {
        phrases.push(with_figures_filled_in(later.for_medium(medium), board).into());
    } else {
        phrases.push(Tone::Strong.phrase(with_figures_filled_in(&play.task, board)));
    }
    phrases
}

/// The text of a lesson whose first move has been made.
pub fn recap_text(play: &BoardLesson) -> String {
    format!(
        "It began like this. {} This is how it stands now.",
        with_sizes_filled_in(play.text.for_medium(Medium::Spoken))
    )
}

/// The least that the next move of a `drill` needs, for a screen reader.
pub fn short_task(play: &BoardLesson, drill: &Drill, taught: Taught) -> String {
    let board = drill.game().board();
    if board.can_complete_three() {
        return FINISH.to_owned();
    }
    let task = match drill.worked_cut() {
        Some(winning_cut) => cut_task(winning_cut),
        None => play.cue.clone(),
    };
    if taught < Taught::Runs {
        task
    } else {
        format!("{} {task}", spoken_guide::runs_in_brief(board, taught))
    }
}

/// The task in a lesson that takes the method's first two steps itself.
pub fn cut_task(winning_cut: &WinningCut) -> String {
    format!("Cut the run of {} to value {}.", winning_cut.cut.run.len, winning_cut.wanted_value())
}

pub fn lesson_list(progress: &Progress) -> Vec<String> {
    let mut lines = vec!["Type learn and a lesson's number to open it.".to_owned()];
    for (number, lesson) in (1..).zip(&Course::get().lessons) {
        let standing = if progress.has_done(lesson) { "done" } else { "to do" };
        lines.push(format!("Lesson {number}, {standing}: {}.", lesson.title));
    }
    lines
}

/// What a lesson says once its `state` is solved.
pub fn conclusion(lesson: &Lesson, state: &LessonState, medium: Medium, keys: &KeyMap) -> String {
    let swap = match keys.keys_for(Command::SwapSeats).first() {
        Some(key) => format!("the key {}", key.label(true)),
        None => "the menu".to_owned(),
    };
    let moral = with_sizes_filled_in(lesson.moral.for_medium(medium)).replace("{swap}", &swap);
    match state {
        LessonState::Drill(_, drill) if drill.ends_at_last_safe_cell() => {
            format!("{FINISHED} {moral}")
        }
        _ => moral,
    }
}

fn with_figures_filled_in(text: &str, board: Board) -> String {
    let runs = RunLengths::of_board(board);
    with_sizes_filled_in(text)
        .replace("{runs}", &join_list(runs.lengths(), "and"))
        .replace("{total}", &runs.total().to_string())
}

fn with_sizes_filled_in(text: &str) -> String {
    text.replace("{sizes}", &join_list(sizes_lost_by_starter(), "and"))
}

/// The method's three steps. The first two are answered, and the cut is the player's to find.
fn worked_steps(winning_cut: &WinningCut, board: Board, medium: Medium) -> [Phrase; 3] {
    let run = Phrase::from("The run of ") + Tone::Run.phrase(winning_cut.cut.run.len);
    let wanted = winning_cut.wanted_value();
    let biggest = columns_of_value(winning_cut.total).first().copied().unwrap_or(0);
    let why = match medium {
        Medium::Drawn => format!(": it has a dot under {biggest}."),
        Medium::Spoken => format!(": its value has {biggest} in it, the total's biggest part."),
    };
    let because = match winning_cut.cut.other_runs(board).lengths().len() {
        0 => "as there is no other run",
        1 => "to match the other run",
        _ => "to match the other runs together",
    };
    [
        Tone::Strong.phrase("Which run? ") + run + why,
        Tone::Strong.phrase("Which value? ") + format!("Value {wanted}, {because}."),
        Tone::Strong.phrase("Which cut? ") + format!("One whose pieces have a total of {wanted}."),
    ]
}

#[cfg(test)]
mod tests;
