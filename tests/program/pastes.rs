//! Pasted text and held keys, in a terminal that marks neither.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use crate::home::Home;
use crate::pty::Pty;
use crate::saves::{GAMES, begun};

/// Every file of the home but the locks, with its bytes.
fn files(home: &Home) -> BTreeMap<PathBuf, Vec<u8>> {
    let folders = [home.data(), home.config().parent().unwrap().to_owned()];
    let paths = folders.iter().flat_map(fs::read_dir).flatten().map(|entry| entry.unwrap().path());
    let kept = paths.filter(|path| path.extension().is_none_or(|ending| ending != "lock"));
    kept.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// A busy machine can stall the program between two keys, and so part a paste. The table in
/// `src/tui/input/tests.rs` holds the rule, and this only has to see it work once.
#[test]
fn a_message_that_comes_as_keys_opens_the_game_of_its_line() {
    let opens_the_game = |_| {
        let home = Home::new();
        let mut pty = Pty::launch(&home, "");
        // Ctrl-C is no text, so it ends the paste.
        pty.send_bytes(b"Sorry, busy day\rtictactoe1d-tui play kqfzm 18:5\rsee you\x03");
        pty.process.wait();
        let saves: Vec<String> = home.saves().iter().flat_map(fs::read_to_string).collect();
        matches!(&saves[..], [only] if only.contains("[5]")) && !home.config().exists()
    };
    assert!((0..10).any(opens_the_game));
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
        (rung, "\r", "Give up your game?"),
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
