//! The puzzle at hand.

use ratatui::layout::Rect;

use super::bars::Status;
use super::canvas::Canvas;
use super::coaching::Coaching;
use super::exercise;
use super::panel::Panel;
use crate::solver::analyse;
use crate::tui::context::Context;
use crate::tui::screen::puzzles::PuzzlesScreen;
use crate::words::puzzle as words;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &PuzzlesScreen, cx: &Context) -> Status {
    let (look, open, streak) = (canvas.look, &screen.exercise, cx.stats.progress.puzzle_streak);
    let header = [words::title(screen.daily), words::standing(streak, screen.level)]
        .map(|it| look.line(&it));
    let game = &cx.pace.shown(open.drill.game());
    let coaching = Coaching { game, picker: &open.picker, taught: open.taught, guide: cx.guide };
    let (mut stage, status) = exercise::stage(canvas, area, coaching, cx, header);
    let mut panel = match analyse(open.drill.game().board()).outcome() {
        None => {
            exercise::solved(look, words::SOLVED, words::result(open.slipped, streak), words::NEXT)
        }
        Some(left) => Panel { lines: coaching.advice(look), ..Panel::new(words::task(left)) },
    };
    coaching.join(canvas, &mut stage, &mut panel);
    if panel.lines.is_empty() {
        (panel.lines, panel.title_matters) = (vec![words::INTRO.into()], true);
    }
    panel.draw(canvas, stage.panels);
    status
}
