//! The daily's pictures: a square for each move, and the week.

use jiff::civil::Date;
use ratatui::text::{Line, Span};

use crate::progress::{Award, Days, Progress, Puzzle};
use crate::settings::Role;
use crate::text::pad;
use crate::tui::widgets::{BOLD, Look};
use crate::words::{ladder, puzzle as words};

/// The columns for a row's name, where it has room for one.
const LABEL: usize = 12;

/// A square of `width` columns for each of the player's moves, made or still to come.
pub fn squares(look: Look, puzzle: &Puzzle, progress: &Progress, width: usize) -> Line<'static> {
    let day = puzzle.result(progress);
    let made = day.moves.unwrap_or(puzzle.drill.moves());
    let marked = day.slips.last().copied().unwrap_or(0).min(2 * puzzle.level.moves());
    let all = day.moves.unwrap_or(puzzle.level.moves().max(made + 1).max(marked));
    let square = |number| {
        let (sign, style) = match day.slips.contains(&number) {
            true => ("×", look.strong(Role::Run).reversed()),
            false if number <= made => ("✓", look.strong(Role::Good).reversed()),
            false => (look.dot(), look.quiet()),
        };
        [
            Span::styled(format!("{sign:^width$}"), style),
            Span::raw(if width > 1 { " " } else { "" }),
        ]
    };
    (1..=all).flat_map(square).collect()
}

/// The days' signs over their names.
pub fn week(look: Look, days: &Days, today: Date, pitch: usize) -> [Line<'static>; 2] {
    let sign = |award| match award {
        Award::None => Span::styled(pad(&format!(" {}", look.dot()), pitch), look.quiet()),
        Award::Tick => {
            Span::styled(pad(&format!(" {}", ladder::sign(award)), pitch), look.strong(Role::Good))
        }
        Award::Star => {
            Span::styled(pad(&format!(" {}", ladder::sign(award)), pitch), look.strong(Role::Run))
        }
    };
    let name = |day| {
        Span::styled(
            pad(words::weekday(day), pitch),
            if day == today { BOLD } else { look.quiet() },
        )
    };
    let week = days.week(today);
    [
        week.iter().map(|&(_, award)| sign(award)).collect(),
        week.iter().map(|&(day, _)| name(day)).collect(),
    ]
}

/// The squares, the week and the run of days, in a panel that is `room` columns wide inside.
pub fn summary(
    look: Look,
    puzzle: &Puzzle,
    progress: &Progress,
    today: Date,
    room: u16,
) -> Vec<Line<'static>> {
    let run = Span::styled(words::run_of_days(progress.days.run(today)), BOLD);
    if room < 58 {
        let [signs, names] = week(look, &progress.days, today, 3);
        return vec![squares(look, puzzle, progress, 3), signs, names, run.into()];
    }
    let labelled = |label, line: Line<'static>| {
        Line::from_iter([Span::raw(pad(label, LABEL))].into_iter().chain(line))
    };
    let [signs, names] = week(look, &progress.days, today, 4);
    vec![
        labelled(words::YOUR_MOVES, squares(look, puzzle, progress, 3)),
        Line::default(),
        labelled(words::THIS_WEEK, signs + Span::raw("  ") + run),
        labelled("", names),
    ]
}
