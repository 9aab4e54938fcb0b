//! The lessons and the puzzles, one after another. They record what the full screen would.

use jiff::Timestamp;

use super::console::aside;
use super::exercise::Reply;
use super::{Console, PlayError};
use crate::coach::guide::Taught;
use crate::coach::lesson::{Course, Lesson, Work};
use crate::coach::puzzle::{Request, day_of};
use crate::opponent::next_seed;
use crate::progress::{Practice, Progress, Puzzle};
use crate::solver::outcome;
use crate::store::Keeper;
use crate::text::sentence;
use crate::words::line_mode::{self as said, Place};
use crate::words::{self, lesson, puzzle};

/// Takes the lessons from the one at index `first` to the last.
pub fn lessons(
    console: &mut Console,
    keeper: &mut Keeper,
    first: usize,
    mut seed: u64,
) -> Result<(), PlayError> {
    for (index, lesson) in Course::get().lessons.iter().enumerate().skip(first) {
        seed = next_seed(seed);
        let Some(mut work) = lesson.begin(seed) else { continue };
        aside(format!("{}: {}.", lesson::step(index), lesson.title));
        if take(console, lesson, &mut work)? == Reply::Passed {
            record(keeper, Practice::Lesson { id: lesson.id.clone() });
            aside(format!(
                "{}. {}",
                lesson::WELL_DONE,
                lesson::filled(&lesson.moral, work.board())
            ));
            console.wait(work.board())?;
        }
    }
    Ok(())
}

/// Until the lesson is passed or skipped.
fn take(console: &mut Console, lesson: &Lesson, work: &mut Work) -> Result<Reply, PlayError> {
    let taught = lesson.taught;
    if let Work::Drill(_, drill) = work {
        aside(said::how_to(Place::Drill));
        console.open(drill)?;
    } else {
        aside(said::how_to(Place::Quiz));
    }
    while !work.is_solved() {
        match work {
            Work::Drill(play, drill) => {
                let board = drill.game().board();
                // What the full screen draws on the board.
                said::position(board, taught)
                    .into_iter()
                    .filter(|_| !board.has_three_on_offer())
                    .for_each(aside);
                lesson::text(play, board, drill.moves() > 0, false).into_iter().for_each(aside);
            }
            Work::Quiz(quiz) => {
                quiz.advance();
                said::question(quiz).into_iter().for_each(aside);
            }
        }
        console.ask()?;
        loop {
            let reply = match work {
                Work::Drill(_, drill) => console.try_move(drill, taught.into(), taught)?,
                Work::Quiz(quiz) => console.try_answer(quiz)?,
            };
            match reply {
                Reply::Passed => break,
                Reply::Stayed => {}
                Reply::Skipped => return Ok(Reply::Skipped),
            }
        }
    }
    Ok(Reply::Passed)
}

/// Plays the puzzle of `request`, and then practice puzzles until the player quits. After a daily
/// they come from `seed`.
pub fn puzzles(
    console: &mut Console,
    keeper: &mut Keeper,
    request: Request,
    seed: u64,
) -> Result<(), PlayError> {
    let (mut progress, today) = (keeper.progress(&mut Vec::new()), || day_of(Timestamp::now()));
    let mut puzzle = Puzzle::new(request, &progress, today());
    aside(said::how_to(Place::Drill));
    loop {
        introduce(&puzzle, &progress);
        console.open(&puzzle.drill)?;
        let mut reply = Reply::Passed;
        while reply != Reply::Skipped && !puzzle.drill.is_solved() {
            if reply == Reply::Passed {
                aside(sentence(puzzle::task(outcome(puzzle.drill.game().board()))));
                console.ask()?;
            }
            reply =
                console.try_move(&mut puzzle.drill, progress.vocabulary(), Taught::Everything)?;
            if let Some(practice) = puzzle.take_record() {
                progress.add(practice.clone());
                record(keeper, practice);
            }
        }
        if puzzle.drill.is_solved() {
            conclude(&puzzle, &progress);
            console.wait(puzzle.drill.game().board())?;
        }
        puzzle = puzzle.next(&progress, today(), seed);
    }
}

fn introduce(puzzle: &Puzzle, progress: &Progress) {
    aside(sentence(
        puzzle.request.date().map_or_else(|| said::practice(puzzle.level), puzzle::daily_title),
    ));
    if !puzzle.counts {
        aside(puzzle::NOT_COUNTED);
    }
    // A day that is kept already can be shared again.
    let line =
        words::share::daily(puzzle.request, &puzzle.result(progress), day_of(Timestamp::now()));
    line.map(|line| said::to_share(&line)).into_iter().for_each(aside);
}

fn conclude(puzzle: &Puzzle, progress: &Progress) {
    let (day, today) = (puzzle.result(progress), day_of(Timestamp::now()));
    let Some(line) = words::share::daily(puzzle.request, &day, today) else {
        return aside(format!(
            "{}. {}",
            puzzle::SOLVED,
            puzzle::result(day.slips.is_empty(), progress.puzzle_streak)
        ));
    };
    aside(format!("{}. {}.", puzzle::solved(&day), puzzle::run_of_days(progress.days.run(today))));
    aside(said::to_share(&line));
}

/// What cannot be written now is tried again with the next, and at the end.
fn record(keeper: &mut Keeper, practice: Practice) {
    keeper.practise(practice);
    keeper.flush().unwrap_or_else(aside);
}
