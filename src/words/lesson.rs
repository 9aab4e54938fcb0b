//! The lessons.

use super::guide::name_of_run;
use super::phrase::{as_example, as_task};
use super::{Phrase, spoken_game, spoken_guide};
use crate::coach::{
    BoardLesson, Course, Drill, LONGEST_ONE_MOVE_RUN, Lesson, LessonState, Medium, RunLengths,
    Taught, columns_of_value, sizes_lost_by_starter,
};
use crate::game::Board;
use crate::progress::Progress;
use crate::settings::{Command, KeyMap};
use crate::text::{capitalised, join_list};

pub const NO_GUIDE: &str = "This lesson has no guide. The next one does.";
const COMPLETE_THREE: &str = "now complete three in a row.";
const FINISHED: &str = "You took the last safe cell, which wins, so the rest was played for you.";
pub const WELL_DONE: &str = "Well done";

pub fn lesson_number_text(index: usize) -> String {
    format!("Lesson {} of {}", index + 1, Course::get().lessons.len())
}

/// What the full screen says while a lesson's `drill` waits for a move. The task is the last phrase.
pub fn lesson_text(play: &BoardLesson, drill: &Drill) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    if drill.player_move_count() == 0 {
        phrases.extend(idea_and_example(play, Medium::Drawn));
    }
    phrases.extend(worked_step(drill));
    phrases.push(task_text(play, drill));
    phrases
}

/// What a lesson opens with.
pub fn idea_and_example(play: &BoardLesson, medium: Medium) -> Vec<Phrase> {
    let mut idea = with_sizes_filled_in(&play.text);
    if medium == Medium::Drawn
        && let Some(look) = &play.look
    {
        idea = format!("{idea} {look}");
    }
    let mut phrases = vec![idea.into()];
    phrases.extend(play.example.as_deref().map(as_example));
    phrases
}

/// Parts the example from the computer's first move, by ear. `None` if the player starts.
pub fn before_computers_opening(drill: &Drill) -> Option<String> {
    let game = drill.game();
    let size = game.board().size();
    (!game.moves().is_empty())
        .then(|| format!("Now a game on {size} cells, which the computer starts."))
}

/// Which run to cut on the board of `drill`, and why. Only a lesson that is worked says so.
pub fn worked_step(drill: &Drill) -> Option<Phrase> {
    let winning_cut = drill.worked_cut()?;
    let biggest = columns_of_value(winning_cut.runs_before.total()).first().copied()?;
    Some(
        Phrase::from(format!("Here the total's biggest part is {biggest}, and "))
            + name_of_run(winning_cut)
            + " has it.",
    )
}

/// What the next move of `drill` has to do.
pub fn task_text(play: &BoardLesson, drill: &Drill) -> Phrase {
    let usual = if drill.player_move_count() == 0 { &play.task } else { &play.later };
    let usual = with_figures_filled_in(usual, drill.game().board());
    as_task(&special_task(play, drill).unwrap_or(usual))
}

/// The least that the next move of a `drill` needs, for a screen reader.
pub fn short_task(play: &BoardLesson, drill: &Drill, taught: Taught) -> String {
    let board = drill.game().board();
    let task = match special_task(play, drill) {
        Some(task) => capitalised(&task),
        None => with_figures_filled_in(&play.cue, board),
    };
    if taught < Taught::Runs || board.can_complete_three() {
        task
    } else {
        format!("{} {task}", spoken_guide::runs_in_brief(board, taught))
    }
}

/// The task in a position that the lesson's usual words do not fit.
fn special_task(play: &BoardLesson, drill: &Drill) -> Option<String> {
    let board = drill.game().board();
    if let Some(winning_cut) = drill.worked_cut() {
        let (run, wanted) = (name_of_run(winning_cut), winning_cut.wanted_value());
        Some(if winning_cut.cut.run.len <= LONGEST_ONE_MOVE_RUN {
            format!("use up {run}.")
        } else {
            format!("cut {run} so that what is left of it is worth {wanted}.")
        })
    } else if drill.player_move_count() == 0 {
        None
    } else if board.can_complete_three() {
        Some(COMPLETE_THREE.to_owned())
    } else if RunLengths::of_board(board).lengths().len() == 1 {
        play.one_run_left.clone()
    } else {
        None
    }
}

/// The board of a lesson in words: its marks, its runs, or both, as far as those are `taught`.
pub fn spoken_board(board: Board, taught: Taught) -> String {
    let mut sentences = Vec::new();
    if taught < Taught::Runs {
        sentences.push(spoken_game::board_text(&board.into()));
    }
    if taught > Taught::Rules {
        sentences.push(spoken_guide::runs_and_total(board, taught));
    }
    format!("Your board: {}", sentences.join(" "))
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

#[cfg(test)]
mod tests;
