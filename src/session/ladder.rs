//! The ladder: 24 games to win, each from the seat that can win it.

use super::GameSetup;
use crate::game::{Board, BoardSize, Side};
use crate::opponent::Opponent;
use crate::solver::mover_wins;

const WARM_UP: [(usize, Opponent); 6] = [
    (10, Opponent::Random),
    (10, Opponent::Careful),
    (14, Opponent::Strong),
    (7, Opponent::Perfect),
    (13, Opponent::Perfect),
    (21, Opponent::Perfect),
];

/// The size that follows the warm-up.
const FIRST_EVEN_SIZE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung(u8);

impl Rung {
    pub const COUNT: usize = 24;
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..).take(Self::COUNT).map(Self)
    }

    /// The rung that a win in this game earns, from either seat.
    pub fn for_setup(setup: GameSetup) -> Option<Self> {
        Self::all().find(|rung| rung.board_and_opponent() == (setup.start, setup.opponent))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The number that people know the rung by, from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub fn at_index(index: usize) -> Option<Self> {
        Self::all().nth(index)
    }

    pub fn setup(self) -> GameSetup {
        let (start, opponent) = self.board_and_opponent();
        GameSetup { start, first: Side::starting(mover_wins(start)), opponent }
    }

    /// The warm-up, and then every even size against `perfect`.
    fn board_and_opponent(self) -> (Board, Opponent) {
        let (cells, opponent) = match WARM_UP.get(self.index()) {
            Some(&game) => game,
            None => (FIRST_EVEN_SIZE + 2 * (self.index() - WARM_UP.len()), Opponent::Perfect),
        };
        (Board::empty(BoardSize::new(cells).unwrap_or(BoardSize::MAX)), opponent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rungs_are_as_listed_and_the_player_has_the_winning_seat() {
        let sizes = [10, 10, 14, 7, 13, 21].into_iter().chain((6..=40).step_by(2));
        assert!(Rung::all().map(|rung| rung.setup().start.size().get()).eq(sizes));
        let opponents = Rung::all().map(|rung| rung.setup().opponent.name());
        assert!(opponents.eq(["random", "careful", "strong"].into_iter().chain(["perfect"; 21])));
        for GameSetup { start, first, .. } in Rung::all().map(Rung::setup) {
            assert_eq!(first == Side::Opponent, [6, 12, 22, 30, 32].contains(&start.size().get()));
        }
    }
}
