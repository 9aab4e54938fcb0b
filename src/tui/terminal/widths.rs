//! Characters whose width ratatui and terminals disagree on: emoji, and some letters in names.

use std::num::NonZero;

use ratatui::Frame;
use ratatui::buffer::{CellDiffOption, CellWidth};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::width;

/// Every sign of our own, and any other single character that is no emoji, is this short.
const PLAIN_BYTES: usize = 3;
/// How far past its start a terminal may draw an emoji, as it does a family's members one by one.
const REACH: usize = 8;

/// The signs that terminals give a column and ratatui gives none. Most are vowel signs of South and
/// Southeast Asian scripts. They are each character that unicode-width 0.2 counts as 0, and that
/// either glibc 2.36 counts as 1 or Unicode 18 calls a spacing mark.
const UNCOUNTED_SIGNS: &str = "\
    \u{ad}\u{605}\u{70f}\u{890}\u{891}\u{8e2}\u{9be}\u{9d7}\u{b3e}\u{b57}\u{bbe}\u{bd7}\u{cc0}\
    \u{cc2}\u{cc7}\u{cc8}\u{cca}\u{ccb}\u{cd5}\u{cd6}\u{d3e}\u{d4e}\u{d57}\u{dcf}\u{ddf}\u{1715}\
    \u{1734}\u{1b35}\u{1b3b}\u{1b3d}\u{1b43}\u{1b44}\u{1baa}\u{1bf2}\u{1bf3}\u{302e}\u{302f}\
    \u{a8fa}\u{a953}\u{a9c0}\u{ffa0}\u{111c0}\u{111c2}\u{111c3}\u{11235}\u{1133e}\u{1134d}\
    \u{11357}\u{113b8}\u{113c2}\u{113c5}\u{113c7}\u{113c8}\u{113c9}\u{113cf}\u{114b0}\u{114bd}\
    \u{115af}\u{116b6}\u{11930}\u{1193d}\u{1193f}\u{11941}\u{11a84}\u{11a85}\u{11a86}\u{11a87}\
    \u{11a88}\u{11a89}\u{11d46}\u{11f41}\u{16ff0}\u{16ff1}\u{1d165}\u{1d166}\u{1d16d}\u{1d16e}\
    \u{1d16f}\u{1d170}\u{1d171}\u{1d172}\u{1d250}\u{1d251}\u{1d252}\u{1d25f}\u{1d280}\u{1d281}";
/// Keeps a column free for such a sign. It is a no-break space.
const FILLER: &str = "\u{a0}";
/// Stands between two letters that ratatui would measure as one, such as Arabic Lam and Alef. It is
/// two zero-width non-joiners, which no name has.
const DIVIDER: &str = "\u{200c}\u{200c}";

/// A user's `text` with fillers and dividers, so that ratatui measures it as a terminal draws it.
/// [`pin_wide_symbols`] keeps both from reaching the terminal.
pub fn with_width_corrections(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let mut measurable = String::new();
    let mut previous = "";
    for letter in text.graphemes(true) {
        if width(&[previous, letter].concat()) < width(previous) + width(letter) {
            measurable += DIVIDER;
        }
        measurable += letter;
        measurable += &FILLER.repeat(count_uncounted_signs(letter));
        previous = letter;
    }
    measurable
}

fn count_uncounted_signs(letter: &str) -> usize {
    letter.matches(|c| UNCOUNTED_SIGNS.contains(c)).count()
}

/// Puts each emoji or composed letter into its own column, moves the cursor after it, and has the
/// cells that it may have covered drawn again.
pub fn pin_wide_symbols(frame: &mut Frame) {
    // ratatui skips a cell that has not changed, but one emoji may have covered another. Alternating
    // between ESC[5G and ESC[05G, which mean the same, has it drawn in every frame.
    let zero = if frame.count().is_multiple_of(2) { "" } else { "0" };
    let go_to = |x: usize| format!("\x1b[{zero}{}G", x + 1);
    let columns = usize::from(frame.area().width);
    for row in frame.buffer_mut().content.chunks_mut(columns) {
        let mut at_risk_until = 0;
        for x in 0..row.len() {
            if row[x].symbol().len() > PLAIN_BYTES {
                let symbol = row[x].symbol().replace(DIVIDER, "");
                let after = row.iter().skip(x + usize::from(row[x].cell_width()));
                let fillers = after
                    .take(count_uncounted_signs(&symbol))
                    .take_while(|next| next.symbol() == FILLER);
                let width = row[x].cell_width() + u16::try_from(fillers.count()).unwrap_or(0);
                let width = NonZero::new(width).unwrap_or(NonZero::<u16>::MIN);
                // A terminal that draws it too narrow would keep the rest from an old frame.
                let blanks = " ".repeat(width.get().into());
                let end = x + blanks.len();
                row[x].set_symbol(&[blanks, go_to(x), symbol, go_to(end)].concat());
                row[x].set_diff_option(CellDiffOption::ForcedWidth(width));
                at_risk_until = x + REACH;
            } else if x < at_risk_until {
                row[x].set_diff_option(CellDiffOption::AlwaysUpdate);
            }
        }
    }
}
