//! The settings as rows, in their groups.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Row;
use strum::VariantArray;

use crate::settings::{Config, Group, Kind, Setting};
use crate::text::{shorten, width};
use crate::tui::widgets::{
    Field, Listing, Look, POINTER_WIDTH, Panel, Surface, draw_titled_frame, to_u16,
};
use crate::tui::{Action, Direction};
use crate::words::settings::{THIS_LAUNCH, label, value_text};

const LABEL_WIDTH: u16 = 13;
/// Where a row's value starts: after the pointer, the label and a space.
const VALUE_COLUMN: u16 = POINTER_WIDTH + LABEL_WIDTH + 1;
/// Room for the longest choice with "this launch" after it.
const VALUE_WIDTH: u16 = 23;
const ARROW_WIDTH: u16 = 2;
const WIDE_ENOUGH_FOR_TWO_GROUPS: u16 = 74;
/// The rows under the settings that leave room for some of the note.
const ROOM_FOR_NOTE: u16 = 3;

pub struct Rows<'a> {
    pub config: &'a Config,
    pub chosen: usize,
    /// It takes the place of the chosen row's value.
    pub field: Option<&'a Field>,
}

impl Rows<'_> {
    /// Draws at the top of `area`.
    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let (height, groups) = height_and_group_layout(area);
        let area = Rect { height, ..area };
        let Some(groups) = groups else {
            return self.draw_list(surface, area, 0..Setting::VARIANTS.len());
        };
        for (&group, place) in Group::VARIANTS.iter().zip(area.layout_vec(&groups)) {
            let inside = draw_titled_frame(surface, place, group.into());
            self.draw_list(surface, inside, rows_of(group));
        }
    }

    /// Draws the settings with the indices in `rows` as a list, with any open field over its value.
    fn draw_list(&self, surface: &mut Surface, area: Rect, rows: Range<usize>) {
        let look = surface.look;
        let room = area.width.saturating_sub(VALUE_COLUMN).min(VALUE_WIDTH);
        let widths = [Length(LABEL_WIDTH), Length(room)];
        let row = |index: usize| self.setting_row(look, Setting::VARIANTS[index], room);
        let list = Listing { look, rows, row, widths: &widths, chosen: self.chosen };
        let shown = list.visible_rows(area);
        surface.render_clickable(list, area);

        for (place, index) in area.rows().zip(shown) {
            let place = Rect { x: place.x + VALUE_COLUMN, width: room, ..place };
            match self.field {
                Some(field) if index == self.chosen => {
                    surface.render_clickable(field.to_widget(look), place);
                }
                _ => add_arrow_click_targets(surface, place, index),
            }
        }
    }

    /// The row of `setting`: its label, its value, and a sign if that holds only for this launch.
    /// The note under the rows explains the sign.
    fn setting_row(&self, look: Look, setting: Setting, room: u16) -> Row<'static> {
        let value = shown_value(look, setting);
        let sign = if !self.config.is_for_this_launch(setting) {
            String::new()
        } else if width(&value) + THIS_LAUNCH.len() < usize::from(room) {
            format!(" {THIS_LAUNCH}")
        } else {
            "*".to_owned()
        };
        let value = shorten(&value, usize::from(room) - sign.len());
        let value = Span::raw(value) + Span::styled(sign, look.quiet_style());
        Row::new([label(setting).into(), value])
    }
}

/// The rows that the settings take at the top of `area`.
pub fn settings_height(area: Rect) -> u16 {
    height_and_group_layout(area).0
}

fn shown_value(look: Look, setting: Setting) -> String {
    let value = look.displayable(&value_text(&look.settings.value_of(setting)));
    if setting.description().kind == Kind::Text { value } else { format!("‹ {value} ›") }
}

/// Lets the arrows around the value in `place` take clicks, if the row at `index` has any.
fn add_arrow_click_targets(surface: &mut Surface, place: Rect, index: usize) {
    let setting = Setting::VARIANTS[index];
    if setting.description().kind != Kind::Text {
        let end = place.x + to_u16(width(&shown_value(surface.look, setting)));
        let back = Rect { width: ARROW_WIDTH, ..place };
        let on = Rect { x: end - ARROW_WIDTH, ..back };
        surface.hotspots.add_click_target(back, Action::ClickArrow(index, Direction::Previous));
        surface.hotspots.add_click_target(on, Action::ClickArrow(index, Direction::Next));
    }
}

/// The rows that the settings get in `area`, and how their groups share them: side by side,
/// or one over the other. With too little room for either, they are one list.
fn height_and_group_layout(area: Rect) -> (u16, Option<Layout>) {
    let framed_rows = |&group: &Group| to_u16(rows_of(group).len()) + Panel::FRAME_ROWS;
    let heights: Vec<u16> = Group::VARIANTS.iter().map(framed_rows).collect();
    let stacked: u16 = heights.iter().sum();
    let tallest = heights.iter().copied().max().unwrap_or(0);
    let is_wide = area.width >= WIDE_ENOUGH_FOR_TWO_GROUPS;
    if is_wide && area.height >= tallest + ROOM_FOR_NOTE {
        // The game's values are the longer ones.
        let first = VALUE_COLUMN + VALUE_WIDTH + Panel::FRAME_COLUMNS;
        let widths = [Length(first.max(area.width / 2)), Fill(1)];
        (tallest, Some(Layout::horizontal(widths).spacing(1)))
    } else if area.height >= stacked + ROOM_FOR_NOTE {
        (stacked, Some(Layout::vertical(heights)))
    } else {
        (to_u16(Setting::VARIANTS.len()).min(area.height - ROOM_FOR_NOTE), None)
    }
}

fn rows_of(group: Group) -> Range<usize> {
    let start = Setting::all().filter(|setting| setting.description().group < group).count();
    let count = Setting::all().filter(|setting| setting.description().group == group).count();
    start..start + count
}
