//! The course, and the words that it gives the coach.

use super::*;
use crate::solver::{analyse, run_value, total_value};
use crate::words;

/// The answers of the two lessons that ask questions.
const ANSWERS: [(usize, &str); 2] = [(7, "220331"), (9, "332710")];

impl Rig {
    #[track_caller]
    fn fits(&mut self) -> &mut Self {
        assert_eq!(self.map().scroll.limit, 0, "{}", self.text());
        self
    }

    /// Passes the open lesson, with a wrong answer before each right one.
    fn pass(&mut self, number: usize) -> &mut Self {
        if number == 15 {
            self.fits()
                .press("Enter 9 Enter")
                .shows("You will be asked again")
                .fits()
                .press("Enter");
            return self.recall_all();
        }
        if let Some((_, answers)) = ANSWERS.into_iter().find(|(lesson, _)| *lesson == number) {
            for (index, right) in answers.chars().enumerate() {
                self.press(if index > 0 { "Enter" } else { "" }).fits();
                assert_eq!(total_value(self.shown_board()).to_string(), right.to_string());
                self.press("4 Enter").shows("Try again").fits().press("t").shows("Hint:").fits();
                self.press(&format!("{right} Enter")).shows("Right:").fits();
            }
        }
        while !self.text().contains("Well done") {
            let board = self.fits().shown_board();
            let winning = analyse(board).winning_moves();
            let wrong = board.empty_cells().into_iter().rfind(|cell| !winning.contains(cell));
            self.press(&format!("Home {} Enter", wrong.unwrap())).shows("again.").fits();
            self.press("t").fits().press("t").fits().press("Enter");
            assert_eq!(self.app.notices, []);
        }
        self.shows("Well done").fits()
    }

    /// The length that is asked for.
    fn asked(&self) -> usize {
        let text = self.text();
        text.rsplit("What is a run of ").next().unwrap().split(' ').next().unwrap().parse().unwrap()
    }

    /// Answers the rest of a round of values by heart.
    fn recall_all(&mut self) -> &mut Self {
        loop {
            self.press(&format!("{} Enter", run_value(self.asked()))).shows("Right:");
            if self.app.cx.profile.open_lesson().unwrap().state.is_solved() {
                return self;
            }
            self.press("Enter");
        }
    }

    /// A game on `start` for someone who has passed the lesson with this `number`.
    pub fn after_lesson(number: usize, start: &str) -> Self {
        let mut rig = Self::new(start, &[]);
        rig.app.open_lesson(Some(number));
        rig.pass(number).go(Tab::Play);
        rig
    }
}

#[test]
fn the_course_can_be_taken_with_a_wrong_answer_at_each_step_and_all_of_it_fits() {
    let mut rig = Rig::empty(10);
    rig.press("@Lessons Enter");
    for number in 1..=15 {
        assert_eq!(rig.app.notices, []);
        rig.shows(&format!("Lesson {number} of 15")).pass(number).press("Enter");
    }
    rig.shows("Lessons · 16 cells").shows("Total 3");
    assert_eq!(rig.stored().progress().lessons_done.len(), 15);
    while let Some(cell) = rig.winning_cell() {
        rig.press(&format!("Home {cell} Enter"));
    }
    rig.shows("Next: 18 cells against the perfect computer")
        .press("@Ladder")
        .shows("18 cells · perfect");
}

#[test]
fn a_lesson_draws_only_what_has_been_taught() {
    let parts = [(2, "░"), (4, "─ "), (5, "▒"), (8, " worth"), (10, "Run Value Parts")];
    for number in [1, 2, 4, 5, 6, 8, 10, 13] {
        let mut rig = Rig::empty(10);
        rig.app.open_lesson(Some(number));
        let text = rig.press(if number == 5 { "5" } else { "1" }).text();
        // The brackets stand just above the panel.
        let brackets = text.lines().take_while(|line| !line.starts_with(" ╭─ ")).last().unwrap();
        for (from, part) in parts {
            let shows =
                if part == "─ " { brackets.contains(part) } else { flowed(&text).contains(part) };
            assert_eq!(shows, number >= from, "{part} in\n{text}");
        }
    }
}

