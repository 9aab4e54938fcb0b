//! What the screens are drawn with. A widget that takes clicks is a `StatefulWidget` on the
//! [`Hotspots`], so that the code that draws a thing also says what a click on it does.

mod bars;
mod board;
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
mod stage;
mod sum;
mod surface;
mod tabs;

pub use bars::{Notices, Status};
pub use board::{BoardView, Grid};
pub use button::Button;
pub use dialog::Dialog;
pub use field::{Edited, Field};
pub use guide::{Drawn, GuideView};
pub use key_bar::KeyBar;
pub use links::Links;
pub use list::{Listing, POINTER_WIDTH};
pub use look::{BOLD, FAINT, Look};
pub use moves::{Moves, strip};
pub use panel::{FRAMED, Mood, Panel, section, titled};
pub use players::Players;
pub use prose::{Prose, height};
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
pub use stage::{Emphasis, Stage, beside, tallest_tile};
pub use sum::ColumnSum;
pub use surface::{Hotspots, Surface};
pub use tabs::TabBar;

/// The column that text leaves free on each side.
pub const MARGIN: Margin = Margin::new(1, 0);

/// A width or a height, as the screen counts it.
pub fn extent(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// At most `width` by `height` of `area`, between the margins and a little above the middle.
pub fn placed(area: Rect, width: u16, height: u16) -> Rect {
    let [_, rows, _] =
        area.inner(MARGIN).layout(&Layout::vertical([Fill(2), Length(height), Fill(3)]));
    rows.centered_horizontally(Max(width))
}
