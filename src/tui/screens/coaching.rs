//! What the coach has to show on a board and to say under it, on any screen.

use ratatui::layout::Rect;

use super::Effect;
use super::picker::Picker;
use crate::coach::{Attempt, Hint, Overlay, Taught, Vocabulary};
use crate::game::{Cell, Game};
use crate::profile::Guide;
use crate::settings::Command;
use crate::tui::Context;
use crate::tui::widgets::{BoardView, GuideView, Look, Panel, Surface};
use crate::words::{self, Phrase};

#[derive(Clone, Copy)]
pub struct Coaching<'a> {
    pub game: &'a Game,
    pub picker: &'a Picker,
    pub hint: Option<&'a Hint>,
    pub known: Vocabulary,
    pub guide: bool,
    /// Whether the runs are drawn even without the guide.
    runs: bool,
    /// What the screen's own text speaks of, and so has to be drawn.
    pub subject: Option<Subject>,
}

#[derive(Clone, Copy)]
pub enum Subject {
    Board,
    /// What this move would leave.
    Move(Cell),
}

/// What the key for the runs does. With the guide on, it leaves the runs and takes the rest away.
pub fn toggle_runs(guide_is_on: bool, cx: &Context) -> Vec<Effect> {
    if guide_is_on {
        vec![Effect::SetGuide(Guide::Off), Effect::SetRuns(true)]
    } else {
        vec![Effect::SetRuns(!cx.shows_runs)]
    }
}

impl<'a> Coaching<'a> {
    pub fn new(
        game: &'a Game,
        picker: &'a Picker,
        known: Vocabulary,
        guide: bool,
        cx: &Context,
    ) -> Self {
        Self { game, picker, hint: None, known, guide, runs: cx.shows_runs, subject: None }
    }

    /// The board, with the guide and whatever the coach's words point at.
    pub fn board(self, cx: &'a Context) -> BoardView<'a> {
        let mut view = BoardView::new(cx.look(), self.game, Some(self.picker.cell));
        view.overlay = self.overlay();
        view.lit_winning_cells = cx.pace.lit();
        if let Some(Attempt::Wrong(wrong)) = &self.picker.attempt {
            view.crossed_out = Some(wrong.cell);
        }
        view
    }

    /// The verdict on a try, else the hint.
    pub fn said(self) -> Option<Phrase> {
        if let Some(attempt) = &self.picker.attempt {
            return Some(words::coach::attempt_verdict(attempt, self.known.taught));
        }
        let hint = self.hint?;
        Some(words::coach::hint_text(hint, self.known.taught))
    }

    /// What is `said`, and what its words mean if the guide is not there to show them.
    pub fn advice(self, look: Look) -> Vec<Phrase> {
        let Some(said) = self.said() else { return Vec::new() };
        let mut advice = vec![said];
        if !self.guide && !self.game.board().can_complete_three() {
            advice.extend(words::coach::explain_terms(self.known, look.key_label(Command::Guide)));
        }
        advice
    }

    pub fn guide(self) -> Option<GuideView> {
        if !self.guide {
            return None;
        }
        Some(GuideView {
            overlay: self.overlay()?,
            cursor: self.picker.cell,
            vocabulary: self.known,
        })
    }

    pub fn draw_panel(self, surface: &mut Surface, area: Rect, panel: Panel) {
        match self.guide() {
            Some(guide) => guide.draw(surface, area, panel),
            None => surface.render_clickable(panel, area),
        }
    }

    /// How much of the method the board shows.
    fn drawn(self) -> Taught {
        if self.guide {
            self.known.taught
        } else if self.runs {
            Taught::Cuts
        } else {
            // Only as much is drawn as the coach's words need.
            self.known.taught.min(Taught::Runs)
        }
    }

    fn overlay(self) -> Option<Overlay> {
        let board = self.game.board();
        if board.is_over() {
            return None;
        }
        let overlay = Overlay::new(board, self.picker.cell, self.drawn());
        if let Some(Attempt::Wrong(wrong)) = &self.picker.attempt {
            return Some(overlay.with_tried_move(wrong.cell, Some(wrong.reply)));
        }
        if let Some(hint) = self.hint {
            return Some(hint.add_to_overlay(overlay, self.picker.cell, self.known.taught));
        }
        match self.subject {
            Some(Subject::Move(cell)) => Some(overlay.with_tried_move(cell, None)),
            Some(Subject::Board) => Some(overlay),
            None if self.guide || self.runs => Some(overlay),
            None => None,
        }
    }
}
