//! The puzzle at hand.

use ratatui::layout::Rect;

use super::bars::Status;
use super::canvas::Canvas;
use super::panel::Panel;
use super::{exercise, notes};
use crate::solver::analyse;
use crate::tui::context::Context;
use crate::tui::screen::puzzles::PuzzlesScreen;
use crate::words::puzzle as words;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &PuzzlesScreen, cx: &Context) -> Status {
    let (look, open, streak) = (canvas.look, &screen.exercise, cx.stats.progress.puzzle_streak);
    let header = [words::title(screen.daily), words::standing(streak, screen.level)]
        .map(|it| look.line(&it));
    let (stage, status) = exercise::stage(canvas, area, open, cx, header);
    let panel = match (analyse(open.drill.game().board()).outcome(), &open.feedback) {
        (None, _) => {
            exercise::solved(look, words::SOLVED, words::result(open.slipped, streak), words::NEXT)
        }
        (Some(left), Some(said)) => {
            Panel { lines: notes::advice(look, said), ..Panel::new(words::task(left)) }
        }
        (Some(left), None) => Panel::new(words::task(left)).saying(look, [words::INTRO.into()]),
    };
    panel.draw(canvas, stage.panels);
    status
}
