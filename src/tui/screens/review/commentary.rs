//! What a review says under its board, and its list of moves.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::ReviewScreen;
use crate::coach::review::Summary;
use crate::game::{Ply, Side};
use crate::settings::Command;
use crate::solver::{analyse, is_won};
use crate::text::width;
use crate::tui::screens::coaching::{Coaching, Subject};
use crate::tui::widgets::{
    Drawn, FRAMED, Guide, Look, MARGIN, Moves, Prose, Surface, extent, height, section,
};
use crate::words::{self, Names, Tone};

impl ReviewScreen {
    /// What the comment on the row's move speaks of: the runs that it left. Those of a blunder show
    /// until the cursor moves on to another cell.
    pub(super) fn subject(&self) -> Option<Subject> {
        let Ply { before, cell, .. } = self.moves.get(self.row)?.ply;
        match self.is_retrying() {
            _ if before.marked(cell).has_three_on_offer() || before.marked(cell).is_over() => None,
            true => (self.picker.cell == cell).then_some(Subject::Move(cell)),
            false => Some(Subject::Board),
        }
    }

    pub(super) fn verdict(
        &self,
        look: Look,
        coaching: Coaching,
        names: &Names,
    ) -> Vec<Line<'static>> {
        let (shown, mover) = (&self.shown, self.record.game.rewound(self.row).turn());
        let tried = self.picker.attempt.is_some();
        let said = coaching
            .said()
            .map(|said| if tried { said } else { words::review::for_side(names, mover, said) });
        let comment = self.moves.get(self.row).map(|&it| {
            words::review::comment(it, names, coaching.known, coaching.subject.is_some())
        });
        let more = if self.analysis {
            let outlook = words::guide::outlook(
                &analyse(shown.board()),
                self.picker.cell,
                names.of(shown.turn()),
            );
            outlook.filter(|_| !tried).into_iter().chain([words::guide::legend()]).collect()
        } else if said.is_some() {
            Vec::new()
        } else if self.is_retrying() {
            let task = if is_won(shown.board()) {
                words::review::FIND_A_WIN
            } else {
                words::review::NO_WIN
            };
            vec![Tone::Strong.of(task)]
        } else if coaching.guide {
            Vec::new()
        } else {
            let summary = |it| words::review::summary(it, names, look.keys(&[Command::SwapSeats]));
            Summary::of(&self.record).map(|it| Tone::Quiet.of(summary(it))).into_iter().collect()
        };
        said.or(comment).into_iter().chain(more).map(|phrase| look.line(&phrase)).collect()
    }

    pub(super) fn list(&self, surface: &mut Surface, area: Rect, names: &Names) {
        let game = &self.record.game;
        let title = words::review::title(names, game.board().size());
        let inside = section(surface, area, &title);
        let moves =
            Moves { look: surface.look, game, names, graded: Some((&self.moves, self.row)) };
        surface.show(&moves, inside);

        // Each side's sign stands on the side of its bars.
        let [left, right] = [Side::Player, Side::Opponent].map(|side| surface.look.badge(side));
        let heading =
            Span::styled(format!(" {} ", words::review::WHO_IS_WINNING), surface.look.quiet());
        let legend = Line::from(vec![" ".into(), left, heading, right, " ".into()]);
        let (wide, x) =
            (extent(legend.width()), moves.axis(inside).saturating_sub(extent(legend.width()) / 2));
        if inside != area && x > inside.x + extent(width(&title)) + 2 {
            surface.render(
                legend.style(Style::reset()),
                Rect { x, width: wide.min(inside.right() - x), ..area },
            );
        }
    }
}

/// Draws what is `said` and the `guide`, and returns the room that is left for the moves.
pub(super) fn comment(
    surface: &mut Surface,
    area: Rect,
    said: Vec<Line<'static>>,
    guide: Option<Guide>,
) -> Rect {
    // The text has rows of its own, so that the moves under it stay put.
    let (look, rows) = (surface.look, if area.height > 16 || area.width < 60 { 4 } else { 3 });
    let [text, rest] = area.layout(&Layout::vertical([Length(rows), Fill(1)]));
    let (rest, drawn) = guide.map_or((rest, Drawn::Nothing), |guide| guide.draw_sum(surface, rest));
    let room = rest.inner(MARGIN).width;
    let mut more = guide.map(|guide| guide.lines(look, drawn, true)).unwrap_or_default();
    // The moves keep the rows of a frame.
    let spare = rest.height.saturating_sub(height(&more, room) + FRAMED);
    more.extend(guide.into_iter().flat_map(|guide| guide.table(look, room, spare)));
    let said = said.into_iter().map(Line::centered);
    if height(&more, room) > rest.height {
        surface.show(Prose { look, lines: said.chain(more).collect() }, text);
        return rest;
    }
    let [place, rest] = rest.layout(&Layout::vertical([Length(height(&more, room)), Fill(1)]));
    surface.show(Prose { look, lines: said.collect() }, text);
    surface.show(Prose { look, lines: more }, place.inner(MARGIN));
    rest
}
