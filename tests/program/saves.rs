//! Every game is kept until it ends, and counts once.

use std::fs;

use rustix::process::Signal;

use crate::home::{Home, fixture};
use crate::pty::Pty;

/// Two tabs back from the game.
pub const GAMES: &str = "\x1b[Z\x1b[Z";

/// A game of two people on 20 cells, after `moves`.
pub fn begun(home: &Home, moves: &[u8]) -> Pty {
    let mut pty = Pty::launch(home, "--size 20 --opponent human");
    for cell in moves {
        pty.send(&format!("{cell}\r")).shows(&format!("took {cell} "));
    }
    pty
}

pub fn records(home: &Home) -> usize {
    fs::read_to_string(home.data().join("history.jsonl")).unwrap_or_default().lines().count()
}

#[test]
fn a_killed_window_holds_nothing_and_its_game_resumes_with_its_undo_history() {
    let home = Home::new();
    let mut killed = begun(&home, &[1, 5, 9]);
    killed.send("u").shows("Player 2 took 5").process.signal(Signal::KILL);
    killed.process.wait();
    let mut pty = Pty::launch(&home, "");
    pty.shows("Resumed").shows("20 cells").shows("Player's turn");
    pty.send("r").shows("Player took 9").send("uu").shows("Player took 1");
}

#[test]
fn flags_start_another_game_and_offer_the_unfinished_one_and_both_are_kept() {
    let (home, flags) = (Home::new(), "--size 21 --opponent careful");
    Pty::launch(&home, flags).send("3\r").quit();
    Pty::launch(&home, flags)
        .shows("unfinished game: 21 cells against the careful computer")
        .send("9\r")
        .quit();
    home.run("", "1\n2\n3\n4\n5\n").says(0, &["10 cells"]);
    assert_eq!(home.saves().len(), 2);
    Pty::launch(&home, "--size 8").send("o").shows("Resumed").shows("· cell 9 ").quit();
    Pty::launch(&home, "")
        .shows("· cell 9 ")
        .send(GAMES)
        .shows("Unfinished")
        .send("j\r")
        .shows("· cell 3 ")
        .quit();
    Pty::launch(&home, "").shows("· cell 3 ");
    assert_eq!(home.saves().len(), 2);
}

#[test]
fn a_game_is_discarded_or_given_up_only_after_a_question() {
    let home = Home::new();
    for cell in [1, 2, 3] {
        begun(&home, &[cell]).quit();
    }
    Pty::launch(&home, "").send(GAMES).send("jd").shows("Discard this game?").send("\r").quit();
    assert_eq!(home.saves().len(), 3);
    Pty::launch(&home, "").send(GAMES).send("jd").yes().quit();
    assert_eq!(home.saves().len(), 2);
    Pty::launch(&home, "").shows("took 3").send(GAMES).send("d").yes().quit();
    assert_eq!(home.saves().len(), 1);
    Pty::launch(&home, "").send("n").shows("New game").send("\r").yes().quit();
    assert!(home.saves().is_empty());
}

#[test]
fn another_window_neither_gets_a_running_game_nor_harms_it() {
    let home = Home::new();
    let mut a = begun(&home, &[1]);
    let mut b = Pty::launch(&home, "");
    b.has_no_move()
        .send(GAMES)
        .shows("in use")
        .send("\r")
        .shows("open in another window")
        .send("\t\t");
    Pty::launch(&home, "--opponent human").send("1\r2\r3\r").shows("GG").quit();
    a.send("7\r13\r").shows("took 13").quit();
    b.send("t").quit();
    Pty::launch(&home, "").shows("Resumed").shows("Player took 13");
}

#[test]
fn a_save_that_outlives_its_record_does_not_count_again() {
    for without_id in [false, true] {
        let home = Home::new();
        begun(&home, &[1, 2]).quit();
        if without_id {
            fs::remove_file(&home.saves()[0]).unwrap();
            let text = r#"{"version":1,"start":".....","first":"player","opponent":"human","moves":[1,2],"assisted":false,"played":2,"seed":"1","recorded":false}"#;
            fs::write(home.data().join("game.json"), text).unwrap();
        }
        let path = home.saves().remove(0);
        let save = fs::read(&path).unwrap();
        Pty::launch(&home, "").send("3\r").shows("GG").quit();
        fs::write(path, save).unwrap();
        Pty::launch(&home, "").has_no_move().quit();
        assert_eq!((records(&home), home.saves().len()), (1, 0));
    }
}

#[test]
fn an_ending_that_was_undone_resumes_and_is_not_counted_again() {
    let home = Home::new();
    begun(&home, &[1, 2, 3]).send("u").quit();
    Pty::launch(&home, "").shows("Resumed").send("3\r").shows("GG").quit();
    assert_eq!((records(&home), home.saves().len()), (1, 0));
}

