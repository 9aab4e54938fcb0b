//! The Grundy (nim) value of each run length: OEIS A071426.

use super::runs::{Run, split};

/// A table that grows to the longest run it is asked about.
#[derive(Debug, Default)]
pub struct Grundy(Vec<u16>);

impl Grundy {
    pub fn value(&mut self, len: usize) -> u16 {
        self.up_to(len)[len]
    }

    /// The XOR of the values of runs of these lengths.
    pub fn total(&mut self, lengths: impl IntoIterator<Item = usize>) -> u16 {
        lengths.into_iter().fold(0, |total, len| total ^ self.value(len))
    }

    /// Appends, in order, the index of each cell of `run` that turns the XOR `total` into 0.
    pub fn zeroing_moves(&mut self, run: Run, total: u16, found: &mut Vec<usize>) {
        let values = self.up_to(run.len);
        let wanted = total ^ values[run.len];
        let from = found.len();
        for (offset, value) in left_half(values, run.len).enumerate() {
            if value == wanted {
                found.push(run.start + offset);
            }
        }
        for at in (from..found.len()).rev() {
            let mirror = run.start + run.end() - 1 - found[at];
            if mirror != found[at] {
                found.push(mirror);
            }
        }
    }

    fn up_to(&mut self, len: usize) -> &[u16] {
        if self.0.len() <= len {
            self.grow(len);
        }
        &self.0
    }

    /// A run's value is the least that none of its moves leads to.
    #[cold]
    fn grow(&mut self, longest: usize) {
        // No value exceeds its run's length, so no XOR of two reaches the next power of two.
        let mut reached_from = vec![usize::MAX; (longest + 1).next_power_of_two()];
        for len in self.0.len()..=longest {
            left_half(&self.0, len).for_each(|value| reached_from[usize::from(value)] = len);
            let least = reached_from.iter().take_while(|&&from| from == len).count();
            self.0.push(least as u16);
        }
    }
}

/// The value that each move up to the middle of a run leaves. The rest are their mirror images.
fn left_half(values: &[u16], len: usize) -> impl Iterator<Item = u16> {
    (0..len.div_ceil(2)).map(move |offset| {
        let (left, right) = split(len, offset);
        values[left] ^ values[right]
    })
}
