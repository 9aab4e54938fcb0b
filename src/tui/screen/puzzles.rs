//! The puzzle at hand.

use super::exercise::{Event, Exercise};
use super::{Offer, Screen, Step};
use crate::coach::guide::Taught;
use crate::coach::progress::Practice;
use crate::coach::puzzle::{self, Level, Request};
use crate::game::{Game, Side};
use crate::opponent::next_seed;
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;

#[derive(Debug)]
pub struct PuzzlesScreen {
    pub level: Level,
    pub daily: bool,
    pub exercise: Exercise,
}

impl PuzzlesScreen {
    pub fn new(Request { level, seed, daily }: Request, cx: &mut Context) -> Self {
        let level = level.unwrap_or(cx.stats.progress.puzzle_level);
        // The puzzles after the daily one should not be everybody's too.
        if !daily {
            cx.seed = seed;
        }
        Self {
            level,
            daily,
            exercise: Exercise::new(
                Game::new(puzzle::generate(level, seed), Side::Player),
                Taught::Everything,
                seed,
            ),
        }
    }

    /// A new puzzle at the player's level.
    pub fn next_request(cx: &Context) -> Request {
        Request { level: None, seed: next_seed(cx.seed), daily: false }
    }
}

impl Screen for PuzzlesScreen {
    fn update(&mut self, action: &Action, cx: &mut Context) -> Step {
        if *action == Command::Guide.into() {
            cx.set_guide(!cx.guide);
        }
        let Some(event) = self.exercise.update(action, cx) else { return Step::Pass };
        let (level, daily, clean) = (self.level, self.daily, !self.exercise.slipped);
        match event {
            // It counts as missed from its first slip, so that leaving does not save the streak.
            Event::Slipped => cx.practise(Practice::Puzzle { level, solved: false, daily }),
            Event::Solved if clean => cx.practise(Practice::Puzzle { level, solved: true, daily }),
            Event::Solved | Event::Nothing => {}
            Event::Left => {
                let skipped = !daily && clean && !self.exercise.drill.is_solved();
                *self = Self::new(
                    Request { level: skipped.then_some(level), ..Self::next_request(cx) },
                    cx,
                );
            }
        }
        Step::Stay
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        self.exercise.offers()
    }

    fn has_rows(&self) -> bool {
        false
    }
}
