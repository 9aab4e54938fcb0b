//! What the coach has to show on a board and to say under it, on any screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::picker::Picker;
use crate::coach::drill::Attempt;
use crate::coach::guide::{Figure, Taught, Vocabulary};
use crate::game::{Cell, Game};
use crate::settings::Command;
use crate::tui::widgets::{BoardView, Guide, Look, Panel, Surface};
use crate::words::{self, Phrase};

#[derive(Clone, Copy)]
pub struct Coaching<'a> {
    pub game: &'a Game,
    pub picker: &'a Picker,
    pub known: Vocabulary,
    pub guide: bool,
    /// What other words than the coach's speak of, and so has to be drawn.
    pub subject: Option<Subject>,
}

#[derive(Clone, Copy)]
pub enum Subject {
    Board,
    /// What this move would leave.
    Move(Cell),
}

impl<'a> Coaching<'a> {
    pub fn new(game: &'a Game, picker: &'a Picker, known: Vocabulary, guide: bool) -> Self {
        Self { game, picker, known, guide, subject: None }
    }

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
        let hint =
            || Some(words::coach::hint(self.picker.hint(self.game.board())?, self.known.taught));
        self.picker
            .attempt
            .as_ref()
            .map(|it| words::coach::attempt(it, self.known.taught))
            .or_else(hint)
    }

    /// `said`, and what its words mean if the guide is not there to show them.
    pub fn advice(self, look: Look) -> Vec<Line<'static>> {
        let is_needed = !self.guide && !self.game.board().has_three_on_offer();
        let terms = is_needed
            .then(|| words::coach::terms(self.known, look.keys(&[Command::Guide])))
            .flatten();
        let said = self.said().map(|said| [said].into_iter().chain(terms));
        said.into_iter().flatten().map(|phrase| look.line(&phrase)).collect()
    }

    pub fn guide(self) -> Option<Guide> {
        self.figure()
            .filter(|_| self.guide)
            .map(|figure| Guide { figure, cursor: self.picker.cell })
    }

    /// Draws `panel`, with the guide if that is on.
    pub fn draw(self, surface: &mut Surface, area: Rect, panel: Panel) {
        match self.guide() {
            Some(guide) => guide.draw(surface, area, panel),
            None => surface.show(panel, area),
        }
    }

    fn figure(self) -> Option<Figure> {
        let (board, cursor) = (self.game.board(), self.picker.cell);
        // Without the guide, only as much as the words need.
        let taught =
            if self.guide { self.known.taught } else { self.known.taught.min(Taught::Runs) };
        let figure = Figure::new(board, cursor, taught);
        match (&self.picker.attempt, self.picker.hint(board)) {
            _ if board.is_over() => None,
            (Some(Attempt::Wrong(wrong)), _) => Some(figure.trying(wrong.cell, Some(wrong.reply))),
            (_, Some(hint)) => Some(hint.drawn_on(figure, cursor)),
            _ => match self.subject {
                Some(Subject::Move(cell)) => Some(figure.trying(cell, None)),
                subject => (self.guide || subject.is_some()).then_some(figure),
            },
        }
    }
}
