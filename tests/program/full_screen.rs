//! Playing, changing settings and resuming, through a pseudo-terminal.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::accidents::quick;
use crate::home::{BINARY, Home, within_one_day};
use crate::pty::{Pty, command};

const RIGHT: &str = "\x1b[C";

#[test]
fn a_whole_game_is_won_with_the_arrow_keys_and_recorded() {
    let home = Home::new();
    let mut pty = Pty::launch(&home, "--size 5 --name Robin --seed 3");
    pty.shows("three in a row").send(RIGHT).send(RIGHT).shows("Robin's turn · cell 3");
    pty.send("\r").shows("Computer took 4").send("\x1b[D\r").shows("Robin wins! GG");
    assert!(pty.send("q").ends().success());
    assert_eq!(home.stats()["sizes_won"], serde_json::json!([5]));
    assert!(home.saves().is_empty() && !home.config().exists());
    Pty::launch(&home, "")
        .send("\x1b[Z\x1b[Z")
        .shows("won 5 perfect")
        .send("\r")
        .shows("Move 1 of 3");
}

#[test]
fn a_click_places_a_mark() {
    let home = Home::new();
    let mut pty = Pty::launch(&home, "--opponent human");
    pty.send("\x1b[<0;37;8M\x1b[<0;37;8m").shows("Player took 5").shows("Player 2's turn");
}

#[test]
fn a_setting_is_saved_into_the_file_as_it_is_and_a_flag_is_not() {
    let home = Home::with_config("# mine\r\nPlayer-Name = 'Al' # me\r\nmouse_speed = 1\r\n");
    let mut pty = Pty::launch(&home, "--size 20");
    pty.shows("unknown key \"mouse_speed\"");
    let edited = fs::read_to_string(home.config()).unwrap() + "opponent = 'careful'\r\n";
    fs::write(home.config(), &edited).unwrap();
    pty.send("s\rAlex\r").shows("Saved.").send("\x1b[Fk\r");
    pty.until("no mouse", |pty| {
        pty.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::None
    });
    pty.send("q").ends();
    assert_eq!(
        fs::read_to_string(home.config()).unwrap(),
        edited.replace("'Al'", "\"Alex\"") + "mouse = false\r\n"
    );
    Pty::launch(&home, "").shows("Alex's turn").shows("10 cells careful");
}

#[test]
fn a_change_that_cannot_be_saved_holds_and_says_why() {
    let home = Home::with_config("");
    fs::set_permissions(home.config(), fs::Permissions::from_mode(0o444)).unwrap();
    let mut pty = Pty::launch(&home, "");
    pty.send("sj\x1b[C").shows("Not saved: the file is read-only").send("\t").shows("11 cells");
    assert_eq!(fs::read(home.config()).unwrap(), b"");
}

#[test]
fn rebound_keys_work_and_show() {
    let home = Home::with_config("[keys]\nundo = ['ctrl-b', 'z']");
    let mut pty = Pty::launch(&home, "");
    pty.send("u")
        .shows("u does nothing")
        .send("\x02")
        .shows("nothing to undo")
        .send("\r")
        .shows("Ctrl-B undo")
        .send("?")
        .shows("Ctrl-B z Undo");
}

#[test]
fn with_nowhere_to_save_it_plays_and_says_so() {
    let home = Home::new();
    fs::write(home.path().join("data"), "a file in the folder's place").unwrap();
    Pty::launch(&home, "").send("\r").shows("Computer took").shows("Not saving");

    let mut homeless = command(&home, BINARY, "");
    homeless.env_remove("XDG_CONFIG_HOME");
    homeless.env_remove("XDG_DATA_HOME");
    homeless.env("HOME", home.path().join("missing"));
    Pty::spawn(homeless)
        .shows("no home folder")
        .send("\r")
        .shows("Computer took")
        .shows("not saving");
    assert!(!home.path().join("missing").exists());
}

#[test]
fn lessons_and_puzzles_open_from_the_command_line_and_progress_lasts() {
    let home = Home::new();
    Pty::launch(&home, "learn").send("\r").shows("Lesson 1").send("5\r").shows("Well done");
    Pty::launch(&home, "learn").shows("1 of 15 lessons done").send("\r").shows("Lesson 2");
    Pty::launch(&home, "learn 7").shows("Lesson 7 of 15").send("2\r").shows("worth 2");
    home.run("learn 16", "").says(2, &["1 to 15"]);
    Pty::launch(&home, "puzzle --daily").shows("Daily puzzle").shows("Win in 5 moves");
}

