//! Three homes play by message, with lines that are run late and twice.

use std::fs;

use crate::home::{Home, fixture};

const PROGRAM: &str = "tictactoe1d-tui ";

/// Launches with these arguments, does the things that are given, quits, and gives all that was
/// printed. A thing is a cell's number, "rematch", or "name" and a name.
type FrontEnd = fn(&Home, &str, &[&str]) -> String;

fn by_ear(home: &Home, args: &str, things: &[&str]) -> String {
    let input = things.join("\n").replace("rematch", "new");
    home.run(&format!("--screen-reader {args}"), input).says(0, &[]).out.clone()
}

#[cfg(unix)]
fn full_screen(home: &Home, args: &str, things: &[&str]) -> String {
    let mut pty = crate::pty::Pty::launch(home, args);
    for &thing in things {
        match thing.strip_prefix("name ") {
            Some(name) => pty.send("o").shows("Only you").send(&format!("{name}\r")).shows(name),
            None if thing == "rematch" => pty.send("n").shows("You start."),
            None => pty.send(&format!("{thing}\r")).shows(&format!("You took {thing} ")),
        };
    }
    pty.quit();
    pty.rest_of_output()
}

/// Robin plays Ann and Cleo at once, who open alike, and then has a rematch with Ann.
fn three_homes_finish_two_games_and_a_rematch(front_end: FrontEnd) {
    let [robin, ann, cleo] =
        ["Robin", "Ann", "Cleo"].map(|name| Home::with_config(format!("player_name = '{name}'")));
    let turn = |home: &Home, args: &str, things: &[&str]| {
        let printed = front_end(home, args, things);
        let line = printed.lines().filter_map(|line| line.trim().strip_prefix(PROGRAM)).next_back();
        line.unwrap_or_default().to_owned()
    };
    let to_ann = turn(&robin, "invite Ann --size 9", &["1"]);
    let to_cleo = turn(&robin, "invite Cleo --size 9", &["1"]);
    let from_ann = turn(&ann, &to_ann, &["name Robin", "2"]);
    let from_cleo = turn(&cleo, &to_cleo, &["name Robin", "7"]);
    turn(&ann, &to_ann, &[]);
    let second_to_cleo = turn(&robin, &from_cleo, &["2"]);
    let ann_has_lost = turn(&robin, &from_ann, &["3"]);
    turn(&robin, &from_cleo, &[]);
    let cleo_has_won = turn(&cleo, &second_to_cleo, &["3"]);
    let rematch = turn(&ann, &ann_has_lost, &["rematch", "5"]);
    assert_eq!(rematch, to_ann.replace(" 9:1", "2 9:5"));
    let from_robin = turn(&robin, &rematch, &["6"]);
    let ann_has_won = turn(&ann, &from_robin, &["7"]);

    let robins_lines = [&ann_has_won, &cleo_has_won, &from_ann, &ann_has_won, &rematch, &to_cleo];
    for (home, lines, expected) in [
        (&robin, &robins_lines[..], &["Ann 1,2,3", "Ann 5,6,7", "Cleo 1,7,2,3"][..]),
        (&ann, &[&to_ann, &ann_has_lost, &ann_has_won], &["Robin 1,2,3", "Robin 5,6,7"]),
        (&cleo, &[&second_to_cleo, &ann_has_won], &["Robin 1,7,2,3"]),
    ] {
        for line in lines {
            turn(home, line, &[]);
        }
        assert_eq!(recorded_games(home), expected);
        assert!(home.saves().is_empty());
    }
    let results = &robin.stats()["opponents"]["human"]["unassisted"];
    assert_eq!([&results["wins"], &results["losses"]], [1, 2]);
}

