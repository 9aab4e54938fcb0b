//! The lessons.

use super::{Phrase, Tone};
use crate::coach::lesson::{Course, Lesson};
use crate::coach::sum::Sum;
use crate::text::{count, list};

pub const COURSE: &str = "The course";
pub const INTRO: &str = "Each lesson is one idea, and a board to win with it. Together they are enough to beat the perfect opponent.";
pub const REAL_GAME: &str = "A real game";
pub const PLAY_OUT: &str = "Now play it out to the win.";
pub const WELL_DONE: &str = "Well done";
pub const NEXT: &str = "Go on";

pub fn step(index: usize) -> Phrase {
    Tone::Strong.of(format!("Lesson {} of {}", index + 1, Course::get().lessons.len()))
}

pub fn done(passed: usize) -> String {
    format!("{passed} of {} done", count(Course::get().lessons.len(), "lesson"))
}

/// The explanation, with the position's figures filled in.
pub fn text(lesson: &Lesson) -> String {
    let sum = Sum::of(lesson.position);
    lesson
        .text
        .replace("{runs}", &list(sum.lengths(), "and"))
        .replace(
            "{values}",
            &sum.values().map(|it| it.to_string()).collect::<Vec<_>>().join(" XOR "),
        )
        .replace("{xor}", &sum.total().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::BoardSize;
    use crate::solver::nim_value;

    #[test]
    fn every_figure_is_filled_in() {
        assert!(Course::get().lessons.iter().all(|lesson| !text(lesson).contains('{')));
    }

    #[test]
    fn each_xor_in_the_text_is_right_and_none_comes_before_it_is_taught() {
        let (last, earlier) = Course::get().lessons.split_last().unwrap();
        assert!(earlier.iter().all(|l| !text(l).contains("XOR") && !text(l).contains("nim")));
        let text = text(last);
        let words: Vec<&str> = text.split([' ', ',', '.', '\n']).collect();
        let sums: Vec<_> = words.windows(5).filter(|w| w[1] == "XOR" && w[3] == "=").collect();
        assert_eq!(sums.len(), 4);
        for sum in sums {
            let [a, b, c] = [0, 2, 4].map(|at| sum[at].parse::<u8>().unwrap());
            assert_eq!(a ^ b, c);
        }
        assert!((1..=BoardSize::MAX.get()).all(|len| nim_value(len) <= 1 + 2 + 4));
    }
}
