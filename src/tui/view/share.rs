//! A code or a result to be copied.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use super::area::{below, centred, columns, take, top};
use super::canvas::Canvas;
use super::look::{BOLD, FAINT};
use super::wrap::wrap;
use crate::settings::{Command, Role};
use crate::text::width;
use crate::tui::action::Action;
use crate::tui::screens::share::Share;
use crate::words::share as words;

/// The box has no sides, so that selecting the text takes nothing else along.
pub fn draw(canvas: &mut Canvas, area: Rect, screen: &Share) {
    let (look, room) = (canvas.look, usize::from(area.width) - 2);
    let bright = |row| wrap(Line::styled(row, look.strong(Role::Accent)), room);
    let text: Vec<Line> = rows(&screen.text, room).into_iter().flat_map(bright).collect();
    let advice = if look.0.mouse && !screen.selecting { words::CLICK } else { words::SELECT };
    let notes = wrap(Line::styled(format!("{} {advice}", words::COPIED), FAINT), room);
    // On a tall screen it covers all that is under the board.
    let needed = columns(text.len() + notes.len()) + 2;
    let height = needed.max(area.height / 2).min(area.height);
    let (place, gap) = (below(area, area.height - height), u16::from(height > needed));

    canvas.on_click(area, Command::Back.into());
    canvas.clear(place);
    let title = Line::from(Span::styled(format!(" {} ", words::TITLE), BOLD)).centered();
    let block = Block::new().borders(Borders::TOP | Borders::BOTTOM).title(title);
    canvas.render(block.border_style(look.style(Role::Accent)), place);
    let mut inside = below(
        centred(top(place, height - 1), u16::MAX),
        1 + height.saturating_sub(needed + gap) / 2,
    );
    let code = take(&mut inside, columns(text.len()));
    for (row, line) in code.rows().zip(text).chain(below(inside, gap).rows().zip(notes)) {
        canvas.line(row, &line.centered());
    }
    canvas.on_click(code, Action::Pick(0));
    canvas.map.cursor = code.as_position();
}

/// `text` broken after commas and colons, so that no number of a code is cut in two.
fn rows(text: &str, room: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for part in text.split_inclusive([',', ':']) {
        match rows.last_mut().filter(|row| width(row) + width(part) <= room) {
            Some(row) => row.push_str(part),
            None => rows.push(part.trim_start().to_owned()),
        }
    }
    rows
}
