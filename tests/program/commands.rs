//! The small commands.

use crate::home::Home;

#[test]
fn a_puzzle_prints_as_solve_would_and_repeats_with_its_seed() {
    let home = Home::new();
    let line = home.run("puzzle --json --level 2 --seed 5", "").out;
    assert!(line.contains("\"plies\":7,"), "{line}");
    assert_eq!(home.run("solve --json", line.split('"').nth(3).unwrap()).out, line);
    assert_eq!(home.run("--seed 5 puzzle --level 2 --json", "").out, line);
}

#[test]
fn screens_without_a_terminal_are_refused() {
    Home::new().run("puzzle", "").says(2, &["--json"]);
    Home::new().run("learn", "").says(2, &["terminal"]);
}

#[test]
fn help_completions_and_the_man_page_know_the_flags() {
    for args in ["--help", "man", "completions bash", "completions zsh", "completions fish"] {
        let text = Home::new().run(args, "").says(0, &[]).out.replace("\\-", "-");
        assert!(
            ["computer-starts", "used-char", "solve"].iter().all(|word| text.contains(word)),
            "{args}"
        );
    }
    assert_eq!(
        Home::new().run("--version", "").out,
        format!("tictactoe1d-tui {}\n", env!("CARGO_PKG_VERSION"))
    );
}
