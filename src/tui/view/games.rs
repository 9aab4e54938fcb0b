//! The statistics screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::area::{below, centred, lowered, top};
use super::bars::Status;
use super::canvas::Canvas;
use super::look::{FAINT, Look};
use super::notes::spaced;
use crate::game::Side;
use crate::settings::Role;
use crate::store::{Finished, Stats};
use crate::tui::screen::games::GamesScreen;
use crate::words::stats as words;

const REPORT: u16 = 42;
const GAMES: u16 = 31;
const ROWS: u16 = 19;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &GamesScreen, stats: &Stats) -> Status {
    let look = canvas.look;
    let area = centred(top(lowered(area, ROWS + 1), ROWS + 1), REPORT + 3 + GAMES);
    let [report, games] = if area.width == REPORT + 3 + GAMES {
        Layout::horizontal([REPORT, GAMES]).spacing(3).areas(area)
    } else {
        Layout::vertical([Fill(1), Length((area.height / 4).max(2))]).areas(area)
    };

    let sections = words::report(stats, report.width.into()).map(|section| {
        let title = Line::styled(section.title, look.strong(Role::Accent));
        [title].into_iter().chain(section.lines.iter().map(|line| look.line(line))).collect()
    });
    canvas.text(report, spaced(sections));
    canvas.line(games, &Line::styled("Recent games (* assisted)", look.strong(Role::Accent)));
    canvas.map.cursor = games.as_position();
    let rows: Vec<Line> =
        stats.recent.iter().map(|game| row(look, game, games.width >= GAMES)).collect();
    canvas.list(below(games, 1), &rows, screen.row);

    if rows.is_empty() {
        canvas.line(below(games, 1), &Line::styled("None yet.", FAINT));
    }
    Status::new(words::headline(stats))
}

fn row(look: Look, Finished { at, record }: &Finished, wide: bool) -> Line<'static> {
    let date = jiff::tz::TimeZone::system().to_datetime(*at).date();
    let (result, role) = match record.game.winner() {
        Some(Side::Player) => ("won", Role::Good),
        _ => ("lost", Role::Bad),
    };
    let result = format!("{result}{}", if record.assisted { "*" } else { "" });
    Line::from(vec![
        Span::styled(format!("{result:<6}"), look.style(role)),
        format!("{:>2} {:<8}", record.game.start().size(), record.opponent).into(),
        Span::styled(
            if wide { date.to_string() } else { format!("{:02}-{:02}", date.month(), date.day()) },
            FAINT,
        ),
    ])
}
