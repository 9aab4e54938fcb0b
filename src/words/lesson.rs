//! The lessons.

use super::guide::joined;
use super::{Phrase, Tone};
use crate::coach::explain::Method;
use crate::coach::lesson::{Course, Lesson, lost_sizes};
use crate::coach::sum::Sum;
use crate::game::Board;
use crate::text::{count, list};

pub const COURSE: &str = "The course";
pub const INTRO: &str = "Each lesson is one idea, and a board to win with it. Together they are enough to beat the perfect opponent.";
pub const REAL_GAME: &str = "A real game";
pub const NO_GUIDE: &str = "The guide gets its first part in the next lesson.";
const FINISH: &str = "Now complete three in a row.";
pub const WELL_DONE: &str = "Well done";
pub const NEXT: &str = "Go on";

pub fn step(index: usize) -> String {
    format!("Lesson {} of {}", index + 1, Course::get().lessons.len())
}

pub fn done(passed: usize) -> String {
    format!("{passed} of {} done", count(Course::get().lessons.len(), "lesson"))
}

/// What the lesson says while `board` is to be played, before the player has `begun` or after.
pub fn text(lesson: &Lesson, board: Board, begun: bool) -> Vec<Phrase> {
    let fill = |text| filled(text, board);
    let mut lines = match (begun, board.has_three_on_offer()) {
        (false, _) => vec![fill(&lesson.text).into(), Tone::Strong.of(fill(&lesson.task))],
        (true, true) => vec![Tone::Strong.of(FINISH)],
        (true, false) if lesson.worked => Vec::new(),
        (true, false) => vec![fill(&lesson.later).into()],
    };
    if let Some(method) = Method::by_the_book(board).filter(|_| lesson.worked) {
        lines.truncate(1);
        lines.extend(steps(&method));
    }
    lines
}

/// `text` with the figures of `board` filled in.
pub fn filled(text: &str, board: Board) -> String {
    let sum = Sum::of(board);
    text.replace("{runs}", &list(sum.lengths(), "and"))
        .replace("{values}", &list(sum.values(), "and"))
        .replace("{total}", &sum.total().to_string())
        .replace("{sizes}", &list(lost_sizes(), "and"))
}

fn steps(method: &Method) -> [Phrase; 3] {
    let (wanted, cell, pieces) = (method.wanted(), method.cut.cell, method.cut.pieces());
    let gives = match pieces.lengths() {
        [] => " leaves nothing: 0.".into(),
        [only] => Phrase::from(" leaves ") + Tone::Run.of(only) + format!(", worth {wanted}."),
        both => {
            Phrase::from(" leaves ")
                + joined(Tone::Run, both)
                + format!(": {} make {wanted}.", list(pieces.values(), "and"))
        }
    };
    [
        Tone::Strong.of("Which run? ")
            + "The "
            + Tone::Run.of(method.cut.run.len)
            + ": it has the total's leftmost dot.",
        Tone::Strong.of("Which value? ") + format!("{wanted}, to match all the rest together."),
        Tone::Strong.of("Which cut? ") + Tone::Cell.of(format!("Cell {cell}")) + gives,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::drill::Attempt;
    use crate::coach::guide::Taught;
    use crate::coach::hint::Hint;
    use crate::game::BoardSize;
    use crate::solver::{analyse, is_won};
    use crate::words::{coach, guide};

    /// Every position that the player can come to face, against any reply.
    fn positions(board: Board) -> Vec<Board> {
        let replies =
            |after: Board| analyse(after).best_moves().into_iter().map(move |it| after.marked(it));
        let next =
            analyse(board).winning_moves().into_iter().flat_map(|it| replies(board.marked(it)));
        let mut all: Vec<Board> = next.flat_map(positions).chain([board]).collect();
        all.sort_by_key(|board| board.marks());
        all.dedup();
        all
    }

    #[test]
    fn no_word_comes_before_its_lesson_and_every_figure_is_filled_in() {
        let words = [
            ("safe", Taught::SafeCells),
            ("run", Taught::Runs),
            ("value", Taught::Values),
            ("worth", Taught::Values),
            ("total", Taught::Values),
            ("column", Taught::Everything),
        ];
        for lesson in &Course::get().lessons {
            let (start, taught) = (lesson.start().board(), lesson.taught);
            let mut said = vec![lesson.title.as_str().into(), filled(&lesson.moral, start).into()];
            for board in
                positions(start).into_iter().filter(|_| taught < Taught::Everything).chain([start])
            {
                let idea = Hint::after(None, board, taught);
                let hints = [Hint::after(idea.as_ref(), board, taught), idea];
                said.extend(hints.iter().flatten().map(|hint| coach::hint(hint, taught)));
                said.extend(text(lesson, board, board != start));
                for cell in board.empty_cells() {
                    said.push(coach::attempt(&Attempt::of(board, cell).unwrap(), taught));
                    said.extend(guide::mark_on(board, cell, taught));
                }
            }
            let said = said.into_iter().collect::<Phrase>().to_string().to_lowercase();
            let early = words.iter().filter(|&&(_, from)| taught < from).map(|&(word, _)| word);
            for word in early.chain(["nim", "xor", "{"]) {
                assert!(!said.contains(word), "{word} in {}", lesson.id);
            }
        }
    }

    #[test]
    fn each_sum_in_the_text_is_right() {
        let text: String = Course::get().lessons.iter().map(|it| it.text.as_str()).collect();
        let words: Vec<&str> = text.split([' ', ',', '.']).collect();
        let sums: Vec<_> = words.windows(5).filter(|w| w[1] == "and" && w[3] == "make").collect();
        assert_eq!(sums.len(), 2);
        for sum in sums {
            let [a, b, c] = [0, 2, 4].map(|at| sum[at].parse::<u8>().unwrap());
            assert_eq!(a ^ b, c);
        }
        assert_eq!(filled("{sizes}", Board::empty(BoardSize::MIN)), "6, 12, 22, 30 and 32");
    }

    #[test]
    fn the_worked_steps_lead_to_a_win_in_every_position() {
        let lesson = Course::get().lessons.iter().find(|it| it.worked).unwrap();
        let said = |board| text(lesson, board, true).into_iter().collect::<Phrase>().to_string();
        assert!(said(lesson.start().board()).ends_with("Cell 4 leaves 1 and 7: 1 and 3 make 2."));
        for board in
            positions(lesson.start().board()).into_iter().filter(|it| !it.has_three_on_offer())
        {
            let method = Method::by_the_book(board).unwrap();
            assert!(!is_won(board.marked(method.cut.cell)));
            assert_eq!(method.cut.pieces().total(), method.wanted());
            assert!(method.worth() & (1 << method.total.ilog2()) != 0, "{board}");
        }
    }
}
