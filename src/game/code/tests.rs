//! Codes as people type and paste them.

use super::*;

fn read(text: &str) -> String {
    Game::from_code(text).map_or_else(|error| error.to_string(), |game| game.code())
}

#[test]
fn a_code_reads_the_same_however_it_was_typed() {
    for text in [
        "18:5,15,10",
        " 18 : 5, 15, 10,\n",
        "18:5 15 10",
        "18:51510",
        "18:5、15、10",
        "`18:5,15,10`",
        "```\n18:5,15,\n10\n```",
        "“18:5;15;10.”",
        "'..................:05,15,10'",
    ] {
        assert_eq!(read(text), "18:5,15,10", "{text}");
    }
    assert_eq!(
        [read("x…X_\n....:8"), read("O...O....."), read("12")],
        ["O...O.....:8", "O...O.....:", "12:"]
    );
}

#[test]
fn a_code_is_found_whatever_surrounds_it() {
    for text in [
        "try this one: 18:5,15,10",
        "**18:5,15,10**",
        "_18:5,15,10_",
        "(18:5,15,10)!",
        "„18:5,15,10“",
        "18:5,\u{200b}15,1\u{200b}0\u{2060}",
        "\u{202a}18:5,15,10\u{202c}",
        "[12:45] Ann: 18:5,15,10, what do you think?",
        "game 12: 18:5,15,10 wins in 3 moves",
        "12:10 Ann:18:5,15,10",
        "- 18:5,15,10",
        "try 18:5, 15, 10!",
        "试试18:5,15,10，你看",
        "<code>18:5,15,10</code> 🙂",
        "[18:30, 25/12/2026] Bo: 18:5,15,10",
        "we stand 10:5, and this was the last: 18:5,15,10",
        "18:5,15,10 or 12:3",
        "14:10-15:00 suits me. 18:5,15,10",
        "18:5,15,10\n2027-01-08",
        "12:10:33 <bo> 18:5,15,10",
        "18:5,15,10 xoxo...",
        "try 18:5,15, 10",
        "見て１８：５，１５，１０",
    ] {
        assert_eq!(read(text), "18:5,15,10", "{text}");
    }
    assert_eq!(read("how about (O...O.....:8)?"), "O...O.....:8");
    assert_eq!(read("who wins here: **O...O.....**"), "O...O.....:");
}

#[test]
fn every_time_of_day_gives_way_to_a_code_or_a_position() {
    for minute in 0..24 * 60 {
        let time = format!("{}:{:02}", minute / 60, minute % 60);
        assert_eq!(read(&format!("[{time}] Ann: 18:5,15,10")), "18:5,15,10", "{time}");
        assert_eq!(read(&format!("{time} Ann: ..O......")), "..O......:", "{time}");
    }
    assert_eq!([read("12:10"), read("[12:45] Ann: 18:15")], ["12:10", "18:15"]);
}

#[test]
fn a_bad_code_names_the_move_and_the_cause() {
    for (text, said) in [
        ("18:5,15,5", "move 3: cell 5 is taken"),
        ("18:5,19", "move 2: cell 19 is off the board"),
        ("5:12", "move 1: cell 12 is off the board"),
        ("5:0", "move 1: cell 0 is off the board"),
        ("18:1,99999999999999999999999", "move 2: cell 99999999999999999999999 is off"),
        ("5:1,2,3,9", "move 4: cell 9 comes after the game was over"),
        ("5:1,\x1b", "move 2: \"\\u{1b}\" is not"),
        ("18:5,x,10", "move 2: \"x\" is not"),
        ("try 18:5, x, 10!", "move 2: \"x\" is not"),
        ("18:5, 15, 10, 2 blunders", "more than one way"),
        ("18:5, 15, 10 or 20:3,9", "more than one way"),
        ("> 18:5 15 10 is nice", "more than one way"),
        ("try O...O.....: 8 times", "more than one way"),
        ("_O...O.....:8 is best_", "more than one way"),
        ("-O...O.....:8", "more than one way"),
        ("... O...O.....:8", "more than one way"),
        ("try O...O .....", "more than one way"),
        ("18:5 15 5", "move 3: cell 5 is taken"),
        ("try 18:5,1O", "move 2: \"1O\" is not"),
        ("try 18:5.15.10", "move 1: \"5.15.10\" is not"),
        ("try 18:5,15,5 now", "move 3: cell 5 is taken"),
        ("18:5,15 2 days ago", "more than one way"),
        ("18:5,15,10 or 12:3,9", "two codes, 18:5,15,10 and 12:3,9"),
        ("18:5,15,10, 2 blunders lol", "more than one way"),
        ("12:10 Ann: 18:5,x,10", "move 2: \"x\" is not"),
        ("18:5, 2 blunders", "more than one way"),
        ("18:5 15 10, 2 blunders", "more than one way"),
        ("12:10 Ann: 18:5", "two codes"),
        ("18:5 12:3", "two codes"),
        ("18: x,15", "move 1: \"x\" is not"),
        ("lesson 12: hello", "starts with a size or a position"),
        ("40:123", "more than one way"),
        ("41:1", "5 to 40"),
        ("OOO..", "over at the start"),
        ("hello", "starts with a size or a position"),
    ] {
        assert!(read(text).contains(said), "{text}: {}", read(text));
    }
}

#[test]
fn a_bullet_or_italics_add_no_cell() {
    for (before, after) in [("- ", ""), ("_", "_"), ("__", "__."), ("* ", "!"), ("_try ", "_")] {
        assert_eq!(read(&format!("{before}O...O.....:8{after}")), "O...O.....:8", "{before}");
    }
    for text in ["- O...O.....", "_O...O....._", "O...O .....", "O . . . O . . . . .", "O___O_____"]
    {
        assert_eq!(read(text), "O...O.....:", "{text}");
    }
}

#[test]
fn the_line_that_the_game_gives_beats_a_time_even_with_one_move_or_none() {
    for code in ["18:5", "18:"] {
        assert_eq!(read(&format!("[12:10] Ann: tictactoe1d-tui play {code}")), code);
    }
}

#[test]
fn each_sample_message_gives_its_code_or_is_refused() {
    for line in include_str!("../../../tests/data/messages.jsonl").lines() {
        let sample: serde_json::Value = line.parse().unwrap();
        let found = Game::from_code(sample["message"].as_str().unwrap()).map(|game| game.code());
        assert_eq!(found.ok().as_deref(), sample["code"].as_str(), "{line}");
    }
}
