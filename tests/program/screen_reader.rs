//! The whole game in sentences.

use std::fs;

use serde_json::Value;

use crate::home::Home;

/// All that is said for these lines, which are divided by `;`. Nothing is drawn, or said elsewhere.
#[track_caller]
fn hear(home: &Home, args: &str, lines: &str) -> String {
    let run = home.run(format!("--screen-reader {args}").trim_end(), lines.replace(';', "\n"));
    assert_eq!(run.says(0, &[]).err, "");
    let is_spoken = |c: char| c.is_ascii_alphanumeric() || " \n.,:;!?'\"()-".contains(c);
    let is_to_share = |line: &&str| line.contains("puzzle --daily");
    assert!(
        run.out.lines().filter(|line| !is_to_share(line)).all(|line| line.chars().all(is_spoken)),
        "{}",
        run.out
    );
    run.out
}

#[track_caller]
fn has(said: &str, sentences: &[&str]) {
    for sentence in sentences {
        assert!(said.contains(sentence), "no {sentence:?} in\n{said}");
    }
}

/// Plays best moves, a launch for each, until the game on the board is over. Returns the last launch.
fn win(home: &Home) -> String {
    loop {
        let said = hear(home, "", "code");
        let code = said.rsplit("The code is ").next().unwrap().trim();
        let (size, moves) = code.split_once(':').unwrap();
        let mut row = vec![b'.'; size.parse().unwrap()];
        for cell in moves.split_terminator(',') {
            row[cell.parse::<usize>().unwrap() - 1] = b'O';
        }
        let solved: Value = home.run("solve --json", row).out.parse().unwrap();
        let said = hear(home, "", &solved["best_moves"][0].to_string());
        if solved["plies"] == 1 {
            return said;
        }
        let news = said.lines().last().unwrap();
        assert!(news.starts_with("Computer took") && news.split(' ').count() <= 12, "{news}");
    }
}

#[test]
fn a_rung_is_kept_across_launches_and_its_end_says_what_it_earned_and_what_is_next() {
    let home = Home::new();
    let said = hear(&home, "", "ladder;ladder 13;5;runs;last");
    has(
        &said,
        &[
            "Next is ladder 1, 10 cells",
            "Ladder 13, for the star: 18 cells",
            "You took 5. Computer took",
        ],
    );
    has(&hear(&home, "", ""), &["Resumed ladder 13, for the star", "Marks on ", "Type help"]);
    has(&win(&home), &["You win.", "the star of ladder 13", "new for ladder 14, 20 cells"]);
    assert_eq!(home.stats()["ladder_stars"], 1);
}

#[test]
fn help_that_costs_something_asks_first_and_only_the_same_word_at_once_gets_it() {
    for (word, cost, left) in [
        ("g", "gives up the star", "for the tick"),
        ("values", "gives up the star", "for the tick"),
        ("t", "gives up the star and the tick", "helped, so no tick"),
        ("u", "gives up the star and the tick", "helped, so no tick"),
        ("review", "gives up the star and the tick", "helped, so no tick"),
    ] {
        let home = Home::new();
        let said =
            hear(&home, "--seed 1", &format!("ladder 24;1;{word};runs;guide 99;{word};resume"));
        assert_eq!(
            (said.matches(cost).count(), said.matches("for the star").count()),
            (2, 2),
            "{said}"
        );
        has(&hear(&home, "", &format!("{word};{word};resume")), &[left]);
    }
}

#[test]
fn another_game_asks_before_it_gives_one_up() {
    let said = hear(
        &Home::new(),
        "--size 20 --seed 1",
        "1;new 12;last;swap;swap;1;new 7 careful;new 7 careful;new 3",
    );
    assert_eq!(said.matches("gives up your game").count(), 3, "{said}");
    has(&said, &["You took 1.", "This seat loses", "7 cells against careful", "from 5 to 40"]);
}

