//! A framed box over a screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, Clear, Row};

use super::panel::block;
use super::{Listing, MARGIN, Surface};
use crate::settings::{Command, Role};
use crate::text::shorten;
use crate::tui::Action;

const KEY_WIDTH: u16 = 4;

pub struct Dialog<'a> {
    pub title: &'a str,
    /// What it lies over. That fades, and a click there only goes back.
    pub behind: Rect,
    pub place: Rect,
}

impl Dialog<'_> {
    /// As wide as a list of choices needs.
    pub const NARROW: u16 = 28;
    /// As wide as a sentence needs.
    pub const WIDE: u16 = 56;

    /// Draws the box, and returns its inside.
    pub fn open(self, surface: &mut Surface) -> Rect {
        let Self { title, behind, place } = self;
        surface.buffer.set_style(behind, Style::reset().dim());
        surface.hotspots.on_click(behind, Command::Back);
        surface.render(Clear, place.outer(MARGIN));
        surface.hotspots.on_click(place, Action::Nothing);
        let title = Span::styled(title, surface.look.strong(Role::Accent));
        let block =
            block(&title, surface.look.style(Role::Accent), BorderType::Rounded, place.width);
        surface.render(&block, place);
        block.inner(place)
    }

    /// Draws the box around a list of labels with their keys.
    pub fn choose(self, surface: &mut Surface, choices: &[(&str, Option<String>)], chosen: usize) {
        let look = surface.look;
        let row = |index: usize| {
            let (label, key) = &choices[index];
            let key =
                Line::styled(shorten(key.as_deref().unwrap_or(""), KEY_WIDTH.into()), look.quiet());
            Row::new([Line::from(*label), key.right_aligned()])
        };
        let inside = self.open(surface);
        let widths = &[Fill(1), Length(KEY_WIDTH)];
        surface.show(Listing { look, rows: 0..choices.len(), row, widths, chosen }, inside);
    }
}
