//! Emoji, whose width terminals disagree on.

use std::num::NonZero;

use ratatui::Frame;
use ratatui::buffer::{CellDiffOption, CellWidth};

/// Every sign of our own, and any other single character that is no emoji, is this short.
const PLAIN_BYTES: usize = 3;
/// How far past its start a terminal may draw an emoji, as it does a family's members one by one.
const REACH: usize = 8;

/// Has the cursor moved after each emoji, and the cells that it may have covered drawn again.
pub fn guard(frame: &mut Frame) {
    // A cell with a forced width is drawn only if it differs from the last frame's. An emoji may
    // cover another, so in every second frame its column gets a leading zero, which changes nothing.
    let zero = if frame.count().is_multiple_of(2) { "" } else { "0" };
    let columns = usize::from(frame.area().width);
    for row in frame.buffer_mut().content.chunks_mut(columns) {
        let mut at_risk_until = 0;
        for (x, cell) in row.iter_mut().enumerate() {
            if cell.symbol().len() > PLAIN_BYTES {
                let width = NonZero::new(cell.cell_width()).unwrap_or(NonZero::<u16>::MIN);
                // A terminal that draws it too narrow would keep the rest from an old frame.
                let blanks = " ".repeat(width.get().into());
                let back_to_its_column = format!("\x1b[{zero}{}G", x + 1);
                cell.set_symbol(&format!("{blanks}{back_to_its_column}{}", cell.symbol()));
                cell.set_diff_option(CellDiffOption::ForcedWidth(width));
                at_risk_until = x + REACH;
            } else if x < at_risk_until {
                cell.set_diff_option(CellDiffOption::AlwaysUpdate);
            }
        }
    }
}
