//! Three homes play by message, with lines that are run late and twice.

use std::fs;

use crate::home::{Home, fixture};

const PROGRAM: &str = "tictactoe1d-tui ";

/// Launches with these arguments, does the things that are given, quits, and gives all that was
/// printed. A thing is a cell's number, "rematch", "mine", "discard", or "name" and a name.
type FrontEnd = fn(&Home, &str, &[&str]) -> String;

fn by_ear(home: &Home, args: &str, things: &[&str]) -> String {
    // By ear there is no word for it.
    #[cfg(unix)]
    if things == ["discard"] {
        return full_screen(home, args, things);
    }
    let input = things.join("\n");
    home.run(&format!("--screen-reader {args}"), input).says(0, &[]).out.clone()
}

#[cfg(unix)]
fn full_screen(home: &Home, args: &str, things: &[&str]) -> String {
    let mut pty = crate::pty::Pty::launch(home, args);
    for &thing in things {
        match thing.strip_prefix("name ") {
            Some(name) => pty.send("o").shows("Only you").send(&format!("{name}\r")).shows(name),
            None if thing == "rematch" => pty.send("n").shows("this one"),
            None if thing == "discard" => {
                pty.send(crate::saves::GAMES).shows("discard").send("d").yes()
            }
            None if thing == "mine" => pty.shows("Whose line").send("jj\r").shows("Waiting"),
            None => pty.send(&format!("{thing}\r")).shows(&format!("You took {thing} ")),
        };
    }
    pty.quit();
    pty.rest_of_output()
}

/// Robin plays Ann and Cleo at once, who open alike, and goes on to a match of three games with Ann.
fn three_homes_finish_a_game_and_a_match(front_end: FrontEnd) {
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
    // Robin wins, and sends only the line of the rematch.
    let ann_has_lost = turn(&robin, &from_ann, &["3", "rematch"]);
    turn(&robin, &from_cleo, &[]);
    let cleo_has_won = turn(&cleo, &second_to_cleo, &["3"]);
    let rematch = turn(&ann, &ann_has_lost, &["5"]);
    assert_eq!(rematch, to_ann.replace(" 9:1", "2 9:5"));
    let from_robin = turn(&robin, &rematch, &["6"]);
    if cfg!(unix) {
        turn(&robin, &from_robin, &["discard"]);
        turn(&robin, &from_robin, &["mine"]);
    }
    let ann_has_won = turn(&ann, &from_robin, &["7", "rematch"]);
    let third_game = turn(&robin, &ann_has_won, &["9"]);
    let from_ann_again = turn(&ann, &third_game, &["8"]);
    let robin_has_won = turn(&robin, &from_ann_again, &["7"]);

    let robins_lines = [&ann_has_won, &cleo_has_won, &from_ann, &ann_has_won, &rematch, &to_cleo];
    for (home, lines, expected) in [
        (&robin, &robins_lines[..], &["Ann 1,2,3", "Ann 5,6,7", "Ann 9,8,7", "Cleo 1,7,2,3"][..]),
        (
            &ann,
            &[&to_ann, &robin_has_won, &ann_has_lost, &ann_has_won],
            &["Robin 1,2,3", "Robin 5,6,7", "Robin 9,8,7"],
        ),
        (&cleo, &[&second_to_cleo, &robin_has_won], &["Robin 1,7,2,3"]),
    ] {
        for line in lines {
            turn(home, line, &[]);
        }
        assert_eq!(recorded_games(home), expected);
        assert!(home.saves().is_empty());
    }
    let results = &robin.stats()["opponents"]["human"]["unassisted"];
    assert_eq!([&results["wins"], &results["losses"]], [2, 2]);
    let friends = &ann.stats()["friends"];
    assert_eq!([&friends[0]["wins"], &friends[0]["losses"]], [1, 2]);
    assert!(by_ear(&ann, "stats", &[]).contains("Against Robin, 1 won and 2 lost."));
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
    three_homes_finish_a_game_and_a_match(by_ear);
}

