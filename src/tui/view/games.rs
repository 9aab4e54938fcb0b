//! The statistics, the unfinished games and the latest finished ones.

use std::ops::Range;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::area::{below, columns, page, take, top};
use super::canvas::Canvas;
use super::panel::{FRAMED, Panel};
use super::wrap::wrap;
use crate::game::Game;
use crate::opponent::Opponent;
use crate::settings::Role;
use crate::store::{Finished, Holder, Unfinished};
use crate::tui::context::Context;
use crate::tui::screens::games::GamesScreen;
use crate::tui::widgets::Status;
use crate::tui::widgets::strip;
use crate::tui::widgets::{BOLD, FAINT};
use crate::words::stats::{self as words, Section};
use crate::words::{Phrase, saved};

/// The report's panels, which hold a sign for each of 36 sizes or games.
const REPORT: u16 = 42;
/// A game's result, size, opponent and date.
const COLUMNS: [u16; 4] = [5, 2, 7, 10];

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &GamesScreen, cx: &Context) -> Status {
    let (look, area, stats) = (canvas.look, page(area, 30), &cx.stored.stats);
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
    lists(canvas, list, screen, cx);
    let chosen = cx.stored.unfinished.get(screen.row(cx));
    Status::new(chosen.map_or_else(|| words::headline(stats), |it| saved::about(&it.session)))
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

/// Both lists if there is room, else the one with the chosen row.
fn lists(canvas: &mut Canvas, mut area: Rect, screen: &GamesScreen, cx: &Context) {
    let (look, zone) = (canvas.look, TimeZone::system());
    let (open, chosen) = (cx.stored.unfinished.len(), screen.row(cx));
    let date = |at| Span::styled(zone.to_datetime(at).date().to_string(), FAINT);
    let both = area.height >= 2 * FRAMED;
    if open > 0 && (both || chosen < open) {
        let rows = if both { columns(open + 2).min(area.height / 2) } else { area.height };
        list(canvas, take(&mut area, rows), saved::TITLE, both, 0..open, chosen, |index| {
            let Unfinished { session, saved, holder, .. } = &cx.stored.unfinished[index];
            let (game, opponent) = (session.game().clone(), session.setup().opponent);
            let when = match holder {
                Some(Holder::ThisCopy) => Span::styled(saved::HERE, look.style(Role::Accent)),
                Some(Holder::AnotherCopy) => saved::ELSEWHERE.into(),
                None => date(Timestamp::try_from(*saved).unwrap_or(cx.now)),
            };
            (saved::OPEN.into(), game, opponent, when)
        });
    }
    let recent = open..open + cx.stored.stats.recent.len();
    list(canvas, area, words::RECENT, area.height >= FRAMED, recent, chosen, |index| {
        let Finished { at, record } = &cx.stored.stats.recent[index - open];
        (look.line(&words::result(record)), record.game.clone(), record.opponent, date(*at))
    });
}

/// How a game stands, the game, its opponent and when it was played.
type Entry = (Line<'static>, Game, Opponent, Span<'static>);

fn list(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    framed: bool,
    rows: Range<usize>,
    chosen: usize,
    entry: impl Fn(usize) -> Entry,
) {
    let (look, mut inside) = (canvas.look, area);
    match framed {
        true => inside = Panel::new(title).frame(canvas, area),
        false => canvas.line(take(&mut inside, 1), &Line::styled(title, BOLD)),
    }
    if rows.is_empty() {
        return canvas.line(inside, &Line::styled(words::NO_GAMES, FAINT));
    }
    // The last position comes too, if it fits.
    let room = inside.width.saturating_sub(COLUMNS.iter().map(|width| width + 1).sum::<u16>() + 3);
    let row = |index| {
        let (standing, game, opponent, when) = entry(index);
        let size = game.board().size();
        let picture =
            if size.get() <= room.into() { strip(look, &game, 1) } else { Line::default() };
        Row::new([
            standing,
            Line::from(size.to_string()).right_aligned(),
            opponent.name().into(),
            when.into(),
            picture,
        ])
    };
    let widths: Vec<_> =
        COLUMNS.map(Length).into_iter().chain((room > 0).then_some(Fill(1))).collect();
    canvas.table(inside, rows, row, &widths, chosen);
}