#[test]
fn a_game_that_cannot_be_recorded_is_over_and_is_recorded_later() {
    let home = Home::new();
    let mut pty = begun(&home, &[1, 2]);
    fs::create_dir(home.data().join("history.jsonl")).unwrap();
    pty.send("3\r").shows("Not saving").quit();
    fs::remove_dir(home.data().join("history.jsonl")).unwrap();
    Pty::launch(&home, "").has_no_move().quit();
    assert_eq!(records(&home), 1);
}

#[test]
fn a_resumed_game_knows_what_it_is_for() {
    let home = Home::with_config("game_plan_size = 21\nopponent = 'careful'");
    Pty::launch(&home, "").send("1\r").quit();
    let mut pty = Pty::launch(&home, "");
    pty.send("2\r")
        .shows("GG")
        .send("n")
        .shows("to move 0 – 1 · 21 cells careful")
        .send("1\r")
        .quit();
    Pty::launch(&home, "").shows("0 – 1").send("\t\x1b[F\r").yes().send("1\r").quit();
    Pty::launch(&home, "").shows("Rung 24 ·").quit();

    Pty::launch(&home, "learn").send("\x1b[F\r").yes().shows("Total").send("1\r").quit();
    Pty::launch(&home, "").shows("Lessons · 16 cells").shows("Total");
}

#[test]
fn a_resumed_game_remembers_a_glance_at_the_guide() {
    let home = Home::new();
    Pty::launch(&home, "").send("\t\x1b[F\r1\r").quit();
    Pty::launch(&home, "").shows("for the ★").send("g").yes().quit();
    Pty::launch(&home, "").shows("Rung 24 · for the ✓");
}

#[test]
fn names_are_those_in_force_and_the_history_keeps_those_at_the_end() {
    let home = Home::new();
    Pty::launch(&home, "--name Zuzana --opponent human").send("1\r2\r").quit();
    Pty::launch(&home, "").shows("Player's turn").quit();
    Pty::launch(&home, "--name Ann").shows("Ann's turn").send("3\r").quit();
    Pty::launch(&home, "").send(GAMES).send("\r").shows("Ann against Player 2");
}

#[test]
fn saves_without_ids_all_open() {
    let home = Home::new();
    fs::create_dir_all(home.data()).unwrap();
    for name in ["game", "game-2", "game-3", "game-4", "game-5"] {
        fs::copy(fixture("stored/v1/game.json"), home.data().join(format!("{name}.json"))).unwrap();
    }
    let mut windows: Vec<Pty> = (0..5).map(|_| Pty::launch(&home, "")).collect();
    for pty in &mut windows {
        pty.shows("Resumed").shows("Computer took 9").send("r").shows("Computer took 20");
    }
    assert_eq!(home.saves().len(), 5);
}

/// Fills the data folder from one of the stored samples.
fn restore(home: &Home, sample: &str) {
    fs::create_dir_all(home.data()).unwrap();
    for entry in fs::read_dir(fixture("stored").join(sample)).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), home.data().join(entry.file_name())).unwrap();
    }
}

#[test]
fn files_with_stars_slips_and_a_game_that_waits_open_whole() {
    let home = Home::new();
    restore(&home, "v1-stars");
    let stats = home.stats();
    assert_eq!(
        [&stats["wins"], &stats["ladder_stars"], &stats["practice"]["puzzles_tried"]],
        [2, 1, 1]
    );
    Pty::launch(&home, "").shows("Rung 24 · for the ★").quit();
    assert_eq!(records(&home), 2);
    home.run("puzzle --daily --date 2026-12-25", "q").says(0, &["2026-12-25 🟨🟨🟨🟨🟨"]);
}

#[test]
fn files_with_names_and_purposes_open_whole() {
    let home = Home::new();
    restore(&home, "v1-all-fields");
    let stats = home.stats();
    assert_eq!([&stats["ladder_won"], &stats["practice"]["puzzles_tried"]], [1, 1]);
    // These records do not say whether the guide was on show.
    assert_eq!(stats["ladder_stars"], 0);
    for (id, sign) in [
        ("a35b2aac489aeaa6", "Lessons · 16 cells"),
        ("29872c127b0c840c", "Rung 1 ·"),
        ("485cbf82013ccb40", "1 – 0"),
    ] {
        fs::write(home.data().join("latest"), format!("game-{id}.json")).unwrap();
        Pty::launch(&home, "").shows("Resumed").shows(sign).shows("Total").quit();
    }
    Pty::launch(&home, "").send(GAMES).send("\x1b[F\r").shows("Zuzana against Player 2 · 7 cells");
}

#[test]
fn windows_that_save_different_settings_at_once_keep_them_all() {
    let home = Home::new();
    let mut windows = ["sjjj", "sj", "s\x1b[Fk"].map(|way| {
        let mut pty = Pty::launch(&home, "");
        pty.send(way).shows("←→ change");
        pty
    });
    for pty in &mut windows {
        pty.send("\x1b[C");
    }
    windows.iter_mut().for_each(Pty::quit);
    let mut lines: Vec<String> =
        fs::read_to_string(home.config()).unwrap().lines().map(Into::into).collect();
    lines.sort();
    assert_eq!(lines, ["game_plan_size = 11", "mouse = false", "opponent = \"human\""]);
}
