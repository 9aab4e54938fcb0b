//! What a review says under its board, and its list of moves.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{NO_WIN, ReviewScreen};
use crate::coach::{Grade, Summary, Taught};
use crate::game::{Cell, Side};
use crate::settings::Command;
use crate::text::width;
use crate::tui::Context;
use crate::tui::screens::coach_view::CoachView;
use crate::tui::widgets::{
    Drawn, GuideView, MARGIN, MIN_FRAMED_HEIGHT, Moves, Prose, Surface, draw_frame_if_room, to_u16,
    wrapped_height,
};
use crate::words::{self, Names, Phrase, Tone};

/// The comment has rows of its own, so that the moves under it stay put. It gets one more where
/// the screen is tall, or so narrow that it needs it.
const COMMENT_ROWS: u16 = 3;
const TALL: u16 = 17;
const NARROW: u16 = 60;

impl ReviewScreen {
    /// The row's move, if it is a blunder that the board stands before.
    pub(super) fn blunder_to_cross_out(&self) -> Option<Cell> {
        let graded = self.review.moves.get(self.row)?;
        (graded.grade == Grade::Blunder && self.is_retrying()).then_some(graded.ply.cell)
    }

    /// Whether the comment on the row's move speaks of the runs that it left. It never does while
    /// the board stands before that move.
    pub(super) fn is_commenting_on_runs(&self) -> bool {
        let board = self.shown_game.board();
        !self.is_retrying() && !board.can_complete_three() && !board.is_over()
    }

    /// The verdict on a try, the hint or the comment on the row's move; and what follows that.
    pub(super) fn comment_lines(
        &self,
        coach_view: CoachView,
        names: &Names,
        cx: &Context,
    ) -> Vec<Phrase> {
        let look = cx.look();
        let has_tried = self.cell_cursor.attempt.is_some();
        let said = coach_view.verdict_or_hint();
        let mut phrases = Vec::new();
        if let Some(said) = said.clone() {
            let mover = self.review.record.game.after_moves(self.row).turn();
            let whose = Tone::Side(mover).phrase(format!("For {}: ", names.name_of(mover)));
            phrases.push(if has_tried { said } else { whose + said });
        } else if let Some(&graded) = self.review.moves.get(self.row) {
            let is_drawn = coach_view.is_spoken_of;
            let taught = coach_view.vocabulary.taught;
            let mut comment = words::review::comment_on_move(graded, names, taught, is_drawn);
            if is_drawn
                && taught < Taught::Everything
                && let Some(key) = look.key_label(Command::Guide)
            {
                comment = comment + format!(" Press {key} to see why.");
            }
            // The comment has the reason already for a move that was not safe.
            let is_safe = graded.ply.before.safe_cells().contains(&graded.ply.cell);
            if self.blunder_to_cross_out() == Some(self.cell_cursor.cell)
                && is_safe
                && let Some(key) = look.key_label(Command::Select)
            {
                comment = comment + format!(" {key} shows why.");
            }
            phrases.push(comment);
        }

        if self.shows_analysis {
            if !has_tried {
                let mover = names.name_of(self.shown_game.turn());
                phrases.extend(words::guide::analysis_summary(
                    &self.analysis,
                    self.cell_cursor.cell,
                    mover,
                ));
            }
            phrases.push(words::guide::analysis_legend());
        } else if said.is_none() && self.is_retrying() {
            let task = if self.can_be_won() { "Find a move that wins." } else { NO_WIN };
            phrases.push(Tone::Strong.phrase(task));
        } else if said.is_none()
            && !coach_view.shows_guide
            && let Some(summary) = self.review.summary
        {
            let mut text = words::review::summary_text(summary, names).to_owned();
            if let (Summary::LostStart { .. }, Some(key)) =
                (summary, look.key_label(Command::SwapSeats))
                && self.can_swap(cx)
            {
                text = format!("{text} Press {key} to swap who starts.");
            }
            phrases.push(Tone::Quiet.phrase(text));
        }
        phrases
    }

    /// Draws the list of graded moves, with a heading in its frame over the bars that show who is
    /// winning.
    pub(super) fn draw_moves(&self, surface: &mut Surface, area: Rect, names: &Names) {
        let look = surface.look;
        let game = &self.review.record.game;
        let size = words::game::size_text(game.board().size());
        let title = format!(
            "{} against {} · {size}",
            names.name_of(Side::Player),
            names.name_of(Side::Opponent)
        );
        let inside = draw_frame_if_room(surface, area, &title);
        let moves = Moves { look, game, names, grades: &self.review.moves, chosen: self.row };
        surface.render_clickable(&moves, inside);

        // The bars' heading stands in the frame, with each side's badge on the side of its bars.
        let heading = Line::from(vec![
            " ".into(),
            look.side_badge(Side::Player),
            Span::styled(" who is winning ", look.quiet_style()),
            look.side_badge(Side::Opponent),
            " ".into(),
        ]);
        let heading_width = to_u16(heading.width());
        let x = moves.bar_axis_x(inside).saturating_sub(heading_width / 2);
        let end_of_title = inside.x + to_u16(width(&title)) + 2;
        if area.height >= MIN_FRAMED_HEIGHT && x > end_of_title {
            let place = Rect { x, width: heading_width.min(inside.right() - x), ..area };
            surface.render(heading.style(Style::reset()), place);
        }
    }
}

/// Draws what is `said` and the `guide`, and returns the room that is left for the moves.
pub(super) fn draw_comment_and_guide(
    surface: &mut Surface,
    area: Rect,
    said: &[Phrase],
    guide: Option<GuideView>,
) -> Rect {
    let look = surface.look;
    let has_extra_row = area.height >= TALL || area.width < NARROW;
    let rows = if has_extra_row { COMMENT_ROWS + 1 } else { COMMENT_ROWS };
    let [comment_area, mut rest] = area.layout(&Layout::vertical([Length(rows), Fill(1)]));
    let mut comment = look.styled_lines(said);

    if let Some(guide) = guide {
        let drawn: Drawn;
        (rest, drawn) = guide.draw_sum(surface, rest);
        let room = rest.inner(MARGIN).width;
        let mut lines = guide.guide_lines(look, drawn);
        // The moves keep the rows of a frame.
        let spare = rest.height.saturating_sub(wrapped_height(&lines, room) + MIN_FRAMED_HEIGHT);
        lines.extend(guide.value_table_lines(look, room, spare));
        let guide_rows = wrapped_height(&lines, room);
        if guide_rows > rest.height {
            comment.extend(lines);
        } else {
            let guide_area;
            [guide_area, rest] = rest.layout(&Layout::vertical([Length(guide_rows), Fill(1)]));
            surface.render_clickable(Prose { look, lines }, guide_area.inner(MARGIN));
        }
    }
    let is_narrow = area.width < NARROW;
    surface.render_clickable(
        Prose { look, lines: comment },
        if is_narrow { comment_area } else { comment_area.inner(MARGIN) },
    );
    rest
}
