//! The daily's pictures: a square for each move, the week, and the time to the next one.

use jiff::Timestamp;
use jiff::civil::Date;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::profile::{Profile, Puzzle};
use crate::progress::DailyResults;
use crate::settings::{Command, Role};
use crate::text::{as_sentence, pad};
use crate::tui::widgets::{BOLD, Look, Panel};
use crate::words::{self, Phrase, Tone};

/// The columns for a row's name, in a panel that is wide enough for it.
const LABEL_WIDTH: usize = 12;
const WIDE_ENOUGH_FOR_LABELS: u16 = 58;
/// The columns from one day of the week to the next.
const TIGHT_PITCH: usize = 3;
const WIDE_PITCH: usize = 4;
const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/// A square for each of the player's moves, made or still to come.
fn move_squares(look: Look, puzzle: &Puzzle, profile: &Profile) -> Line<'static> {
    let day = puzzle.result(profile.progress());
    let made = day.moves.unwrap_or(puzzle.drill.player_move_count());
    // An earlier launch may have slipped further along. A damaged record must not fill the row.
    let last_slip = day.slips.last().copied().unwrap_or(0).min(2 * puzzle.level.moves_to_win());
    let expected = puzzle.level.moves_to_win().max(made + 1).max(last_slip);
    let mut line = Line::default();
    for number in 1..=day.moves.unwrap_or(expected) {
        let (sign, style) = if day.slips.contains(&number) {
            ("×", look.bold_style(Role::Run).reversed())
        } else if number <= made {
            ("✓", look.bold_style(Role::Good).reversed())
        } else {
            (look.empty_dot(), look.quiet_style())
        };
        line.extend([Span::styled(format!(" {sign} "), style), " ".into()]);
    }
    line
}

/// The squares, the week and the days in a row, in a panel that is `room` columns wide inside.
pub fn summary_lines(
    look: Look,
    puzzle: &Puzzle,
    profile: &Profile,
    room: u16,
) -> Vec<Line<'static>> {
    let days = &profile.progress().days;
    let today = profile.today();
    let in_a_row = Span::styled(
        words::puzzle::days_in_a_row_text(days.streak(today)).unwrap_or_default(),
        BOLD,
    );
    let squares = move_squares(look, puzzle, profile);
    if room < WIDE_ENOUGH_FOR_LABELS {
        let [signs, names] = week_rows(look, days, today, TIGHT_PITCH);
        return vec![squares, signs, names, in_a_row.into()];
    }
    let [signs, names] = week_rows(look, days, today, WIDE_PITCH);
    vec![
        with_label("Your moves", squares),
        Line::default(),
        with_label("This week", signs + Span::raw("  ") + in_a_row),
        with_label("", names),
    ]
}

/// The panel beside a practice puzzle that says how today's daily stands, with a button to open it.
pub fn invitation_panel<'a>(look: Look<'a>, profile: &Profile) -> Panel<'a> {
    let days = &profile.progress().days;
    let today = profile.today();
    let day = days.result_on(today);
    let mut panel = Panel::new(look, words::puzzle::daily_title(today));
    panel.add_line(match (day.is_done(), day.slips.is_empty()) {
        (false, true) => Tone::Strong.phrase("You have not solved it yet."),
        (false, false) => Tone::Strong.phrase("You have begun it."),
        (true, false) => Tone::Good.phrase("✓ You have solved it."),
        (true, true) => Tone::Run.phrase("◆ Solved, with no mistake."),
    });
    panel.lines.extend(week_rows(look, days, today, TIGHT_PITCH));
    panel.add_lines(words::puzzle::days_in_a_row_text(days.streak(today)).map(Phrase::from));
    panel.add_line(as_sentence(countdown_text(profile.now())));
    panel.add_button("Open it", Command::Puzzles);
    panel
}

/// The time until midnight UTC, rounded up to the minute.
pub fn countdown_text(now: Timestamp) -> String {
    const MINUTES_A_DAY: i64 = 24 * 60;
    let left = MINUTES_A_DAY - now.as_second().div_euclid(60).rem_euclid(MINUTES_A_DAY);
    let hours = left / 60;
    let minutes = left % 60;
    if hours == 0 {
        format!("next one in {minutes} min")
    } else {
        format!("next one in {hours} h {minutes} min")
    }
}

/// The days' signs over their names.
fn week_rows(look: Look, days: &DailyResults, today: Date, pitch: usize) -> [Line<'static>; 2] {
    let mut signs = Line::default();
    let mut names = Line::default();
    for (date, day) in days.last_week(today) {
        let (sign, style) = if day.is_clean() {
            ("◆", look.bold_style(Role::Run))
        } else if day.is_done() {
            ("✓", look.bold_style(Role::Good))
        } else {
            (look.empty_dot(), look.quiet_style())
        };
        signs.push_span(Span::styled(pad(&format!(" {sign}"), pitch), style));
        let name = WEEKDAYS[usize::from(date.weekday().to_monday_zero_offset().unsigned_abs())];
        let style: Style = if date == today { BOLD } else { look.quiet_style() };
        names.push_span(Span::styled(pad(name, pitch), style));
    }
    [signs, names]
}

fn with_label(label: &str, mut line: Line<'static>) -> Line<'static> {
    line.spans.insert(0, Span::raw(pad(label, LABEL_WIDTH)));
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_countdown_gives_minutes() {
        let at = |time| countdown_text(format!("2027-01-08T{time}Z").parse().unwrap());
        assert_eq!(at("23:58:00"), "next one in 2 min");
        assert_eq!(at("23:59:59"), "next one in 1 min");
        assert_eq!(at("20:48:10"), "next one in 3 h 12 min");
    }
}
