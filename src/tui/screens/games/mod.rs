//! The statistics, with a row for each unfinished game and then for each recent one.

mod row;

use std::ops::Range;

use jiff::tz::TimeZone;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::{Effect, ListEvent, Response, Screen, confirm, navigate_list};
use crate::coach::Review;
use crate::session::{GameRecord, Session};
use crate::settings::Command;
use crate::tui::widgets::{
    BOLD, Listing, MARGIN, MIN_FRAMED_HEIGHT, POINTER_WIDTH, Panel, Prose, Status, Surface,
    draw_titled_frame, to_u16, wrapped_height,
};
use crate::tui::{Action, Context, KeyHint};
use crate::words;
use crate::words::stats::{Section, report_sections};

/// The width of the report's panels. At 80 columns it leaves an unfinished game's row its room.
const REPORT_WIDTH: u16 = 40;
/// The least room in which the report and the lists stand side by side.
const SIDE_BY_SIDE_WIDTH: u16 = 78;
const SIDE_BY_SIDE_HEIGHT: u16 = 18;

#[derive(Default)]
pub struct GamesScreen {
    row: usize,
}

impl GamesScreen {
    /// The chosen row. The lists may have shrunk since it was chosen.
    fn chosen_row(&self, cx: &Context) -> usize {
        self.row.min(row_count(cx).saturating_sub(1))
    }
}

fn row_count(cx: &Context) -> usize {
    cx.unfinished_games.len() + cx.profile.stats().recent.len()
}

/// The game in this `row`, unfinished or recent.
fn chosen_session(row: usize, cx: &Context) -> Option<Session> {
    match cx.unfinished_games.get(row) {
        Some(game) => Some(game.session.clone()),
        None => cx
            .profile
            .stats()
            .recent
            .get(row - cx.unfinished_games.len())
            .map(Session::from_finished),
    }
}

/// The game in this `row`, if it is one that has a rematch by message.
fn finished_by_message(row: usize, cx: &Context) -> Option<GameRecord> {
    let record = chosen_session(row, cx)?.record();
    (record.tag.is_some() && record.game.board().is_over()).then_some(record)
}

impl Screen for GamesScreen {
    /// Acts on the chosen game: discards it, copies its line, starts its rematch, continues it or
    /// reviews it.
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        self.row = self.chosen_row(cx);
        let row_before = self.row;
        if *action == Command::Remove.into() {
            return match cx.unfinished_games.get(self.row) {
                Some(game) => {
                    Effect::OpenDialog(Box::new(confirm::discarding(game.name.clone()))).into()
                }
                None => Response::Ignored,
            };
        }
        if *action == Command::Copy.into() {
            return match chosen_session(self.row, cx) {
                Some(session) => Effect::share_game(&session, cx).into(),
                None => Response::Ignored,
            };
        }
        if *action == Command::NewGame.into()
            && let Some(finished) = finished_by_message(self.row, cx)
        {
            return Effect::OpenRematch(Box::new(finished)).into();
        }
        match navigate_list(&mut self.row, row_count(cx), action) {
            None => return Response::Ignored,
            Some(ListEvent::Moved) => return Response::DONE,
            Some(ListEvent::Chosen) => {}
        }
        match cx.unfinished_games.get(self.row) {
            Some(game) if self.row == row_before => Effect::ResumeSave(game.name.clone()).into(),
            // A first click only goes to an unfinished game, which may be one to discard.
            Some(_) => Response::DONE,
            None => {
                let game = &cx.profile.stats().recent[self.row - cx.unfinished_games.len()];
                Effect::OpenReview(Box::new(Review::of_record(game.record.clone()))).into()
            }
        }
    }

    /// Draws the statistics and the lists of games: side by side if there is room, else one over
    /// the other.
    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let area = area.inner(MARGIN);
        let is_side_by_side =
            area.width >= SIDE_BY_SIDE_WIDTH && area.height >= SIDE_BY_SIDE_HEIGHT;
        let room = if is_side_by_side { REPORT_WIDTH - Panel::FRAME_COLUMNS } else { area.width };
        let report = report_sections(cx.profile.stats(), cx.profile.progress(), room.into());
        let lists_area = if report.is_empty() {
            area
        } else if is_side_by_side {
            let columns = Layout::horizontal([Length(REPORT_WIDTH), Fill(1)]).spacing(1);
            let [report_area, lists_area] = area.layout(&columns);
            draw_framed_report(surface, report_area, &report);
            lists_area
        } else {
            let list_rows = (area.height / 3).max(2);
            let [report_area, lists_area] =
                area.layout(&Layout::vertical([Fill(1), Length(list_rows)]));
            draw_plain_report(surface, report_area, &report);
            lists_area
        };
        draw_lists(surface, lists_area, self.chosen_row(cx), cx);
        status_for_row(self.chosen_row(cx), cx)
    }

    /// What the keys do with the chosen game.
    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let mut key_hints = Vec::new();
        if self.chosen_row(cx) < cx.unfinished_games.len() {
            key_hints.push(KeyHint::for_choosing());
            key_hints.push(KeyHint::new(Command::Select, "continue"));
            key_hints.push(KeyHint::new(Command::Remove, "discard"));
        } else if row_count(cx) > 0 {
            key_hints.push(KeyHint::for_choosing());
            key_hints.push(KeyHint::new(Command::Select, "review"));
        }
        if finished_by_message(self.chosen_row(cx), cx).is_some() {
            key_hints.push(KeyHint::new(Command::NewGame, "rematch"));
        }
        if row_count(cx) > 0 {
            key_hints.push(Command::Copy.into());
        }
        key_hints.push(Command::OpenCode.into());
        key_hints
    }
}

