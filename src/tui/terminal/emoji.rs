//! Emoji, whose width terminals disagree on.

use std::num::NonZero;

use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};

/// Terminals disagree on the width of emoji, so this has the cursor moved after each.
pub fn guard(buffer: &mut Buffer) {
    /// Every sign of our own, and any other single character that is no emoji, is this short.
    const PLAIN_BYTES: usize = 3;
    for cell in &mut buffer.content {
        if cell.symbol().len() > PLAIN_BYTES {
            let width = NonZero::new(cell.cell_width()).unwrap_or(NonZero::<u16>::MIN);
            cell.set_diff_option(CellDiffOption::ForcedWidth(width));
        }
    }
}
