//! One game in the lists of the Games tab.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::Side;
use crate::opponent::Opponent;
use crate::session::Record;
use crate::settings::Role;
use crate::store::{Holder, Unfinished};
use crate::text::{pad, shorten, width};
use crate::tui::Context;
use crate::tui::widgets::{Look, strip};
use crate::words::Names;

/// The columns for how a game stands, and for the longest opponent's name.
const STANDING_WIDTH: usize = 6;
const OPPONENT_WIDTH: usize = 7;
const DATE_WIDTH: usize = 10;

/// Who played and how it stands, and then its date and its board as far as they have `room`.
pub fn of(index: usize, room: usize, zone: &TimeZone, cx: &Context) -> Line<'static> {
    let look = cx.look();
    let (record, when) = if let Some(game) = cx.unfinished.get(index) {
        let is_on_board = game.holder == Some(Holder::ThisWindow);
        let style = if is_on_board { look.style(Role::Accent) } else { look.quiet() };
        (game.session.record(), Span::styled(pad(&place(game, zone), DATE_WIDTH), style))
    } else {
        let game = &cx.profile.stats().recent[index - cx.unfinished.len()];
        (game.record.clone(), Span::styled(date(game.time.at, zone), look.quiet()))
    };
    let mut line = if record.opponent == Opponent::Human {
        between_two(look, &record, room)
    } else {
        against_computer(look, &record)
    };
    for more in [Span::raw(" ") + when, strip(look, &record.game, 1)] {
        if line.width() + more.width() > room {
            break;
        }
        line.extend(more);
    }
    line
}

/// Which window has an unfinished game, or else when it was saved.
pub fn place(game: &Unfinished, zone: &TimeZone) -> String {
    match game.holder {
        Some(Holder::ThisWindow) => "on board".to_owned(),
        Some(Holder::AnotherWindow) => "in use".to_owned(),
        None => date(Timestamp::try_from(game.saved).unwrap_or_default(), zone),
    }
}

fn date(time: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(time).date().to_string()
}

/// "won   10 perfect".
fn against_computer(look: Look, record: &Record) -> Line<'static> {
    let (standing, style) = match record.game.winner() {
        None => ("open", Style::new()),
        Some(Side::Player) => ("won", look.style(Role::Good)),
        Some(Side::Opponent) => ("lost", look.style(Role::Bad)),
    };
    let had_help = record.aid.is_some() && record.game.board().is_over();
    let standing = format!("{standing}{}", if had_help { "*" } else { "" });
    let game = format!("{:>2} {:OPPONENT_WIDTH$}", record.game.board().size(), record.opponent);
    Span::styled(pad(&standing, STANDING_WIDTH), style) + Span::raw(game)
}

/// "Robin v Sam, your move", or "Sam beat Robin". The names are shortened to fit the `room`.
fn between_two(look: Look, record: &Record, room: usize) -> Line<'static> {
    let (first, between, after) = match (record.game.winner(), record.game.turn()) {
        (Some(winner), _) => (winner, " beat ", ""),
        (None, Side::Player) => (Side::Player, " v ", ", your move"),
        (None, Side::Opponent) => (Side::Player, " v ", ", their move"),
    };
    let names = Names::of_record(record, look.settings).map(|name| look.text(name));
    let for_names = room.saturating_sub(between.len() + after.len());
    let name = |side: Side| {
        let left_by_the_other = for_names.saturating_sub(width(names.of(side.other())));
        Span::styled(shorten(names.of(side), left_by_the_other.max(for_names / 2)), look.side(side))
    };
    Line::from(vec![name(first), between.into(), name(first.other()), after.into()])
}
