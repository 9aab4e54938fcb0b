//! From a terminal's bytes to crossterm's events.
//!
//! crossterm's own reader cannot be told that no more is coming. After bytes that make no event it
//! blocks, deaf to resizes and deadlines, and after an unfinished sequence it eats the next key.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

const ESC: u8 = 0x1b;
const PASTE: [&[u8]; 2] = [b"\x1b[200~", b"\x1b[201~"];
/// Far more than a code or a name. The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 1 << 15;
/// The number of no mouse button.
const RELEASED: u16 = 3;
/// A key that has no name here, or bytes that are no key.
const UNKNOWN: Event = Event::Key(KeyEvent::new(KeyCode::Null, KeyModifiers::NONE));

#[derive(Default)]
pub struct Decoder {
    bytes: Vec<u8>,
}

impl Decoder {
    pub fn push(&mut self, bytes: &[u8]) {
        if self.bytes.len() > LONGEST_PASTE + PASTE[1].len() {
            self.bytes.drain(LONGEST_PASTE..self.bytes.len() - PASTE[1].len());
        }
        self.bytes.extend(bytes);
    }

    /// The next event, if all of it is here. With `last`, whatever is here is taken to be all.
    pub fn next(&mut self, last: bool) -> Option<Event> {
        let (event, used) = decode(&self.bytes, last)?;
        self.bytes.drain(..used);
        Some(event)
    }

    /// How long to wait for the rest of what has begun. The Esc key has to wait this long too.
    pub fn patience(&self) -> Option<Duration> {
        Some(Duration::from_millis(match self.bytes.len() {
            0 => return None,
            _ if self.bytes.starts_with(PASTE[0]) => 1000,
            1 | 2 => 25,
            _ => 100,
        }))
    }
}

/// The event that `bytes` start with, and how many of them it takes.
fn decode(bytes: &[u8], last: bool) -> Option<(Event, usize)> {
    let plain = |code: KeyCode, used| Some((Event::Key(code.into()), used));
    let ctrl = |letter: u8| Some((key(KeyCode::Char(letter.into()), KeyModifiers::CONTROL), 1));
    match bytes {
        [] => None,
        [ESC] | [ESC, b'[' | b'O'] if !last => None,
        [ESC] | [ESC, ESC, ESC, ..] => plain(KeyCode::Esc, 1),
        [ESC, b'[', b' '..=b'~', ..] => sequence(bytes).or(last.then(|| unfinished(bytes))),
        [ESC, b'O', end @ b'@'..=b'~', ..] => plain(keypad(*end), 3),
        [ESC, rest @ ..] => match decode(rest, last)? {
            (Event::Key(it), used) if !it.modifiers.contains(KeyModifiers::ALT) => {
                Some((key(it.code, it.modifiers | KeyModifiers::ALT), 1 + used))
            }
            _ => plain(KeyCode::Esc, 1),
        },
        [b'\r', ..] => plain(KeyCode::Enter, 1),
        [b'\t', ..] => plain(KeyCode::Tab, 1),
        [0x7f, ..] => plain(KeyCode::Backspace, 1),
        [0, ..] => ctrl(b' '),
        [byte @ ..0x20, ..] => ctrl((byte | 0x40).to_ascii_lowercase()),
        _ => {
            let head = &bytes[..bytes.len().min(4)];
            match head.utf8_chunks().next()?.valid().chars().next() {
                Some(typed) => plain(KeyCode::Char(typed), typed.len_utf8()),
                None if !last && str::from_utf8(head).is_err_and(|it| it.error_len().is_none()) => {
                    None
                }
                None => Some((UNKNOWN, 1)),
            }
        }
    }
}

