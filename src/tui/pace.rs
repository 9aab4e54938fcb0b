//! Showing a move, its reply and the winning three one after another. The game is already past
//! them, so ending the wait loses nothing.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Beat {
    /// The player's mark, without the reply.
    Alone,
    /// This many of the winning three are lit.
    Lighting(usize),
}

impl Beat {
    fn length(self) -> Duration {
        Duration::from_millis(if self == Self::Alone { 330 } else { 110 })
    }
}

#[derive(Debug, Default)]
pub struct Pace {
    beats: VecDeque<Beat>,
    /// When the first of them ends, once it has begun.
    due: Option<Instant>,
}

impl Pace {
    /// Plans the showing of a move that took the game from `before` moves to `game`.
    pub fn after_move(before: usize, game: &Game) -> Self {
        let alone = (game.moves().len() > before + 1).then_some(Beat::Alone);
        let lighting = (0..3).map(Beat::Lighting).filter(|_| game.board().is_over());
        Self { beats: alone.into_iter().chain(lighting).collect(), due: None }
    }

    /// Brings it up to `now`, and says when it next changes. `None` once the screen is still.
    pub fn advance(&mut self, now: Instant) -> Option<Instant> {
        if self.due.take_if(|due| *due <= now).is_some() {
            self.beats.pop_front();
        }
        self.due = self.due.or(self.beats.front().map(|beat| now + beat.length()));
        self.due
    }

    /// Whether the reply is still held back.
    pub fn is_waiting(&self) -> bool {
        self.beats.front() == Some(&Beat::Alone)
    }

    /// As much of `game` as shows.
    pub fn shown(&self, game: &Game) -> Game {
        game.rewound(game.moves().len().saturating_sub(self.is_waiting().into()))
    }

    /// How many of the winning three are lit, until all are.
    pub fn lit(&self) -> Option<usize> {
        match self.beats.front()? {
            Beat::Alone => None,
            Beat::Lighting(count) => Some(*count),
        }
    }
}
