//! The ladder: a card for each rung.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use super::area::{below, centred, columns, lowered, top};
use super::canvas::Canvas;
use crate::session::Rung;
use crate::settings::Role;
use crate::store::Stats;
use crate::tui::action::Action;
use crate::tui::screens::ladder::LadderScreen;
use crate::tui::widgets::Status;
use crate::tui::widgets::{BOLD, FAINT};
use crate::words::ladder as words;

const ACROSS: u16 = LadderScreen::ACROSS as u16;
const LABEL: u16 = 9;
/// What a card needs to name its opponent inside a frame.
const CARD: u16 = 9;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &LadderScreen, stats: &Stats) -> Status {
    let (look, flights) = (canvas.look, columns(words::FLIGHTS.len()));
    let gap = u16::from(area.height > 6);
    let label = if area.width >= 70 { LABEL } else { 0 };
    let width = ((area.width - 2 - label) / ACROSS).min(18);
    let height = match (area.height - 1 - gap) / flights {
        6.. => 6,
        4.. if width >= CARD => 4,
        rows => rows.min(3),
    };
    let area = centred(lowered(area, 1 + gap + flights * height), label + ACROSS * width);

    canvas.gauge(top(area, 1), words::count(stats.rungs_won()), stats.rungs_won(), Rung::COUNT);
    let rows = Layout::vertical([Length(height); 4]).split(below(area, 1 + gap));
    let mut rungs = Rung::all();
    for (&row, name) in rows.iter().zip(words::FLIGHTS) {
        canvas.line(
            Rect { width: label, ..below(row, (height - 1) / 2) },
            &Line::styled(name, FAINT),
        );
        for (column, rung) in (0..ACROSS).zip(&mut rungs) {
            let place = Rect { x: row.x + label + column * width, width, ..row };
            card(canvas, place, rung, stats.has_won(rung), rung == screen.rung);
        }
    }
    Status::new(look.line(&words::about(screen.rung)))
}

fn card(canvas: &mut Canvas, area: Rect, rung: Rung, won: bool, chosen: bool) {
    let (look, setup, framed) = (canvas.look, rung.setup(), area.height >= 3 && area.width >= 6);
    let (style, border) = match (chosen, won) {
        (true, _) => (look.strong(Role::Accent), look.strong(Role::Accent)),
        (false, true) => (look.strong(Role::Good), look.style(Role::Good)),
        (false, false) => (BOLD, FAINT),
    };
    let mut inside = area;
    if framed {
        let block = Block::bordered().border_style(border);
        let block = block.border_type(if chosen { BorderType::Thick } else { BorderType::Rounded });
        inside = below(block.inner(area), area.height.saturating_sub(4) / 2);
        canvas.render(block, area);
    } else if chosen {
        canvas.restyle(top(inside, 1), style.reversed());
    }
    let tick = if won { if area.width > 4 { "✓ " } else { "✓" } } else { "" };
    canvas.line(inside, &Line::styled(format!("{tick}{}", setup.start.size()), style).centered());
    if inside.width >= CARD - 2 {
        canvas.line(below(inside, 1), &Line::styled(setup.opponent.name(), FAINT).centered());
    }
    if chosen {
        canvas.map.cursor = inside.as_position();
    }
    canvas.on_click(area, Action::Pick(rung.index()));
}
