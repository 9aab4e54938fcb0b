//! `solve`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::home::Home;

const REFERENCE: &str = include_str!("../data/positions.jsonl");

fn solved(args: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    let run = Home::new().run(&format!("solve --json {args}"), input);
    run.says(0, &[]).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_reference_lines_come_out_byte_for_byte() {
    let positions: Vec<&str> =
        REFERENCE.lines().map(|line| line.split('"').nth(3).unwrap()).collect();
    assert_eq!(
        Home::with_config("not read =").run("solve --json", positions.join("\n")).out,
        REFERENCE
    );
}

#[test]
fn the_rules_hold_across_the_64_cell_words() {
    for at in 58..70 {
        let row = |marks: &str| format!("{}{marks}{}", ".".repeat(at), ".".repeat(9));
        let rows = solved("", ["OO", "O.O", "OOO"].map(row).join("\n"));
        assert_eq!(rows[0]["winning_moves"], json!([at, at + 3]));
        assert_eq!(rows[1]["winning_moves"], json!([at + 2]));
        assert_eq!(rows[2]["outcome"], "over");
    }
}

#[test]
fn the_shortest_and_finished_positions() {
    let rows = solved("... XXX. --size 4", "");
    assert_eq!((&rows[0]["plies"], &rows[0]["best_moves"]), (&json!(3), &json!([1, 2, 3])));
    let over = json!({"position": "OOO.", "outcome": "over", "winning_moves": [], "grundy": null, "plies": 0, "best_moves": []});
    assert_eq!(rows[1], over);
    assert_eq!(rows[2]["winning_moves"], json!([2, 3]));
}

#[test]
fn arguments_are_answered_in_their_order() {
    let rows = solved("--size 4 O.. --size=3 .O.", "");
    let positions: Vec<_> = rows.iter().map(|row| &row["position"]).collect();
    assert_eq!(positions, ["....", "O..", "...", ".O."]);
}

#[test]
fn a_board_given_before_the_command_is_refused() {
    for args in ["--size 10 solve", "--position ..O.. solve"] {
        Home::new().run(args, "").says(2, &["after the command"]);
    }
}

#[test]
fn the_centre_wins_on_the_longest_odd_row_and_longer_rows_are_refused() {
    assert!(
        solved("--size 19999", "")[0]["winning_moves"].as_array().unwrap().contains(&json!(10_000))
    );
    for cells in [20_001, 3_000_000] {
        let run = Home::new().run("solve --json", ".".repeat(cells) + "\n.....");
        assert_eq!(run.says(2, &["line 1", "20000"]).out.lines().count(), 1);
    }
}

#[test]
fn files_as_judges_and_editors_save_them_give_the_clean_result() {
    let clean = solved("", "....O..\n.....\n");
    let utf16: Vec<u8> =
        "\u{feff}....O..\r\n.....".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(solved("", &utf16), clean);
    Home::new().run("solve", &utf16[2..]).says(2, &["line 1", "save the file as UTF-8"]);
    for text in
        ["2\n....X..\n.....", "\u{feff}\r\n 2\r\n\r\n \"….x__\" \r\n'…..'\t", "....o..\r.....\r"]
    {
        assert_eq!(solved("", text), clean, "{text:?}");
    }
}

#[test]
fn boards_as_other_programs_write_them_give_the_clean_result() {
    let clean = solved("", "..O......\n..O..\n");
    assert_eq!(solved("", "--x------\n. . X . .\n"), clean);
    assert_eq!(solved("--x------ -\t-\tx\t-\t-", ""), clean);
    Home::new().run("solve", "..O.. ..O..").says(2, &["column 6"]);
    Home::new().run("--position --x--", "q").says(0, &["mark on 3"]);
    Home::new().run("review --x--:1", "").says(0, &[]);
}

#[test]
fn a_count_with_no_position_after_it_is_an_error_unless_it_is_0() {
    for count in ["0010000\n", "00000", "3\n\n"] {
        assert_eq!(Home::new().run("solve", count).says(2, &["line 1", "no position"]).out, "");
    }
    assert!(solved("", "0\n").is_empty());
}

#[test]
fn a_bad_line_is_located_and_the_rest_is_solved() {
    let run = Home::new().run("solve --json", b".....\n ..q..\n7\n..\n.\xe9.\n......\n");
    run.says(
        2,
        &[
            "line 2, column 4: 'q'",
            "line 3, column 1: '7'",
            "line 4: a position has 3",
            "line 5, column 2",
        ],
    );
    assert_eq!(run.out.lines().count(), 2);
}

#[test]
fn people_get_the_verdict_and_each_moves_result() {
    let out = Home::new().run("solve ..O.....O..", "").out;
    assert!(out.contains("The mover wins in 2. Winning cell: 6."), "{out}");
    assert!(out.contains("Result  !1 !1  O !1 !1 +2 !1 !1  O !1 !1"), "{out}");
}

#[test]
fn it_answers_as_lines_come_and_ends_quietly_on_a_closed_pipe() {
    let home = Home::new();
    let mut child = home.command("solve --json").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, ".....").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first, REFERENCE.lines().next().unwrap());
    while writeln!(stdin, ".....").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn an_input_of_nothing_but_a_utf_16_mark_gets_the_message_about_encodings() {
    for mark in [b"\xff\xfe", b"\xfe\xff"] {
        assert_eq!(Home::new().run("solve --json", mark).says(2, &["UTF-8"]).out, "");
    }
}
