//! The bottom of every screen: notices, the status bar and the key bar.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::area::{below, centred, columns};
use super::canvas::Canvas;
use super::look::{BOLD, FAINT, Look};
use super::wrap::wrap;
use crate::game::{Cell, Game};
use crate::settings::{Command, Role};
use crate::text::{shorten, width};
use crate::tui::offer::Offer;
use crate::words::game::{status, took};
use crate::words::{Names, Phrase};

/// What a screen wants in the status bar.
#[derive(Default)]
pub struct Status {
    pub line: Line<'static>,
    /// At the right, if there is room.
    pub aside: String,
}

impl Status {
    pub fn new(line: impl Into<Line<'static>>) -> Self {
        Self { line: line.into(), aside: String::new() }
    }

    pub fn or(self, other: Self) -> Self {
        if self.line.spans.is_empty() { other } else { self }
    }

    /// Whose turn it is and the cursor's cell, or the winner; and the last move.
    pub fn of_game(look: Look, names: &Names, game: &Game, cursor: Option<Cell>) -> Self {
        let aside = game.plies().last().map(|ply| took(names, ply)).unwrap_or_default();
        Self { line: look.line(&status(names, game, cursor)), aside }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = centred(area, u16::MAX);
        canvas.line(area, &fitted(&self.line, area.width.into()));
        if self.line.width() + 2 + width(&self.aside) <= area.width.into() {
            canvas.line(area, &Line::from(self.aside.as_str()).right_aligned());
        }
    }
}

/// `line` without the words that do not fit.
fn fitted(line: &Line<'static>, room: usize) -> Line<'static> {
    if line.width() <= room {
        return line.clone();
    }
    wrap(line.clone(), room - 1).swap_remove(0) + Span::raw("…")
}

/// They take the last rows of `area`, over whatever is there.
pub fn notices(canvas: &mut Canvas, area: Rect, notices: &[Phrase]) {
    let (look, text) = (canvas.look, centred(area, u16::MAX));
    let spaced = notices.iter().flat_map(|notice| [look.line(notice).spans, vec![" ".into()]]);
    let spans: Vec<Span> = spaced.flatten().collect();
    let mut lines =
        if spans.is_empty() { Vec::new() } else { wrap(spans.into(), text.width.into()) };
    lines.truncate(usize::from(area.height / 2 + 1));
    for (row, line) in below(text, text.height - columns(lines.len())).rows().zip(lines) {
        canvas.clear(Rect { x: area.x, width: area.width, ..row });
        canvas.line(row, &line.style(BOLD));
    }
}

/// As many of the screen's offers as fit before the ones that every screen has.
pub fn keys(canvas: &mut Canvas, area: Rect, own: Vec<Offer>, typing: bool, home: bool) {
    use Command::{Back, Help, Quit};
    let (look, area) = (canvas.look, centred(area, u16::MAX));
    let common = match (typing, home) {
        (true, _) => &[][..],
        (_, true) => &[Help, Quit],
        _ => &[Back, Help, Quit],
    };
    let labelled = |offer: Offer| {
        // A text field has the usual keys, whatever the key map says.
        let keys =
            if typing { look.usual_keys(&offer.commands) } else { look.keys(&offer.commands) };
        Some((shorten(&keys?, 20), offer))
    };
    let mut own: Vec<_> = own.into_iter().filter_map(labelled).collect();
    let mut common: Vec<_> = common.iter().map(|&it| it.into()).filter_map(labelled).collect();
    let needed = |(keys, offer): &(String, Offer)| width(keys) + width(offer.word) + 3;
    while own.iter().chain(&common).map(needed).sum::<usize>() > usize::from(area.width) + 2 {
        // Two of the screen's own outlast all but one of the others.
        if own.len() <= 2 && common.len() > 1 || own.is_empty() {
            common.pop()
        } else {
            own.pop()
        };
    }
    let mut x = area.x;
    for (keys, Offer { commands, word }) in own.into_iter().chain(common) {
        let end = canvas.put(x, area.y, &keys, look.strong(Role::Accent));
        let end = canvas.put(end + 1, area.y, word, FAINT);
        // Each direction takes its share of the keys' width, and the last one the word too.
        let share = columns(width(&keys) / commands.len());
        for (from, command) in (x..).step_by(share.max(1).into()).zip(commands) {
            canvas.on_click(Rect::new(from, area.y, end.saturating_sub(from), 1), command.into());
        }
        x = end + 2;
    }
}
