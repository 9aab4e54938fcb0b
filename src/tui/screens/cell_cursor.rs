//! The cursor on a board, with the try that is on show there.

use super::{Effect, Feedback, Response};
use crate::coach::Attempt;
use crate::game::{Board, Cell};
use crate::settings::Command;
use crate::text::as_sentence;
use crate::tui::Action;

pub enum CursorEvent {
    /// The cursor has moved. The response has a warning if digits named no cell.
    Moved(Response),
    Chosen(Cell),
}

#[derive(Clone, Debug)]
pub struct CellCursor {
    pub cell: Cell,
    /// The number that the last keys typed, which one more digit may extend; else 0.
    typed_number: usize,
    /// How the latest try went. A wrong one stays until the cursor moves.
    pub attempt: Option<Attempt>,
}

impl Default for CellCursor {
    fn default() -> Self {
        Self::at(Cell::FIRST)
    }
}

impl CellCursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, typed_number: 0, attempt: None }
    }

    /// Moves the cursor, or reports the cell that was chosen. `None` if the action is not about the
    /// cursor. A finished board has no cursor to move.
    pub fn update(&mut self, action: &Action, board: Board) -> Option<CursorEvent> {
        let typed = std::mem::take(&mut self.typed_number);
        let index = self.cell.index();
        let mut response = Response::DONE;
        match action {
            Action::Command(Command::Select) => return Some(CursorEvent::Chosen(self.cell)),
            Action::ClickCell(cell) => {
                self.cell = *cell;
                return Some(CursorEvent::Chosen(*cell));
            }
            _ if board.is_over() => return None,
            Action::Command(Command::Left) => {
                self.cell = board.cell_at_index(index.saturating_sub(1));
            }
            Action::Command(Command::Right) => self.cell = board.cell_at_index(index + 1),
            Action::Command(Command::First) => self.cell = Cell::FIRST,
            Action::Command(Command::Last) => self.cell = board.cell_at_index(usize::MAX),
            Action::Digit(digit) => response = self.type_digit(typed, usize::from(*digit), board),
            _ => return None,
        }
        if !matches!(self.attempt, Some(Attempt::Right(_))) {
            self.attempt = None;
        }
        Some(CursorEvent::Moved(response))
    }

    /// Shows a try, or makes way for a hint. One that names its cell takes the cursor there.
    pub fn apply_feedback(&mut self, feedback: Feedback) {
        match feedback {
            Feedback::Hint(cell) => {
                self.cell = cell.unwrap_or(self.cell);
                self.attempt = None;
            }
            Feedback::Attempt(attempt) => self.attempt = Some(attempt),
        }
    }

    /// Moves the cursor to the cell whose number is being typed. `typed` is the number so far. With
    /// no timer to end a number, a digit extends it while that names a cell. Otherwise it starts a
    /// new one.
    fn type_digit(&mut self, typed: usize, digit: usize, board: Board) -> Response {
        let error = match board.cell(typed * 10 + digit) {
            Ok(cell) => {
                self.go_to_number(cell);
                return Response::DONE;
            }
            Err(error) => error,
        };
        let Ok(cell) = board.cell(digit) else { return Effect::warning(as_sentence(error)).into() };
        self.go_to_number(cell);
        let had_two_digits = typed >= 10;
        if had_two_digits {
            Response::DONE
        } else {
            Effect::warning(as_sentence(format!("{error}; this is cell {cell}"))).into()
        }
    }

    fn go_to_number(&mut self, cell: Cell) {
        self.cell = cell;
        self.typed_number = cell.number();
    }
}
