//! No screen that asks for a winning move shows a winning cell as lost.

use super::*;
use crate::coach::Course;
use crate::game::{Game, Side};
use crate::opponent::Opponent;
use crate::solver::analyse;
use crate::tui::Action;

impl Rig {
    /// Checks the board that shows, and gives the number of its winning cells.
    #[track_caller]
    fn check_winning_cells(&self) -> usize {
        let (buffer, map) = (self.buffer(), self.map());
        let winning = analyse(self.shown_board()).winning_moves();
        for place in map.board.positions().filter(|&at| "░×".contains(buffer[at].symbol())) {
            let is_winning =
                matches!(map.action_at(place), Action::ClickCell(it) if winning.contains(&it));
            assert!(!is_winning, "{winning:?}\n{}", self.text());
        }
        winning.len()
    }

    /// Checks the board as it is asked, after a wrong try and after each hint.
    fn check_each_way_of_asking(&mut self) -> usize {
        let board = self.shown_board();
        let winning = analyse(board).winning_moves();
        let mut checked = self.check_winning_cells();
        let wrong = board
            .safe_cells()
            .into_iter()
            .chain(board.empty_cells())
            .find(|it| !winning.contains(it));
        if let Some(cell) = wrong {
            checked += self.hurry(&format!("Home {cell} Enter")).check_winning_cells();
        }
        checked + self.hurry("t").check_winning_cells() + self.hurry("t").check_winning_cells()
    }

    fn check_exercise_to_its_end(&mut self) -> usize {
        let mut checked = 0;
        while self.winning_cell().is_some() && !self.text().contains("Well done") {
            checked += self.check_each_way_of_asking();
            self.press("Enter");
        }
        checked
    }
}

#[test]
fn the_first_review_shades_none_of_the_cells_that_would_have_won() {
    let mut rig = Rig::empty(10);
    rig.press("4 Enter 3 Enter v").shows("Find a move that wins").shows("Enter shows why");
    assert_eq!(rig.check_winning_cells(), 4);
    assert_eq!(rig.press("Enter").shows("Cell 4 loses").check_winning_cells(), 4);
}

#[test]
fn in_the_review_of_any_game_with_any_words_and_any_drawing() {
    let mut checked = 0;
    for (seed, cells) in (0..).zip(8..=30) {
        let mut game = Game::new(".".repeat(cells).parse().unwrap(), Side::Player);
        let player = if seed % 3 == 0 { Opponent::Random } else { Opponent::Careful };
        while let Some(cell) = player.choose(game.board(), seed) {
            game = game.play(cell).unwrap();
        }
        let mut rig = Rig::empty(10).with_lessons([0, 2, 4, 7, 9][cells % 5]);
        rig.app.open_review_of_code(game.clone(), Tab::Play);
        rig.hurry(["", "g", "m"][cells % 3]);
        for row in 0..game.moves().len() {
            rig.hurry(&"Up ".repeat(game.moves().len())).hurry(&"Down ".repeat(row));
            if rig.text().contains("Find a move that wins") {
                checked += rig.check_each_way_of_asking();
            }
        }
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn in_every_lesson_and_in_puzzles() {
    for (number, lesson) in (1..).zip(&Course::get().lessons) {
        let mut rig = Rig::empty(10);
        rig.app.open_lesson(Some(number));
        if rig.app.cx.profile.drill_of(crate::profile::Exercise::Lesson).is_some() {
            assert!(rig.check_exercise_to_its_end() > 0, "{}", lesson.title);
        }
    }
    for (lessons, keys) in [(0, "p"), (4, "p m"), (7, "p n g"), (9, "p n n")] {
        assert!(Rig::empty(10).with_lessons(lessons).press(keys).check_exercise_to_its_end() > 0);
    }
}

#[test]
fn in_a_game_with_its_hints() {
    for (cells, keys) in [(10, ""), (13, "g"), (18, "m")] {
        let mut rig = Rig::empty(cells);
        rig.press(keys);
        while !rig.board().is_over() {
            for key in ["", "t", "t"] {
                assert!(rig.press(key).check_winning_cells() > 0);
            }
            rig.press("Enter");
        }
    }
}
