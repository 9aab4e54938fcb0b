//! Picking a cell, with hints and tries, on any screen with a board.

use super::Effect;
use crate::coach::drill::Attempt;
use crate::coach::guide::Taught;
use crate::coach::hint::{Depth, Hint};
use crate::game::{Board, Cell};
use crate::settings::Command;
use crate::text::sentence;
use crate::tui::action::Action;
use crate::tui::offer::Offer;
use crate::words;

pub enum Picked {
    /// With a warning, after digits that name no cell.
    Moved(Vec<Effect>),
    Chosen(Cell),
}

#[derive(Clone, Debug)]
pub struct Picker {
    pub cell: Cell,
    /// The number that the last keys typed, which one more digit may extend; else 0.
    typed: usize,
    /// The latest one given.
    hint: Option<Hint>,
    /// How the latest try went. A wrong one stays until the cursor moves.
    pub attempt: Option<Attempt>,
}

impl Picker {
    pub fn at(cell: Cell) -> Self {
        Self { cell, typed: 0, hint: None, attempt: None }
    }

    /// `None` if the action is not about the cursor. A finished board has no cursor to move.
    pub fn update(&mut self, action: &Action, board: Board) -> Option<Picked> {
        let (typed, mut said) = (std::mem::take(&mut self.typed), Vec::new());
        self.cell = match action {
            Action::Command(Command::Place) => return Some(Picked::Chosen(self.cell)),
            Action::Click(cell) => {
                self.cell = *cell;
                return Some(Picked::Chosen(*cell));
            }
            _ if board.is_over() => return None,
            Action::Command(Command::Left) => board.nearest(self.cell.index().saturating_sub(1)),
            Action::Command(Command::Right) => board.nearest(self.cell.index() + 1),
            Action::Command(Command::First) => Cell::FIRST,
            Action::Command(Command::Last) => board.nearest(usize::MAX),
            Action::Digit(digit) => self.go_to(typed, usize::from(*digit), board, &mut said),
            _ => return None,
        };
        self.attempt.take_if(|it| !matches!(it, Attempt::Right(_)));
        Some(Picked::Moved(said))
    }

    /// The idea, and on the next press the reason, with the cursor on the cell.
    pub fn ask_hint(&mut self, board: Board, taught: Taught) {
        (self.hint, self.attempt) = (Hint::after(self.hint.as_ref(), board, taught), None);
        if let Some(Hint { depth: Depth::Cell, cell, .. }) = self.hint {
            self.cell = cell;
        }
    }

    /// The hint that was given on `board`.
    pub fn hint(&self, board: Board) -> Option<&Hint> {
        self.hint.as_ref().filter(|hint| hint.board == board)
    }

    pub fn hint_offer(&self, board: Board) -> Offer {
        let again = self.hint(board).map(|_| Offer::new(Command::Hint, words::keys::SHOW_CELL));
        again.unwrap_or(Command::Hint.into())
    }

    /// With no timer to end a number, a digit extends it while that names a cell.
    fn go_to(&mut self, typed: usize, digit: usize, board: Board, said: &mut Vec<Effect>) -> Cell {
        let cell = board.cell(typed * 10 + digit).or_else(|error| {
            let fresh = board.cell(digit);
            match fresh {
                Ok(_) if typed >= 10 => {}
                Ok(cell) => said.push(Effect::warn(words::game::gone_instead(error, cell))),
                Err(_) => said.push(Effect::warn(sentence(error))),
            }
            fresh
        });
        self.typed = cell.map_or(0, Cell::number);
        cell.unwrap_or(self.cell)
    }
}
