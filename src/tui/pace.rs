//! Showing a move, its reply and the winning three one after another. The game is already past
//! them, so ending the wait loses nothing.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::Timestamp;

use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Beat {
    /// The game shows only this many of its moves, and holds the reply back.
    Moves(usize),
    /// This many of the winning three are lit.
    Lighting(usize),
}

impl Beat {
    fn length(self) -> Duration {
        match self {
            Self::Moves(_) => Duration::from_millis(330),
            Self::Lighting(_) => Duration::from_millis(110),
        }
    }
}

#[derive(Debug, Default)]
pub struct Pace {
    beats: VecDeque<Beat>,
    /// When the first of them began to show.
    began: Option<Timestamp>,
}

impl Pace {
    /// Plans the showing of a move that took the game from `moves_before` moves to `game`.
    pub fn after_move(moves_before: usize, game: &Game) -> Self {
        let mut beats: VecDeque<Beat> =
            (moves_before + 1..game.moves().len()).map(Beat::Moves).collect();
        if game.board().is_over() {
            beats.extend([0, 1, 2].map(Beat::Lighting));
        }
        Self { beats, began: None }
    }

    /// Brings it up to `now`, and says how long it stays as it is. `None` once the screen is still.
    pub fn advance(&mut self, now: Timestamp) -> Option<Duration> {
        let began = *self.began.get_or_insert(now);
        let shown = now.duration_since(began).unsigned_abs();
        let left = self.beats.front()?.length().saturating_sub(shown);
        if !left.is_zero() {
            return Some(left);
        }
        self.beats.pop_front();
        self.began = Some(now);
        self.beats.front().map(|beat| beat.length())
    }

    /// Whether the reply is still held back.
    pub fn holds_reply(&self) -> bool {
        matches!(self.beats.front(), Some(Beat::Moves(_)))
    }

    /// As much of `game` as shows.
    pub fn shown(&self, game: &Game) -> Game {
        match self.beats.front() {
            Some(&Beat::Moves(count)) => game.after_moves(count),
            _ => game.clone(),
        }
    }

    /// How many of the winning three are lit, until all are.
    pub fn lit(&self) -> Option<usize> {
        match self.beats.front()? {
            Beat::Moves(_) => None,
            Beat::Lighting(count) => Some(*count),
        }
    }
}
