//! The whole game in sentences.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::home::{Home, today, within_one_day};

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
    for line in run.out.lines() {
        assert!(line.len() < 80 && line.matches(". ").count() < 2, "{line}");
        assert!(!line.contains("mover") && !line.ends_with(' '), "{line}");
    }
    run.out
}

/// The answer to the last of `lines`, from an empty home.
#[track_caller]
fn answer(args: &str, lines: &str) -> String {
    let args = format!("--seed 1 {args}");
    let earlier = lines.rsplit_once(';').map_or("", |(earlier, _)| earlier);
    let before = hear(&Home::new(), &args, earlier);
    hear(&Home::new(), &args, lines).strip_prefix(&before).unwrap().to_owned()
}

/// A window that keeps running, once it waits for a line.
#[cfg(unix)]
fn on_a_terminal(home: &Home, args: &str) -> crate::pty::Pty {
    let args = format!("--screen-reader {args}");
    let mut pty = crate::pty::Pty::spawn(crate::pty::command(home, crate::home::BINARY, &args));
    pty.shows("or help.");
    pty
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
        let code = said.lines().last().unwrap();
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
            "Type ladder 1 for the next rung: 10 cells",
            "Rung 13 of the ladder, for the star: 18 cells",
            "You took 5. Computer took",
        ],
    );
    has(
        &hear(&home, "", ""),
        &["Resumed rung 13 of the ladder, for the star", "Marks on ", "or help"],
    );
    has(&win(&home), &["You win.", "the star of rung 13", "new for rung 14: 20 cells"]);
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
    has(
        &said,
        &[
            "You took 1.",
            "Best play beats you",
            "7 cells against the careful computer",
            "from 5 to 40",
        ],
    );
}

#[test]
fn a_review_says_where_the_game_turned_the_better_cell_and_why() {
    let turned = "took 8.\nCell 10 would have won.";
    let home = Home::new();
    has(
        &hear(&home, "--size 18 --seed 3", "5;8;1;2;v"),
        &["Cells 1, 2 and 3 are in a row.\nComputer wins.\nType review, new or ladder.", turned],
    );
    has(
        &hear(&home, "", "open look at 18:5,15,8 please"),
        &["move 3, when Player 1", turned, "Player 2 can force a win"],
    );
    has(&hear(&home, "review 18:5,15,8", ""), &[turned]);
}

#[test]
fn a_review_speaks_of_runs_only_after_their_lesson() {
    let home = Home::new();
    let reviews = || [hear(&home, "review 18:5,15,8", ""), hear(&home, "", "open 18:5,15,8")];
    for said in reviews() {
        has(&said, &["It makes sure of the last safe cell.", "A safe cell has no mark"]);
        assert!(!said.contains("run"), "{said}");
    }
    has(&hear(&home, "--seed 1 learn 4", "1;4"), &["Well done."]);
    for said in reviews() {
        has(&said, &["It leaves runs of 2 and 1."]);
    }
}

#[test]
fn the_guide_is_a_sentence_a_run_and_the_table_comes_only_when_asked_for() {
    assert_eq!(
        answer("--position ...O......", "guide"),
        "Cell 1, a run of 1, worth 1.\nCells 7 to 10, a run of 4, worth 2.\nTotal 3, which is 2 plus 1.\n"
    );
    has(&answer("--size 6", "values"), &["Runs of 4 and 5 are worth 2.\nA run of 6 is worth 0."]);
}

#[test]
fn lessons_and_puzzles_leave_the_game_as_it_is() {
    let home = Home::new();
    let said = hear(
        &home,
        "--size 20",
        "1;learn;4;5;n;puzzle;daily;learn 15;9;next;resume;stats;nonsense",
    );
    has(&said, &["Well done", "Lesson 2 of", "Puzzle at level 1", "Daily puzzle", "asked again"]);
    has(
        &said,
        &[
            "a game to finish",
            "Resumed your game: 20 cells",
            "Lessons done 1 of 15",
            "nor one of the words",
        ],
    );
}

#[test]
fn a_daily_that_is_kept_is_said_in_words_and_its_line_comes_when_asked_for() {
    within_one_day(|| {
        let home = Home::new();
        let today = today();
        let record = r#""version":1,"kind":"puzzle","level":3,"solved":false,"daily":true,"slips":[2],"moves":5"#;
        fs::create_dir_all(home.data()).unwrap();
        fs::write(
            home.data().join("practice.jsonl"),
            format!("{{{record},\"date\":\"{today}\"}}\n"),
        )
        .unwrap();
        let said = hear(&home, "puzzle --daily", "");
        assert!(
            said.contains("Solved: one mistake or hint.\n1 day in a row.") && said.is_ascii(),
            "{said}"
        );
        has(&hear(&home, "", "daily;c"), &["🟩🟨🟩🟩🟩", "green, yellow, green, green and green"]);
        let said = hear(&home, "", "daily;review;last");
        assert_eq!(said.matches("The moves of a daily puzzle are not saved.").count(), 2, "{said}");
        assert_eq!(said.matches("one mistake").count(), 2, "{said}");
    });
}