#[cfg(unix)]
#[test]
fn three_homes_play_in_the_full_screen() {
    three_homes_finish_a_game_and_a_match(full_screen);
}

#[cfg(unix)]
#[test]
fn a_line_works_while_another_window_has_its_game_and_that_window_follows() {
    let home = Home::new();
    let mut window = crate::pty::Pty::launch(&home, "play kqfzm 18:5");
    window.send("15\r").shows("Waiting");
    assert!(by_ear(&home, "play\u{a0}kqfzm 18:5,15,9", &[]).contains("Your friend took 9."));
    window
        .send("\x1b[I")
        .shows("changed in another window")
        .shows("Your friend took 9")
        .shows("Games (1)");
    assert!(by_ear(&home, "--size 9", &[]).contains("It is your move against your friend."));
}

#[test]
fn by_ear_the_player_is_asked_whose_line_it_is() {
    let home = Home::new();
    let said = by_ear(
        &home,
        "play kqfzm 18:5",
        &["15", "8", "new line: play kqfzm 18:5,9,1", "keep", "mine"],
    );
    assert!(said.contains("It is your friend's move") && said.contains("Whose line is this?"));
    assert!(said.contains("Nothing has changed") && said.contains("when you are asked"), "{said}");
    let said = by_ear(
        &home,
        "play kqfzm 18:5,9,1",
        &["repeat", "yes", "theirs", "hint", "12", "play 18:5,9", "games"],
    );
    assert!(said.contains("\ntictactoe1d-tui play kqfzm 18:5,9,1,12\n"), "{said}");
    assert!(
        said.contains("only once a game by message is over")
            && said.contains("other game is saved")
    );
    assert!(said.contains("by message, your move.") && said.contains("by message, waiting."));
    assert!(by_ear(&home, "", &["games", "game 2"]).contains("against Friend kqfzm"));
    assert!(by_ear(&home, "play kqfzm 18:5", &["new"]).contains("other game is saved"));
}

#[test]
fn an_old_game_quoted_under_the_latest_line_leaves_the_latest_game_on_the_board() {
    let home = Home::new();
    by_ear(&home, "play kqfzm 9:1", &["2"]);
    let mail = ["play kqfzm 9:1,2,3 kqfzm2 9:", "> play kqfzm 9:1,2", "5"];
    let said = by_ear(&home, "", &mail);
    assert!(said.contains("a game that has ended") && said.contains("play kqfzm2 9:5\n"), "{said}");
}

#[test]
fn a_stored_note_of_a_discarded_game_gives_the_player_their_own_side() {
    let home = home_with_stored("v1-discarded");
    assert!(by_ear(&home, "play kqfzm 18:5", &[]).contains("Waiting for your friend"));
}

#[test]
fn plain_refuses_to_invite_and_records_no_game_that_has_a_tag() {
    let home = Home::new();
    home.run("--plain invite Ann", "").says(2, &["full screen", "--screen-reader"]);
    home.run("--plain", "invite\nq\n").says(0, &["cannot invite"]);
    home.run("play kqfzm 9:1,2", "3\n").says(0, &["play kqfzm 9:1,2,3", "nor records"]);
    assert!(!home.data().exists());
}

fn home_with_stored(sample: &str) -> Home {
    let home = Home::new();
    fs::create_dir_all(home.data()).unwrap();
    for file in fs::read_dir(fixture(&format!("stored/{sample}"))).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), home.data().join(file.file_name())).unwrap();
    }
    home
}

#[test]
fn stored_games_by_message_open_with_their_names_sides_and_score() {
    let home = home_with_stored("v1-friends");
    let said = by_ear(&home, "play kqfzm 9:1", &["new", "play lzpgz 18:5"]);
    for wanted in ["against Ann", "you 1, Ann 0", "play kqfzm2 9:5,9\n", "play lzpgz 18:5,15\n"] {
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
    assert!(home.run("--screen-reader", "").out.contains(" 18:5,15,8,12\n"));
}
