//! Position notation: one character a cell.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Strip;

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A character that stands for neither an empty cell nor a mark.
    #[error("column {column}: {found:?} is not a cell; use . or _ for empty, O or X for a mark")]
    #[non_exhaustive]
    Character {
        /// Where it is, counting characters from 1.
        column: usize,
        /// The character.
        found: char,
    },
    /// Too few or too many cells.
    #[error("a position has {} to {} cells, not {found}", allowed.start(), allowed.end())]
    #[non_exhaustive]
    Length {
        /// How many cells there were.
        found: usize,
        /// How many there may be.
        allowed: RangeInclusive<usize>,
    },
}

/// A row of any length that the batch solver takes, held as printed: `.` and `O`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LongBoard(pub(super) Vec<u8>);

impl LongBoard {
    pub const LENGTHS: RangeInclusive<usize> = 3..=20_000;

    pub fn empty(len: usize) -> Result<Self, PositionError> {
        check_length(len, Self::LENGTHS)?;
        Ok(Self(vec![b'.'; len]))
    }

    /// Reads a position of an `allowed` length. Spaces, quotes and a byte-order mark around it
    /// are dropped, as are spaces between all of its cells. `…` is the three dots that an editor
    /// replaced.
    pub(super) fn parse_with_lengths(
        text: &str,
        allowed: RangeInclusive<usize>,
    ) -> Result<Self, PositionError> {
        // Nearly every position is nothing but cells, and this way is much the faster.
        let mut cells: Vec<u8> = text.bytes().map(printed_cell).collect();
        if cells.contains(&0) {
            cells = parse_loosely_typed_cells(text)?;
        }
        check_length(cells.len(), allowed)?;
        Ok(Self(cells))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The printed form, which is ASCII.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// The cells, 64 at a time.
    pub fn strips(&self) -> impl Iterator<Item = Strip> {
        let mut ahead = self.0.chunks(Strip::WIDTH).map(mark_bits);
        let mut window = [0, 0, ahead.next().unwrap_or(0)];
        self.0.chunks(Strip::WIDTH).map(move |cells| {
            window = [window[1], window[2], ahead.next().unwrap_or(0)];
            Strip::new(cells.len(), window)
        })
    }
}

impl FromStr for LongBoard {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::parse_with_lengths(text, Self::LENGTHS)
    }
}

/// The printed cells of a position that has more in it than cells.
fn parse_loosely_typed_cells(text: &str) -> Result<Vec<u8>, PositionError> {
    let rest = text.trim_start_matches(is_space_or_quote);
    let skipped = text[..text.len() - rest.len()].replace('\u{feff}', "").chars().count();
    let rest = rest.trim_end_matches(is_space_or_quote);
    // A space here and there is more likely to part two positions, which is an error.
    let is_spaced = rest.split_whitespace().all(|cell| cell.chars().count() == 1);
    let mut cells = Vec::new();
    for (column, found) in (skipped + 1..).zip(rest.chars()) {
        let cell = u8::try_from(found).map_or(0, printed_cell);
        if cell != 0 {
            cells.push(cell);
        } else if found == '…' {
            cells.extend(b"...");
        } else if !(is_spaced && found.is_whitespace()) {
            return Err(PositionError::Character { column, found });
        }
    }
    Ok(cells)
}

/// Whether `c` may stand around a position without being part of it.
pub fn is_space_or_quote(c: char) -> bool {
    c.is_whitespace() || "\u{feff}\"'“”‘’".contains(c)
}

/// The printed form of a cell, or 0 for a byte that is not one.
fn printed_cell(byte: u8) -> u8 {
    match byte {
        b'.' | b'_' | b'-' => b'.',
        b'O' | b'o' | b'X' | b'x' => b'O',
        _ => 0,
    }
}

/// One bit for each of up to 64 printed cells.
pub(super) fn mark_bits(cells: &[u8]) -> u64 {
    // `O` is odd and `.` is even. The product gathers the low bits of eight bytes in its top byte.
    let gather = |&eight: &[u8; 8]| {
        (u64::from_le_bytes(eight) & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080)
            >> 56
    };
    let (eights, rest) = cells.as_chunks();
    let rest = rest.iter().rfold(0, |bits, cell| bits << 1 | u64::from(cell & 1));
    eights.iter().rfold(rest, |bits, eight| bits << 8 | gather(eight))
}

fn check_length(found: usize, allowed: RangeInclusive<usize>) -> Result<(), PositionError> {
    if allowed.contains(&found) { Ok(()) } else { Err(PositionError::Length { found, allowed }) }
}
