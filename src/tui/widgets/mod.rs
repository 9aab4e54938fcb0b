//! What the screens are drawn with. A widget that takes clicks is a `StatefulWidget` on the
//! [`Hotspots`], so that the code that draws a thing also says what a click on it does.

mod bars;
mod board;
mod board_layout;
mod button;
mod dialog;
mod field;
mod guide;
mod key_bar;
mod links;
mod list;
mod look;
mod moves;
mod panel;
mod players;
mod prose;
mod sum;
mod surface;
mod tabs;

pub use bars::{Notices, Status};
pub use board::{BoardView, Grid};
pub use board_layout::{BoardLayout, Emphasis, split_off_right_panel, tallest_tile_height};
pub use button::Button;
pub use dialog::{Dialog, draw_choices};
pub use field::{Edited, Field};
pub use guide::{Drawn, GuideView};
pub use key_bar::KeyBar;
pub use links::ClickableLine;
pub use list::{Listing, POINTER_WIDTH};
pub use look::{BOLD, FAINT, Look};
pub use moves::{Moves, board_strip};
pub use panel::{MIN_FRAMED_HEIGHT, Panel, PanelStyle, draw_frame_if_room, draw_titled_frame};
pub use players::Players;
pub use prose::{Prose, wrapped_height};
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
pub use sum::ColumnSum;
pub use surface::{Hotspots, Surface};
pub use tabs::TabBar;

/// The column that text leaves free on each side.
pub const MARGIN: Margin = Margin::new(1, 0);

/// A width or a height, as the screen counts it.
pub fn to_u16(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// At most `width` by `height` of `area`, between the margins and a little above the middle.
pub fn dialog_area(area: Rect, width: u16, height: u16) -> Rect {
    let [_, rows, _] =
        area.inner(MARGIN).layout(&Layout::vertical([Fill(2), Length(height), Fill(3)]));
    rows.centered_horizontally(Max(width))
}
