//! The small boxes that open over the game: the menu and the question before a new game.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::area::{centred, columns, lowered, top};
use super::bars::{Bars, Offer};
use super::canvas::Canvas;
use super::look::FAINT;
use crate::settings::{Command, Role};
use crate::text::{pad, shorten, width};
use crate::tui::screen::confirm::Confirm;
use crate::tui::screen::menu::Menu;

const WIDTH: u16 = 28;

pub fn menu(canvas: &mut Canvas, area: Rect, screen: &Menu, game: Bars) -> Bars {
    let keys = Menu::ENTRIES
        .map(|(label, entry)| (label, entry.shortcut().and_then(|it| canvas.look.keys(&[it]))));
    dialog(canvas, area, "Menu", &keys, screen.row, game)
}

pub fn confirm(canvas: &mut Canvas, area: Rect, screen: &Confirm, game: Bars) -> Bars {
    let [no, yes] = Confirm::ANSWERS;
    let y_is_free = canvas.look.0.keys.command(Confirm::yes_key()).is_none();
    let rows = [
        (no, canvas.look.keys(&[Command::Back])),
        (yes, y_is_free.then(|| Confirm::yes_key().to_string())),
    ];
    dialog(canvas, area, "Give up this game?", &rows, screen.row, game)
}

/// A framed list of labels with their keys.
fn dialog(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    rows: &[(&str, Option<String>)],
    selected: usize,
    game: Bars,
) -> Bars {
    canvas.fade();
    let padding = u16::from(area.height >= columns(rows.len()) + 4);
    let height = columns(rows.len()) + 2 + 2 * padding;
    let frame = centred(top(lowered(area, height), height), WIDTH);
    canvas.clear(Rect { x: frame.x - 1, width: frame.width + 2, ..frame });
    let title = Line::styled(format!(" {title} "), canvas.look.strong(Role::Accent)).centered();
    let block = Block::bordered().border_type(BorderType::Rounded).title(title);
    canvas.render(block.border_style(canvas.look.style(Role::Frame)), frame);
    let inner = usize::from(frame.width - 2);
    let row = |(label, key): &(&str, Option<String>)| {
        let key = shorten(key.as_deref().unwrap_or(""), 6);
        Line::from(vec![pad(label, inner - 4 - width(&key)).into(), Span::styled(key, FAINT)])
    };
    canvas.list(
        frame.inner(Margin::new(2, 1 + padding)),
        &rows.iter().map(row).collect::<Vec<_>>(),
        selected,
    );
    Bars {
        keys: vec![Offer::CHOOSE, Offer::new(Command::Place, "select"), Command::Back.into()],
        kept: 0,
        ..game
    }
}
