//! A frame: the tabs, the screens that show, and the bars under them.

use std::num::NonZero;

use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::widgets::{Paragraph, Wrap};

use super::App;
use crate::settings::{Command, KeyMap};
use crate::text::ascii;
use crate::tui::widgets::{Hotspots, KeyBar, Look, Notices, Status, Surface, TabBar};
use crate::words::frame::too_small;

const SMALLEST: Size = Size::new(30, 10);

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

impl App {
    pub fn draw(&self, buffer: &mut Buffer) -> Hotspots {
        let (area, look) = (buffer.area, Look { settings: &self.cx.settings });
        let mut surface = Surface::new(buffer, look);
        if fits(area.as_size()) {
            self.frame(&mut surface, area);
        } else {
            let message = Paragraph::new(too_small(SMALLEST.width, SMALLEST.height));
            surface.render(message.centered().wrap(Wrap { trim: true }), area);
        }
        let map = surface.hotspots;
        if look.is_ascii() {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(ascii(cell.symbol()).chars().next().unwrap_or(' '));
            }
        }
        // Terminals disagree on the width of emoji. This has the cursor moved after each.
        for cell in buffer.content.iter_mut().filter(|cell| cell.symbol().len() > 3) {
            let width = NonZero::new(cell.cell_width()).unwrap_or(NonZero::<u16>::MIN);
            cell.set_diff_option(CellDiffOption::ForcedWidth(width));
        }
        map
    }

    /// The map that a frame of this size has.
    pub(super) fn measure(&self, size: Size) -> Hotspots {
        self.draw(&mut Buffer::empty((Position::ORIGIN, size).into()))
    }

    fn frame(&self, surface: &mut Surface, area: Rect) {
        // A tall screen has a rule under the tabs, and keeps a row for notices.
        let roomy = u16::from(area.height >= 20);
        let rows = [Length(1 + roomy), Fill(1), Length(1), Length(1)];
        let [tabs, middle, status, key_bar] = area.layout(&Layout::vertical(rows));
        let mut said = Status::default();
        for layer in self.stack.shown() {
            let spare = if layer.screen.is_dialog() { 0 } else { roomy };
            surface.hotspots = Hotspots::scrolled(layer.scroll);
            said = layer
                .screen
                .draw(surface, Rect { height: middle.height - spare, ..middle }, &self.cx)
                .or(said);
        }
        let (look, home, not_saving) = (surface.look, self.is_home(), self.not_saving.is_some());
        surface.show(TabBar { look, open: self.tab, home, not_saving }, tabs);
        surface.show(Notices { look, said: &self.notices }, middle);
        surface.render(&said, status);

        // A text field has the usual keys, whatever the key map says.
        let (keys, common): (_, &[Command]) = match (self.focus().is_typing(), home) {
            (true, _) => (&KeyMap::default(), &[]),
            (_, true) => (&self.cx.settings.keys, &[Command::Help, Command::Quit]),
            _ => (&self.cx.settings.keys, &[Command::Back, Command::Help, Command::Quit]),
        };
        surface.show(KeyBar { look, keys, own: self.offers(), common }, key_bar);
    }
}
