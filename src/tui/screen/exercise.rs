//! A won position being played out: what puzzles and lessons share.

use super::Offer;
use super::picker::{Picked, Picker};
use crate::coach::drill::{Attempt, Drill};
use crate::coach::guide::Taught;
use crate::game::{Cell, Game};
use crate::settings::Command;
use crate::text::sentence;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::words::keys::{NEXT, SKIP};

/// What an action did to an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Nothing,
    /// The first wrong move or hint.
    Slipped,
    Solved,
    /// The player wants the next one.
    Left,
}

#[derive(Debug)]
pub struct Exercise {
    pub drill: Drill,
    pub picker: Picker,
    pub taught: Taught,
    /// There was a wrong move or a hint.
    pub slipped: bool,
}

impl Exercise {
    pub fn new(start: Game, taught: Taught, seed: u64) -> Self {
        let (drill, picker) = (Drill::new(start, seed), Picker::at(Cell::FIRST));
        Self { drill, picker, taught, slipped: false }
    }

    /// `None` if the action is not for an exercise.
    pub fn update(&mut self, action: &Action, cx: &mut Context) -> Option<Event> {
        let (board, solved) = (self.drill.game().board(), self.drill.is_solved());
        Some(match (self.picker.update(action, board, cx), action) {
            (Some(Picked::Chosen(_)), _) if solved => Event::Left,
            (Some(Picked::Chosen(cell)), _) => self.attempt(cell, cx),
            (Some(Picked::Moved), _) => Event::Nothing,
            (None, Action::Command(Command::NewGame)) => Event::Left,
            (None, Action::Command(Command::Hint)) if !solved => {
                self.picker.ask_hint(board, self.taught);
                self.slip()
            }
            (None, _) => return None,
        })
    }

    pub fn offers(&self) -> Vec<Offer> {
        if self.drill.is_solved() {
            return vec![Offer::new(Command::Place, NEXT)];
        }
        let hint = self.picker.hint_offer(self.drill.game().board());
        vec![
            Offer::moving(),
            Command::Place.into(),
            Command::Guide.into(),
            hint,
            Offer::new(Command::NewGame, SKIP),
        ]
    }

    fn attempt(&mut self, cell: Cell, cx: &mut Context) -> Event {
        let before = self.drill.game().moves().len();
        let attempt = self.drill.attempt(cell).inspect_err(|error| cx.warn(sentence(error)));
        let Ok(attempt) = attempt else { return Event::Nothing };
        cx.moved(before, self.drill.game());
        let event = match attempt {
            Attempt::Wrong(_) => self.slip(),
            Attempt::Right(_) if self.drill.is_solved() => Event::Solved,
            Attempt::Right(_) => Event::Nothing,
        };
        self.picker.attempt = Some(attempt);
        event
    }

    fn slip(&mut self) -> Event {
        if std::mem::replace(&mut self.slipped, true) { Event::Nothing } else { Event::Slipped }
    }
}
