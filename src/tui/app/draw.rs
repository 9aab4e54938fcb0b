//! A frame: the tabs, the screens that show, and the bars under them.

use std::num::NonZero;

use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::text::Line;

use super::App;
use crate::text::ascii;
use crate::tui::view::canvas::{Canvas, Map};
use crate::tui::view::look::Look;
use crate::tui::view::{Status, bars, tabs};
use crate::words::frame::too_small;

const SMALLEST: Size = Size::new(30, 10);

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

impl App {
    pub fn draw(&self, buffer: &mut Buffer) -> Map {
        let (area, look) = (buffer.area, Look(&self.cx.settings));
        let mut canvas = Canvas::new(buffer, look, 0);
        if fits(area.as_size()) {
            self.frame(&mut canvas, area);
        } else {
            canvas.text(
                area,
                vec![Line::from(too_small(SMALLEST.width, SMALLEST.height)).centered()],
            );
        }
        let map = canvas.map;
        for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            if look.is_ascii() {
                cell.set_char(ascii(cell.symbol()).chars().next().unwrap_or(' '));
            } else if cell.symbol().len() > 3
                && let Some(width) = NonZero::new(cell.cell_width())
            {
                // Terminals disagree on the width of emoji. This moves the cursor after each.
                cell.set_diff_option(CellDiffOption::ForcedWidth(width));
            }
        }
        map
    }

    /// The map that a frame of this size has.
    pub(super) fn measure(&self, size: Size) -> Map {
        self.draw(&mut Buffer::empty((Position::ORIGIN, size).into()))
    }

    fn frame(&self, canvas: &mut Canvas, area: Rect) {
        // A tall screen has a rule under the tabs, and keeps a row for notices.
        let roomy = u16::from(area.height >= 20);
        let rows = [Length(1 + roomy), Fill(1), Length(1), Length(1)];
        let [tabs, middle, status, keys] = area.layout(&Layout::vertical(rows));
        let mut said = Status::default();
        for layer in self.stack.shown() {
            let spare = if layer.screen.is_dialog() { 0 } else { roomy };
            canvas.scroll = layer.scroll;
            said = layer
                .screen
                .draw(canvas, Rect { height: middle.height - spare, ..middle }, &self.cx)
                .or(said);
        }
        tabs::draw(canvas, tabs, self.tab, self.is_home(), self.not_saving.is_some());
        bars::notices(canvas, middle, &self.notices);
        said.draw(canvas, status);
        bars::keys(canvas, keys, self.offers(), self.focus().is_typing(), self.is_home());
    }
}
