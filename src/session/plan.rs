//! What a game starts from, and what it is for.

use serde::{Deserialize, Serialize};

use super::Rung;
use crate::game::{Board, Game, Side};
use crate::opponent::Opponent;
use crate::solver::mover_wins;

/// What a game starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameSetup {
    pub start: Board,
    pub first: Side,
    pub opponent: Opponent,
}

impl GameSetup {
    pub fn of_game(game: &Game, opponent: Opponent) -> Self {
        Self { start: game.start(), first: game.first_mover(), opponent }
    }

    /// Who wins with best play.
    pub fn winner_with_best_play(self) -> Side {
        if mover_wins(self.start) { self.first } else { self.first.other() }
    }

    /// Whether a computer that plays its best beats the player from here.
    pub fn is_lost_for_player(self) -> bool {
        self.opponent != Opponent::Human && self.winner_with_best_play() == Side::Opponent
    }

    pub fn with_other_starter(self) -> Self {
        Self { first: self.first.other(), ..self }
    }

    pub fn is_played_by_person(self, side: Side) -> bool {
        side == Side::Player || self.opponent == Opponent::Human
    }
}

/// What a game is for. That decides its header, what help costs in it and the game that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// One of a series against the same opponent.
    Ordinary(Score),
    /// The real game that ends the course.
    Lessons,
    Rung(Rung),
    /// A game against a friend who is far away.
    Message,
}

/// The games that each side has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score([u32; 2]);

impl Score {
    pub fn wins_of(self, side: Side) -> u32 {
        self.0[side as usize]
    }

    pub fn add_win(&mut self, winner: Side) {
        self.0[winner as usize] = self.wins_of(winner).saturating_add(1);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GamePlan {
    pub setup: GameSetup,
    pub purpose: Purpose,
}

impl GamePlan {
    pub fn is_ordinary(self) -> bool {
        matches!(self.purpose, Purpose::Ordinary(_))
    }
}

impl From<GameSetup> for GamePlan {
    fn from(setup: GameSetup) -> Self {
        Self { setup, purpose: Purpose::Ordinary(Score::default()) }
    }
}

impl From<Rung> for GamePlan {
    fn from(rung: Rung) -> Self {
        Self { setup: rung.setup(), purpose: Purpose::Rung(rung) }
    }
}