/// The friend and the moves of each line of the history, in order.
fn recorded_games(home: &Home) -> Vec<String> {
    let describe = |line: &str| {
        let game: serde_json::Value = line.parse().unwrap();
        format!("{} {}", game["names"][1], game["moves"]).replace(['"', '[', ']'], "")
    };
    let history = fs::read_to_string(home.data().join("history.jsonl")).unwrap();
    let mut games: Vec<String> = history.lines().map(describe).collect();
    games.sort();
    games
}

#[test]
fn three_homes_play_by_ear() {
    three_homes_finish_two_games_and_a_rematch(by_ear);
}

#[cfg(unix)]
#[test]
fn three_homes_play_in_the_full_screen() {
    three_homes_finish_two_games_and_a_rematch(full_screen);
}

#[cfg(unix)]
#[test]
fn a_line_for_a_game_in_another_window_is_refused() {
    let home = Home::new();
    let _window = crate::pty::Pty::launch(&home, "play kqfzm 18:5");
    home.run("--screen-reader play kqfzm 18:5", "").says(2, &["another window"]);
}

#[test]
fn by_ear_a_line_that_differs_or_fits_several_games_is_asked_about() {
    let home = Home::new();
    let said = by_ear(&home, "play kqfzm 18:5", &["15", "8", "new line: play kqfzm 18:5,9,1"]);
    assert!(said.contains("It is Friend kqfzm's move") && said.contains("differ from move 2"));
    let said = by_ear(&home, "play kqfzm 18:5,9,1", &["theirs", "12", "play wdrtb 18:5,9,1", "12"]);
    assert!(said.contains("\ntictactoe1d-tui play kqfzm 18:5,9,1,12\n"), "{said}");
    let said = by_ear(&home, "play 18:5,9,1,12,18", &["2", "games"]);
    assert!(said.contains("more than one of yours") && said.contains("took 18"), "{said}");
    assert!(said.contains("by message, your move.") && said.contains("by message, waiting."));
    assert!(by_ear(&home, "", &["games", "game 2"]).contains("Waiting for Friend"));
}

#[test]
fn plain_refuses_to_invite_and_records_no_game_that_has_a_tag() {
    let home = Home::new();
    home.run("--plain invite Ann", "").says(2, &["full screen", "--screen-reader"]);
    home.run("--plain", "invite\nq\n").says(0, &["cannot invite"]);
    home.run("play kqfzm 9:1,2", "3\n").says(0, &["play kqfzm 9:1,2,3", "nor records"]);
    assert!(!home.data().exists());
}

#[test]
fn stored_games_by_message_open_with_their_names_sides_and_score() {
    let home = Home::new();
    fs::create_dir_all(home.data()).unwrap();
    for file in fs::read_dir(fixture("stored/v1-friends")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), home.data().join(file.file_name())).unwrap();
    }
    let said = by_ear(&home, "play kqfzm 9:1", &["new", "play 18:5"]);
    for wanted in ["against Ann", "you 1, Ann 0", "play kqfzm2 9:5,9\n", "play 18:5,15\n"] {
        assert!(said.contains(wanted), "no {wanted} in {said}");
    }
}

#[test]
fn plain_plays_on_from_a_code_and_play_alone_is_no_command() {
    let home = Home::new();
    let run = home.run("play 9:1,2", "3\n");
    assert!(
        run.says(0, &["play 9:1,2,3"]).out.ends_with("Player wins! GG\n")
            && home.saves().is_empty()
    );
    let flags = "--size 9 --seed 1";
    assert_eq!(home.run(&format!("play {flags}"), "5\nq\n").out, home.run(flags, "5\nq\n").out);
    home.run("play 9:1,1", "").says(2, &["cell 1 is taken"]);
}

#[test]
fn a_save_that_came_from_a_code_opens_with_its_line() {
    let home = Home::new();
    fs::create_dir_all(home.data()).unwrap();
    let sample = fixture("stored/v1-message/game.json");
    fs::copy(sample, home.data().join("game.json")).unwrap();
    assert!(home.run("--screen-reader", "").out.contains("\ntictactoe1d-tui play 18:5,15,8,12\n"));
}