#[test]
fn set_saves_a_setting_and_the_key_chooses_the_voice_for_all_but_json_and_plain() {
    let home = Home::new();
    let said =
        hear(&home, "", "set screen_reader true;set size 41;set Player-Name Ann Lee;set x 1");
    has(&said, &["Saved. Screen reader: yes.", "5 to 40", "Your name: Ann Lee.", "not a setting"]);
    assert!(home.run("", "").out.contains("To get the board back, type set screen-reader no"));
    for args in ["", "stats", "solve ..O......", "review 18:5,15"] {
        assert_eq!(home.run(args, "").out, hear(&home, args, ""), "{args}");
    }
    for args in ["stats --json", "solve --json .....", "review 5:1 --json", "--plain solve ....."] {
        assert_eq!(home.run(args, "").out, Home::new().run(args, "").out, "{args}");
    }
    assert_eq!(home.run("--plain", "ladder 1\nq\n").out, "Ann Lee turn:\nWrong input try again:\n");
}

#[cfg(unix)]
#[test]
fn a_game_passes_to_the_full_screen_and_back() {
    let home = Home::new();
    crate::pty::Pty::launch(&home, "").send("?").shows("--screen-reader");
    hear(&home, "--seed 1", "ladder 24;1");
    let mut screen = crate::pty::Pty::launch(&home, "");
    screen.shows("Rung 24 · for the ★").send("40\r").shows("cell 40").quit();
    has(&hear(&home, "", "last"), &["Resumed rung 24 of the ladder, for the star", "You took 40."]);
}

#[test]
fn a_config_file_that_was_dropped_since_a_game_began_reaches_the_next_one() {
    let home = Home::with_config("");
    hear(&home, "", "2");
    fs::write(home.config(), "game_plan_size = 18\nopponent = 'careful'").unwrap();
    let said = hear(&home, "", "new;new");
    assert_eq!(said.matches("18 cells against the careful computer").count(), 2, "{said}");
    has(&said, &["10 cells against the perfect computer", "Next game: 18"]);
}

#[test]
fn new_with_a_size_or_an_opponent_saves_them_once_the_game_starts_and_swap_saves_nothing() {
    let home = Home::with_config("");
    hear(&home, "--size 20", "swap;1;new 14 careful");
    assert_eq!(fs::read_to_string(home.config()).unwrap(), "");
    has(
        &hear(&home, "", "new 14;new 14"),
        &["Saved in Settings.\n14 cells against the perfect computer."],
    );
    assert_eq!(fs::read_to_string(home.config()).unwrap(), "game_plan_size = 14\n");
}

#[test]
fn a_first_start_is_short_and_says_what_to_type() {
    let said = hear(&Home::new(), "", "");
    has(&said, &["three in a row", "Type a cell's number"]);
    assert!(said.split_whitespace().count() <= 40, "{said}");
    let on_a_rung = answer("", "ladder 1").to_lowercase();
    assert!(
        ["ladder", " star"].iter().all(|word| on_a_rung.contains(word) && !said.contains(word))
    );
}

#[test]
fn the_rules_come_once_to_a_player_with_no_progress_and_whenever_they_are_asked_for() {
    let home = Home::new();
    let rules = |args, lines| hear(&home, args, lines).matches("You both place").count();
    assert_eq!(rules("", "puzzle;next;daily;resume;new"), 1);
    assert_eq!(rules("puzzle", "next;resume"), 1);
    has(&hear(&home, "puzzle --daily", ""), &["guide gives the method"]);
    assert_eq!(rules("learn", "5"), 0);
    assert_eq!(rules("", "puzzle;rules"), 1);
}

#[test]
fn in_the_review_of_a_code_a_number_plays_nothing_and_resume_goes_back() {
    let home = Home::new();
    let said = hear(&home, "--seed 1", "ladder 13;5;open 10:2,7;9;t;u;guide;analysis;code;resume");
    assert_eq!(said.matches("This is a review.").count(), 3, "{said}");
    has(
        &said,
        &["Cell 10, a run of 1, worth 1.", "\n10:2,7\nResumed rung 13 of the ladder, for the star"],
    );
    has(&hear(&home, "", "code"), &["for the star", "\n18:5,15\n"]);
    // A saved game that is on offer is not the one to go back to.
    let said = hear(&home, "--size 7", "open 10:2,7;resume;code");
    assert!(said.ends_with("\n7:\n"), "{said}");
}

