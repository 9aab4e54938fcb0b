//! Runs: unbroken stretches of safe cells, each a game of its own.

use crate::game::{Strip, set_bit_indices};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The index of its first cell.
    pub start: usize,
    pub len: usize,
}

impl Run {
    /// The runs of a row, from the left.
    pub fn all(strips: impl IntoIterator<Item = Strip>) -> Vec<Self> {
        let mut runs: Vec<Self> = Vec::with_capacity(16);
        for (base, strip) in (0..).step_by(Strip::WIDTH).zip(strips) {
            let safe = strip.safe_mask();
            let firsts = safe & !(safe << 1);
            let lasts = safe & !(safe >> 1);
            for (first, last) in set_bit_indices(firsts).zip(set_bit_indices(lasts)) {
                let run = Self { start: base + first, len: last + 1 - first };
                match runs.last_mut() {
                    Some(open) if open.end() == run.start => open.len += run.len,
                    _ => runs.push(run),
                }
            }
        }
        runs
    }

    /// The index just past its last cell.
    pub fn end(self) -> usize {
        self.start + self.len
    }

    pub fn contains(self, index: usize) -> bool {
        (self.start..self.end()).contains(&index)
    }
}

/// The lengths left on either side of a mark at `offset` in a run of `len`.
pub fn pieces_left_by_mark(len: usize, offset: usize) -> (usize, usize) {
    (offset.saturating_sub(2), len.saturating_sub(offset + 3))
}
