//! A won position being played out: what puzzles and lessons share.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Effect;
use super::coaching::Coaching;
use super::picker::{Picked, Picker};
use crate::coach::drill::{Attempt, Drill};
use crate::coach::guide::Taught;
use crate::game::{Cell, Game};
use crate::opponent::Opponent;
use crate::settings::{Command, Role};
use crate::text::sentence;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::pace::Pace;
use crate::tui::widgets::{Button, Canvas, Emphasis, Links, Look, Mood, Panel, Stage, Status};
use crate::words::Names;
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
    pub fn update(&mut self, action: &Action) -> Option<(Event, Vec<Effect>)> {
        let (board, solved) = (self.drill.game().board(), self.drill.is_solved());
        Some(match (self.picker.update(action, board), action) {
            (Some(Picked::Chosen(cell)), _) if !solved => self.attempt(cell),
            (Some(Picked::Moved(said)), _) => (Event::Nothing, said),
            (Some(Picked::Chosen(_)), _) | (None, Action::Command(Command::NewGame)) => {
                (Event::Left, Vec::new())
            }
            (None, Action::Command(Command::Hint)) if !solved => {
                self.picker.ask_hint(board, self.taught);
                (self.slip(), Vec::new())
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

    /// Draws the board, with a `header` at each end of the row above it.
    pub fn stage(
        canvas: &mut Canvas,
        area: Rect,
        coaching: Coaching,
        cx: &Context,
        (left, right): (Links, Line),
    ) -> (Stage, Status) {
        let (look, game) = (canvas.look, coaching.game);
        let mut board = coaching.board(look);
        board.lit = cx.pace.lit();
        let stage = Stage::new(area, &board, Emphasis::Board);
        canvas.show(&board, stage.board);
        if usize::from(left.width()) + right.width() < stage.header.width.into() {
            canvas.render(right.right_aligned(), stage.header);
        }
        canvas.show(left, stage.header);
        let names = look.names(Names::new(None, look.0, Opponent::Perfect), area.width);
        let cursor = Some(coaching.picker.cell).filter(|_| !cx.pace.is_waiting());
        (stage, Status::of_game(look, &names, game, cursor))
    }

    /// The panel of one that is solved, with a button to go on.
    pub fn solved<'a>(look: Look<'a>, title: &str, text: String, next: &str) -> Panel<'a> {
        let panel = Panel::new(look, title).saying([text.into()]);
        Panel { title_matters: true, mood: Mood::Festive(look.style(Role::Good)), ..panel }
            .with_buttons([Button::keyed(look, next, Command::Place)])
    }

    fn attempt(&mut self, cell: Cell) -> (Event, Vec<Effect>) {
        let before = self.drill.game().moves().len();
        let attempt = match self.drill.attempt(cell) {
            Ok(attempt) => attempt,
            Err(error) => return (Event::Nothing, vec![Effect::warn(sentence(error))]),
        };
        let event = match attempt {
            Attempt::Wrong(_) => self.slip(),
            Attempt::Right(_) if self.drill.is_solved() => Event::Solved,
            Attempt::Right(_) => Event::Nothing,
        };
        self.picker.attempt = Some(attempt);
        (event, vec![Effect::Animate(Pace::after_move(before, self.drill.game()))])
    }

    fn slip(&mut self) -> Event {
        if std::mem::replace(&mut self.slipped, true) { Event::Nothing } else { Event::Slipped }
    }
}