#[test]
fn a_wrong_value_points_at_the_row_that_has_it_or_at_the_smaller_gap() {
    let mut rig = Rig::empty(10);
    rig.app.open_lesson(Some(7));
    rig.press("2 Enter Enter 2 Enter Enter 2 Enter")
        .shows("start counting from 0")
        .shows("leave value 0?");
    rig.click_on(" 0   ").shows("a run of 6 is worth 0").shows("6 0 ✓").press("Enter 0 Enter");
    rig.shows("› 4 · ░ ░ ■ ░ ░ · runs of 1 and 1 0").shows("Cell 4 leaves runs of 1 and 1");
    rig.size = Size::new(30, 10);
    rig.shows("A move leaves value 0").shows("What is a run of 7 worth?");
    rig.press("3 Enter Enter PageDown").shows("4 ·░░■░░·· 1 and 2 0");
}

#[test]
fn a_digit_and_enter_answer_and_the_explanation_stays() {
    let mut rig = Rig::empty(10);
    rig.app.open_lesson(Some(9));
    rig.shows("Every move in runs of 1 and 4").shows("Cell Runs left Value left");
    rig.press("Enter").shows("Type a number first").press("3").shows("total? 3");
    assert!(!rig.app.cx.profile.open_lesson().unwrap().state.is_answered());
    rig.press("Enter")
        .shows("Right: the total is 3")
        .shows("quicker way")
        .press("Enter")
        .shows("Parts");
    rig.app.open_lesson(Some(9));
    rig.lacks("Parts");
}

#[test]
fn by_heart_hides_the_values_and_a_clean_round_offers_the_longer_runs() {
    for size in [Size::new(80, 24), Size::new(30, 10)] {
        let mut rig = Rig::empty(10);
        rig.size = size;
        rig.app.open_lesson(Some(15));
        rig.shows("Value 1 1 1 2 2 ").press("4").shows("Learn these by heart");
        let missed = rig.press("Enter").lacks("1 1 1").shows("?").asked();
        rig.press("9 Enter").shows(&format!("a run of {missed} is worth {}", run_value(missed)));
        rig.press("Enter").recall_all().shows(&format!("Right: a run of {missed} is"));
        assert!(
            rig.press("o Enter").asked() <= 32
                && rig.stored().progress().lessons_done.contains("by-heart")
        );
        rig.recall_all().shows("No mistakes").press("o").shows("Run 17 18 19");
        assert!(rig.press("Enter").asked() > 16);
    }
}

#[test]
fn a_newcomer_gets_the_rules_on_the_daily_and_the_lessons_after_a_loss() {
    let mut rig = Rig::empty(10);
    rig.press("p p").shows("whoever completes three in a row wins").shows("Show the guide").fits();
    rig.press("o").shows("The course").press("@Play 2 Enter 1 Enter").shows("Take the lessons");
    rig.fits().press("o").shows("The course");
}

#[test]
fn a_star_game_that_is_lost_by_a_wrong_cut_points_to_the_values_by_heart() {
    for (guide, is_pointed_to) in [("", true), ("g", false)] {
        let mut rig = Rig::empty(10).with_lessons(14);
        rig.press(&format!("@Ladder Home Down Down {guide} Enter")).shows("Rung 13");
        while !rig.board().is_over() {
            let board = rig.board();
            let cell = board.safe_cells().pop().unwrap_or(board.empty_cells()[0]);
            rig.press(&format!("Home {cell} Enter"));
        }
        assert_eq!(flowed(&rig.fits().text()).contains("Lesson 15"), is_pointed_to);
        if is_pointed_to {
            rig.click_on("Learn the values").shows("Lesson 15 of 15");
        }
    }
}

#[test]
fn a_review_uses_the_words_that_were_taught_and_draws_what_it_names() {
    let review = |rig: &mut Rig| flowed(&rig.press("7 Enter v").text());
    let start = ".".repeat(13);
    let newcomer = review(&mut Rig::new(&start, &[]));
    assert!(
        newcomer.contains("can get the last of them. Press g to see why") && newcomer.contains('░')
    );
    for (lesson, said) in [
        (4, "runs of 4 and 4, and Player can get the last safe cell. Press g"),
        (7, "runs of 4 and 4, worth 2 and 2, and Player can get the last safe cell. Press g"),
        (9, "runs of 4 and 4, worth 2 and 2: a total of 0."),
    ] {
        let text = review(&mut Rig::after_lesson(lesson, &start));
        assert!(text.contains(said) && text.contains("─ 4 ─"), "{text}");
    }
    // Both words are in what a later lesson says above.
    assert!(!newcomer.contains("run") && !newcomer.contains("total"));
    let mut rig = Rig::new(&start, &[]);
    rig.press("2 Enter v a")
        .shows("to move")
        .press("a 7 Enter")
        .shows("Right.")
        .lacks("to move")
        .press("a")
        .lacks("to move");
}

