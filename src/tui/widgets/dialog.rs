//! A framed box over a screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, Clear, Row};

use super::panel::block;
use super::{Canvas, Listing, MARGIN};
use crate::settings::{Command, Role};
use crate::text::shorten;
use crate::tui::action::Action;

/// The columns for a choice's key.
const KEY: u16 = 4;

pub struct Dialog<'a> {
    pub title: &'a str,
    /// What it lies over. That fades, and a click there only goes back.
    pub behind: Rect,
    pub place: Rect,
}

impl Dialog<'_> {
    /// As wide as a list of choices needs.
    pub const NARROW: u16 = 28;

    /// Draws the box, and returns its inside.
    pub fn open(self, canvas: &mut Canvas) -> Rect {
        let Self { title, behind, place } = self;
        canvas.buffer.set_style(behind, Style::reset().dim());
        canvas.map.on_click(behind, Command::Back);
        canvas.render(Clear, place.outer(MARGIN));
        canvas.map.on_click(place, Action::Nothing);
        let title = Span::styled(title, canvas.look.strong(Role::Accent));
        let block = block(title, canvas.look.style(Role::Accent), BorderType::Rounded, place.width);
        canvas.render(&block, place);
        block.inner(place)
    }

    /// Draws the box around a list of labels with their keys.
    pub fn choose(self, canvas: &mut Canvas, choices: &[(&str, Option<String>)], chosen: usize) {
        let look = canvas.look;
        let row = |index: usize| {
            let (label, key) = &choices[index];
            let key = Line::styled(shorten(key.as_deref().unwrap_or(""), KEY.into()), look.quiet());
            Row::new([Line::from(*label), key.right_aligned()])
        };
        let (inside, widths) = (self.open(canvas), &[Fill(1), Length(KEY)]);
        canvas.show(Listing { look, rows: 0..choices.len(), row, widths, chosen }, inside);
    }
}
