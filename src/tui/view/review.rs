//! The review screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::area::{centred, columns, take};
use super::canvas::Canvas;
use super::coaching::Coaching;
use super::panel::{Button, Panel};
use super::stage::{Emphasis, Stage};
use super::wrap::height;
use crate::coach::guide::Taught;
use crate::coach::review::{Grade, Summary};
use crate::game::Side;
use crate::settings::Command;
use crate::solver::is_won;
use crate::text::{capital, width};
use crate::tui::context::Context;
use crate::tui::screens::review::ReviewScreen;
use crate::tui::widgets::{BoardView, FAINT, Look, Moves, Status};
use crate::words::{self, Names, Tone};

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &ReviewScreen, cx: &Context) -> Status {
    let (look, graded) = (canvas.look, screen.moves.get(screen.row));
    let names = look.names(
        Names::new(screen.record.people.as_ref(), look.0, screen.record.opponent),
        area.width,
    );
    let cursor = screen.is_picking(cx).then_some(screen.picker.cell);
    let coaching = Coaching {
        game: &screen.shown,
        picker: &screen.picker,
        taught: Taught::Everything,
        guide: cx.guide || screen.analysis,
    };
    let mut view = coaching.board(look);
    let blunder = graded.filter(|it| it.grade == Grade::Blunder && screen.is_retrying());
    (view.cursor, view.answers) = (cursor, screen.analysis);
    view.crossed = view.crossed.or(blunder.map(|it| it.ply.cell));
    let said = verdict(look, screen, coaching, &names);
    match graded {
        Some(_) => game(canvas, area, &view, coaching, said, |canvas, area| {
            moves(canvas, area, screen, &names)
        }),
        None => position(canvas, area, &view, coaching, said),
    }
    if cursor.is_some() {
        canvas.map.cursor = view.focus_at(&view.grid(canvas.map.board));
    }
    let step = words::review::step(screen.row, screen.moves.len()) + words::game::at(cursor);
    Status { line: look.line(&step), aside: screen.record.game.code() }
}

/// A flat board over what is `said`, the guide, and the `moves`.
fn game(
    canvas: &mut Canvas,
    area: Rect,
    view: &BoardView,
    coaching: Coaching,
    said: Vec<Line<'static>>,
    moves: impl Fn(&mut Canvas, Rect),
) {
    let mut stage = Stage::set(canvas, area, view, Emphasis::Panels);
    // The text has rows of its own, so that the moves under it stay put.
    let rows = if stage.panels.height > 16 || stage.panels.width < 60 { 4 } else { 3 };
    let text = take(&mut stage.panels, rows);
    let mut lines: Vec<_> = said.into_iter().map(Line::centered).collect();
    if let Some(guide) = coaching.guide() {
        let in_words = !guide.sum(canvas, &mut stage);
        let more = guide.lines(canvas.look, stage.panels.width - 2, in_words).concat();
        let rows = height(&more, stage.panels.width - 2);
        match rows <= stage.panels.height {
            true => _ = canvas.text(centred(take(&mut stage.panels, rows), u16::MAX), more),
            false => lines.extend(more),
        }
    }
    canvas.text(text, lines);
    moves(canvas, stage.panels);
}

/// With no moves to show, the board and the guide have the room.
fn position(
    canvas: &mut Canvas,
    area: Rect,
    view: &BoardView,
    coaching: Coaching,
    said: Vec<Line<'static>>,
) {
    let (look, mut stage) = (canvas.look, Stage::set(canvas, area, view, Emphasis::Board));
    let mut panel = Panel { lines: said, ..Panel::new(words::review::STUDY) };
    if !coaching.guide {
        let button = |command| Button::keyed(look, &capital(words::keys::word(command)), command);
        panel.buttons = [Command::Guide, Command::Analysis, Command::PlayOn].map(button).into();
    }
    coaching.join(canvas, &mut stage, &mut panel);
    panel.draw(canvas, stage.panels);
}

fn verdict(
    look: Look,
    screen: &ReviewScreen,
    coaching: Coaching,
    names: &Names,
) -> Vec<Line<'static>> {
    let (shown, mover) = (&screen.shown, screen.record.game.rewound(screen.row).turn());
    let said = coaching.said().map(|said| words::review::for_side(names, mover, said));
    let comment = screen.moves.get(screen.row).map(|&it| words::review::comment(it, names));
    let more = if screen.analysis {
        let outlook =
            words::guide::outlook(shown.board(), screen.picker.cell, names.of(shown.turn()));
        outlook.into_iter().chain([words::guide::legend()]).collect()
    } else if said.is_some() {
        Vec::new()
    } else if screen.is_retrying() {
        let task =
            if is_won(shown.board()) { words::review::FIND_A_WIN } else { words::review::NO_WIN };
        vec![Tone::Strong.of(task)]
    } else if coaching.guide {
        Vec::new()
    } else {
        let summary = |it| words::review::summary(it, names, look.keys(&[Command::SwapSeats]));
        Summary::of(&screen.record).map(|it| Tone::Faint.of(summary(it))).into_iter().collect()
    };
    said.or(comment).into_iter().chain(more).map(|phrase| look.line(&phrase)).collect()
}

fn moves(canvas: &mut Canvas, area: Rect, screen: &ReviewScreen, names: &Names) {
    let game = &screen.record.game;
    let title = words::review::title(names, game.board().size());
    let inside = Panel::new(&title).open(canvas, area);
    let moves = Moves { look: canvas.look, game, names, graded: Some((&screen.moves, screen.row)) };
    canvas.show(&moves, inside);
    canvas.rows(inside, 0..screen.moves.len(), screen.row);

    // Each side's sign stands on the side of its bars.
    let [left, right] = [Side::Player, Side::Opponent].map(|side| canvas.look.badge(side));
    let heading = Span::styled(format!(" {} ", words::review::WHO_IS_WINNING), FAINT);
    let legend = Line::from(vec![" ".into(), left, heading, right, " ".into()]);
    let x = moves.axis(inside).saturating_sub(columns(legend.width()) / 2);
    if inside != area && x > inside.x + columns(width(&title)) + 2 {
        canvas.line(Rect { x, width: inside.right() - x, ..area }, &legend.style(Style::reset()));
    }
}
