//! What the coach has to show on a board and to say under it, on any screen.

use ratatui::text::Line;

use super::canvas::Canvas;
use super::guide::Guide;
use super::panel::Panel;
use super::stage::Stage;
use crate::coach::drill::Attempt;
use crate::coach::guide::{Figure, Taught};
use crate::game::Game;
use crate::settings::Command;
use crate::tui::screens::picker::Picker;
use crate::tui::widgets::{BoardView, Look};
use crate::words::{self, Phrase};

#[derive(Clone, Copy)]
pub struct Coaching<'a> {
    pub game: &'a Game,
    pub picker: &'a Picker,
    pub taught: Taught,
    pub guide: bool,
}

impl<'a> Coaching<'a> {
    /// The board, with the guide and whatever the coach's words point at.
    pub fn board(self, look: Look<'a>) -> BoardView<'a> {
        let mut view = BoardView::new(look, self.game, Some(self.picker.cell));
        view.figure = self.figure();
        view.crossed =
            view.figure.and_then(|it| it.tried).and_then(|(cell, reply)| reply.map(|_| cell));
        view
    }

    /// The verdict on a try, else the hint.
    pub fn said(self) -> Option<Phrase> {
        let hint = || Some(words::coach::hint(self.picker.hint(self.game.board())?, self.taught));
        self.picker.attempt.as_ref().map(|it| words::coach::attempt(it, self.taught)).or_else(hint)
    }

    /// `said`, and what its words mean if the guide is not there to show them.
    pub fn advice(self, look: Look) -> Vec<Line<'static>> {
        let is_needed = !self.guide && !self.game.board().has_three_on_offer();
        let terms = is_needed.then(|| words::coach::terms(look.keys(&[Command::Guide])));
        let said = self.said().map(|said| [said].into_iter().chain(terms));
        said.into_iter().flatten().map(|phrase| look.line(&phrase)).collect()
    }

    pub fn guide(self) -> Option<Guide> {
        self.figure()
            .filter(|_| self.guide)
            .map(|figure| Guide { figure, cursor: self.picker.cell })
    }

    /// Adds the guide to `panel`, if it is on. A panel with nothing else to say recalls the method.
    pub fn join(self, canvas: &mut Canvas, stage: &mut Stage, panel: &mut Panel) {
        let Some(guide) = self.guide() else { return };
        let method = words::guide::method(self.game.board()).map(|it| canvas.look.line(&it));
        let spare = if panel.lines.is_empty() { method.into() } else { Vec::new() };
        guide.join(canvas, stage, panel, spare);
    }

    fn figure(self) -> Option<Figure> {
        let (board, cursor) = (self.game.board(), self.picker.cell);
        // Without the guide, only as much as the words need.
        let taught = if self.guide { self.taught } else { self.taught.min(Taught::Runs) };
        let figure = Figure::new(board, cursor, taught);
        match (&self.picker.attempt, self.picker.hint(board)) {
            _ if board.is_over() => None,
            (Some(Attempt::Wrong(wrong)), _) => Some(figure.trying(wrong.cell, Some(wrong.reply))),
            (_, Some(hint)) => Some(hint.drawn_on(figure, cursor)),
            _ => self.guide.then_some(figure),
        }
    }
}
