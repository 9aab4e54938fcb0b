//! Showing a move, its reply and the winning three one after another. The game is already past
//! them, so ending the wait loses nothing.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::Timestamp;

use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AnimationStep {
    /// The game shows only this many of its moves, and holds the reply back.
    Moves(usize),
    /// This many of the winning three are lit.
    Lighting(usize),
}

impl AnimationStep {
    fn duration(self) -> Duration {
        match self {
            Self::Moves(_) => Duration::from_millis(330),
            Self::Lighting(_) => Duration::from_millis(110),
        }
    }
}

#[derive(Debug, Default)]
pub struct Animation {
    steps: VecDeque<AnimationStep>,
    /// When the first of them began to show.
    began: Option<Timestamp>,
}

impl Animation {
    /// Plans the showing of a move that took the game from `moves_before` moves to `game`.
    pub fn after_move(moves_before: usize, game: &Game) -> Self {
        let mut steps: VecDeque<AnimationStep> =
            (moves_before + 1..game.moves().len()).map(AnimationStep::Moves).collect();
        if game.board().is_over() {
            steps.extend([0, 1, 2].map(AnimationStep::Lighting));
        }
        Self { steps, began: None }
    }

    /// Brings it up to `now`, and says how long it stays as it is. `None` once the screen is still.
    pub fn advance(&mut self, now: Timestamp) -> Option<Duration> {
        let began = *self.began.get_or_insert(now);
        let shown = now.duration_since(began).unsigned_abs();
        let left = self.steps.front()?.duration().saturating_sub(shown);
        if !left.is_zero() {
            return Some(left);
        }
        self.steps.pop_front();
        self.began = Some(now);
        self.steps.front().map(|step| step.duration())
    }

    /// Whether the reply is still held back.
    pub fn is_holding_reply(&self) -> bool {
        matches!(self.steps.front(), Some(AnimationStep::Moves(_)))
    }

    /// As much of `game` as shows.
    pub fn visible_part_of(&self, game: &Game) -> Game {
        match self.steps.front() {
            Some(&AnimationStep::Moves(count)) => game.after_moves(count),
            _ => game.clone(),
        }
    }

    /// How many of the winning three are lit, until all are.
    pub fn lit_winning_cells(&self) -> Option<usize> {
        match self.steps.front()? {
            AnimationStep::Moves(_) => None,
            AnimationStep::Lighting(count) => Some(*count),
        }
    }
}
