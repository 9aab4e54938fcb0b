//! A row of cells that can be played on.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use super::position::{self, LongBoard, PositionError};
use super::{Strip, set_bit_indices};

/// The number of cells in a board: 5 to 40.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardSize(u8);

/// A number of cells that no board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has {min} to {max} cells, not {0}", min = BoardSize::MIN, max = BoardSize::MAX)]
pub struct SizeError(usize);

impl BoardSize {
    /// The shortest board.
    pub const MIN: Self = Self(5);
    /// The longest board.
    pub const MAX: Self = Self(40);
    pub(crate) const DEFAULT: Self = Self(10);

    /// Checks that a board can have this many cells.
    ///
    /// # Errors
    ///
    /// If `cells` is not 5 to 40.
    pub fn new(cells: usize) -> Result<Self, SizeError> {
        match u8::try_from(cells).map(Self) {
            Ok(size) if (Self::MIN..=Self::MAX).contains(&size) => Ok(size),
            _ => Err(SizeError(cells)),
        }
    }

    /// The number of cells.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }
}

impl Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A place on a board, from [`Board::cell`]. It prints as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub(crate) const FIRST: Self = Self(0);

    /// The number that people know the cell by, from 1.
    pub fn number(self) -> usize {
        number_of_index(self.index())
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// The number of the cell at `index`, on a row of any length.
pub fn number_of_index(index: usize) -> usize {
    index + 1
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell already has a mark.
    #[error("cell {0} is taken")]
    Taken(Cell),
    /// The board has no cell with this number.
    #[error("cell {0} is off the board")]
    OffBoard(usize),
    /// Three in a row are already complete.
    #[error("the game is over")]
    GameOver,
}

/// The marks on a row of 5 to 40 cells.
///
/// It parses from one character a cell (`.`, `_` or `-` empty, `O` or `X` in either case marked)
/// and prints with `.` and `O`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: BoardSize,
    marks: u64,
}

impl Board {
    /// A board with no marks.
    pub fn empty(size: BoardSize) -> Self {
        Self { size, marks: 0 }
    }

    /// How long the board is.
    pub fn size(self) -> BoardSize {
        self.size
    }

    /// The cell with this number, counting from 1.
    ///
    /// # Errors
    ///
    /// If the board has no such cell.
    pub fn cell(self, number: usize) -> Result<Cell, MoveError> {
        let exists = (1..=self.size.get()).contains(&number);
        if exists { Ok(Cell(to_byte(number - 1))) } else { Err(MoveError::OffBoard(number)) }
    }

    /// Every cell, from the left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.size.0).map(Cell)
    }

    /// Whether `cell` has a mark.
    pub fn is_marked(self, cell: Cell) -> bool {
        self.marks >> cell.0 & 1 == 1
    }

    /// Whether three in a row are complete.
    pub fn is_over(self) -> bool {
        self.as_strip().completed_mask() != 0
    }

    /// The board after a mark is put on `cell`.
    ///
    /// # Errors
    ///
    /// If the game is over, or `cell` is taken or off the board.
    pub fn play(self, cell: Cell) -> Result<Self, MoveError> {
        if self.is_over() {
            Err(MoveError::GameOver)
        } else if self.is_marked(self.cell(cell.number())?) {
            Err(MoveError::Taken(cell))
        } else {
            Ok(self.with_mark(cell))
        }
    }

    /// As [`Self::play`], for a cell that is known to be an empty one of this board.
    pub(crate) fn with_mark(self, cell: Cell) -> Self {
        Self { marks: self.marks | 1 << cell.0, ..self }
    }

    /// The cell at `index`, or the last one if the board is shorter.
    pub(crate) fn cell_at_index(self, index: usize) -> Cell {
        Cell(to_byte(index.min(self.size.get() - 1)))
    }

    pub(crate) fn mark_bits(self) -> u64 {
        self.marks
    }

    pub(crate) fn as_strip(self) -> Strip {
        Strip::new(self.size.get(), [0, self.marks, 0])
    }

    pub(crate) fn empty_cells(self) -> Vec<Cell> {
        cells_in_mask(self.as_strip().empty_mask())
    }

    pub(crate) fn safe_cells(self) -> Vec<Cell> {
        cells_in_mask(self.as_strip().safe_mask())
    }

    /// The empty cells that are within two of a mark.
    pub(crate) fn unsafe_cells(self) -> Vec<Cell> {
        cells_in_mask(self.as_strip().empty_mask() & !self.as_strip().safe_mask())
    }

    /// The cells that would win at once.
    pub(crate) fn completing_cells(self) -> Vec<Cell> {
        cells_in_mask(self.as_strip().completing_mask())
    }

    pub(crate) fn is_empty(self) -> bool {
        self.marks == 0
    }

    pub(crate) fn can_complete_three(self) -> bool {
        self.as_strip().completing_mask() != 0
    }

    /// Whether it reads the same from both ends.
    pub(crate) fn is_symmetric(self) -> bool {
        self.marks == self.marks.reverse_bits() >> (64 - self.size.get())
    }

    /// The three (or more) marks that ended the game.
    pub(crate) fn completed_cells(self) -> Vec<Cell> {
        cells_in_mask(self.as_strip().completed_mask())
    }
}

/// A length or an index on a board, as it is held. None is above 40.
pub fn to_byte(number: usize) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX)
}

fn cells_in_mask(mask: u64) -> Vec<Cell> {
    set_bit_indices(mask).map(|index| Cell(to_byte(index))).collect()
}

impl FromStr for Board {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let row = LongBoard::parse_with_lengths(text, BoardSize::MIN.get()..=BoardSize::MAX.get())?;
        Ok(Self { size: BoardSize(to_byte(row.len())), marks: position::mark_bits(row.as_bytes()) })
    }
}

impl From<Board> for LongBoard {
    fn from(board: Board) -> Self {
        Self(board.to_string().into_bytes())
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().try_for_each(|cell| f.write_char(if self.is_marked(cell) { 'O' } else { '.' }))
    }
}