#[test]
fn a_dumb_terminal_gets_line_mode() {
    let home = Home::new();
    let mut dumb = command(&home, BINARY, "");
    dumb.env("TERM", "dumb");
    assert!(Pty::spawn(dumb).shows("Player turn:").send("q\n").ends().success());
}

#[test]
fn a_default_key_gives_way_to_the_players_own() {
    let home = Home::with_config("[keys]\nhint = 'tab'\nundo = ['u', 'shift-tab']");
    Pty::launch(&home, "")
        .shows("Tab hint")
        .send("\t")
        .shows("Tab show cell")
        .send("\x1b[Z")
        .shows("nothing to undo");
    let shown = home.run("config show", "");
    assert!(shown.says(0, &["next_tab with no key"]).out.contains("next_tab = []"), "{shown:?}");
}

#[test]
fn a_screen_reader_is_told_first_until_a_game_and_the_lessons_are_offered_until_a_win() {
    let home = Home::new();
    let greeting = || {
        let pty = Pty::launch(&home, "");
        let first_line = pty.written.split(|&byte| byte == 0x1b).next().unwrap();
        let is_told = String::from_utf8_lossy(first_line).contains("--screen-reader");
        (is_told, pty.screen().contents().contains("Take the lessons"))
    };
    assert_eq!(greeting(), (true, true));
    home.run("--size 5 --computer-starts", "1\n").says(0, &[]);
    assert_eq!(greeting(), (false, true));
    home.run("--size 5 --seed 3", "3\n2\n").says(0, &[]);
    assert_eq!(greeting(), (false, false));
}

#[test]
fn the_guide_stays_as_it_was_left() {
    let home = Home::new();
    Pty::launch(&home, "").send("gq").ends();
    Pty::launch(&home, "").shows("Total").send("gq").ends();
    Pty::launch(&home, "").shows("You both place the same mark");
    assert!(!home.data().join("guide").exists() && !home.config().exists());
}

#[test]
fn the_daily_keeps_its_slips_and_its_day_across_launches() {
    within_one_day(|| {
        let (home, daily) = (quick(), "puzzle --daily");
        Pty::launch(&home, "puzzle --daily --date 2020-02-29")
            .shows("does not count")
            .send("t")
            .quit();
        assert_eq!(home.stats()["practice"]["puzzles_tried"], 0);
        Pty::launch(&home, daily).send("t").yes().quit();
        let mut pty = Pty::launch(&home, daily);
        pty.shows("× · · · ·").solve_puzzle(&home, daily).shows("one mistake");
        pty.shows("1 day in a row").quit();
        let mut pty = Pty::launch(&home, daily);
        pty.shows("Solved: one mistake")
            .send("tc")
            .shows("🟨🟩🟩🟩🟩 tictactoe1d-tui puzzle --daily")
            .quit();
        let practice = &home.stats()["practice"];
        assert_eq!([&practice["puzzles_tried"], &practice["puzzles_solved"]], [1, 0]);
    });
}

#[test]
fn what_is_confirmed_is_saved_even_if_a_flag_gave_it() {
    let home = Home::with_config("game_plan_size = 20\n");
    let mut pty = Pty::launch(&home, "--size 10 --name Ann");
    pty.send("s\r").shows("confirm").send("\r").shows("edit");
    pty.send("j\r").shows("confirm").send("\rq").ends();
    assert_eq!(
        fs::read_to_string(home.config()).unwrap(),
        "game_plan_size = 10\nplayer_name = \"Ann\"\n"
    );
}

#[test]
fn a_code_opens_in_review_and_is_copied_through_the_terminal() {
    let home = Home::new();
    let mut pty = Pty::launch(&home, "review 18:5,15,10");
    pty.shows("Move 1 of 3").send("c").shows("Copied");
    assert!(String::from_utf8_lossy(&pty.written).contains("\x1b]52;c;MTg6NSwxNSwxMA=="));
    pty.send("o").shows("Player's turn").shows("18 cells").quit();
    assert!(!home.data().exists());
}
