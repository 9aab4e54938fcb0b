//! The lessons, read from the text that the binary embeds.

use serde::{Deserialize, Deserializer, de};

use super::guide::Taught;
use crate::game::{Board, BoardSize, Game, Side};
use crate::solver::is_won;

const SOURCE: &str = include_str!("../../assets/lessons.toml");

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Course {
    #[serde(deserialize_with = "board")]
    pub final_game: Board,
    #[serde(rename = "lesson")]
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub taught: Taught,
    #[serde(deserialize_with = "board")]
    position: Board,
    opening: Option<usize>,
    /// Whether the method's steps are shown for each position.
    #[serde(default)]
    pub worked: bool,
    // These still have their figures to be filled in.
    pub text: String,
    pub task: String,
    #[serde(default)]
    pub later: String,
    pub moral: String,
}

impl Course {
    pub fn get() -> &'static Self {
        #[expect(clippy::expect_used, reason = "the text is embedded, and every test parses it")]
        static COURSE: std::sync::LazyLock<Course> =
            std::sync::LazyLock::new(|| toml::from_str(SOURCE).expect("the lessons parse"));
        &COURSE
    }
}

impl Lesson {
    /// The game up to the player's first move.
    pub fn start(&self) -> Game {
        let opened =
            self.opening.and_then(|cell| Game::replay(self.position, Side::Opponent, &[cell]).ok());
        opened.unwrap_or(Game::new(self.position, Side::Player))
    }
}

/// The sizes on which the starter loses.
pub fn lost_sizes() -> impl Iterator<Item = BoardSize> {
    BoardSize::all().filter(|&size| !is_won(Board::empty(size)))
}

fn board<'de, D: Deserializer<'de>>(text: D) -> Result<Board, D::Error> {
    String::deserialize(text)?.parse().map_err(de::Error::custom)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::coach::sum::{COLUMNS, Sum, Trap};
    use crate::game::Cell;
    use crate::solver::{analyse, nim_sum, nim_value};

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
    fn the_answers_are_exactly_the_winning_moves() {
        let source: toml::Table = SOURCE.parse().unwrap();
        for (lesson, row) in Course::get().lessons.iter().zip(source["lesson"].as_array().unwrap())
        {
            let answers: Vec<usize> = row["answers"].clone().try_into().unwrap();
            let winning = analyse(lesson.start().board()).winning_moves();
            assert_eq!(winning.into_iter().map(Cell::number).collect::<Vec<_>>(), answers);
        }
    }

    #[test]
    fn every_id_that_was_ever_stored_is_there_and_nothing_is_untaught() {
        let lessons = &Course::get().lessons;
        for id in ["rules", "safe-cells", "mirror", "runs", "pairs", "nim-values"] {
            assert!(lessons.iter().any(|lesson| lesson.id == id), "{id}");
        }
        assert!(lessons.is_sorted_by_key(|lesson| lesson.taught));
    }

    #[test]
    fn the_lessons_on_values_cannot_be_passed_by_pairing() {
        for lesson in Course::get().lessons.iter().filter(|it| it.taught >= Taught::Values) {
            let board = lesson.start().board();
            for cell in analyse(board).winning_moves() {
                assert_eq!(Sum::of(board.marked(cell)).trap(), Trap::Balanced, "{}", lesson.id);
            }
        }
    }

    #[test]
    fn each_task_that_names_a_cut_wins() {
        for (id, left) in [
            ("cuts", &[2, 2][..]),
            ("pairs", &[4, 4]),
            ("values", &[4, 5]),
            ("nim-values", &[7, 5, 1]),
        ] {
            let board =
                Course::get().lessons.iter().find(|it| it.id == id).unwrap().start().board();
            let mut winning = analyse(board).winning_moves().into_iter();
            assert!(winning.any(|cell| Sum::of(board.marked(cell)).lengths() == left), "{id}");
        }
    }

    #[test]
    fn a_value_is_the_lowest_that_no_move_leaves_and_fits_the_columns() {
        assert_eq!([1, 2, 3, 4].map(nim_value), [1, 1, 1, 2]);
        for board in BoardSize::all().map(Board::empty) {
            let left: Vec<u16> = board.cells().map(|cell| nim_sum(board.marked(cell))).collect();
            assert_eq!((0..).find(|value| !left.contains(value)), Some(nim_sum(board)));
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
}
