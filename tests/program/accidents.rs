//! No ordinary accident costs a player a move, a win or a streak.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::home::{Home, within_one_day};
use crate::pty::Pty;
use crate::saves::{GAMES, begun, records};

impl Pty {
    /// Plays the open puzzle out, as `solve` says. Its start is what these `args` print.
    pub fn solve_puzzle(&mut self, home: &Home, args: &str) -> &mut Self {
        let solved = |args: &str| home.run(args, "").out.parse::<Value>().unwrap();
        let mut row = solved(&format!("{args} --json"))["position"].as_str().unwrap().to_owned();
        loop {
            let answer = solved(&format!("solve --json {row}"));
            let cell = usize::try_from(answer["best_moves"][0].as_u64().unwrap()).unwrap();
            self.send(&format!("\x1b[H{cell}\r"));
            if answer["plies"] == 1 {
                return self;
            }
            row.replace_range(cell - 1..cell, "O");
            let reply = |pty: &Pty| {
                let text = pty.screen().contents();
                let reply: usize =
                    text.split_once("Computer took ")?.1.split_whitespace().next()?.parse().ok()?;
                (row.as_bytes()[reply - 1] == b'.' && text.trim_end().ends_with("quit"))
                    .then_some(reply)
            };
            let reply = reply(self.until("a reply", |pty| reply(pty).is_some())).unwrap();
            row.replace_range(reply - 1..reply, "O");
        }
    }
}

/// A home in which replies come at once.
pub fn quick() -> Home {
    Home::with_config("animations = false")
}

fn practice(home: &Home, fields: [&str; 2]) -> Value {
    json!(fields.map(|field| home.stats()["practice"][field].clone()))
}

#[test]
fn a_held_enter_plays_no_move_in_the_next_puzzle() {
    let (home, args) = (quick(), "puzzle --level 2 --seed 3");
    let mut pty = Pty::launch(&home, args);
    pty.solve_puzzle(&home, args)
        .shows("Solved")
        .send_bytes(b"\r")
        .shows("Win in 4 moves of your own");
    pty.send_bytes(&[b'\r'; 20])
        .send("7")
        .shows("of your own")
        .shows("· cell 7")
        .shows("Win in 4 moves")
        .quit();
    assert_eq!(practice(&home, ["puzzles_tried", "puzzle_streak"]), json!([1, 1]));
}

#[test]
fn a_double_click_on_a_rung_opens_an_empty_game_and_any_other_key_acts_at_once() {
    let (home, click) = (Home::new(), "\x1b[<0;40;7M\x1b[<0;40;7m");
    let mut pty = Pty::launch(&home, "");
    pty.send("\t").shows("Warm-up").send(&click.repeat(2)).send("2");
    pty.shows("Rung 3 ·").shows("· cell 2 ").has_no_move();
    pty.send("\t\r5\r").shows("Computer took");
}