#[test]
fn a_hint_uses_the_words_that_were_taught() {
    let start = "....O.........O...";
    Rig::new(start, &[]).press("g t").shows("The total is 2");
    Rig::new(start, &[])
        .press("t")
        .shows("from 8 to 12 wins")
        .shows("┗━━━━━━━━━━━━━━━━━┛")
        .shows("Lesson 2")
        .lacks("total");
    Rig::after_lesson(7, start)
        .press("t")
        .shows("runs of equal value")
        .shows("Lesson 9")
        .lacks("total");
}

#[test]
fn the_table_is_shown_with_its_patterns_and_the_key_for_the_runs() {
    let mut rig = Rig::empty(10);
    rig.app.open_lesson(Some(15));
    rig.fits().shows("runs of 14, 15 and 16 are all worth 3").shows("press m");
    rig.press("Enter").recall_all().press("o").fits().shows("36 37 38 39 40");
}

#[test]
fn the_plain_sum_is_told_that_equal_parts_cancel_and_a_lesson_adds_two_pieces() {
    let mut rig = Rig::empty(10);
    rig.app.open_lesson(Some(9));
    rig.press("3 Enter Enter 3 Enter Enter 4 Enter").shows("ordinary adding. Equal parts cancel");
    rig.app.open_lesson(Some(11));
    for cell in 1..=22 {
        rig.press(&format!("Home {cell}")).fits();
    }
    rig.press("Home 6").shows("two pieces are worth 3 together").shows("─ 13 ─");
}

#[test]
fn a_task_shows_without_scrolling_at_40_by_12() {
    use crate::coach::LessonState;
    let mut rig = Rig::empty(10);
    rig.size = Size::new(40, 12);
    for number in 1..=14 {
        rig.app.open_lesson(Some(number));
        let task = match &rig.app.cx.profile.open_lesson().unwrap().state {
            LessonState::Drill(play, drill) => words::lesson::task_text(play, drill).to_string(),
            LessonState::Quiz(quiz) => words::quiz::task_text(quiz).to_string(),
            LessonState::ByHeart(_) => unreachable!(),
        };
        assert!(flowed(&rig.text().replace('↓', "")).contains(&task), "{}", rig.text());
    }
    for keys in ["p", "g Right", "p", "g Right"] {
        rig.press(keys).shows("Win in");
    }
}

#[test]
fn the_lesson_on_equal_values_shows_the_table_and_says_what_its_key_does() {
    let mut rig = Rig::empty(10);
    rig.app.open_lesson(Some(8));
    rig.fits().shows("Value 1 1 1 2 2 0 3").shows("Your turn").shows("g hide guide");
    rig.press("g").lacks("Value 1 1 1").shows("g guide");
}

#[test]
fn a_hint_in_a_lost_game_waits_for_a_mistake_only_if_one_can_come() {
    Rig::new("..........", &[(Setting::Opponent, "careful"), (Setting::Size, "6")])
        .press("t")
        .shows("hope for a mistake");
    let mut rig = Rig::empty(20);
    rig.press("1 Enter t").shows("makes no mistakes").lacks("hope for").click_on("Undo your move");
    assert!(rig.board().is_empty());
    Rig::empty(6).press("t").lacks("hope for").click_on("Swap who starts").shows("Computer took");
}

#[test]
fn the_guide_in_a_review_says_which_lessons_explain_its_words() {
    Rig::empty(10).press("2 Enter v g").shows("Lessons 7 and 9 explain");
    Rig::empty(10).with_lessons(9).press("2 Enter v g").lacks("Lessons 7 and 9 explain");
}

#[test]
fn up_and_down_walk_a_list_of_moves() {
    let mut rig = Rig::empty(10);
    rig.app.open_lesson(Some(9));
    rig.press("Down")
        .shows("› 7 or 10")
        .press("Down")
        .shows("› 8 or 9")
        .press("Up Up")
        .shows("› 1 ");
}

#[test]
fn a_hint_is_the_only_target_while_the_cursor_is_in_another_run() {
    let mut rig = Rig::empty(10);
    rig.app.open_lesson(Some(12));
    rig.press("t 16").shows("The other run is worth 2").press("Home").lacks("The other run");
}
