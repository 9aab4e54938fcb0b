//! All that a lesson can come to say.

use super::*;
use crate::coach::drill::{Attempt, Drill};
use crate::coach::guide::Taught;
use crate::coach::hint::Hint;
use crate::coach::lesson::{Lesson, Work};
use crate::game::BoardSize;
use crate::solver::{is_won, nim_sum};
use crate::words::{coach, guide, quiz};

/// Every position that the player can come to face, with a few seeds for the replies.
fn positions(lesson: &'static Lesson) -> Vec<(&'static Play, Drill)> {
    let mut all = Vec::from_iter((0..3).filter_map(|seed| match lesson.begin(seed)? {
        Work::Drill(play, drill) => Some((play, drill)),
        Work::Quiz(_) => None,
    }));
    for index in 0.. {
        let Some((play, drill)) = all.get(index).cloned() else { break };
        for cell in drill.game().board().empty_cells() {
            let mut next = drill.clone();
            let is_right = matches!(next.attempt(cell), Ok(Attempt::Right(_))) && !next.is_solved();
            if is_right && all.iter().all(|(_, seen)| seen.game().board() != next.game().board()) {
                all.push((play, next));
            }
        }
    }
    all
}

fn all_said(lesson: &'static Lesson) -> String {
    let (mut work, taught) = (lesson.begin(0).unwrap(), lesson.taught);
    let mut said = vec![lesson.title.as_str().into(), filled(&lesson.moral, work.board()).into()];
    for (play, drill) in positions(lesson).into_iter().take(30) {
        let board = drill.game().board();
        let idea = Hint::after(None, board, taught);
        let hints = [Hint::after(idea.as_ref(), board, taught), idea];
        said.extend(hints.iter().flatten().map(|hint| coach::hint(hint, taught)));
        said.extend(text(play, board, drill.moves() > 0, true));
        for cell in board.empty_cells() {
            said.push(coach::attempt(&drill.clone().attempt(cell).unwrap(), taught));
            said.extend(guide::mark_on(board, cell, taught));
        }
    }
    while let Work::Quiz(quiz) = &mut work
        && !quiz.is_solved()
    {
        quiz.advance();
        said.extend([
            quiz.question.text.as_str().into(),
            quiz::rule(quiz, true),
            quiz::hint(quiz).into(),
        ]);
        for given in (0..10).chain([nim_sum(quiz.board())]) {
            let marking = quiz.answer(given);
            said.push(quiz::marked(quiz, marking));
        }
    }
    said.into_iter().collect::<Phrase>().to_string().to_lowercase()
}

#[test]
fn no_word_comes_before_its_lesson_and_every_figure_is_filled_in() {
    let words = [
        ("safe", Taught::SafeCells),
        ("run", Taught::Runs),
        ("value", Taught::Values),
        ("worth", Taught::Values),
        ("total", Taught::Everything),
        ("column", Taught::Everything),
        ("dot", Taught::Everything),
    ];
    for lesson in &Course::get().lessons {
        let (said, early) =
            (all_said(lesson), words.iter().filter(|(_, from)| lesson.taught < *from));
        for word in early.map(|&(word, _)| word).chain(["nim", "xor", "{"]) {
            assert!(!said.contains(word), "{word} in {}", lesson.id);
        }
    }
    assert_eq!(filled("{sizes}", Board::empty(BoardSize::MIN)), "6, 12, 22, 30 and 32");
}

#[test]
fn no_text_names_a_cell_and_a_lesson_takes_the_cell_that_its_hint_gives() {
    for lesson in &Course::get().lessons {
        for (play, mut drill) in positions(lesson) {
            let board = drill.game().board();
            let said = text(play, board, drill.moves() > 0, true)
                .into_iter()
                .collect::<Phrase>()
                .to_string();
            assert!((1..10).all(|digit| !said.contains(&format!("ell {digit}"))), "{said}");
            let hinted = Hint::after(None, board, lesson.taught).unwrap().cell;
            assert!(matches!(drill.attempt(hinted), Ok(Attempt::Right(_))), "{board}");
        }
    }
}

#[test]
fn the_worked_steps_lead_to_a_win_in_every_position() {
    let worked = Course::get().lessons.iter().flat_map(positions).filter(|(play, _)| play.worked);
    let boards = Vec::from_iter(worked.map(|(_, drill)| drill.game().board()));
    assert!(boards.len() > 3);
    for board in boards.into_iter().filter(|board| !board.has_three_on_offer()) {
        let method = Method::by_the_book(board).unwrap();
        assert!(!is_won(board.marked(method.cut.cell)));
        assert_eq!(method.cut.pieces().total(), method.wanted());
        assert!(method.worth() & (1 << method.total.ilog2()) != 0, "{board}");
    }
}
