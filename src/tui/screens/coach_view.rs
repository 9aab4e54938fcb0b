//! What the coach has to show on a board and to say under it, on any screen.

use ratatui::layout::Rect;

use super::Effect;
use super::cell_cursor::CellCursor;
use crate::coach::{Attempt, Hint, Overlay, Taught, Vocabulary};
use crate::game::Game;
use crate::profile::Guide;
use crate::settings::Command;
use crate::tui::Context;
use crate::tui::widgets::{BoardView, GuideView, Look, Panel, Surface};
use crate::words::{self, Phrase};

#[derive(Clone, Copy)]
pub struct CoachView<'a> {
    pub game: &'a Game,
    pub cell_cursor: &'a CellCursor,
    pub hint: Option<&'a Hint>,
    pub vocabulary: Vocabulary,
    pub shows_guide: bool,
    /// Whether the runs are drawn even without the guide.
    shows_runs: bool,
    /// Whether the screen's own text speaks of the safe cells, which then have to be drawn.
    pub is_spoken_of: bool,
}

/// What the key for the guide does, where the guide is free.
pub fn toggle_guide_effects(guide_is_on: bool, cx: &Context) -> Vec<Effect> {
    if guide_is_on {
        return vec![Effect::SetGuide(Guide::Off)];
    }
    let notice = words::guide::words_for_a_newcomer(&cx.profile).map(Effect::Notify);
    [Effect::SetGuide(Guide::On)].into_iter().chain(notice).collect()
}

/// What the key for the runs does. With the guide on, it leaves the runs and takes the rest away.
pub fn toggle_runs_effects(guide_is_on: bool, cx: &Context) -> Vec<Effect> {
    if guide_is_on {
        vec![Effect::SetGuide(Guide::Off), Effect::ShowRuns(true)]
    } else {
        vec![Effect::ShowRuns(!cx.shows_runs)]
    }
}

impl<'a> CoachView<'a> {
    /// A view of `game` with no hint yet. `guide` says whether the guide is on.
    pub fn new(
        game: &'a Game,
        cell_cursor: &'a CellCursor,
        vocabulary: Vocabulary,
        guide: bool,
        cx: &Context,
    ) -> Self {
        Self {
            game,
            cell_cursor,
            hint: None,
            vocabulary,
            shows_guide: guide,
            shows_runs: cx.shows_runs,
            is_spoken_of: false,
        }
    }

    /// The board, with the guide and whatever the coach's words point at.
    pub fn board_view(self, cx: &'a Context) -> BoardView<'a> {
        let mut view = BoardView::new(cx.look(), self.game, Some(self.cell_cursor.cell));
        view.overlay = self.overlay();
        view.lit_winning_cells = cx.animation.lit_winning_cells();
        if let Some(Attempt::Wrong(wrong)) = &self.cell_cursor.attempt {
            view.crossed_out = Some(wrong.cell);
        }
        view
    }

    /// The verdict on a try, else the hint.
    pub fn verdict_or_hint(self) -> Option<Phrase> {
        if let Some(attempt) = &self.cell_cursor.attempt {
            return Some(words::coach::attempt_verdict(attempt, self.vocabulary.taught));
        }
        let hint = self.hint?;
        Some(words::coach::hint_text(hint, self.vocabulary.taught))
    }

    /// What is `said`, and what its words mean if the guide is not there to show them.
    pub fn advice_with_terms(self, look: Look) -> Vec<Phrase> {
        let Some(said) = self.verdict_or_hint() else { return Vec::new() };
        let mut advice = vec![said];
        if !self.shows_guide && !self.game.board().can_complete_three() {
            let has_bracket = self.overlay().is_some_and(|it| it.highlighted_run.is_some());
            if has_bracket && self.vocabulary.taught < Taught::Runs {
                let shading =
                    if self.game.board().is_empty() { "" } else { " Shaded cells are not safe." };
                advice.push(format!("The bracket shows where to look.{shading}").into());
            }
            advice.extend(words::coach::explain_terms(
                self.vocabulary,
                look.key_label(Command::Guide),
            ));
        }
        advice
    }

    pub fn guide_view(self) -> Option<GuideView> {
        if !self.shows_guide {
            return None;
        }
        Some(GuideView {
            overlay: self.overlay()?,
            cursor: self.cell_cursor.cell,
            vocabulary: self.vocabulary,
        })
    }

    pub fn draw_panel(self, surface: &mut Surface, area: Rect, panel: Panel) {
        match self.guide_view() {
            Some(guide) => guide.draw(surface, area, panel),
            None => surface.render_clickable(panel, area),
        }
    }

    /// How much of the method the board shows.
    fn parts_to_draw(self) -> Taught {
        if self.shows_guide {
            self.vocabulary.taught
        } else if self.shows_runs {
            Taught::Cuts
        } else {
            // Only as much is drawn as the coach's words need.
            self.vocabulary.taught.min(Taught::Runs)
        }
    }

    /// What to draw over the board: a wrong try, else a hint, else what the text speaks of, else
    /// the guide or the runs.
    fn overlay(self) -> Option<Overlay> {
        let board = self.game.board();
        if board.is_over() {
            return None;
        }
        let overlay = Overlay::new(board, self.cell_cursor.cell, self.parts_to_draw());
        if let Some(Attempt::Wrong(wrong)) = &self.cell_cursor.attempt {
            return Some(overlay.with_tried_move(wrong.cell, Some(wrong.reply)));
        }
        if let Some(hint) = self.hint {
            return Some(hint.add_to_overlay(
                overlay,
                self.cell_cursor.cell,
                self.vocabulary.taught,
            ));
        }
        (self.is_spoken_of || self.shows_guide || self.shows_runs).then_some(overlay)
    }
}