#[test]
fn review_and_a_number_grades_that_move_and_names_any_better_cell() {
    let of_code = |number| answer("", &format!("open 18:5,15,8,1,2;review {number}"));
    assert_eq!(of_code(1), "Move 1: Player 1 took 5. That was best.\n");
    assert_eq!(of_code(2), "Move 2: Player 2 took 15.\nThe position was lost anyway.\n");
    has(&of_code(3), &["took 8. That was a blunder.\nCell 10 would have won."]);
    has(&of_code(5), &["let the other side complete three", "the game last longer"]);
    has(&of_code(0), &["There is no move 0: this game has 5 moves."]);
    assert_eq!(answer("", "ladder 13;review 18"), "There is no move 18: this game has 0 moves.\n");
    has(&answer("", "ladder 13;5;review 1"), &["gives up the star"]);
    has(&answer("", "ladder 13;5;review 1;review 1"), &["Move 1: you took 5."]);
}

#[test]
fn a_move_is_on_the_disk_before_it_is_told() {
    for _ in 0..5 {
        let home = Home::new();
        let mut child = home.command("--screen-reader --size 20").spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(b"1\n").unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        lines.find(|line| line.as_ref().unwrap().starts_with("Computer took")).unwrap().unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        has(&hear(&home, "", "last"), &["You took 1."]);
    }
}

#[cfg(unix)]
#[test]
fn an_offer_that_another_window_has_taken_gives_way_to_the_next() {
    let home = Home::new();
    hear(&home, "--size 20", "1");
    hear(&home, "--size 30", "1");
    let mut first = on_a_terminal(&home, "--size 7");
    first.shows("unfinished game: 30 cells");
    let mut second = on_a_terminal(&home, "");
    second.shows("Resumed your game: 30 cells");
    first.send("resume\r").shows("another window").shows("unfinished game: 20 cells");
    let mut third = on_a_terminal(&home, "");
    third.shows("Resumed your game: 20 cells");
    first.send("resume\r").shows("no other unfinished game");
}

#[test]
fn no_refusal_spells_out_an_arrow_key() {
    for before in ["", "5", "guide ", "open ", "new ", "help ", "ladder ", "set ", "set name "] {
        let said = answer("", &format!("{before}\x1b[A"));
        has(&said, &["Arrow keys do nothing here", "Type a cell's number"]);
    }
    Home::new().run("--plain", "\x1bOB\nq\n").says(0, &["Arrow keys do nothing here"]);
}

#[test]
fn help_lists_only_words_that_work_where_you_are_and_explains_each() {
    let places = [
        "--size 20|1",
        "--position O.O..|2",
        "|open 18:5,15",
        "|puzzle",
        "|learn 4;1",
        "|learn 1;5",
        "|learn 7",
        "|learn 7;2;2;0;3;3;1",
        "|learn 15",
    ];
    for (args, lines) in places.map(|place| place.split_once('|').unwrap()) {
        let help = answer(args, &format!("{lines};help")).replace('\n', " ");
        let (_, here) = help.split_once("Here: ").unwrap();
        let here = here.split('.').next().unwrap().replace(" and ", ", ");
        for word in here.split(", ") {
            let said = answer(args, &format!("{lines};{word};help {word}")).to_lowercase();
            assert!(said.starts_with(word), "{said}");
            let said = answer(args, &format!("{lines};{word}"));
            let refusals = ["nothing here", "no board", "no move", "is over;", "opens once"];
            assert!(!refusals.iter().any(|it| said.contains(it)), "{lines} {word}: {said}");
        }
    }
    assert_eq!(answer("", "help g"), answer("", "help guide"));
    has(&answer("", "help me"), &["\"me\" is not a number, nor one of the words."]);
}

#[test]
fn repeat_says_the_last_answer_again_or_a_lessons_text_and_leaves_a_question_open() {
    assert_eq!(answer("--size 20", "1;repeat;repeat"), answer("--size 20", "1"));
    assert_eq!(answer("", "learn 6;2;repeat"), answer("", "learn 6"));
    has(&answer("", "learn 6;1;repeat"), &["the same length are twins", "Your task: copy"]);
    has(&answer("", "ladder 13;guide;repeat;guide"), &["a run of 18"]);
    assert_eq!(answer("", "exit;board"), "");
}

