//! The lessons.

use super::{Phrase, Tone};
use crate::coach::explain::Method;
use crate::coach::lesson::{Course, Play, lost_sizes};
use crate::coach::sum::Sum;
use crate::game::Board;
use crate::text::list;

pub const NO_GUIDE: &str = "The guide gets its first part in the next lesson.";
const FINISH: &str = "Now complete three in a row.";
pub const WELL_DONE: &str = "Well done";

pub fn step(index: usize) -> String {
    format!("Lesson {} of {}", index + 1, Course::get().lessons.len())
}

/// What a lesson says while `board` is to be played, before the player has `begun` or after. It
/// speaks of the picture only where one is `drawn`.
pub fn text(play: &Play, board: Board, begun: bool, drawn: bool) -> Vec<Phrase> {
    let fill = |text| filled(text, board);
    let look =
        play.look.as_ref().filter(|_| drawn).map(|look| format!(" {look}")).unwrap_or_default();
    let mut lines = match (begun, board.has_three_on_offer()) {
        (false, _) => vec![(fill(&play.text) + &look).into(), Tone::Strong.of(fill(&play.task))],
        (true, true) => vec![Tone::Strong.of(FINISH)],
        (true, false) if play.worked => Vec::new(),
        (true, false) => vec![fill(&play.later).into()],
    };
    if let Some(method) = Method::by_the_book(board).filter(|_| play.worked) {
        lines.truncate(1);
        lines.extend(steps(&method));
    }
    lines
}

/// `text` with the figures of `board` filled in.
pub fn filled(text: &str, board: Board) -> String {
    let sum = Sum::of(board);
    text.replace("{runs}", &list(sum.lengths(), "and"))
        .replace("{total}", &sum.total().to_string())
        .replace("{sizes}", &list(lost_sizes(), "and"))
}

/// The first two are answered. The cut is the player's to find.
fn steps(method: &Method) -> [Phrase; 3] {
    let (run, wanted) = (Tone::Run.of(method.cut.run.len), method.wanted());
    [
        Tone::Strong.of("Which run? ") + "The " + run + ": it has the total's biggest dot.",
        Tone::Strong.of("Which value? ") + format!("{wanted}, to match all the other runs."),
        Tone::Strong.of("Which cut? ") + format!("Find one whose pieces make {wanted}."),
    ]
}

#[cfg(test)]
mod tests;
