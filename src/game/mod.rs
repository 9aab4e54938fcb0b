//! The rules. Every value here is immutable: playing a move returns a new one.

mod board;
mod code;
mod position;
mod strip;

pub(crate) use board::to_byte;
pub use board::{Board, BoardSize, Cell, MoveError, SizeError, number_of_index};
pub use code::{CodeError, FriendId, GameLine, Pasted, SentGame, Tag, play_command};
pub use position::{LongBoard, PositionError, is_space_or_quote};
pub use strip::{Strip, set_bit_indices};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The person who launched the game.
    Player,
    /// The computer, or a second person.
    Opponent,
}

impl Side {
    /// The side across the board.
    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Opponent,
            Self::Opponent => Self::Player,
        }
    }

    pub(crate) fn starting(player_starts: bool) -> Self {
        if player_starts { Self::Player } else { Self::Opponent }
    }
}

/// A starting board, who moved first on it, and the moves since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Board,
    first: Side,
    moves: Vec<Cell>,
    board: Board,
}

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub before: Board,
    pub side: Side,
    pub cell: Cell,
}

impl Game {
    /// A game on `start` in which `first` moves next.
    pub fn new(start: Board, first: Side) -> Self {
        Self { start, first, moves: Vec::new(), board: start }
    }

    /// The game after the side to move takes `cell`.
    ///
    /// # Errors
    ///
    /// As [`Board::play`].
    pub fn play(&self, cell: Cell) -> Result<Self, MoveError> {
        let board = self.board.play(cell)?;
        Ok(Self { moves: [&self.moves[..], &[cell]].concat(), board, ..*self })
    }

    /// The board as it stands.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The cells taken so far, in order.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Whose move is next.
    pub fn turn(&self) -> Side {
        self.side_of_move(self.moves.len())
    }

    /// Who completed three in a row, once somebody has.
    pub fn winner(&self) -> Option<Side> {
        self.board.is_over().then(|| self.turn().other())
    }

    /// The game with these cell numbers as its moves, if the rules allow them.
    pub(crate) fn replay(start: Board, first: Side, numbers: &[usize]) -> Result<Self, MoveError> {
        let moves =
            numbers.iter().map(|&number| start.cell(number)).collect::<Result<Vec<_>, _>>()?;
        let board = moves.iter().try_fold(start, |board, &cell| board.play(cell))?;
        Ok(Self { start, first, moves, board })
    }

    pub(crate) fn start(&self) -> Board {
        self.start
    }

    pub(crate) fn first_mover(&self) -> Side {
        self.first
    }

    pub(crate) fn moves_with_boards(&self) -> impl Iterator<Item = Ply> {
        self.moves.iter().enumerate().scan(self.start, |board, (count, &cell)| {
            let before = std::mem::replace(board, board.with_mark(cell));
            Some(Ply { before, side: self.side_of_move(count), cell })
        })
    }

    /// The game as it stood after `count` moves.
    pub(crate) fn after_moves(&self, count: usize) -> Self {
        let moves: Vec<Cell> = self.moves.iter().copied().take(count).collect();
        let board = moves.iter().fold(self.start, |board, &cell| board.with_mark(cell));
        Self { moves, board, ..*self }
    }

    /// The same moves, with the sides given out so that the last one is `side`'s. With no move yet,
    /// the other side starts.
    pub(crate) fn with_last_move_by(&self, side: Side) -> Self {
        self.with_first(if self.moves.len().is_multiple_of(2) { side.other() } else { side })
    }

    /// The same moves, of which `first` made the first.
    pub(crate) fn with_first(&self, first: Side) -> Self {
        Self { first, ..self.clone() }
    }

    /// Whether this is `earlier`, with any number of moves after it.
    pub(crate) fn starts_with(&self, earlier: &Self) -> bool {
        self.start == earlier.start && self.moves.starts_with(&earlier.moves)
    }

    fn side_of_move(&self, count: usize) -> Side {
        if count.is_multiple_of(2) { self.first } else { self.first.other() }
    }
}
