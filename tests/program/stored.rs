//! The history, and what earlier releases stored.

use std::fs;

use serde_json::json;

use crate::home::{Home, fixture};

#[test]
fn files_without_the_added_fields_open_whole() {
    let home = Home::with_config(fs::read(fixture("stored/v1/config.toml")).unwrap());
    fs::create_dir_all(home.data()).unwrap();
    for name in ["history.jsonl", "practice.jsonl"] {
        fs::copy(fixture("stored/v1").join(name), home.data().join(name)).unwrap();
    }
    assert_eq!(home.run("config show", "").says(0, &[]).err, "");
    let run = home.run("stats", "");
    assert!(
        run.err.is_empty() && run.out.starts_with("7 games against the computer: 2 won, 5 lost"),
        "{run:?}"
    );

    let stats = home.stats();
    assert_eq!([&stats["games"], &stats["wins"], &stats["losses"]], [7, 2, 5]);
    assert_eq!(stats["assisted"], json!({"games": 1, "wins": 1, "losses": 0}));
    assert_eq!(stats["opponents"]["human"]["unassisted"]["games"], 1);
    assert_eq!(stats["form"], json!(["loss", "loss", "loss", "loss", "loss", "win"]));
    assert_eq!((&stats["streak"], &stats["sizes_won"]), (&json!(1), &json!([5])));
    // Three games open with a winning move and then miss; the last keeps both of its wins; and
    // one of careful's openings gave the player a win to throw away.
    assert_eq!([&stats["kept_won"], &stats["won_positions"]], [5, 9]);
    assert!(stats["ladder_won"] == 0 && !run.out.contains("Ladder"));
    assert_eq!(stats["practice"]["lessons_done"], json!(["rules"]));
    assert_eq!(stats["practice"]["puzzles_tried"], 1);
}

#[test]
fn windows_that_run_at_once_lose_no_record() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                (0..8).for_each(|_| {
                    assert_eq!(home.run("--size 5 --computer-starts", "1\n").status, 0);
                });
            });
        }
    });
    assert_eq!(home.stats()["losses"], 64);
    assert_eq!(home.run("stats", "").err, "");
}

#[test]
fn line_mode_plays_with_nowhere_to_save() {
    let home = Home::new();
    fs::write(home.path().join("data"), "a file in the folder's place").unwrap();
    assert!(home.run("--position OO...", "3").says(0, &["not saving"]).out.ends_with("wins! GG\n"));
}

#[test]
fn any_unassisted_win_in_the_history_wins_its_rung() {
    let home = Home::new();
    home.run("--size 18 --seed 3", "hint\n5\n10\n18\n8\n").says(0, &[]);
    assert_eq!(home.stats()["ladder_won"], 0);
    home.run("--size 18 --seed 3", "guide\n5\n10\n18\n8\n").says(0, &[]);
    assert!(home.stats()["ladder_won"] == 1 && home.run("stats", "").out.contains("■ 18 perfect"));
    assert_eq!(home.stats()["ladder_stars"], 0);
    home.run("--size 18 --seed 3", "guide 99\n5\nguide 5\n10\n18\n8\n").says(0, &[]);
    assert!(
        home.stats()["ladder_stars"] == 1 && home.run("stats", "").out.contains("★ 18 perfect")
    );
}

/// A history with a game on 5 cells for each day of March 2026, which is won or lost.
fn with_history(games: &[(u8, bool)]) -> Home {
    let home = Home::new();
    let mut lines = String::new();
    for (day, won) in games {
        let moves = if *won { "3,1,2" } else { "1,2,4,3" };
        lines += &format!(
            r#"{{"version":1,"finished":"2026-03-0{day}T10:00:00Z","start":".....","first":"player","opponent":"random","moves":[{moves}],"assisted":false}}"#
        );
        lines += "\n";
    }
    fs::create_dir_all(home.data()).unwrap();
    fs::write(home.data().join("history.jsonl"), lines).unwrap();
    home
}

#[test]
fn joined_histories_count_in_the_order_in_which_their_games_finished() {
    let home = with_history(&[(2, true), (4, true), (5, true), (1, false), (3, false)]);
    let stats = home.stats();
    assert_eq!([&stats["streak"], &stats["best_streak"]], [2, 2]);
    assert_eq!(stats["form"], json!(["loss", "win", "loss", "win", "win"]));
    let equal_times = with_history(&[(2, true), (2, false), (2, true), (2, true), (1, true)]);
    assert_eq!(equal_times.stats()["form"], json!(["win", "win", "loss", "win", "win"]));
    #[cfg(unix)]
    {
        let mut pty = crate::pty::Pty::launch(&home, "");
        let screen = pty.send("\t\t\t\t").shows("Recent games").shows("03-01").screen().contents();
        let days: String = screen.split("2026-03-0").skip(1).map(|rest| &rest[..1]).collect();
        assert_eq!(days, "54321");
    }
}