/// What starts with `ESC [`; `None` until its end has come.
fn sequence(bytes: &[u8]) -> Option<(Event, usize)> {
    if let Some(rest) = bytes.strip_prefix(PASTE[0]) {
        let end = memchr::memmem::find(rest, PASTE[1])?;
        return Some((paste(&rest[..end]), PASTE[0].len() + end + PASTE[1].len()));
    }
    let end = 2 + bytes[2..].iter().position(|byte| !(b'0'..=b'?').contains(byte))?;
    let text = String::from_utf8_lossy(&bytes[2..end]);
    let numbers: Vec<u16> = text.trim_start_matches('<').split(';').flat_map(str::parse).collect();
    let event = match (bytes[end], &numbers[..]) {
        (..b' ' | 0x7f.., _) => return Some((UNKNOWN, end)),
        // The Linux console's F1 to F5, and the mouse of a terminal without mode 1006.
        (b'[', []) => {
            return Some((Event::Key(KeyCode::F(bytes.get(3)?.wrapping_sub(b'@')).into()), 4));
        }
        (b'M', []) => {
            let [button, x, y] =
                bytes[3..].first_chunk()?.map(|it| u16::from(it.saturating_sub(32)));
            return Some((mouse(button, x, y), 6));
        }
        (b'M', &[button, x, y]) => mouse(button, x, y),
        (b'm', &[_, x, y]) => mouse(RELEASED, x, y),
        (b'I', []) => Event::FocusGained,
        (b'O', []) => Event::FocusLost,
        (b'~', [number, held @ ..]) => key(numbered(*number), modifiers(held)),
        (letter, [_, held @ ..] | held) if letter.is_ascii_uppercase() => {
            key(lettered(letter), modifiers(held))
        }
        _ => UNKNOWN,
    };
    Some((event, end + 1))
}

fn unfinished(bytes: &[u8]) -> (Event, usize) {
    (bytes.strip_prefix(PASTE[0]).map_or(UNKNOWN, paste), bytes.len())
}

fn paste(bytes: &[u8]) -> Event {
    Event::Paste(String::from_utf8_lossy(bytes).into_owned())
}

fn key(code: KeyCode, held: KeyModifiers) -> Event {
    Event::Key(KeyEvent::new(code, held))
}

/// A terminal sends 1 more than the sum of Shift (1), Alt (2) and Ctrl (4).
fn modifiers(numbers: &[u16]) -> KeyModifiers {
    let sum = numbers.first().map_or(0, |number| number.saturating_sub(1));
    let all = [(2, KeyModifiers::ALT), (4, KeyModifiers::CONTROL)];
    all.into_iter().filter(|(bit, _)| sum & bit != 0).map(|(_, held)| held).collect()
}

fn lettered(letter: u8) -> KeyCode {
    match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P'..=b'S' => KeyCode::F(letter - b'O'),
        b'Z' => KeyCode::BackTab,
        _ => KeyCode::Null,
    }
}

fn numbered(number: u16) -> KeyCode {
    const FUNCTION: [u16; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
    match number {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        _ => (1..)
            .zip(FUNCTION)
            .find(|&(_, it)| it == number)
            .map_or(KeyCode::Null, |(f, _)| KeyCode::F(f)),
    }
}

/// What follows `ESC O`. An earlier program may have left the keypad sending these.
fn keypad(end: u8) -> KeyCode {
    match end {
        b'M' => KeyCode::Enter,
        b'j'..=b'y' => KeyCode::Char((end - 0x40).into()),
        _ => lettered(end),
    }
}

/// Columns and rows count from 1. Only a press of the left button and the wheel mean anything.
fn mouse(button: u16, x: u16, y: u16) -> Event {
    const MODIFIERS: u16 = 0b1_1100;
    let kind = match button & !MODIFIERS {
        0 => MouseEventKind::Down(MouseButton::Left),
        1 | 2 => MouseEventKind::Down(MouseButton::Right),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => MouseEventKind::Moved,
    };
    let (column, row) = (x.saturating_sub(1), y.saturating_sub(1));
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

#[cfg(test)]
mod tests;
