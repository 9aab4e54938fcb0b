//! `review` without a terminal.

use crate::home::Home;

#[test]
fn a_code_is_found_inside_a_message_and_two_are_refused() {
    let home = Home::new();
    let clean = home.run("review 18:5,15,10", "").out;
    for message in ["try this one: 18:5,15,10", "**18:5,15,10**", "„18:5,\u{200b}15,10“"] {
        assert_eq!(home.run(&format!("review {message}"), "").says(0, &[]).out, clean);
    }
    let bulleted = crate::home::Run::of(home.command("review").args(["- 18:5,15,10"]), "");
    assert_eq!(bulleted.out, clean);
    home.run("review 18:5,15 or 12:3,9", "").says(2, &["two codes"]);
    home.run("review 18:5,x,10", "").says(2, &["move 2", "\"x\""]);
}

#[test]
fn json_is_one_line_with_each_moves_grade() {
    let json =
        |code: &str| Home::new().run(&format!("review {code} --json"), "").says(0, &[]).out.clone();
    assert_eq!(
        json("5: 1, 2 3"),
        r#"{"start":".....","moves":[{"cell":1,"grade":"blunder"},{"cell":2,"grade":"blunder"},{"cell":3,"grade":"best"}],"winner":"first"}"#.to_owned() + "\n"
    );
    assert_eq!(json("x...."), "{\"start\":\"O....\",\"moves\":[],\"winner\":null}\n");
    assert!(json("6:1,4,2,3").contains(r#""lost"},{"cell":4,"grade":"best"},{"cell":2,"grade":"lost"},{"cell":3,"grade":"best"}],"winner":"second""#));
    assert!(json("O........:2").contains("giveaway") && json("19:10").contains("wins"));
}

#[test]
fn text_stacks_the_rows_and_touches_no_file() {
    let home = Home::new();
    let rows = [
        "               .....",
        " 1. first   1  X....  blunder   second is winning",
        " 2. second  4  O..X.  best      second is winning",
        "The first player is to move: loss in 1.",
    ];
    assert!(home.run("review 5:1,4", "").out.lines().eq(rows));
    assert!(!home.data().exists());
}

#[test]
fn a_bad_code_names_the_move_and_the_cause() {
    for (code, cause) in
        [("9:1,1", "taken"), ("9:1,10", "off the board"), ("OO...:3,4", "after the game was over")]
    {
        assert_eq!(
            Home::new().run(&format!("review {code}"), "").says(2, &["move 2", cause]).out,
            ""
        );
    }
}
