//! A solved position as text: a line of JSON, or a few lines for people.

use crate::game::{Position, number};
use crate::solver::{Standing, verdict};
use crate::words;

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
    for indices in indices.chunks(32) {
        let (mut line, mut end) = ([0; 32 * 8], 0);
        for &index in indices {
            let (text, len) = with_comma(number(index) as u32);
            line[end..end + 8].copy_from_slice(&text);
            end += len;
        }
        out.extend_from_slice(&line[..end]);
    }
    out.pop_if(|last| *last == b',');
    out.push(b']');
}

/// A number of 1 to 5 digits and a comma, and how many bytes they take. Lists of cells are most
/// of the output, so this has no branch.
fn with_comma(n: u32) -> ([u8; 8], usize) {
    let digit = |place: u32, byte: u32| u64::from(n / place % 10) << (8 * byte);
    let digits = digit(10_000, 0) | digit(1000, 1) | digit(100, 2) | digit(10, 3) | digit(1, 4);
    let zeros = digits.trailing_zeros() / 8;
    let text = (digits | u64::from_le_bytes(*b"00000,\0\0")) >> (8 * zeros);
    (text.to_le_bytes(), 6 - zeros as usize)
}

fn integer(value: usize, out: &mut Vec<u8>) {
    out.extend(itoa::Buffer::new().format(value).as_bytes());
}

pub fn for_people(position: &Position, out: &mut Vec<u8>) {
    out.extend(words::solution::solved(position).as_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_number_is_written_as_usual() {
        let (indices, mut out): (Vec<usize>, _) =
            ((0..*Position::LENGTHS.end()).collect(), Vec::new());
        cells(&indices, &mut out);
        assert_eq!(out, serde_json::to_vec(&(1..=indices.len()).collect::<Vec<_>>()).unwrap());
    }
}
