//! Line mode, and the library call that plays it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use tictactoe1d::{Configuration, PlayError, game_three_in_row};

use crate::home::{Home, Run};

const TRANSCRIPT: &str = "\
Robin turn:
Wrong input try again:
Wrong input try again:
Wrong input try again:
 0 0 0 0 0 0 0 0 0 1
 1 2 3 4 5 6 7 8 9 0
#####################
#O# # # #O#O# # # # #
#####################
Computer turn:
 0 0 0 0 0 0 0 0 0 1
 1 2 3 4 5 6 7 8 9 0
#####################
#O# # # #O#O#O# # # #
#####################
Computer wins! GG
";

#[test]
fn standard_output_is_the_fixed_format() {
    let run = Home::new().run("--name Robin --position O...O..... --seed 0", "1\n666\n6a\n6\n");
    run.says(
        0,
        &[
            "three in a row",
            "marks on 1 and 5",
            "is taken",
            "off the board",
            "not a number",
            "Computer took",
        ],
    );
    assert_eq!(run.out, TRANSCRIPT);
}

#[test]
fn the_ruler_stays_over_wide_markers() {
    let run = Home::new().run("--used-char 🔥 --position OO...", "3");
    let board =
        " 0  0  0  0  0\n 1  2  3  4  5\n################\n#🔥#🔥#🔥#  #  #\n################\n";
    assert_eq!(run.out, format!("Player turn:\n{board}Player wins! GG\n"));
}

#[test]
fn a_number_may_be_dressed_and_any_other_line_is_wrong_input() {
    let input = [
        b"\n\xff\xfe\n+3\n\x1b[2J\n99999999999999999999999\n",
        &vec![b'3'; 1 << 20][..],
        "\n\u{feff} 00３ \r\n".as_bytes(),
    ];
    let run = Home::new().run("--position OO...", input.concat());
    assert_eq!(run.says(0, &["empty", "UTF-8", "too long"]).out.matches("Wrong input").count(), 6);
    assert!(run.out.ends_with("Player wins! GG\n"));
}

#[test]
fn q_quits_and_the_end_of_input_fails() {
    assert_eq!(Home::new().run("", "Q\n").says(0, &[]).out, "Player turn:\n");
    Home::new().run("", "1\n").says(1, &["input ended"]);
}

#[test]
fn hint_and_undo_are_words_and_count_as_help() {
    let home = Home::new();
    let run = home.run("--size 5 --seed 3", "1\nundo\nhint\nhint\n3\n2\n");
    run.says(0, &["Undone", "leaves no safe cell", "Lesson 2", "Cell 3 leaves"]);
    assert!(!run.out.contains("Wrong"));
    assert_eq!(home.stats()["assisted"]["wins"], 1);
}

#[test]
fn guide_is_a_word_that_says_the_method_and_is_no_help() {
    let home = Home::new();
    let run = home.run("--size 18 --seed 3", "5\nGuide\nguide 9\n10\n18\n8\n");
    run.says(
        0,
        &[
            "Not safe: cells 3, 4, 6, 7, 13, 14, 16 and 17.",
            "Cells 8 to 12, a run of 5, worth 2",
            "Total 2",
            "Runs of 4 and 5 are worth 2.",
            "leaves a run of 1, worth 1.",
        ],
    );
    assert!(!run.out.contains("Wrong"));
    assert_eq!(home.stats()["unassisted"]["wins"], 1);
}

#[test]
fn runs_is_a_word_that_gives_no_value_and_costs_no_star() {
    let home = Home::new();
    let run = home.run("--size 18 --seed 3", "5\nruns\nruns 9\n10\n18\n8\n");
    run.says(0, &["Cells 8 to 12, a run of 5.", "leaves a run of 1."]);
    assert!(!run.err.contains("worth") && !run.out.contains("Wrong"));
    assert_eq!(home.stats()["ladder_stars"], 1);
}

#[test]
fn two_people_are_prompted_by_name() {
    let run = Home::with_config("second_player_name = 'Sam'")
        .run("--opponent human --computer-starts", "1\n2\n3\n");
    let said: Vec<&str> =
        run.out.lines().filter(|line| line.starts_with(char::is_alphabetic)).collect();
    assert_eq!(said, ["Sam turn:", "Player turn:", "Sam turn:", "Sam wins! GG"]);
}

#[test]
fn a_seed_gives_the_same_game_in_every_release() {
    let took = |seed| {
        let run =
            Home::new().run(&format!("--size 40 --opponent careful --seed {seed}"), "1\n40\nq\n");
        run.err
            .lines()
            .filter(|line| line.starts_with("Computer took"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(took(7), "Computer took 19. Computer took 7.");
    assert_ne!(took(7), took(8));
}

#[test]
fn a_program_can_play_through_pipes() {
    let home = Home::new();
    let mut child = home.command("--position OO...").stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "Player turn:");
    writeln!(child.stdin.as_mut().unwrap(), "3").unwrap();
    assert_eq!(lines.last().unwrap(), "Player wins! GG");
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_library_call_checks_its_arguments() {
    assert!(matches!(
        game_three_in_row(41, true, Configuration::default()),
        Err(PlayError::Size(_))
    ));
    for (name, used, key) in
        [("a\x1b", "O", "player_name"), ("A", "XX", "used_position_char"), ("A", " ", "used")]
    {
        let bad = Configuration {
            player_name: name.into(),
            empty_position_char: " ".into(),
            used_position_char: used.into(),
        };
        assert!(game_three_in_row(10, true, bad).unwrap_err().to_string().contains(key));
    }
}

/// The call needs the process's own streams, so this test runs itself again as the caller.
#[test]
fn the_library_call_plays_a_game_and_touches_no_file() {
    if std::env::var_os("CALL_THE_LIBRARY").is_some() {
        let robin = Configuration { player_name: "Robin".into(), ..Default::default() };
        assert_eq!(game_three_in_row(5, false, robin).unwrap(), tictactoe1d::Side::Opponent);
        assert!(matches!(
            game_three_in_row(10, true, Configuration::default()),
            Err(PlayError::EndOfInput)
        ));
        return;
    }
    let home = Home::new();
    let mut caller = std::process::Command::new(std::env::current_exe().unwrap());
    caller
        .arg("the_library_call_plays")
        .envs(home.variables())
        .env("CALL_THE_LIBRARY", "1")
        .arg("--color=never");
    let run = Run::of(
        caller.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()),
        "1\r\n",
    );
    assert!(run.says(0, &[]).out.contains("# # #O# # #\n###########\nRobin turn:\n"), "{run:?}");
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn plain_takes_every_word_that_neither_leaves_its_game_nor_writes_a_setting() {
    let home = Home::new();
    let out = |words: &str| {
        home.run("--size 20 --seed 1", format!("1\n{words}\nexit\n")).says(0, &[]).out.clone()
    };
    let start = out("runs");
    let told = "rules;last;values;analysis;review;review 1;code;stats;ladder;set;set size;learn list;help g;t";
    assert_eq!(out(&format!("repeat\n{}", told.replace(';', "\n"))), start);
    assert!(out("undo\nredo").ends_with(start.strip_prefix("Player turn:\n").unwrap()));
    for word in [
        "new",
        "new 9",
        "swap",
        "ladder 1",
        "open 9:1",
        "review 9:1",
        "learn",
        "daily",
        "set size 9",
        "table",
        "share",
    ] {
        assert_eq!(out(word), format!("{start}Wrong input try again:\n"), "{word}");
    }
    assert!(!home.config().exists());
}