#[test]
fn a_sync_tools_copy_of_a_save_is_listed_only_if_it_has_gone_another_way() {
    let home = Home::new();
    let mut pty = begun(&home, &[1]);
    let live = home.saves().remove(0);
    let duplicate = live.to_str().unwrap().replace(".json", " (conflicted copy).json");
    let text = fs::read_to_string(&live).unwrap();
    fs::write(&duplicate, &text).unwrap();
    pty.send("9\r").shows("took 9").send(GAMES).shows("after 2 moves").send("\t\t").shows("took 9");
    assert_eq!(home.saves(), [live]);

    sleep(Duration::from_millis(20));
    fs::write(&duplicate, text.replace("[1]", "[5]")).unwrap();
    pty.send(GAMES).shows("after 1 move ").send("\r").shows("Player took 5 ");
    pty.send(GAMES).send("j").shows("after 2 moves").send("\r").shows("took 9");
    pty.send("2\r3\r").shows("GG").quit();
    Pty::launch(&home, "").has_no_move().quit();
    assert_eq!(records(&home), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_full_disk_refused_is_written_once_there_is_room() {
    use rustix::process::{Resource, Rlimit, prlimit};
    let room = |pty: &Pty, current| {
        prlimit(Some(pty.process.id()), Resource::Fsize, Rlimit { current, maximum: None }).unwrap()
    };
    let launch = |home: &Home| {
        let mut shell = crate::pty::command(home, "/bin/sh", "-c");
        let game = "trap '' XFSZ; exec \"$0\" --size 5 --seed 3";
        shell.args([game, crate::home::BINARY]);
        let mut pty = Pty::spawn(shell);
        room(pty.shows("quit"), Some(40));
        pty.send("3\r").shows("Not saving").send("g").shows("not saving");
        pty
    };

    let home = quick();
    let mut pty = launch(&home);
    room(&pty, None);
    pty.quit();
    Pty::launch(&home, "").shows("Resumed").shows("Computer took 4");

    let home = quick();
    let mut pty = launch(&home);
    pty.send("2\r").shows("GG").shows("not saving");
    room(&pty, None);
    pty.send("\t")
        .until("no warning", |pty| !pty.screen().contents().contains("not saving"))
        .quit();
    assert!(home.stats()["wins"] == 1 && home.run("stats", "").err.is_empty());

    launch(&quick()).send("q").shows("warning: Not saving").ends();
}

#[test]
fn an_ending_that_a_read_only_history_refused_counts_once_it_can_be_written() {
    let home = Home::new();
    let mut pty = begun(&home, &[1, 2]);
    let history = home.data().join("history.jsonl");
    let allow = |mode| fs::set_permissions(&history, fs::Permissions::from_mode(mode)).unwrap();
    fs::write(&history, "").unwrap();
    allow(0o444);
    pty.send("3\r").shows("Not saving").send("u").shows("took 2").quit();
    allow(0o644);
    Pty::launch(&home, "").shows("Resumed").quit();
    assert_eq!(records(&home), 1);
    Pty::launch(&home, "").send("3\r").shows("GG").quit();
    assert_eq!(home.stats()["opponents"]["human"]["unassisted"]["wins"], 1);
    assert!(records(&home) == 1 && !home.data().join("unrecorded.jsonl").exists());
}

#[test]
fn a_game_that_is_in_two_joined_histories_counts_once() {
    let home = Home::new();
    home.run("--size 5 --seed 3", "3\n2\n").says(0, &[]);
    let history = home.data().join("history.jsonl");
    fs::write(&history, fs::read(&history).unwrap().repeat(2)).unwrap();
    assert_eq!([&home.stats()["games"], &home.stats()["streak"]], [1, 1]);
}

#[test]
fn a_miss_never_raises_the_level_and_a_solve_never_lowers_it() {
    let home = quick();
    Pty::launch(&home, "puzzle --level 5").send("t").quit();
    assert_eq!(home.stats()["practice"]["puzzle_level"], 1);
    for level in [3, 1] {
        let args = format!("puzzle --level {level} --seed 1");
        Pty::launch(&home, &args).solve_puzzle(&home, &args).shows("Solved").quit();
        assert_eq!(home.stats()["practice"]["puzzle_level"], 3);
    }
    Pty::launch(&home, "puzzle --level 1")
        .send("t")
        .shows("your streak of 2 and level 3")
        .yes()
        .quit();
    assert_eq!(home.stats()["practice"]["puzzle_level"], 2);
}

#[test]
fn the_daily_leaves_streak_and_level_alone_and_counts_only_at_its_own_level() {
    within_one_day(|| {
        let (home, args) = (quick(), "puzzle --level 2 --seed 1");
        Pty::launch(&home, args).solve_puzzle(&home, args).shows("Solved").quit();
        Pty::launch(&home, "puzzle --daily --level 1").shows("does not count").send("t").quit();
        assert_eq!(home.stats()["practice"]["puzzles_tried"], 1);
        Pty::launch(&home, "puzzle --daily").send("t").yes().quit();
        assert_eq!(home.stats()["practice"]["puzzles_tried"], 2);
        assert_eq!(practice(&home, ["puzzle_streak", "puzzle_level"]), json!([1, 2]));
    });
}

#[test]
fn a_new_game_starts_without_the_analysis() {
    let home = Home::new();
    let mut pty = Pty::launch(&home, "--opponent human");
    pty.send("1\r2\r3\ran1\r2\r3\r").shows("1 – 1").quit();
    assert_eq!(home.stats()["opponents"]["human"]["unassisted"]["games"], 2);
}

#[test]
fn lock_files_do_not_pile_up() {
    let home = Home::new();
    for cell in [1, 2, 3] {
        // Dropping it kills it.
        begun(&home, &[cell]);
    }
    Pty::launch(&home, "").send(GAMES).shows("Unfinished").quit();
    assert_eq!(fs::read_dir(home.data()).unwrap().count(), ["latest"].len() + home.saves().len());
}
