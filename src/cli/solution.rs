//! A solved position as text: a line of JSON, or a few lines for people.

use crate::coach::survey::Prospect;
use crate::game::{Board, Position, number};
use crate::solver::{Standing, analyse, verdict};
use crate::text::list;
use crate::words::guide::symbol;

/// Written piece by piece: nothing in it needs escaping, and this is the batch's hot path.
pub fn json(position: &Position, out: &mut Vec<u8>) {
    let verdict = verdict(position);
    out.extend(br#"{"position":""#);
    out.extend(position.as_bytes());
    out.extend(match verdict.standing {
        Standing::Over => &br#"","outcome":"over","winning_moves":"#[..],
        standing if standing.is_win() => br#"","outcome":"win","winning_moves":"#,
        _ => br#"","outcome":"loss","winning_moves":"#,
    });
    cells(&verdict.winning, out);
    out.extend(br#","grundy":"#);
    match verdict.standing {
        Standing::Grundy(total) => integer(total.into(), out),
        Standing::Over | Standing::WinOnOffer => out.extend(b"null"),
    }
    match &verdict.best {
        Some((plies, best)) => {
            out.extend(br#","plies":"#);
            integer((*plies).into(), out);
            out.extend(br#","best_moves":"#);
            cells(best, out);
        }
        None => out.extend(br#","plies":null,"best_moves":null"#),
    }
    out.extend(b"}\n");
}

fn cells(indices: &[usize], out: &mut Vec<u8>) {
    out.push(b'[');
    for &index in indices {
        integer(number(index), out);
        out.push(b',');
    }
    out.pop_if(|last| *last == b',');
    out.push(b']');
}

fn integer(value: usize, out: &mut Vec<u8>) {
    out.extend(itoa::Buffer::new().format(value).as_bytes());
}

pub fn for_people(position: &Position, out: &mut Vec<u8>) {
    let (verdict, row) = (verdict(position), String::from_utf8_lossy(position.as_bytes()));
    let board = row.parse::<Board>().ok().filter(|board| !board.is_over());
    let length = board.and_then(|board| analyse(board).outcome());
    let length = length.map(|outcome| format!(" in {}", outcome.own_moves())).unwrap_or_default();
    let winning = list(verdict.winning.iter().copied().map(number), "and");
    let said = match verdict.standing {
        Standing::Over => "The game is over: there are three in a row.".to_owned(),
        standing if standing.is_win() => {
            let cells = if verdict.winning.len() == 1 { "cell" } else { "cells" };
            format!("The mover wins{length}. Winning {cells}: {winning}.")
        }
        _ => format!("The mover loses{length}. No cell wins."),
    };
    out.extend(format!("{row}\n{said}\n{}\n", board.map(table).unwrap_or_default()).as_bytes());
}

/// Each cell over what taking it leads to, twenty to a row so that it fits 80 columns.
fn table(board: Board) -> String {
    let analysis = analyse(board);
    let result = |cell| match analysis.outcome_of(cell) {
        Some(outcome) => format!("{}{}", symbol(Prospect::of(outcome)), outcome.own_moves()),
        None => "O".to_owned(),
    };
    let rows = board.cells().collect::<Vec<_>>();
    let rows = rows.chunks(20).map(|cells| {
        let numbers: String = cells.iter().map(|cell| format!("{cell:>3}")).collect();
        let results: String = cells.iter().map(|&cell| format!("{:>3}", result(cell))).collect();
        format!("  Cell   {numbers}\n  Result {results}\n")
    });
    rows.collect::<String>()
        + "  +N wins in N moves, -N loses in N, !1 gives three away at once, O is marked\n"
}
