//! Sending a frame's changes to the terminal.
//!
//! Terminals disagree on the width of emoji, and ratatui's own drawing trusts its measure. Here
//! nothing is written after such a character without moving the cursor first.

use std::io::{self, Write};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use unicode_width::UnicodeWidthChar;

use crate::text::width;

/// Turns what `shown` has into `next`, which is as large.
pub fn changes(out: impl Write, shown: &Buffer, next: &Buffer) -> io::Result<()> {
    let (mut backend, columns) = (CrosstermBackend::new(out), usize::from(next.area.width));
    let rows = (0..).zip(shown.content.chunks(columns).zip(next.content.chunks(columns)));
    for (y, (old, new)) in rows.filter(|(_, (old, new))| old != new) {
        if old.iter().chain(new).all(is_plain) {
            let changed = (0..).zip(old.iter().zip(new)).filter(|(_, (old, new))| old != new);
            backend.draw(changed.map(|(x, (_, cell))| (x, y, cell)))?;
        } else {
            whole_row(&mut backend, y, new)?;
        }
    }
    Ok(())
}

/// Whether every terminal gives it one column.
fn is_plain(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    // No ordinary sign takes four bytes.
    symbol.len() == 1
        || symbol.len() < 4 && symbol.parse().is_ok_and(|c: char| c.width() == Some(1))
}

/// From the left, so that whatever spills out of its columns is painted over.
fn whole_row(backend: &mut CrosstermBackend<impl Write>, y: u16, row: &[Cell]) -> io::Result<()> {
    let mut cells = (0..).zip(row).map(|(x, cell)| (x, y, cell)).peekable();
    loop {
        backend.draw(std::iter::from_fn(|| cells.next_if(|(_, _, cell)| is_plain(cell))))?;
        let Some((x, _, cell)) = cells.next() else { return Ok(()) };
        // It may also be drawn narrower than its columns, which are blanked first.
        let (mut blank, columns) = (cell.clone(), width(cell.symbol()).max(1));
        blank.set_char(' ');
        backend.draw((x..).take(columns).map(|x| (x, y, &blank)).chain([(x, y, cell)]))?;
        cells.by_ref().take(columns - 1).for_each(drop);
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use super::*;

    #[test]
    fn the_row_stays_in_place_however_wide_the_terminal_draws_a_character() {
        for marker in ["❤️", "👍🏽", "👨‍👩‍👧", "中"] {
            let next = Buffer::with_lines([format!("│{marker}│{marker}│ab│ end")]);
            let mut out = Vec::new();
            changes(&mut out, &Buffer::empty(next.area), &next).unwrap();
            for drawn in ["#", "##", "####"] {
                let size = [1, next.area.width].map(|it| NonZero::new(it).unwrap());
                let mut terminal = vt100::Parser::new(size[0], size[1], 0);
                terminal.process(str::from_utf8(&out).unwrap().replace(marker, drawn).as_bytes());
                let tile = format!("{drawn:2.2}");
                assert_eq!(terminal.screen().contents(), format!("│{tile}│{tile}│ab│ end"));
            }
        }
    }
}
