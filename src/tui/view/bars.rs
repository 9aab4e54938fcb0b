//! What frames every screen: the header, the status bar with its notices, and the key bar.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::area::{below, centred, columns};
use super::canvas::Canvas;
use super::look::{BOLD, FAINT};
use super::wrap::{line_width, wrap};
use crate::settings::{Command, Role};
use crate::text::{shorten, width};
use crate::tui::action::Action;
use crate::tui::context::Context;

/// What a screen wants in the bars.
#[derive(Default)]
pub struct Bars {
    pub title: String,
    pub detail: String,
    pub status: Line<'static>,
    /// At the right of the status, if there is room.
    pub aside: String,
    /// The most useful first, except that the last `kept` stay longest.
    pub keys: Vec<Offer>,
    pub kept: usize,
}

/// An entry of the key bar.
#[derive(Clone, Copy)]
pub struct Offer {
    commands: [Command; 2],
    word: &'static str,
    /// The key's name, where the key map does not decide it.
    label: Option<&'static str>,
}

impl From<Command> for Offer {
    fn from(command: Command) -> Self {
        Self::new(command, crate::words::keys::word(command))
    }
}

impl Offer {
    pub const MOVE: Self = Self::pair(Command::Left, Command::Right, "move");
    pub const CHOOSE: Self = Self::pair(Command::Up, Command::Down, "choose");

    pub const fn new(command: Command, word: &'static str) -> Self {
        Self::pair(command, command, word)
    }

    pub const fn pair(first: Command, second: Command, word: &'static str) -> Self {
        Self { commands: [first, second], word, label: None }
    }

    pub const fn on_key(self, label: &'static str) -> Self {
        Self { label: Some(label), ..self }
    }
}

impl Bars {
    /// The part of the screen that the bars leave. A tall screen keeps a row for notices.
    pub fn body(screen: Rect) -> Rect {
        let bar = 1 + u16::from(screen.height >= 16);
        Layout::vertical([Length(bar), Fill(1), Length(bar + 1)]).areas::<3>(screen)[1]
    }

    pub fn draw(&self, canvas: &mut Canvas, screen: Rect, cx: &Context) {
        let (look, area) = (canvas.look, centred(screen, u16::MAX));
        let mut title = Line::from(Span::styled(self.title.clone(), look.strong(Role::Accent)));
        if cx.not_saving.is_some() {
            title.push_span(Span::styled("  not saving", look.strong(Role::Bad)));
        }
        let [header, _, status, keys] =
            Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(area);
        both_ends(canvas, header, &title, &self.detail, FAINT);
        both_ends(canvas, status, &self.status, &self.aside, Style::new());
        self.key_bar(canvas, keys);

        let spaced =
            cx.notices.iter().flat_map(|notice| [look.message(notice).spans, vec![" ".into()]]);
        let spans: Vec<Span> = spaced.flatten().collect();
        let mut notices =
            if spans.is_empty() { Vec::new() } else { wrap(spans.into(), area.width.into()) };
        notices.truncate(usize::from(area.height / 2));
        for (row, line) in
            below(area, area.height - 2 - columns(notices.len())).rows().zip(&notices)
        {
            canvas.clear(Rect { x: 0, width: screen.width, ..row });
            canvas.line(row, &line.clone().style(BOLD));
        }
    }

    fn key_bar(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let labelled = |offer: &Offer| {
            let [first, second] = offer.commands;
            let keys = look.keys(&offer.commands[..if first == second { 1 } else { 2 }]);
            Some((offer.label.map(str::to_owned).or(keys)?, *offer))
        };
        let mut offers: Vec<_> = self.keys.iter().filter_map(labelled).collect();
        let needed = |offers: &[(String, Offer)]| -> usize {
            offers.iter().map(|(keys, offer)| width(keys) + width(offer.word) + 3).sum()
        };
        // The least useful go first. Of the kept ones the first outlasts all but one other.
        let mut kept = self.kept.min(offers.len());
        while offers.len() > 1 && needed(&offers) > usize::from(area.width) + 2 {
            if offers.len() - kept <= 2 && kept > 1 {
                offers.pop();
                kept -= 1;
            } else {
                offers.remove((offers.len() - kept).saturating_sub(1));
            }
        }
        let mut x = area.x;
        for (keys, offer) in offers {
            let end = canvas.put(x, area.y, &shorten(&keys, 16), look.strong(Role::Accent));
            let end = canvas.put(end + 1, area.y, offer.word, Style::new());
            if offer.commands[0] == offer.commands[1] {
                canvas
                    .on_click(Rect::new(x, area.y, end - x, 1), Action::Command(offer.commands[0]));
            }
            x = end + 2;
        }
    }
}

/// `left`, and as many of the `·`-separated parts of `right` as fit beside it.
fn both_ends(canvas: &mut Canvas, area: Rect, left: &Line, mut right: &str, style: Style) {
    canvas.line(area, left);
    while !right.is_empty() && line_width(left) + 2 + width(right) > area.width.into() {
        right = right.rsplit_once(" · ").map_or("", |(start, _)| start);
    }
    canvas.line(area, &Line::styled(right, style).right_aligned());
}
