//! Cutting one area out of another. The first frame uses only these, because a `Layout` that is
//! not yet cached costs more than drawing the board.

use std::ops::Range;

use ratatui::layout::Rect;

/// A width or height as the screen counts it.
pub fn columns(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// The middle `width` columns of `area`, with at least one to spare on each side.
pub fn centred(area: Rect, width: u16) -> Rect {
    let width = width.min(area.width.saturating_sub(2));
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}

/// `area` without its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// `area` with the `rows` above it.
pub fn raised(area: Rect, rows: u16) -> Rect {
    Rect { y: area.y - rows, height: area.height + rows, ..area }
}

/// The first `rows` of `area`.
pub fn top(area: Rect, rows: u16) -> Rect {
    Rect { height: rows.min(area.height), ..area }
}

/// Takes the first `rows` off `area`.
pub fn take(area: &mut Rect, rows: u16) -> Rect {
    let taken = top(*area, rows);
    *area = below(*area, rows);
    taken
}

/// `area` from where `rows` would start if they stood a little above its middle.
pub fn lowered(area: Rect, rows: u16) -> Rect {
    below(area, (area.height.saturating_sub(rows) / 2).min(area.height / 3))
}

/// Those of `all` rows that show in `height`, with `selected` as near the middle as it can be.
pub fn window(all: Range<usize>, height: u16, selected: usize) -> Range<usize> {
    let height = usize::from(height).min(all.len());
    let first = selected.saturating_sub(height / 2).clamp(all.start, all.end - height);
    first..first + height
}

/// How wide a screen's panels get.
pub const WIDEST: u16 = 112;

/// The part of a large `area` that a screen of at most `rows` fills.
pub fn page(area: Rect, rows: u16) -> Rect {
    centred(top(lowered(area, rows), rows), WIDEST)
}
