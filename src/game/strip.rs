//! The rules as bit masks, shared by boards and by positions too long to play.

/// Up to 64 neighbouring cells. Bit `i` of every mask is the strip's cell `i`.
#[derive(Clone, Copy, Debug)]
pub struct Strip {
    cells: u64,
    marks: u64,
    before: u64,
    after: u64,
}

impl Strip {
    pub const WIDTH: usize = 64;

    /// `len` cells (1 to 64), between the marks of the strips on either side.
    pub fn new(len: usize, [before, marks, after]: [u64; 3]) -> Self {
        Self { cells: u64::MAX >> (Self::WIDTH - len), marks, before, after }
    }

    pub fn empty_mask(self) -> u64 {
        self.cells & !self.marks
    }

    /// Empty cells with no mark within two.
    pub fn safe_mask(self) -> u64 {
        self.empty_mask()
            & !(self.has_mark_to_left(2)
                | self.has_mark_to_left(1)
                | self.has_mark_to_right(1)
                | self.has_mark_to_right(2))
    }

    /// Empty cells that complete three in a row.
    pub fn completing_mask(self) -> u64 {
        self.empty_mask() & self.in_line_with_two_marks()
    }

    /// Marks that are part of three or more in a row.
    pub fn completed_mask(self) -> u64 {
        self.marks & self.in_line_with_two_marks()
    }

    pub fn with_mark(self, index: usize) -> Self {
        Self { marks: self.marks | 1 << index, ..self }
    }

    fn in_line_with_two_marks(self) -> u64 {
        let left = self.has_mark_to_left(1);
        let right = self.has_mark_to_right(1);
        (self.has_mark_to_left(2) & left) | (left & right) | (right & self.has_mark_to_right(2))
    }

    /// Cells with a mark `distance` to their left.
    fn has_mark_to_left(self, distance: usize) -> u64 {
        self.marks << distance | self.before >> (Self::WIDTH - distance)
    }

    /// Cells with a mark `distance` to their right.
    fn has_mark_to_right(self, distance: usize) -> u64 {
        self.marks >> distance | self.after << (Self::WIDTH - distance)
    }
}

/// The indices of a mask's set bits, lowest first.
pub fn set_bit_indices(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
