//! The lines of text that screens with a board share.

use ratatui::text::{Line, Span};

use super::look::{BOLD, FAINT, Look};
use crate::coach::survey::Prospect;
use crate::game::{Board, Cell};
use crate::settings::Role;
use crate::solver::{nim_value, runs};
use crate::text::pad;
use crate::tui::context::Message;
use crate::words::guide;

/// What the coach says, and what its words mean.
pub fn advice(look: Look, message: &Message) -> Vec<Line<'static>> {
    let terms = message.terms.map(|terms| Line::styled(terms, FAINT));
    [look.message(message)].into_iter().chain(terms).collect()
}

/// The analysis in words, and its legend.
pub fn analysis(look: Look, board: Board, cursor: Cell, mover: &str) -> Vec<Line<'static>> {
    let Some(outlook) = guide::outlook(board, cursor, mover) else { return Vec::new() };
    let mut legend = Line::default();
    for prospect in [Prospect::Wins, Prospect::Loses, Prospect::GivesAway] {
        legend.push_span(Span::styled(guide::symbol(prospect), look.prospect(prospect)));
        legend.push_span(Span::styled(format!(" {}   ", guide::meaning(prospect)), FAINT));
    }
    [Line::styled(outlook, BOLD), guide::arithmetic(board).into(), legend]
        .map(Line::centered)
        .into()
}

/// The nim value of every run that can come of `board`.
pub fn values(look: Look, board: Board, columns: u16) -> Vec<Line<'static>> {
    let lengths: Vec<usize> =
        (1..=runs(board).iter().map(|run| run.len).max().unwrap_or(0)).collect();
    let per_row = (usize::from(columns).saturating_sub(10) / 3).clamp(1, lengths.len().max(1));
    let rows = lengths.chunks(per_row).flat_map(|lengths| {
        let row = |label, figure: fn(usize) -> usize, style| {
            let figures: String =
                lengths.iter().map(|&len| format!("{:>3}", figure(len))).collect();
            Line::from(vec![
                Span::styled(label, FAINT),
                Span::styled(pad(&figures, 3 * per_row), style),
            ])
        };
        [
            row("Run length", |len| len, FAINT),
            row("Nim value ", |len| nim_value(len).into(), look.strong(Role::Accent)),
        ]
    });
    rows.collect()
}

/// The blocks that are not empty, with a blank line between them.
pub fn spaced(blocks: impl IntoIterator<Item = Vec<Line<'static>>>) -> Vec<Line<'static>> {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join(&Line::default())
}
