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

/// Vowel signs of Bengali, Oriya, Tamil, Kannada, Malayalam and Sinhala. Terminals give each a
/// column, and ratatui gives none.
const UNCOUNTED_VOWELS: &str = "\u{9be}\u{9d7}\u{b3e}\u{b57}\u{bbe}\u{bd7}\u{cc0}\u{cc2}\u{cc7}\u{cc8}\
                                \u{cca}\u{ccb}\u{cd5}\u{cd6}\u{d3e}\u{d57}\u{dcf}\u{ddf}";
/// Keeps a column free for such a vowel. It is a no-break space.
const FILLER: &str = "\u{a0}";
/// Stands between two letters that ratatui would measure as one, such as Arabic Lam and Alef. It is
/// two zero-width non-joiners, which no name has.
const DIVIDER: &str = "\u{200c}\u{200c}";

/// A user's `text` with fillers and dividers, so that ratatui measures it as a terminal draws it.
/// [`guard`] keeps both from reaching the terminal.
pub fn measurable(text: &str) -> String {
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
        if has_uncounted_vowel(letter) {
            measurable += FILLER;
        }
        previous = letter;
    }
    measurable
}

fn has_uncounted_vowel(letter: &str) -> bool {
    letter.contains(|c| UNCOUNTED_VOWELS.contains(c))
}

/// Puts each emoji or composed letter into its own column, moves the cursor after it, and has the
/// cells that it may have covered drawn again.
pub fn guard(frame: &mut Frame) {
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
                let has_filler = has_uncounted_vowel(&symbol)
                    && row
                        .get(x + usize::from(row[x].cell_width()))
                        .is_some_and(|next| next.symbol() == FILLER);
                let width = row[x].cell_width() + if has_filler { 1 } else { 0 };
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
