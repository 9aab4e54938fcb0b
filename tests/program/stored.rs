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
    assert!(stats["ladder_won"] == 0 && run.out.contains("Ladder: 0 of 24 won"));
    assert_eq!(stats["practice"]["lessons_done"], json!(["rules"]));
    assert_eq!(stats["practice"]["puzzles_tried"], 1);
}

#[test]
fn copies_that_run_at_once_lose_no_record() {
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
