//! Bytes in, in any pieces; events out.

use KeyCode::{Char, Enter, Esc, F, Left, Null, Right};

use super::*;

const NONE: KeyModifiers = KeyModifiers::NONE;
const ALT: KeyModifiers = KeyModifiers::ALT;
const CTRL: KeyModifiers = KeyModifiers::CONTROL;

/// The events of `writes`, each of which is read alone. With `pauses`, patience runs out after each.
fn events(writes: &[&[u8]], pauses: bool) -> Vec<Event> {
    let (mut decoder, mut events) = (Decoder::default(), Vec::new());
    for write in writes {
        decoder.push(write);
        events.extend(std::iter::from_fn(|| decoder.next(pauses)));
    }
    assert_eq!(decoder.patience(), None);
    events
}

#[test]
fn a_sequence_is_read_whole_wherever_its_write_is_split() {
    let click = mouse(0, 37, 8);
    let known: [(&[u8], Event); 14] = [
        (b"\x1b[C", key(Right, NONE)),
        (b"\x1bOD", key(Left, NONE)),
        (b"\x1b[1;5D", key(Left, CTRL)),
        (b"\x1b[4~", key(KeyCode::End, NONE)),
        (b"\x1b[24;3~", key(F(12), ALT)),
        (b"\x1b[[B", key(F(2), NONE)),
        (b"\x1bOM", key(Enter, NONE)),
        (b"\x1bOu", key(Char('5'), NONE)),
        (b"\x1b[E", key(Null, NONE)),
        (b"\x1b[<0;37;8M", click.clone()),
        (b"\x1b[M E(", click),
        (b"\x1b[200~5\r\x1bq\x1b[201~", Event::Paste("5\r\x1bq".to_owned())),
        ("\x1bй".as_bytes(), key(Char('й'), ALT)),
        (b"\x1d", key(Char(']'), CTRL)),
    ];
    for (bytes, event) in known {
        for cut in 0..=bytes.len() {
            let (start, end) = bytes.split_at(cut);
            assert_eq!(
                events(&[start, end, b"l"], false),
                [event.clone(), key(Char('l'), NONE)],
                "{bytes:?}"
            );
        }
    }
}

#[test]
fn what_is_left_unfinished_does_not_eat_the_next_key() {
    let cases: [(&[u8], Event); 6] = [
        (b"\x1b", key(Esc, NONE)),
        (b"\x1b\x1b", key(Esc, ALT)),
        (b"\x1b[", key(Char('['), ALT)),
        (b"\x1b[1;", UNKNOWN),
        (b"\xe9", UNKNOWN),
        (b"\x1b[200~5", Event::Paste("5".to_owned())),
    ];
    for (bytes, event) in cases {
        assert_eq!(events(&[bytes, b"l"], true), [event, key(Char('l'), NONE)]);
    }
    assert_eq!(
        events(&[b"\xe9l\xffh"], false),
        [UNKNOWN, key(Char('l'), NONE), UNKNOWN, key(Char('h'), NONE)]
    );
}

#[test]
fn an_endless_paste_takes_bounded_memory_and_still_ends() {
    let mut writes = vec![PASTE[0]];
    writes.extend([&[b'.'; 4096][..]; 100]);
    writes.extend([&PASTE[1][..3], &PASTE[1][3..]]);
    assert!(
        matches!(&events(&writes, false)[..], [Event::Paste(text)] if text.len() < 2 * LONGEST_PASTE)
    );
}

#[test]
fn any_bytes_are_used_up() {
    let alphabet = b"\x1b[O<;1M~\xc3\0";
    for number in 0..10_000usize {
        let bytes = [1, 10, 100, 1000].map(|place| alphabet[number / place % 10]);
        assert!(!events(&[b"\x1b", &bytes], true).is_empty());
        assert!(!events(&[&[b"\x1b[", &bytes[..]].concat()], true).is_empty());
    }
}
