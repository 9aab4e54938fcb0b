//! The statistics, with a row for each unfinished game and then for each recent one.

use std::ops::Range;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::discard::Discard;
use super::review::ReviewScreen;
use super::{Choice, Effect, Focus, Response, Screen, navigate};
use crate::game::Game;
use crate::opponent::Opponent;
use crate::session::Finished;
use crate::settings::{Command, Role};
use crate::store::{Holder, Unfinished};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{
    BOLD, Button, FRAMED, Listing, MARGIN, Panel, Prose, Status, Surface, extent, height, page,
    strip, titled,
};
use crate::words::keys::word;
use crate::words::saved::{self, CONTINUE, DISCARD};
use crate::words::share;
use crate::words::stats::{self as words, Section};

/// The report's panels, which hold a sign for each of 36 games.
const REPORT: u16 = 42;
/// A game's result, size, opponent and date.
const COLUMNS: [u16; 4] = [5, 2, 7, 10];

#[derive(Default)]
pub struct GamesScreen {
    row: usize,
}

impl GamesScreen {
    /// The chosen row. The lists may have shrunk since it was chosen.
    fn row(&self, cx: &Context) -> usize {
        self.row.min(count(cx).saturating_sub(1))
    }
}

fn count(cx: &Context) -> usize {
    cx.unfinished.len() + cx.profile.stats().recent.len()
}

impl Screen for GamesScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        let mut respond = || -> Option<Vec<Effect>> {
            let (before, unfinished) = (self.row(cx), &cx.unfinished);
            if *action == Command::Reset.into() {
                return Some(vec![Effect::open(Discard::new(
                    unfinished.get(before)?.name.clone(),
                ))]);
            }
            self.row = before;
            Some(match (navigate(&mut self.row, count(cx), action)?, unfinished.get(self.row)) {
                // A first click only goes to an unfinished game, which may be one to discard.
                (Choice::Made, Some(game)) if self.row == before => {
                    vec![Effect::Continue(game.name.clone())]
                }
                (Choice::Made, None) => {
                    let game = &cx.profile.stats().recent[self.row - unfinished.len()];
                    vec![Effect::open(ReviewScreen::new(game.record.clone()))]
                }
                _ => Vec::new(),
            })
        };
        respond().map_or(Response::Ignored, Response::Handled)
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let (look, area, stats) = (surface.look, page(area, 30), cx.profile.stats());
        let list = if area.width >= 78 && area.height >= 18 {
            let [left, right] =
                area.layout(&Layout::horizontal([Length(REPORT), Fill(1)]).spacing(1));
            sections(
                surface,
                left,
                &words::report(stats, cx.profile.progress(), (REPORT - Panel::SIDES).into()),
            );
            let [list, button] = right.layout(&Layout::vertical([Fill(1), Length(1)]));
            surface.show(
                Button::keyed(look, share::OPEN, Command::OpenCode).alone(),
                button.inner(MARGIN),
            );
            list
        } else {
            let [report, list] =
                area.layout(&Layout::vertical([Fill(1), Length((area.height / 3).max(2))]));
            let section = |Section { title, lines }| {
                let lines: Vec<Line> = lines.iter().map(|line| look.line(line)).collect();
                [Line::styled(title, BOLD)].into_iter().chain(lines).chain([Line::default()])
            };
            let lines = words::report(stats, cx.profile.progress(), report.width.into())
                .into_iter()
                .flat_map(section)
                .collect();
            surface.show(Prose { look, lines }, report);
            list
        };
        lists(surface, list, self.row(cx), cx);
        let chosen = cx.unfinished.get(self.row(cx));
        Status::new(
            chosen.map_or_else(|| words::headline(stats), |game| saved::about(&game.session)),
        )
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Rows
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let (place, discard) =
            (|word| Offer::new(Command::Place, word), Offer::new(Command::Reset, DISCARD));
        let mut offers = match cx.unfinished.get(self.row(cx)) {
            Some(_) => vec![Offer::choosing(), place(CONTINUE), discard],
            None if count(cx) == 0 => Vec::new(),
            None => vec![Offer::choosing(), place(word(Command::Review))],
        };
        offers.push(Command::OpenCode.into());
        offers
    }
}

/// Framed, one under another, sharing out the rows that are over.
fn sections(surface: &mut Surface, area: Rect, sections: &[Section]) {
    let (look, room) = (surface.look, area.width.saturating_sub(Panel::SIDES));
    let text = |section: &Section| Vec::from_iter(section.lines.iter().map(|line| look.line(line)));
    let heights = Vec::from_iter(sections.iter().map(|section| height(&text(section), room)));
    let spare = area.height.saturating_sub(heights.iter().map(|rows| rows + 2).sum());
    let share = spare / extent(sections.len().max(1));
    let layout =
        Layout::vertical(heights.iter().map(|rows| Length(rows + 2 + share))).flex(Flex::Legacy);
    for (section, place) in sections.iter().zip(area.layout_vec(&layout)) {
        let inside = titled(surface, place, &section.title);
        surface.show(Prose { look, lines: text(section) }, inside.inner(Margin::new(0, share / 2)));
    }
}

/// Both lists if there is room, else the one with the `chosen` row.
fn lists(surface: &mut Surface, area: Rect, chosen: usize, cx: &Context) {
    let (look, zone) = (surface.look, TimeZone::system());
    let (unfinished, recent) = (&cx.unfinished, &cx.profile.stats().recent);
    let date = |at| Span::styled(zone.to_datetime(at).date().to_string(), look.quiet());
    let open = unfinished.len();
    let rows = match open {
        1.. if area.height >= 2 * FRAMED => extent(open + 2).min(area.height / 2),
        _ if chosen < open => area.height,
        _ => 0,
    };
    let [above, below] = area.layout(&Layout::vertical([Length(rows), Fill(1)]));
    list(surface, above, saved::TITLE, 0..open, chosen, |index| {
        let Unfinished { session, saved, holder, .. } = &unfinished[index];
        let when = match holder {
            Some(Holder::ThisCopy) => Span::styled(saved::HERE, look.style(Role::Accent)),
            Some(Holder::AnotherCopy) => saved::ELSEWHERE.into(),
            None => date(Timestamp::try_from(*saved).unwrap_or(cx.profile.now())),
        };
        (saved::OPEN.into(), session.game().clone(), session.setup().opponent, when)
    });
    list(surface, below, words::RECENT, open..open + recent.len(), chosen, |index| {
        let Finished { at, record, .. } = &recent[index - open];
        (look.line(&words::result(record)), record.game.clone(), record.opponent, date(*at))
    });
}

/// How a game stands, the game, its opponent and when it was played.
type Entry = (Line<'static>, Game, Opponent, Span<'static>);

fn list(
    surface: &mut Surface,
    area: Rect,
    title: &str,
    rows: Range<usize>,
    chosen: usize,
    entry: impl Fn(usize) -> Entry,
) {
    let look = surface.look;
    let inside = if area.height >= FRAMED || extent(rows.len().max(1)) + 2 <= area.height {
        titled(surface, area, title)
    } else {
        let [heading, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        surface.render(Line::styled(title, BOLD), heading);
        rest
    };
    if rows.is_empty() {
        return surface.render(Span::styled(words::NO_GAMES, look.quiet()), inside);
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
    surface.show(Listing { look, rows, row, widths: &widths, chosen }, inside);
}
