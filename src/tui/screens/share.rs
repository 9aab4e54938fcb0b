//! A code or a result that was just copied. It stays on show, for a terminal that cannot copy.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Clear};

use super::{Effect, Focus, Response, Screen};
use crate::settings::{Command, Role};
use crate::text::width;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{BOLD, MARGIN, Prose, Status, Surface, height};
use crate::words::share as words;

pub struct Share {
    text: String,
    /// The mouse is left to the terminal until the next key.
    selecting: bool,
}

impl Share {
    pub fn new(text: String) -> Self {
        Self { text, selecting: false }
    }
}

impl Screen for Share {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        let mut respond = || -> Option<Vec<Effect>> {
            Some(match action {
                Action::Pick(_) => {
                    self.selecting = true;
                    Vec::new()
                }
                Action::Command(Command::Back | Command::Place) => vec![Effect::Close],
                _ => vec![Effect::Close, Effect::Run(action.clone())],
            })
        };
        respond().map_or(Response::Ignored, Response::Handled)
    }

    /// The box has no sides, so that selecting the text takes nothing else along.
    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let (look, room) = (surface.look, area.inner(MARGIN).width);
        let bright = |row| Line::styled(row, look.strong(Role::Accent)).centered();
        let text = Vec::from_iter(rows(&self.text, room.into()).into_iter().map(bright));
        let note = |advice| {
            vec![Line::styled(format!("{} {advice}", words::COPIED), look.quiet()).centered()]
        };
        let notes =
            note(if look.settings.mouse && !self.selecting { words::CLICK } else { words::SELECT });
        // There is room for either note, so that the click does not move what is to be selected.
        let longer = height(&note(words::CLICK), room).max(height(&note(words::SELECT), room));
        let heights = [height(&text, room), longer];
        // On a tall screen it covers all that is under the board.
        let needed = heights.iter().sum::<u16>() + 2;
        let [_, place] =
            area.layout(&Layout::vertical([Fill(1), Length(needed.max(area.height / 2 + 1))]));
        let block = Block::new()
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_style(look.style(Role::Accent))
            .title(Line::from(Span::styled(format!(" {} ", words::TITLE), BOLD)).centered());
        let rows = Layout::vertical([Length(heights[0]), Max(heights[1])]).flex(Flex::Center);
        let [code, rest] = block
            .inner(place)
            .inner(MARGIN)
            .layout(&rows.spacing(u16::from(place.height > needed)));

        surface.render(Clear, place);
        surface.render(block, place);
        surface.show(Prose { look, lines: text }, code);
        surface.show(Prose { look, lines: notes }, rest);
        surface.hotspots.on_click(area, Command::Back);
        surface.hotspots.on_click(place, Action::Nothing);
        surface.hotspots.on_click(code, Action::Pick(0));
        surface.hotspots.cursor = code.as_position();
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        if self.selecting { Focus::Selection } else { Focus::Rows }
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        Vec::new()
    }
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
