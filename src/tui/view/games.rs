//! The statistics, and the latest games.

use jiff::tz::TimeZone;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::area::{below, columns, page, top};
use super::bars::Status;
use super::canvas::Canvas;
use super::look::{BOLD, FAINT, Look};
use super::panel::Panel;
use super::widget::strip;
use super::wrap::wrap;
use crate::store::{Finished, Stats};
use crate::tui::screen::games::GamesScreen;
use crate::words::Phrase;
use crate::words::stats::{self as words, Section};

/// The report's panels, which hold a sign for each of 36 sizes or games.
const REPORT: u16 = 42;
/// A game's result, size, opponent and date.
const COLUMNS: [u16; 4] = [5, 2, 7, 10];

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &GamesScreen, stats: &Stats) -> Status {
    let (look, area) = (canvas.look, page(area, 30));
    let list = if area.width >= 78 && area.height >= 18 {
        let [left, right] = Layout::horizontal([Length(REPORT), Fill(1)]).spacing(1).areas(area);
        let [results, sizes, form, practice] = words::report(stats, usize::from(REPORT) - 4);
        if area.height >= 23 {
            sections(canvas, left, vec![results, sizes, form, practice]);
            right
        } else {
            let [list, rest] = Layout::vertical([Fill(1), Length(5)]).areas(right);
            sections(canvas, left, vec![results, sizes, form]);
            sections(canvas, rest, vec![practice]);
            list
        }
    } else {
        let [report, list] =
            Layout::vertical([Fill(1), Length((area.height / 3).max(2))]).areas(area);
        let section = |Section { title, lines }| {
            let lines: Vec<Line> = lines.iter().map(|line| look.line(line)).collect();
            [Line::styled(title, BOLD)].into_iter().chain(lines).chain([Line::default()])
        };
        canvas.text(
            report,
            words::report(stats, report.width.into()).into_iter().flat_map(section).collect(),
        );
        list
    };
    games(canvas, list, screen, stats);
    Status::new(words::headline(stats))
}

/// Framed, one under another, sharing out the rows that are over.
fn sections(canvas: &mut Canvas, mut area: Rect, sections: Vec<Section>) {
    let (look, room) = (canvas.look, usize::from(area.width) - 4);
    let wrapped =
        |lines: Vec<Phrase>| lines.iter().flat_map(|it| wrap(look.line(it), room)).collect();
    let sections: Vec<(String, Vec<Line>)> =
        sections.into_iter().map(|it| (it.title, wrapped(it.lines))).collect();
    let mut spare = area
        .height
        .saturating_sub(sections.iter().map(|(_, lines)| columns(lines.len()) + 2).sum());
    for (left, (title, lines)) in (1..=columns(sections.len())).rev().zip(sections) {
        let extra = spare / left;
        let place = top(area, columns(lines.len()) + 2 + extra);
        let inside = below(Panel::new(title).frame(canvas, place), extra / 2);
        inside.rows().zip(&lines).for_each(|(row, line)| canvas.line(row, line));
        (area, spare) = (below(area, place.height), spare - extra);
    }
}

fn games(canvas: &mut Canvas, area: Rect, screen: &GamesScreen, stats: &Stats) {
    let mut inside = Panel::new(words::RECENT).open(canvas, area);
    if inside == area {
        canvas.line(area, &Line::styled(words::RECENT, BOLD));
        inside = below(area, 1);
    }
    canvas.map.cursor = inside.as_position();
    if stats.recent.is_empty() {
        return canvas.line(inside, &Line::styled(words::NO_GAMES, FAINT));
    }
    let (look, zone) = (canvas.look, TimeZone::system());
    let room = inside.width.saturating_sub(COLUMNS.iter().map(|width| width + 1).sum::<u16>() + 3);
    let rows = stats.recent.iter().map(|game| row(look, game, &zone, room)).collect();
    let widths: Vec<_> =
        COLUMNS.map(Length).into_iter().chain((room > 0).then_some(Fill(1))).collect();
    canvas.table(inside, rows, &widths, Some(screen.row), 0);
}

/// With the last position too, if it fits in `room`.
fn row(look: Look, Finished { at, record }: &Finished, zone: &TimeZone, room: u16) -> Row<'static> {
    let size = record.game.start().size();
    Row::new([
        look.line(&words::result(record)),
        Line::from(size.to_string()).right_aligned(),
        record.opponent.name().into(),
        Span::styled(zone.to_datetime(*at).date().to_string(), FAINT).into(),
        if size.get() <= room.into() { strip(look, &record.game, 1) } else { Line::default() },
    ])
}
