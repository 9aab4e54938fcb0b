//! Each answer and each claim of the lessons is held to the solver.

use std::collections::HashSet;

use super::*;
use crate::coach::Aim;
use crate::coach::drill::Attempt;
use crate::coach::hint::Hint;
use crate::coach::quiz::{AnswerFeedback, QuestionKind};
use crate::coach::sum::{COLUMNS, LosingPattern, RunLengths};
use crate::game::Cell;
use crate::solver::{analyse, run_value, total_value};

fn work(id: &str) -> LessonState {
    Course::get().lessons.iter().find(|lesson| lesson.id == id).unwrap().start(0).unwrap()
}

fn start(id: &str) -> Board {
    work(id).board().unwrap()
}

fn with_runs(lengths: &[usize]) -> Board {
    let runs: Vec<String> = lengths.iter().map(|&len| ".".repeat(len)).collect();
    (runs.join("..O..") + "..O..").parse().unwrap()
}

/// Whether answering every move with `copy` of it, or with a win, always wins.
fn copying_wins(start: Board, copy: &impl Fn(Cell) -> usize) -> bool {
    let (mut open, mut seen) = (vec![start], HashSet::new());
    while let Some(board) = open.pop() {
        for theirs in board.empty_cells() {
            let after = board.with_mark(theirs);
            if after.is_over() {
                return false;
            } else if after.completing_cells().is_empty() {
                let Ok(next) = after.play(after.cell_at_index(copy(theirs))) else { return false };
                open.extend(seen.insert(next).then_some(next));
            }
        }
    }
    true
}

#[test]
fn the_answers_are_exactly_the_winning_moves_and_the_right_numbers() {
    let source: toml::Table = SOURCE.parse().unwrap();
    for (lesson, row) in Course::get().lessons.iter().zip(source["lesson"].as_array().unwrap()) {
        if row.get("by_heart").is_some() {
            continue;
        }
        let LessonState::Quiz(mut quiz) = lesson.start(0).unwrap() else {
            let answers: Vec<usize> = row["answers"].clone().try_into().unwrap();
            let winning = analyse(start(&lesson.id)).winning_moves();
            assert_eq!(winning.into_iter().map(Cell::number).collect::<Vec<_>>(), answers);
            continue;
        };
        for question in row["question"].as_array().unwrap() {
            quiz.go_to_next_question();
            let right = u16::try_from(question["answer"].as_integer().unwrap()).unwrap();
            assert_eq!(total_value(quiz.board()), right);
            for wrong in (0..10).filter(|&given| given != right) {
                quiz.take_answer(wrong);
                match quiz.feedback.clone().unwrap() {
                    AnswerFeedback::LeftByMove(listed) => {
                        assert_eq!(total_value(quiz.board().with_mark(listed.cut.cell)), wrong);
                    }
                    AnswerFeedback::NotSmallest { gap, .. } => assert!(gap == right && gap < wrong),
                    AnswerFeedback::Column { column, count } => {
                        assert_eq!(count % 2 == 1, wrong & column == 0);
                    }
                    AnswerFeedback::PlainSum => {
                        assert_eq!(RunLengths::of_board(quiz.board()).values().sum::<u16>(), wrong);
                    }
                    marking => assert_eq!((marking, wrong > 7), (AnswerFeedback::TooLarge, true)),
                }
            }
            quiz.take_answer(right);
            assert_eq!(quiz.feedback, Some(AnswerFeedback::Right(right)));
        }
        assert!(quiz.is_solved());
    }
}

#[test]
fn a_list_has_every_distinct_move_and_needs_no_adding() {
    let mut listed_boards = Vec::new();
    for id in ["table", "columns"] {
        let LessonState::Quiz(mut quiz) = work(id) else { panic!() };
        while quiz.question().by == QuestionKind::Moves && !quiz.is_solved() {
            let board = quiz.board();
            let left = |cell| {
                let mut lengths = RunLengths::of_board(board.with_mark(cell)).lengths().to_vec();
                lengths.sort_unstable();
                lengths
            };
            let all: HashSet<_> = board.safe_cells().into_iter().map(left).collect();
            assert_eq!(
                all,
                quiz.distinct_moves().iter().map(|listed| left(listed.cut.cell)).collect()
            );
            assert!(all.iter().all(|runs| runs.len() < 2 || (runs.len() == 2 && runs[1] <= 3)));
            listed_boards.push(RunLengths::of_board(board).lengths().to_vec());
            quiz.take_answer(total_value(board));
            quiz.go_to_next_question();
        }
    }
    assert_eq!(listed_boards, [&[4][..], &[5], &[6], &[7], &[8], &[9], &[1, 4]]);
}

#[test]
fn no_cursor_opens_on_an_answer_and_after_the_third_lesson_the_three_complete_themselves() {
    for (index, lesson) in Course::get().lessons.iter().enumerate() {
        let Some(LessonState::Drill(_, mut drill)) = lesson.start(0) else { continue };
        assert!(
            mover_wins(drill.game().board().with_mark(drill.first_non_winning_cell())),
            "{}",
            lesson.id
        );
        let mut faced_three = false;
        while let Some(hint) = Hint::next_after(None, drill.game().board(), lesson.taught) {
            faced_three |= hint.board.can_complete_three();
            drill.try_move(hint.cell).unwrap();
        }
        assert!(drill.is_solved() && faced_three == (index < 3), "{}", lesson.id);
    }
}

