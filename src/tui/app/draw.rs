//! A frame: the tabs, the screens that show, and the bars under them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::widgets::{Paragraph, Wrap};

use super::App;
use crate::settings::{Command, KeyMap};
use crate::text::to_ascii;
use crate::tui::KeyHint;
use crate::tui::screens::Focus;
use crate::tui::stack::Layer;
use crate::tui::widgets::{Hotspots, KeyBar, MARGIN, Notices, Surface, TabBar};

const SMALLEST: Size = Size::new(30, 10);
/// On a larger screen the app stands in the middle. Forty cells of two columns fit, with their walls.
const LARGEST: Size = Size::new(124, 30);
/// A screen of this height has a rule under the tabs, and keeps a row for notices.
const ROOMY_HEIGHT: u16 = 20;

pub fn is_large_enough(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

impl App {
    /// Draws the whole app into `buffer`, and returns where the cursor goes and what each click
    /// would do.
    pub fn draw(&self, buffer: &mut Buffer) -> Hotspots {
        let area = buffer.area;
        let look = self.cx.look();
        let mut surface = Surface { buffer, look, hotspots: Hotspots::default() };
        if is_large_enough(area.as_size()) {
            self.draw_frame(&mut surface, centred_app_area(area));
        } else {
            let message = format!("Terminal too small: needs {SMALLEST}");
            surface.render(Paragraph::new(message).centered().wrap(Wrap { trim: true }), area);
        }
        let hotspots = surface.hotspots;
        if look.is_ascii() {
            turn_into_ascii(buffer);
        }
        hotspots
    }

    /// The hotspots of the frame on which the latest event came.
    pub(super) fn current_hotspots(&self) -> Hotspots {
        self.draw(&mut Buffer::empty((Position::ORIGIN, self.size).into()))
    }

    /// Draws the screen with any dialog over it, and then the tabs, the notices, the status line
    /// and the key bar.
    fn draw_frame(&self, surface: &mut Surface, area: Rect) {
        let (tab_rows, notice_rows) = if area.height >= ROOMY_HEIGHT { (2, 1) } else { (1, 0) };
        let rows = Layout::vertical([Length(tab_rows), Fill(1), Length(1), Length(1)]);
        let [tabs_area, middle, status_area, key_bar_area] = area.layout(&rows);
        let above_notices = Rect { height: middle.height - notice_rows, ..middle };

        let mut draw_layer = |layer: &Layer, place| {
            // Only the topmost screen takes clicks.
            surface.hotspots = Hotspots::default();
            surface.hotspots.scroll.offset = layer.scroll;
            surface.hotspots.cursor = status_area.inner(MARGIN).as_position();
            layer.screen.draw(surface, place, &self.cx)
        };
        let mut status = draw_layer(self.stack.full_screen_layer(), above_notices);
        if let Some(dialog) = &self.stack.dialog {
            let own = draw_layer(dialog, middle);
            if !own.line.spans.is_empty() {
                status = own;
            }
        }

        let look = surface.look;
        let moves_owed = self.cx.profile.games_with_move_owed().count();
        let save_error = self.save_error.is_some();
        surface.render_clickable(
            TabBar {
                look,
                open: self.tab,
                is_home: self.is_on_game_board(),
                save_error,
                moves_owed,
            },
            tabs_area,
        );
        surface.render_clickable(Notices { look, said: &self.notices }, middle);
        surface.render(&status, status_area);
        self.draw_key_bar(surface, key_bar_area);
    }

    /// Draws the row that says what the keys do now: the top screen's own keys, and then back, help
    /// and quit.
    fn draw_key_bar(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let mut own = self.current_key_hints();
        if self.focus() == Focus::Page && surface.hotspots.scroll.limit > 0 {
            own.push(KeyHint::for_up_and_down("scroll"));
        }
        if self.focus().is_typing() {
            // A text field has the usual keys, whatever the key map says.
            surface.render_clickable(
                KeyBar { look, keys: &KeyMap::default(), screen_hints: own, common_commands: &[] },
                area,
            );
            return;
        }
        let common: &[Command] = if self.is_on_game_board() {
            &[Command::Help, Command::Quit]
        } else {
            &[Command::Back, Command::Help, Command::Quit]
        };
        surface.render_clickable(
            KeyBar {
                look,
                keys: &self.cx.settings().keys,
                screen_hints: own,
                common_commands: common,
            },
            area,
        );
    }
}

/// The part of `area` that the app stands in, the same for every tab.
fn centred_app_area(area: Rect) -> Rect {
    let width = area.width.min(LARGEST.width);
    let height = area.height.min(LARGEST.height);
    Rect::new((area.width - width) / 2, (area.height - height) / 2, width, height)
}

fn turn_into_ascii(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if !cell.symbol().is_ascii() {
            cell.set_char(to_ascii(cell.symbol()).chars().next().unwrap_or(' '));
        }
    }
}
