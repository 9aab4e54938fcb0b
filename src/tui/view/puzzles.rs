//! The puzzle at hand, and how the daily stands.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::area::columns;
use super::canvas::Canvas;
use super::coaching::Coaching;
use super::exercise;
use super::panel::{Button, Panel};
use crate::settings::Command;
use crate::solver::analyse;
use crate::text::capital;
use crate::tui::context::Context;
use crate::tui::screens::puzzles::PuzzlesScreen;
use crate::tui::widgets::Status;
use crate::words::keys::word;
use crate::words::{Tone, puzzle as words};

/// The daily's panel.
const DAILY: u16 = 31;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &PuzzlesScreen, cx: &Context) -> Status {
    let (look, puzzle, progress) = (canvas.look, &screen.open, &cx.stored.stats.progress);
    let open = &puzzle.exercise;
    let date = puzzle.request.date().unwrap_or(cx.today());
    let daily = if area.width >= 60 { words::daily_title(date) } else { capital(words::DAILY) };
    let kinds = [(capital(words::PRACTICE), false), (daily, true)].map(|(name, daily)| {
        let style =
            if daily == screen.is_daily() { Style::new().bold().reversed() } else { Style::new() };
        Span::styled(format!(" {name} "), style)
    });
    let [practice, daily] = kinds.each_ref().map(|kind| columns(kind.width()));
    let aside = match date == cx.today() && screen.is_daily() {
        true => words::daily_briefly(progress, cx.now),
        false => words::standing(progress.puzzle_streak, puzzle.level),
    };
    let header = [Line::from_iter(kinds), look.line(&aside)];
    let game = &cx.pace.shown(open.drill.game());
    let coaching = Coaching { game, picker: &open.picker, taught: open.taught, guide: cx.guide };
    let (mut stage, status) = exercise::stage(canvas, area, coaching, cx, header);
    let (x, width) = if screen.is_daily() { (0, practice) } else { (practice, daily) };
    canvas.on_click(Rect { x: stage.header.x + x, width, ..stage.header }, Command::Puzzles.into());

    let mut panel = match analyse(open.drill.game().board()).outcome() {
        Some(left) => Panel { lines: coaching.advice(look), ..Panel::new(words::task(left)) },
        None => {
            let result = words::result(puzzle.counts, open.slipped, progress.puzzle_streak);
            let mut panel = exercise::solved(look, words::SOLVED, result, words::NEXT);
            panel.buttons.push(Button::keyed(
                look,
                &capital(word(Command::Review)),
                Command::Review,
            ));
            panel.buttons.extend(
                screen.is_daily().then(|| Button::keyed(look, words::SHARE, Command::Copy)),
            );
            panel
        }
    };
    // The guide needs the room more.
    let beside = stage.beside(DAILY, if coaching.guide().is_some() { 76 } else { 44 });
    coaching.join(canvas, &mut stage, &mut panel);
    let standing = words::daily(progress, cx.now);
    if panel.lines.is_empty() {
        panel.title_matters = true;
        panel = panel.saying(look, [words::INTRO.into()]);
        panel = panel.saying(look, (!puzzle.counts).then(|| Tone::Faint.of(words::NOT_COUNTED)));
    }
    match beside {
        Some(place) => {
            let mut daily = Panel::new(words::daily_title(cx.today())).saying(look, standing);
            daily.buttons.extend(
                (!screen.is_daily())
                    .then(|| Button::keyed(look, words::PLAY_DAILY, Command::Puzzles)),
            );
            daily.draw(canvas, place);
        }
        None if screen.is_daily() && coaching.guide().is_none() => {
            panel = panel.saying(look, standing)
        }
        None => {}
    }
    panel.draw(canvas, stage.panels);
    status
}
