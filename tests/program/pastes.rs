//! Pasted text and held keys, in a terminal that marks neither.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use crate::home::{Home, fixture};
use crate::pty::Pty;
use crate::saves::{GAMES, begun};

/// Every file of the home but the locks, with its bytes.
fn files(home: &Home) -> BTreeMap<PathBuf, Vec<u8>> {
    let folders = [home.data(), home.config().parent().unwrap().to_owned()];
    let paths = folders.iter().flat_map(fs::read_dir).flatten().map(|entry| entry.unwrap().path());
    let kept = paths.filter(|path| path.extension().is_none_or(|ending| ending != "lock"));
    kept.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn chat_messages_that_come_as_keys_change_no_file_and_copy_nothing() {
    let messages = fs::read_to_string(fixture("chat.txt")).unwrap();
    let paste_all = |args, keys| {
        let home = Home::with_config("player_name = 'Robin'");
        begun(&home, &[1, 9]).quit();
        let before = files(&home);
        let mut pty = Pty::launch(&home, args);
        pty.send(keys);
        for message in messages.lines() {
            // The key that follows takes the notice away, so that the next one can be waited for.
            pty.send_bytes(message.replace('⏎', "\r").as_bytes()).shows("Pasted text is ignored");
            pty.send_bytes(b"\x1b[24~").shows("F12 does nothing");
        }
        assert!(!String::from_utf8_lossy(&pty.written).contains("\x1b]52"), "{args} {keys}");
        pty.quit();
        assert_eq!(files(&home), before, "{args} {keys}");
    };
    std::thread::scope(|scope| {
        for (args, keys) in [("", ""), ("", "s"), ("puzzle", ""), ("learn 3", "")] {
            scope.spawn(move || paste_all(args, keys));
        }
    });
}

#[test]
fn a_message_with_a_line_opens_its_game() {
    let home = Home::new();
    let mut pty = Pty::launch(&home, "");
    pty.send_bytes(b"Sorry, busy day\rtictactoe1d-tui play kqfzm 18:5,15\rsee you");
    pty.shows("Friend kqfzm took 15").quit();
    assert!(home.saves().len() == 1 && !home.config().exists());
}

#[test]
fn keys_that_came_before_a_question_was_drawn_do_not_answer_it() {
    for (keys, question) in [("wy", "Give up"), ("wj\r", "Give up"), ("n\rj\r", "Give up")] {
        let home = Home::new();
        begun(&home, &[1, 9]).send_bytes(keys.as_bytes()).shows(question).quit();
        Pty::launch(&home, "").shows("Resumed").shows("Player 2 took 9");
    }
    let home = Home::with_config("player_name = 'Robin'");
    Pty::launch(&home, "").send_bytes(b"s\x1b[3~y").shows("Reset \"Your name\"").quit();
    assert_eq!(fs::read(home.config()).unwrap(), b"player_name = 'Robin'");
}

#[test]
fn a_held_key_does_not_answer_its_own_question() {
    let rung = "\t\x1b[F\r";
    for (keys, held, question) in [
        ("s", "\x1b[3~", "Reset \"Your name\""),
        (GAMES, "\x1b[3~", "Discard this game?"),
        (rung, "\r", "Give up this game?"),
    ] {
        let home = Home::with_config("player_name = 'Robin'");
        let mut pty = begun(&home, &[1, 9]);
        let before = files(&home);
        pty.send(keys.trim_end_matches('\r')).send_bytes(held.as_bytes()).shows(question);
        // The repeats are sent together, so that a busy machine cannot part them.
        sleep(Duration::from_secs(1));
        pty.send_bytes(held.repeat(30).as_bytes());
        pty.send("x").shows("x is no answer").shows(question).quit();
        assert_eq!(files(&home), before);
    }
}
