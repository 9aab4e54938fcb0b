//! A solved position as text: a line of JSON, or a few lines for people.

use crate::game::{LongBoard, number_of_index};
use crate::solver::{Standing, solve_row};
use crate::text::lines_for_speech;
use crate::words;

/// Adds the answer for a position to some output.
pub type Render = fn(&LongBoard, &mut Vec<u8>);

/// Appends the solution of `position` to `out`, as one line of JSON. Written piece by piece:
/// nothing in it needs escaping, and this is the batch's hot path.
pub fn write_json(position: &LongBoard, out: &mut Vec<u8>) {
    let verdict = solve_row(position);
    out.extend(br#"{"position":""#);
    out.extend(position.as_bytes());
    out.extend(match verdict.standing {
        Standing::Over => &br#"","outcome":"over","winning_moves":"#[..],
        standing if standing.is_win() => br#"","outcome":"win","winning_moves":"#,
        _ => br#"","outcome":"loss","winning_moves":"#,
    });
    write_cell_list(&verdict.winning_cells, out);
    out.extend(br#","grundy":"#);
    match verdict.standing {
        Standing::Grundy(total) => write_integer(total.into(), out),
        Standing::Over | Standing::CanCompleteThree => out.extend(b"null"),
    }
    match &verdict.best_play {
        Some((plies, best)) => {
            out.extend(br#","plies":"#);
            write_integer((*plies).into(), out);
            out.extend(br#","best_moves":"#);
            write_cell_list(best, out);
        }
        None => out.extend(br#","plies":null,"best_moves":null"#),
    }
    out.extend(b"}\n");
}

fn write_cell_list(indices: &[usize], out: &mut Vec<u8>) {
    out.push(b'[');
    for &index in indices {
        write_integer(number_of_index(index), out);
        out.push(b',');
    }
    out.pop_if(|last| *last == b',');
    out.push(b']');
}

fn write_integer(value: usize, out: &mut Vec<u8>) {
    out.extend(itoa::Buffer::new().format(value).as_bytes());
}

pub fn write_for_people(position: &LongBoard, out: &mut Vec<u8>) {
    out.extend(words::solution::solution_text(position).as_bytes());
}

pub fn write_for_screen_reader(position: &LongBoard, out: &mut Vec<u8>) {
    out.extend(lines_for_speech(&words::spoken_game::solution_text(position), &[]).as_bytes());
}