#[test]
fn a_duplicate_of_a_log_that_may_be_a_backup_is_named_and_neither_counted_nor_touched() {
    for name in ["history-LAPTOP.jsonl", "practice 2.jsonl"] {
        let home = with_history(&[(1, true)]);
        let games = fs::read(home.data().join("history.jsonl")).unwrap();
        for name in [name, "history.jsonl.bak", ".syncthing.history.jsonl.tmp"] {
            fs::write(home.data().join(name), &games).unwrap();
        }
        let advice = format!("{name} is not counted. To count it");
        assert_eq!(home.run("stats --json", "").says(0, &[&advice]).err.lines().count(), 1);
        assert_eq!(home.stats()["games"], 1);
        #[cfg(unix)]
        crate::pty::Pty::launch(&home, "").send("\t\t\t\t").shows(name).shows("not counted").quit();
        assert_eq!(fs::read(home.data().join(name)).unwrap(), games);
    }
}

#[test]
fn a_sync_tools_conflict_file_counts_each_record_once_and_is_not_touched() {
    let home = with_history(&[(1, true), (2, true), (4, true)]);
    let theirs = with_history(&[(1, true), (2, true), (3, false)]);
    theirs.run("--size 5 --seed 3", "3\n2\n").says(0, &[]);
    let games = fs::read(theirs.data().join("history.jsonl")).unwrap();
    let names = ["history.sync-conflict-20260305-ABC.jsonl", "history (Conflicted copy).jsonl"];
    for name in names {
        fs::write(home.data().join(name), &games).unwrap();
    }
    let old = |solved| {
        format!(
            "{{\"version\":1,\"kind\":\"puzzle\",\"level\":1,\"solved\":{solved},\"daily\":false}}\n"
        )
    };
    fs::write(home.data().join("practice.jsonl"), old(true).repeat(3)).unwrap();
    let practice = old(true).repeat(2) + &old(false) + &old(true);
    fs::write(home.data().join("practice.jsonl.conflict1"), practice.replace('\n', "\r\n"))
        .unwrap();

    assert_eq!(home.run("stats", "").err, "");
    assert_eq!(home.stats()["form"], json!(["win", "win", "loss", "win", "win"]));
    assert_eq!(home.stats()["practice"]["puzzles_tried"], 5);
    home.run("--size 5 --seed 3", "3\n2\n").says(0, &[]);
    assert_eq!(home.stats()["games"], 6);
    assert_eq!(fs::read(home.data().join(names[0])).unwrap(), games);
}

#[test]
fn records_with_a_time_of_their_own_open_whole() {
    let home = Home::new();
    fs::create_dir_all(home.data()).unwrap();
    for name in ["history.jsonl", "practice.jsonl"] {
        fs::copy(fixture("stored/v1-order").join(name), home.data().join(name)).unwrap();
    }
    let stats = home.stats();
    assert_eq!(stats["form"], json!(["loss", "win"]));
    assert_eq!(stats["practice"]["puzzle_streak"], 1);
    assert_eq!(stats["practice"]["lessons_done"], json!(["rules"]));
}

#[test]
fn two_machines_that_merge_each_others_conflict_files_agree_after_those_are_gone() {
    // Both have a game of the same second, and puzzles with neither an id nor a time.
    let homes = [[(1, true), (2, true), (3, true)], [(1, true), (2, false), (4, true)]];
    let homes = homes.map(|games| with_history(&games));
    let puzzle = |solved| {
        format!(
            "{{\"version\":1,\"kind\":\"puzzle\",\"level\":1,\"solved\":{solved},\"daily\":false}}\n"
        )
    };
    for (home, solved) in homes.iter().zip([true, false]) {
        fs::write(home.data().join("practice.jsonl"), puzzle(true) + &puzzle(solved)).unwrap();
        home.run("--size 5 --seed 3", if solved { "3\n2\n" } else { "1\n2\n4\n5\n" });
    }
    let logs = ["history.jsonl", "practice.jsonl"];
    let read_logs = |home: &Home| logs.map(|log| fs::read(home.data().join(log)).unwrap());
    let mut lengths = Vec::new();
    for _round in 0..2 {
        let [first, second] = homes.each_ref().map(read_logs);
        for (home, theirs) in homes.iter().zip([second, first]) {
            let conflicts = logs.map(|log| home.data().join(format!("{log}.conflict1")));
            conflicts.iter().zip(&theirs).for_each(|(path, text)| fs::write(path, text).unwrap());
            for _launch in 0..2 {
                home.run("--screen-reader", "").says(0, &[]);
            }
            assert_eq!(conflicts.each_ref().map(|path| fs::read(path).unwrap()), theirs);
            conflicts.iter().try_for_each(fs::remove_file).unwrap();
            lengths
                .push(read_logs(home).map(|text| text.split_inclusive(|&it| it == b'\n').count()));
        }
        assert_eq!(homes[0].stats(), homes[1].stats());
    }
    assert_eq!(lengths, [[7, 3]; 4]);
    let stats = homes[0].stats();
    assert_eq!([&stats["games"], &stats["practice"]["puzzles_tried"]], [7, 3]);
}

#[test]
fn a_save_under_a_sync_tools_name_is_a_save() {
    for name in ["game-1.json.conflict1", "game.sync-conflict-20260305.json"] {
        let home = Home::new();
        fs::create_dir_all(home.data()).unwrap();
        fs::copy(fixture("stored/v1/game.json"), home.data().join(name)).unwrap();
        assert!(home.run("--screen-reader", "").out.starts_with("Resumed"), "{name}");
    }
}
