//! What a frame is drawn on: its buffer, and the hotspots where its clicks land.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Look;
use crate::settings::{Command, Role};
use crate::tui::Action;

pub struct Surface<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look<'a>,
    pub hotspots: Hotspots,
}

impl Surface<'_> {
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    /// Renders a widget that adds hotspots.
    pub fn render_clickable(&mut self, widget: impl StatefulWidget<State = Hotspots>, area: Rect) {
        widget.render(area, self.buffer, &mut self.hotspots);
    }
}

/// The places in a frame that input needs to know of. Drawing fills them in.
#[derive(Debug, Default)]
pub struct Hotspots {
    /// On what is chosen. With nothing chosen, it is on what is to be read first.
    pub cursor: Position,
    pub scroll: Scroll,
    /// Over this the wheel moves the cursor.
    pub board: Rect,
    pub shows_every_tab: bool,
    /// The later ones lie on top.
    targets: Vec<(Rect, Action)>,
}

impl Hotspots {
    pub fn add_click_target(&mut self, area: Rect, action: impl Into<Action>) {
        self.targets.push((area, action.into()));
    }

    /// Where the first of the places that do `action` begins.
    pub fn position_of(&self, action: &Action) -> Option<Position> {
        let (area, _) = self.targets.iter().find(|(_, target)| target == action)?;
        Some(area.as_position())
    }

    pub fn action_at(&self, position: Position) -> Action {
        let target = self.targets.iter().rfind(|(area, _)| area.contains(position));
        target.map_or(Action::Nothing, |(_, action)| action.clone())
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    /// How far the screen has asked for it to be scrolled.
    pub offset: usize,
    /// How far it can be scrolled.
    pub limit: usize,
    /// How many of its lines show at once.
    pub page: usize,
}

impl Scroll {
    /// `None` if all of the text fits.
    pub fn offset_after_lines(self, lines: isize) -> Option<usize> {
        let from = self.offset.min(self.limit);
        (self.limit > 0).then(|| from.saturating_add_signed(lines).min(self.limit))
    }

    pub fn offset_after_pages(self, pages: isize) -> Option<usize> {
        self.offset_after_lines(pages * self.page.cast_signed())
    }
}

/// Arrows in the margin right of an area, with the commands that bring more into it.
pub struct ScrollArrows<'a> {
    pub look: Look<'a>,
    pub above: Option<Command>,
    pub below: Option<Command>,
}

impl StatefulWidget for ScrollArrows<'_> {
    type State = Hotspots;

    /// Draws an up arrow, a down arrow or both, each of which takes a click.
    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let margin = Rect { x: area.right(), width: 1, ..area };
        let style = self.look.bold_style(Role::Accent);
        if let (Some(command), Some(top)) = (self.above, margin.rows().next()) {
            Span::styled("↑", style).render(top, buffer);
            hotspots.add_click_target(top, command);
        }
        if let (Some(command), Some(bottom)) = (self.below, margin.rows().next_back()) {
            Span::styled("↓", style).render(bottom, buffer);
            hotspots.add_click_target(bottom, command);
        }
    }
}
