//! Each answer and each claim of the lessons is held to the solver.

use std::collections::HashSet;

use super::*;
use crate::coach::drill::Attempt;
use crate::coach::quiz::Marking;
use crate::coach::sum::{COLUMNS, Sum, Trap};
use crate::game::Cell;
use crate::solver::{analyse, nim_sum, nim_value};

fn work(id: &str) -> Work {
    Course::get().lessons.iter().find(|lesson| lesson.id == id).unwrap().begin(0).unwrap()
}

fn start(id: &str) -> Board {
    work(id).board()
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
            let after = board.marked(theirs);
            if after.is_over() {
                return false;
            } else if after.completing_cells().is_empty() {
                let Ok(next) = after.play(after.nearest(copy(theirs))) else { return false };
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
        let Work::Quiz(mut quiz) = lesson.begin(0).unwrap() else {
            let answers: Vec<usize> = row["answers"].clone().try_into().unwrap();
            let winning = analyse(start(&lesson.id)).winning_moves();
            assert_eq!(winning.into_iter().map(Cell::number).collect::<Vec<_>>(), answers);
            continue;
        };
        for question in row["question"].as_array().unwrap() {
            quiz.advance();
            let right = u16::try_from(question["answer"].as_integer().unwrap()).unwrap();
            assert_eq!(nim_sum(quiz.board()), right);
            for wrong in (0..10).filter(|&given| given != right) {
                match quiz.answer(wrong) {
                    Marking::Present(_, cut) => {
                        assert_eq!(nim_sum(quiz.board().marked(cut.cell)), wrong)
                    }
                    Marking::NotSmallest { gap, .. } => assert!(gap == right && gap < wrong),
                    Marking::Column { column, dots } => {
                        assert_eq!(dots % 2 == 1, wrong & column == 0)
                    }
                    marking => assert_eq!((marking, wrong > 7), (Marking::TooLarge, true)),
                }
            }
            assert_eq!(quiz.answer(right), Marking::Right(right));
        }
        assert!(quiz.is_solved());
    }
}

#[test]
fn the_table_has_every_distinct_move_of_4_to_9_and_needs_no_adding() {
    let Work::Quiz(mut quiz) = work("table") else { panic!() };
    for len in 4..=9 {
        let pieces = |cell| {
            let mut lengths = Sum::of(quiz.board().marked(cell)).lengths().to_vec();
            lengths.sort_unstable();
            lengths
        };
        let all = HashSet::<_>::from_iter(quiz.board().safe_cells().into_iter().map(pieces));
        assert_eq!(all, quiz.moves().iter().map(|cut| pieces(cut.cell)).collect());
        assert!(all.iter().all(|pieces| pieces.len() < 2 || pieces[1] <= 3) && quiz.run() == len);
        quiz.answer(nim_value(len));
        quiz.advance();
    }
}

#[test]
fn the_mirror_lesson_takes_no_other_win() {
    let start = Game::replay(start("mirror"), Side::Player, &[7, 1]).unwrap();
    let (board, mut drill) = (start.board(), Drill::new(start, Some(Aim::Mirror), 0));
    let other = board.cell(10).unwrap();
    assert_eq!(drill.attempt(other), Ok(Attempt::Astray(other, Aim::Mirror)));
    assert!(matches!(drill.attempt(board.cell(13).unwrap()), Ok(Attempt::Right(_))));
}

#[test]
fn every_id_that_was_ever_stored_is_there_and_nothing_is_untaught() {
    let lessons = &Course::get().lessons;
    for id in "rules safe-cells mirror runs cuts pairs values nim-values finding-the-move on-your-own going-second".split(' ') {
        assert!(lessons.iter().any(|lesson| lesson.id == id), "{id}");
    }
    assert!(lessons.is_sorted_by_key(|lesson| lesson.taught));
}

#[test]
fn the_lessons_on_values_cannot_be_passed_by_pairing() {
    for lesson in Course::get().lessons.iter().filter(|it| it.taught >= Taught::Values) {
        let Some(Work::Drill(_, drill)) = lesson.begin(0) else { continue };
        let board = drill.game().board();
        for cell in analyse(board).winning_moves() {
            assert!(Sum::of(board.marked(cell)).trap() >= Trap::EqualValues, "{}", lesson.id);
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
        assert!(winning.any(|cell| Sum::of(board.marked(cell)).lengths() == left), "{id}");
    }
}

#[test]
fn a_value_is_the_lowest_that_no_move_leaves_and_fits_the_columns() {
    assert_eq!([1, 2, 3, 4].map(nim_value), [1, 1, 1, 2]);
    for board in BoardSize::all().map(Board::empty) {
        let left: Vec<u16> = board.cells().map(|cell| nim_sum(board.marked(cell))).collect();
        assert_eq!((0..u16::MAX).find(|value| !left.contains(value)), Some(nim_sum(board)));
        assert!(nim_sum(board) <= COLUMNS.iter().sum());
    }
}

#[test]
fn the_final_game_is_an_even_board_that_the_starter_wins() {
    let board = Course::get().final_game;
    assert!(is_won(board) && board.size().get().is_multiple_of(2));
}

#[test]
fn an_unsafe_cell_gives_three_away_and_a_total_of_0_loses() {
    for lengths in (0..10).flat_map(|a| (0..10).map(move |b| [a, b, 4])) {
        let board = with_runs(&lengths);
        for cell in board.empty_cells() {
            let gives_three = !board.marked(cell).completing_cells().is_empty();
            assert_eq!(gives_three, !board.safe_cells().contains(&cell));
        }
        assert_eq!(analyse(board).outcome().unwrap().is_win(), nim_sum(board) != 0);
    }
}

#[test]
fn the_centre_and_the_mirror_win_on_every_odd_board() {
    for size in BoardSize::all().filter(|size| size.get() % 2 == 1) {
        let board = Board::empty(size);
        let centred = board.marked(board.nearest(size.get() / 2));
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
        Sum::of(with_runs(&[len]).marked(with_runs(&[len]).nearest(index))).lengths().to_vec()
    };
    assert!((1..=3).all(|len| (0..len).all(|index| left(len, index).is_empty())));
    assert_eq!([0, 1, 2, 3].map(|index| left(4, index)), [vec![1], vec![], vec![], vec![1]]);
    assert!((4..30).all(|len| left(len, 0) == [len - 3]));
}
