//! Emoji, whose width terminals disagree on.

use std::num::NonZero;

use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};

/// Every sign of our own, and any other single character that is no emoji, is this short.
const PLAIN_BYTES: usize = 3;
/// Blanks both columns of an emoji, and goes back. A terminal that draws it one column wide would
/// otherwise keep the second from an old frame.
const BLANK_FIRST: &str = "  \x08\x08";
/// How far past its start a terminal may draw an emoji, as it does a family's members one by one.
const REACH: usize = 8;

/// Has the cursor moved after each emoji, and the cells that it may have covered drawn again.
pub fn guard(buffer: &mut Buffer) {
    let mut at_risk_until = 0;
    for (index, cell) in buffer.content.iter_mut().enumerate() {
        if cell.symbol().len() > PLAIN_BYTES {
            let width = NonZero::new(cell.cell_width()).unwrap_or(NonZero::<u16>::MIN);
            if width.get() > 1 {
                cell.set_symbol(&format!("{BLANK_FIRST}{}", cell.symbol()));
            }
            cell.set_diff_option(CellDiffOption::ForcedWidth(width));
            at_risk_until = index + REACH;
        } else if index < at_risk_until {
            cell.set_diff_option(CellDiffOption::AlwaysUpdate);
        }
    }
}
