//! The Grundy (nim) value of each run length: OEIS A071426.

use super::runs::{Run, pieces_left_by_mark};
use crate::game::set_bit_indices;

/// A table that grows to the longest run it is asked about.
#[derive(Debug, Default)]
pub struct Grundy {
    values: Vec<u16>,
    /// The `moves_by_value` of each short run. They spare the batch solver most of its searching.
    short: Vec<Vec<u64>>,
}

/// The longest run whose left half fits in 64 bits.
const SHORT: usize = 128;

impl Grundy {
    #[expect(clippy::inline_always, reason = "a batch calls it for every run")]
    #[inline(always)]
    pub fn value(&mut self, len: usize) -> u16 {
        if self.values.len() <= len {
            self.grow_table_to(len);
        }
        self.values[len]
    }

    /// The XOR of the values of runs of these lengths.
    pub fn total(&mut self, lengths: impl IntoIterator<Item = usize>) -> u16 {
        lengths.into_iter().fold(0, |total, len| total ^ self.value(len))
    }

    /// Appends, in order, the index of each cell of `run` that turns the XOR `total` into 0.
    pub fn push_winning_moves(&mut self, run: Run, total: u16, found: &mut Vec<usize>) {
        let wanted = total ^ self.value(run.len);
        let from = found.len();
        if let Some(moves) = self.short.get(run.len) {
            for offset in set_bit_indices(moves.get(usize::from(wanted)).copied().unwrap_or(0)) {
                found.push(run.start + offset);
            }
        } else {
            let leaves = (run.start..).zip(values_left_by_first_half(&self.values, run.len));
            found.extend(leaves.filter(|&(_, value)| value == wanted).map(|(index, _)| index));
        }
        for at in (from..found.len()).rev() {
            let mirror = run.start + run.end() - 1 - found[at];
            if mirror != found[at] {
                found.push(mirror);
            }
        }
    }

    #[cold]
    fn grow_table_to(&mut self, longest: usize) {
        for len in self.values.len()..=longest {
            self.values.push(smallest_value_no_move_leaves(&self.values, len));
            if len <= SHORT {
                self.short.push(moves_by_value(&self.values, len));
            }
        }
    }
}

/// The value of a run of `len`: the least that none of its moves leaves. `values` has the shorter runs'.
fn smallest_value_no_move_leaves(values: &[u16], len: usize) -> u16 {
    let mut is_left = vec![false; value_count(len)];
    for value in values_left_by_first_half(values, len).take(2) {
        is_left[usize::from(value)] = true;
    }
    // Further in, a move uses up five cells. The longest table takes a hundred million steps of this
    // loop, so it calls nothing.
    let mut left = 0;
    while 2 * left + 5 <= len {
        is_left[(values[left] ^ values[len - 5 - left]) as usize] = true;
        left += 1;
    }
    let least = is_left.iter().take_while(|&&is_left| is_left).count();
    u16::try_from(least).unwrap_or(u16::MAX)
}

/// For each value, a bit for each move in the left half of a run of `len` that leaves it.
fn moves_by_value(values: &[u16], len: usize) -> Vec<u64> {
    let mut moves = vec![0; value_count(len)];
    for (offset, value) in values_left_by_first_half(values, len).enumerate() {
        moves[usize::from(value)] |= 1 << offset;
    }
    moves
}

/// No run is worth more than its length, so no move leaves a value as large as this.
fn value_count(len: usize) -> usize {
    (len + 1).next_power_of_two()
}

/// The value that each move up to the middle of a run leaves. The rest are their mirror images.
fn values_left_by_first_half(values: &[u16], len: usize) -> impl Iterator<Item = u16> {
    (0..len.div_ceil(2)).map(move |offset| {
        let (left, right) = pieces_left_by_mark(len, offset);
        values[left] ^ values[right]
    })
}
