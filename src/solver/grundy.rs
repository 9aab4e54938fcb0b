//! The Grundy (nim) value of each run length: OEIS A071426.

use super::runs::{Run, split};
use crate::game::indices;

/// A table that grows to the longest run it is asked about.
#[derive(Debug, Default)]
pub struct Grundy {
    values: Vec<u16>,
    /// By a short run's length and then by a value: a bit for each move in its left half that
    /// leaves that value. It spares the batch solver most of its searching.
    short: Vec<Vec<u64>>,
}

/// The longest run whose left half fits in 64 bits.
const SHORT: usize = 128;

impl Grundy {
    #[expect(clippy::inline_always, reason = "a batch calls it for every run")]
    #[inline(always)]
    pub fn value(&mut self, len: usize) -> u16 {
        if self.values.len() <= len {
            self.grow(len);
        }
        self.values[len]
    }

    /// The XOR of the values of runs of these lengths.
    pub fn total(&mut self, lengths: impl IntoIterator<Item = usize>) -> u16 {
        lengths.into_iter().fold(0, |total, len| total ^ self.value(len))
    }

    /// Appends, in order, the index of each cell of `run` that turns the XOR `total` into 0.
    pub fn zeroing_moves(&mut self, run: Run, total: u16, found: &mut Vec<usize>) {
        let wanted = total ^ self.value(run.len);
        let from = found.len();
        if let Some(moves) = self.short.get(run.len) {
            for offset in indices(moves.get(usize::from(wanted)).copied().unwrap_or(0)) {
                found.push(run.start + offset);
            }
        } else {
            let leaves = (run.start..).zip(left_half(&self.values, run.len));
            found.extend(leaves.filter(|&(_, value)| value == wanted).map(|(index, _)| index));
        }
        for at in (from..found.len()).rev() {
            let mirror = run.start + run.end() - 1 - found[at];
            if mirror != found[at] {
                found.push(mirror);
            }
        }
    }

    /// A run's value is the least that none of its moves leads to.
    #[cold]
    fn grow(&mut self, longest: usize) {
        // No value exceeds its run's length, so no XOR of two reaches the next power of two.
        let mut reached_from = vec![usize::MAX; (longest + 1).next_power_of_two()];
        for len in self.values.len()..=longest {
            mark_reached(&self.values, len, &mut reached_from);
            let least = reached_from.iter().take_while(|&&from| from == len).count();
            self.values.push(u16::try_from(least).unwrap_or(u16::MAX));
            if len <= SHORT {
                let mut moves = vec![0; (len + 1).next_power_of_two()];
                for (offset, value) in left_half(&self.values, len).enumerate() {
                    moves[usize::from(value)] |= 1 << offset;
                }
                self.short.push(moves);
            }
        }
    }
}

/// Writes `len` at each value that a move in such a run leaves. The longest table takes a hundred
/// million steps of the loop, so it calls nothing.
fn mark_reached(values: &[u16], len: usize, reached_from: &mut [usize]) {
    for value in left_half(values, len).take(2) {
        reached_from[usize::from(value)] = len;
    }
    // Further in, a move uses up five cells.
    let mut left = 0;
    while 2 * left + 5 <= len {
        reached_from[(values[left] ^ values[len - 5 - left]) as usize] = len;
        left += 1;
    }
}

/// The value that each move up to the middle of a run leaves. The rest are their mirror images.
fn left_half(values: &[u16], len: usize) -> impl Iterator<Item = u16> {
    (0..len.div_ceil(2)).map(move |offset| {
        let (left, right) = split(len, offset);
        values[left] ^ values[right]
    })
}