#[test]
fn a_review_says_where_the_game_turned_the_better_cell_and_why() {
    let turned = "second move, cell 8.\nCell 10 would have won: it uses up the run of 5.";
    let home = Home::new();
    has(
        &hear(&home, "--size 18 --seed 3", "5;8;1;2;v"),
        &["Computer wins.\nType review, new or ladder.", turned],
    );
    has(&hear(&home, "", "open look at 18:5,15,8 please"), &[turned, "Player 2 is to move"]);
    has(&hear(&home, "review 18:5,15,8", ""), &[turned]);
}

#[test]
fn the_guide_is_a_sentence_a_run_and_the_table_comes_only_when_asked_for() {
    let guide = hear(&Home::new(), "--position ...O......", "guide");
    let expected = "Cell 1, a run of 1, worth 1. Cells 7 to 10, a run of 4, worth 2. Total 3, which is 2 plus 1.";
    assert_eq!(guide.lines().last(), Some(expected));
    has(
        &hear(&Home::new(), "--size 6", "values"),
        &["Runs of 4 and 5 are worth 2. A run of 6 is worth 0."],
    );
}

#[test]
fn lessons_and_puzzles_leave_the_game_as_it_is() {
    let home = Home::new();
    let said = hear(
        &home,
        "--size 20",
        "1;learn;4;5;n;puzzle;daily;learn 15;9;next;resume;stats;nonsense",
    );
    has(&said, &["Well done", "Lesson 2 of", "Puzzle at level 1", "Daily puzzle", "come again"]);
    has(
        &said,
        &[
            "a game to finish",
            "Resumed a free game: 20 cells",
            "Lessons 1 of 15",
            "words. Type help",
        ],
    );
}

#[test]
fn a_daily_that_is_kept_is_said_in_words_and_its_line_comes_when_asked_for() {
    let home = Home::new();
    let today = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date();
    let record = r#""version":1,"kind":"puzzle","level":3,"solved":false,"daily":true,"slips":[2],"moves":5"#;
    fs::create_dir_all(home.data()).unwrap();
    fs::write(home.data().join("practice.jsonl"), format!("{{{record},\"date\":\"{today}\"}}\n"))
        .unwrap();
    let said = hear(&home, "puzzle --daily", "");
    assert!(said.contains("Solved, with one slip. 1 day in a row.") && said.is_ascii(), "{said}");
    has(&hear(&home, "", "daily;c"), &["🟩🟨🟩🟩🟩"]);
}

#[test]
fn set_saves_a_setting_and_the_key_chooses_the_voice_for_all_but_json_and_plain() {
    let home = Home::new();
    let said =
        hear(&home, "", "set screen_reader true;set size 41;set Player-Name Ann Lee;set x 1");
    has(&said, &["Saved. Screen reader: yes.", "5 to 40", "Your name: Ann Lee.", "not a setting"]);
    for args in ["", "stats", "solve ..O......", "review 18:5,15"] {
        assert_eq!(home.run(args, "").out, hear(&home, args, ""), "{args}");
    }
    for args in ["stats --json", "solve --json .....", "review 5:1 --json", "--plain solve ....."] {
        assert_eq!(home.run(args, "").out, Home::new().run(args, "").out, "{args}");
    }
    assert_eq!(home.run("--plain", "ladder\nq\n").out, "Ann Lee turn:\nWrong input try again:\n");
}

#[cfg(unix)]
#[test]
fn a_game_passes_to_the_full_screen_and_back() {
    let home = Home::new();
    crate::pty::Pty::launch(&home, "").send("?").shows("--screen-reader");
    hear(&home, "--seed 1", "ladder 24;1");
    let mut screen = crate::pty::Pty::launch(&home, "");
    screen.shows("Ladder 24 · for the ★").send("40\r").shows("cell 40").quit();
    has(&hear(&home, "", "last"), &["Resumed ladder 24, for the star", "You took 40."]);
}

#[test]
fn a_config_file_that_was_dropped_since_a_game_began_reaches_the_next_one() {
    let home = Home::with_config("");
    hear(&home, "", "2");
    fs::write(home.config(), "game_plan_size = 18\nopponent = 'careful'").unwrap();
    let said = hear(&home, "", "new;new");
    assert_eq!(said.matches("18 cells against careful").count(), 2, "{said}");
    has(&said, &["10 cells against perfect", "Next game: 18"]);
}
