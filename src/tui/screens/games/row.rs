//! One game in the lists of the Games tab.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::text::{Line, Span};

use crate::game::Side;
use crate::opponent::Opponent;
use crate::session::{GameRecord, Session};
use crate::settings::Role;
use crate::store::{Holder, ListedSave};
use crate::text::{pad, shorten, width};
use crate::tui::Context;
use crate::tui::widgets::{BOLD, Look, board_strip};
use crate::words::{self, Names};

/// The columns for how a game stands, and for the longest opponent's name.
const STANDING_WIDTH: usize = 6;
const OPPONENT_WIDTH: usize = 7;
const DATE_WIDTH: usize = 10;
/// The columns for "Friend kqfzm", the fewest for any name, and those for "your move".
const NAME_WIDTH: usize = 12;
const SHORTEST_NAME: usize = 8;
const TURN_WIDTH: usize = 9;

/// Who played and how it stands, and then its date and its board as far as they have `room`.
pub fn game_row(index: usize, room: usize, zone: &TimeZone, cx: &Context) -> Line<'static> {
    let look = cx.look();
    let (mut line, record, when) = if let Some(game) = cx.unfinished_games.get(index) {
        let is_on_board = game.holder == Some(Holder::ThisWindow);
        let style = if is_on_board { look.style(Role::Accent) } else { look.quiet_style() };
        let when = Span::styled(pad(&window_or_date(game, zone), DATE_WIDTH), style);
        (unfinished_row(&game.session, room, cx), game.session.record(), when)
    } else {
        let game = &cx.profile.stats().recent[index - cx.unfinished_games.len()];
        let line = match game.record.opponent {
            Opponent::Human => two_person_game_row(&game.record, room, cx),
            _ => computer_game_row(look, &game.record),
        };
        (line, game.record.clone(), Span::styled(date_text(game.time.at, zone), look.quiet_style()))
    };
    for more in [Span::raw(" ") + when, board_strip(look, &record.game, 1)] {
        if line.width() + more.width() > room {
            break;
        }
        line.extend(more);
    }
    line
}

/// Which window has an unfinished game, or else when it was saved.
pub fn window_or_date(game: &ListedSave, zone: &TimeZone) -> String {
    match game.holder {
        Some(Holder::ThisWindow) => "open now".to_owned(),
        Some(Holder::AnotherWindow) => "in use".to_owned(),
        None => date_text(Timestamp::try_from(game.saved_at).unwrap_or_default(), zone),
    }
}

fn date_text(time: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(time).date().to_string()
}

/// The row of an unfinished game, such as "Ann  18 cells  waiting". Short of `room`, the name is
/// cut, and then the size goes.
fn unfinished_row(session: &Session, room: usize, cx: &Context) -> Line<'static> {
    let look = cx.look();
    let names = Names::in_list(&session.saved_game().record, &cx.profile);
    let mut size = format!(" {:>2} cells", session.board().size());
    if room < SHORTEST_NAME + size.len() + 1 + TURN_WIDTH {
        size.clear();
    }
    let turn = words::message::whose_move(session);
    let name_width = room.saturating_sub(size.len() + 1 + TURN_WIDTH).min(NAME_WIDTH);
    let name = shorten(&look.displayable(names.name_of(Side::Opponent)), name_width);
    let turn_style = if session.is_waiting() { look.quiet_style() } else { BOLD };
    Line::from(vec![
        Span::styled(pad(&name, name_width), look.side_style(Side::Opponent)),
        format!("{size} ").into(),
        Span::styled(pad(turn, TURN_WIDTH), turn_style),
    ])
}

/// "won   10 perfect".
fn computer_game_row(look: Look, record: &GameRecord) -> Line<'static> {
    let (standing, style) = if record.game.winner() == Some(Side::Player) {
        ("won", look.style(Role::Good))
    } else {
        ("lost", look.style(Role::Bad))
    };
    let standing = format!("{standing}{}", if record.first_help.is_some() { "*" } else { "" });
    let game = format!("{:>2} {:OPPONENT_WIDTH$}", record.game.board().size(), record.opponent);
    Span::styled(pad(&standing, STANDING_WIDTH), style) + Span::raw(game)
}

/// The row of a finished game for two, such as "Sam beat Robin". The names are shortened to fit the
/// `room`.
fn two_person_game_row(record: &GameRecord, room: usize, cx: &Context) -> Line<'static> {
    const BEAT: &str = " beat ";
    let look = cx.look();
    let winner = record.game.winner().unwrap_or(Side::Player);
    let names = Names::in_list(record, &cx.profile).map_names(|name| look.displayable(name));
    let for_names = room.saturating_sub(BEAT.len());
    let name = |side: Side| {
        let left_by_the_other = for_names.saturating_sub(width(names.name_of(side.other())));
        Span::styled(
            shorten(names.name_of(side), left_by_the_other.max(for_names / 2)),
            look.side_style(side),
        )
    };
    Line::from(vec![name(winner), BEAT.into(), name(winner.other())])
}