#[test]
fn learn_list_names_the_lessons_and_says_which_are_done() {
    let said = answer("", "learn;5;learn list");
    has(
        &said,
        &["Lesson 1, done: The rules.\nLesson 2, to do: Safe cells.", "15, to do: By heart."],
    );
}

#[test]
fn a_right_move_in_a_lesson_gets_the_reply_and_the_next_task_and_last_has_the_reason() {
    for (lesson, cell) in [(3, 7), (4, 1), (6, 1), (8, 1), (10, 4), (11, 4), (12, 14), (14, 5)] {
        let said = answer("", &format!("learn {lesson};{cell}"));
        assert!(said.starts_with("Right.\nComputer took "), "{said}");
        assert!(said.split_whitespace().count() <= 28, "{said}");
        has(&answer("", &format!("learn {lesson};{cell};last")), &[&format!("Cell {cell} left")]);
    }
}

#[test]
fn undo_redo_and_analysis_speak_of_you() {
    let home = Home::new();
    let said = hear(&home, "--size 18 --seed 1", "redo;5;undo;redo;analysis");
    has(
        &said,
        &["nothing to redo", "Undone.\n18 cells. No marks.", "You took 5. Computer took 11."],
    );
    assert!(said.ends_with("You can force a win in 3 moves.\nWinning cell: 16.\n"), "{said}");
    has(&answer("--size 6", "analysis"), &["You would lose in 2 moves against best play."]);
    has(&hear(&home, "solve ..O......", ""), &["you can force a win in 2", "7 and 8"]);
}

#[test]
fn set_lists_the_keys_that_matter_by_ear_and_says_how_to_come_back_to_this_mode() {
    let keys = answer("", "set");
    assert!(keys.contains("player-name") && !keys.contains("theme") && !keys.contains("mouse"));
    has(&answer("", "set theme mono"), &["Saved. Theme: mono."]);
    has(&answer("", "set screen-reader false"), &["Saved.", "full screen", "--screen-reader"]);
    assert_eq!(answer("", "set size 18").matches("18").count(), 1);
}

#[cfg(unix)]
#[test]
fn on_a_terminal_only_copy_asks_for_a_copy() {
    let home = Home::new();
    let mut pty = on_a_terminal(&home, "");
    // That is "10:" in base 64.
    let requests =
        |pty: &crate::pty::Pty| String::from_utf8_lossy(&pty.written).matches("]52;c;MTA6").count();
    assert_eq!(requests(pty.send("code\rlast\r").shows("Nobody has moved")), 0);
    pty.send("copy\rc\r")
        .shows("Copied, if your terminal allows")
        .until("two requests", |pty| requests(pty) == 2);
}

#[test]
fn a_name_with_full_stops_is_whole() {
    let home = Home::with_config("player_name = 'Dr. J. R. Watson'\nsecond_player_name = 'Al Jr.'");
    let said = home.run("--screen-reader --opponent human", "1\n7\nlast\n").out;
    has(&said, &["\nDr. J. R. Watson's move.\n", "\nDr. J. R. Watson took 1. Al Jr. took 7.\n"]);
}

#[test]
fn a_code_alone_is_taken_as_a_code_and_a_settings_name_leads_to_set() {
    has(&answer("", "18:5,15,8"), &["An unfinished game on 18 cells", "Type play"]);
    has(&answer("", "18:5,15,8;play"), &["Your friend took 8."]);
    has(&answer("", "18:5,15,8;open"), &["The game was decided at move 3"]);
    has(&answer("", "..O......"), &["Winning cells: 7 and 8."]);
    has(&answer("", "18:5,5"), &["cell 5 is taken"]);
    has(&answer("", "size 14"), &["type set size 14."]);
    has(&answer("", "name Sam"), &["type set name Sam."]);
}

#[test]
fn a_lesson_says_how_to_preview_a_cut_announces_each_question_and_ends_with_what_to_type() {
    for lesson in [5, 10, 11, 12, 13, 14] {
        has(&answer("", &format!("learn {lesson}")), &["guide and a cell's number", "Your task"]);
    }
    has(&answer("", "learn 13"), &["on 22 cells, which the computer starts.\nComputer took 8."]);
    has(&answer("", "learn 7;2"), &["Next: a run of 5.\nThis run is one cell longer"]);
    has(&answer("", "learn 9;3"), &["Next: runs of 1 and 4, worth 1 and 2.\nSplit"]);
    assert!(answer("", "learn 1;5").ends_with("and win.\nType next to go on.\n"));
}