/// Says in full which game is in this `row`. With no game, it gives the totals.
fn status_for_row(row: usize, cx: &Context) -> Status {
    let headline = words::stats::headline(cx.profile.stats());
    let Some(session) = chosen_session(row, cx) else { return Status::new(headline) };
    let (about, at_right) = match cx.unfinished_games.get(row) {
        Some(game) => (
            words::saved::describe_unfinished(&session, &cx.profile),
            row::window_or_date(game, &TimeZone::system()),
        ),
        None => (words::saved::describe_session(&session, &cx.profile), headline),
    };
    Status { line: cx.look().displayable(&about).into(), right_alternatives: vec![at_right] }
}

/// Draws each section of the statistics in a frame, one under another. They share the spare rows.
fn draw_framed_report(surface: &mut Surface, area: Rect, sections: &[Section]) {
    let look = surface.look;
    let room = area.width.saturating_sub(Panel::FRAME_COLUMNS);
    let framed_rows = |section: &Section| {
        wrapped_height(&look.styled_lines(&section.lines), room) + Panel::FRAME_ROWS
    };
    let needed: u16 = sections.iter().map(framed_rows).sum();
    let spare_each = area.height.saturating_sub(needed) / to_u16(sections.len().max(1));
    let heights = sections.iter().map(|section| Length(framed_rows(section) + spare_each));
    let places = area.layout_vec(&Layout::vertical(heights).flex(Flex::Legacy));
    for (section, place) in sections.iter().zip(places) {
        let inside =
            draw_titled_frame(surface, place, &section.title).inner(Margin::new(0, spare_each / 2));
        surface.render_clickable(Prose { look, lines: look.styled_lines(&section.lines) }, inside);
    }
}

fn draw_plain_report(surface: &mut Surface, area: Rect, sections: &[Section]) {
    let look = surface.look;
    let mut lines = Vec::new();
    for section in sections {
        lines.push(Line::styled(section.title.as_str(), BOLD));
        lines.extend(look.styled_lines(&section.lines));
        lines.push(Line::default());
    }
    surface.render_clickable(Prose { look, lines }, area);
}

/// Draws the lists of unfinished and of recent games. Short of room, it draws only the one with the
/// `chosen` row.
fn draw_lists(surface: &mut Surface, area: Rect, chosen: usize, cx: &Context) {
    let saved = cx.unfinished_games.len();
    let saved_rows = if saved > 0 && area.height >= 2 * MIN_FRAMED_HEIGHT {
        to_u16(saved).saturating_add(Panel::FRAME_ROWS).min(area.height / 2)
    } else if chosen < saved {
        area.height
    } else {
        0
    };
    let [above, below] = area.layout(&Layout::vertical([Length(saved_rows), Fill(1)]));

    draw_list(surface, above, "Unfinished games", 0..saved, chosen, cx);
    let has_help = cx.profile.stats().results_against_computer().assisted.games() > 0;
    let title = if has_help { "Recent games (* with help)" } else { "Recent games" };
    draw_list(surface, below, title, saved..row_count(cx), chosen, cx);
}

/// Draws the games with the indices in `rows` under a `title`, in a frame if there is room.
fn draw_list(
    surface: &mut Surface,
    area: Rect,
    title: &str,
    rows: Range<usize>,
    chosen: usize,
    cx: &Context,
) {
    let look = surface.look;
    let fits_in_a_frame =
        to_u16(rows.len().max(1)).saturating_add(Panel::FRAME_ROWS) <= area.height;
    let inside = if area.height >= MIN_FRAMED_HEIGHT || fits_in_a_frame {
        draw_titled_frame(surface, area, title)
    } else {
        let [heading, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        surface.render(Line::styled(title, BOLD), heading);
        rest
    };
    if rows.is_empty() {
        surface.render(Span::styled("None yet.", look.quiet_style()), inside);
        return;
    }

    let room = usize::from(inside.width - POINTER_WIDTH);
    let zone = TimeZone::system();
    let row = |index| Row::new([row::game_row(index, room, &zone, cx)]);
    surface.render_clickable(Listing { look, rows, row, widths: &[Fill(1)], chosen }, inside);
}
