//! The help screen: the rules, and the keys in force.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::area::{centred, lowered};
use super::bars::Status;
use super::canvas::Canvas;
use super::look::{BOLD, Look};
use crate::game::Side;
use crate::settings::{COMMANDS, Role};
use crate::text::{pad, width};
use crate::words::game::RULES;

pub fn draw(canvas: &mut Canvas, area: Rect) -> Status {
    let (look, area) = (canvas.look, centred(lowered(area, 19), 78));
    let mut rules = RULES.lines();
    let mut lines = vec![Line::styled(rules.next().unwrap_or_default(), BOLD)];
    lines.extend(rules.map(Line::from));
    lines.push(Line::default());
    lines.extend(keys(look, area.width.into()));
    lines.push(Line::default());
    let legend = [
        look.badge(Side::Player),
        " yours   ".into(),
        look.badge(Side::Opponent),
        " theirs   ▲ the last move".into(),
    ];
    lines.push(Line::from(Vec::from(legend)));
    canvas.text(area, lines);
    canvas.map.cursor = area.as_position();

    Status::default()
}

/// Every key beside what it does, in as many columns as fit.
fn keys(look: Look, room: usize) -> Vec<Line<'static>> {
    let bound = COMMANDS.iter().map(|row| {
        let labels: Vec<String> =
            look.0.keys.keys(row.command).iter().map(|key| key.label(look.is_ascii())).collect();
        (labels.join(" "), crate::words::keys::help(row.command))
    });
    let mut entries: Vec<(String, &str)> = bound.filter(|(keys, _)| !keys.is_empty()).collect();
    entries.push(("0-9".to_owned(), "Go to that cell"));
    entries.extend(look.0.mouse.then(|| ("Click".to_owned(), "Place a mark")));
    entries.extend(cfg!(unix).then(|| ("Ctrl-Z".to_owned(), "Suspend")));

    let widths = |column: &[(String, &str)]| {
        column.iter().fold((0, 0), |(keys, help), entry| {
            (width(&entry.0).max(keys), width(entry.1).max(help))
        })
    };
    let needed = |height: usize| {
        entries.chunks(height).map(widths).map(|(keys, help)| keys + help + 3).sum::<usize>()
    };
    let mut heights = [3, 2].into_iter().map(|across| entries.len().div_ceil(across));
    let height = heights.find(|&height| needed(height) <= room + 2).unwrap_or(entries.len());
    let mut lines = vec![Line::default(); height];
    for column in entries.chunks(height) {
        let (keys_width, help_width) = widths(column);
        for (line, (keys, help)) in lines.iter_mut().zip(column) {
            line.push_span(Span::styled(pad(keys, keys_width + 1), look.strong(Role::Accent)));
            line.push_span(pad(help, help_width + 2));
        }
    }
    lines
}