#[test]
fn each_cut_in_an_example_leaves_what_the_example_says() {
    // The runs, the cell that is marked, the runs that are left, and their total.
    let examples: [(&[usize], usize, &[usize], u16); 7] = [
        (&[5], 1, &[2], 1),
        (&[7], 4, &[1, 1], 0),
        (&[5, 2], 1, &[2, 2], 0),
        (&[8, 2], 3, &[3, 2], 0),
        (&[8, 5], 1, &[5, 5], 0),
        (&[7, 2], 2, &[3, 2], 0),
        (&[14], 7, &[4, 5], 0),
    ];
    for (runs, cell, left, total) in examples {
        let board = with_runs(runs);
        let after = board.with_mark(board.cell(cell).unwrap());
        assert_eq!((RunLengths::of_board(after).lengths(), total_value(after)), (left, total));
    }
    assert_eq!([2, 3, 4, 5, 7, 8].map(run_value), [1, 1, 2, 2, 3, 3]);
    assert_eq!(total_value(with_runs(&[7, 2])), 2);
    assert_eq!(RunLengths(vec![13, 8, 13, 1]).total(), 2, "values 7 and 5");
    let six = with_runs(&[6]);
    for cell in six.safe_cells() {
        assert!(matches!(RunLengths::of_board(six.with_mark(cell)).lengths(), [1..=3]));
    }
}

#[test]
fn the_mirror_lesson_takes_no_other_win() {
    let start = Game::replay(start("mirror"), Side::Player, &[7, 1]).unwrap();
    let (board, mut drill) = (
        start.board(),
        Drill::new(
            start,
            Some(Teaching { aim: Some(Aim::Mirror), to_the_end: true, worked: false }),
            0,
        ),
    );
    let other = board.cell(10).unwrap();
    assert_eq!(drill.try_move(other), Ok(Attempt::WinsAnotherWay(other, Aim::Mirror)));
    assert!(matches!(drill.try_move(board.cell(13).unwrap()), Ok(Attempt::Right(_))));
}

#[test]
fn every_id_keeps_its_number_and_nothing_is_untaught() {
    let lessons = &Course::get().lessons;
    let ids: Vec<&str> = lessons.iter().map(|lesson| lesson.id.as_str()).collect();
    let stored = "rules safe-cells mirror runs cuts pairs table values columns nim-values \
                  finding-the-move on-your-own going-second first-move by-heart";
    assert_eq!(ids.join(" "), stored);
    assert!(lessons.is_sorted_by_key(|lesson| lesson.taught));
}

#[test]
fn the_lessons_on_values_cannot_be_passed_by_pairing() {
    for lesson in Course::get().lessons.iter().filter(|it| it.taught >= Taught::Values) {
        let Some(LessonState::Drill(_, drill)) = lesson.start(0) else { continue };
        let board = drill.game().board();
        for cell in analyse(board).winning_moves() {
            assert!(
                RunLengths::of_board(board.with_mark(cell)).losing_pattern()
                    >= LosingPattern::EqualValues,
                "{}",
                lesson.id
            );
        }
    }
}

#[test]
fn each_task_that_names_a_cut_wins() {
    for (id, left) in
        [("cuts", &[2, 2][..]), ("pairs", &[4, 4]), ("values", &[4, 5]), ("runs", &[1, 2])]
    {
        let board = start(id);
        let mut winning = analyse(board).winning_moves().into_iter();
        assert!(
            winning.any(|cell| RunLengths::of_board(board.with_mark(cell)).lengths() == left),
            "{id}"
        );
    }
}

#[test]
fn a_value_is_the_lowest_that_no_move_leaves_and_fits_the_columns() {
    assert_eq!([1, 2, 3, 4].map(run_value), [1, 1, 1, 2]);
    for board in BoardSize::all().map(Board::empty) {
        let left: Vec<u16> = board.cells().map(|cell| total_value(board.with_mark(cell))).collect();
        assert_eq!((0..u16::MAX).find(|value| !left.contains(value)), Some(total_value(board)));
        assert!(total_value(board) <= COLUMNS.iter().sum());
    }
}

#[test]
fn the_final_game_is_an_even_board_that_the_starter_wins() {
    let board = Course::get().final_game;
    assert!(mover_wins(board) && board.size().get().is_multiple_of(2));
}

#[test]
fn an_unsafe_cell_gives_three_away_and_a_total_of_0_loses() {
    for lengths in (0..10).flat_map(|a| (0..10).map(move |b| [a, b, 4])) {
        let board = with_runs(&lengths);
        for cell in board.empty_cells() {
            let gives_three = !board.with_mark(cell).completing_cells().is_empty();
            assert_eq!(gives_three, !board.safe_cells().contains(&cell));
        }
        assert_eq!(analyse(board).outcome().unwrap().is_win(), total_value(board) != 0);
    }
}

#[test]
fn the_centre_and_the_mirror_win_on_every_odd_board() {
    for size in BoardSize::all().filter(|size| size.get() % 2 == 1) {
        let board = Board::empty(size);
        let centred = board.with_mark(board.cell_at_index(size.get() / 2));
        assert!(copying_wins(centred, &|cell| size.get() - cell.number()), "{size}");
    }
}

#[test]
fn copying_wins_between_equal_runs() {
    for len in 1..=12 {
        let twin = |cell: Cell| (cell.index() + len + 5) % (2 * len + 10);
        assert!(copying_wins(with_runs(&[len, len]), &twin), "{len}");
    }
}

#[test]
fn short_runs_last_as_the_lessons_say() {
    let left = |len, index| {
        RunLengths::of_board(with_runs(&[len]).with_mark(with_runs(&[len]).cell_at_index(index)))
            .lengths()
            .to_vec()
    };
    assert!((1..=3).all(|len| (0..len).all(|index| left(len, index).is_empty())));
    assert_eq!([0, 1, 2, 3].map(|index| left(4, index)), [vec![1], vec![], vec![], vec![1]]);
    assert!((4..30).all(|len| left(len, 0) == [len - 3]));
}
