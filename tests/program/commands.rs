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

#[test]
fn the_man_page_covers_the_commands_itself() {
    let page = Home::new().run("man", "").out.replace("\\-", "-");
    assert!(page.contains(".TH tictactoe1d-tui 1 20") && page.contains(" [--size <N>] "));
    assert!(page.contains("\nPrint help\n"));
    for term in [
        "puzzle --daily",
        "solve --size <N>",
        "config init",
        "puzzle --seed",
        ".SH KEYS",
        "Safe cells (runs)",
        "game_plan_size = 10",
        ".SH FILES",
        "history.jsonl",
        ".SH ENVIRONMENT",
        "NO_COLOR",
        "bash, elvish, fish, powershell or zsh",
    ] {
        assert!(page.contains(term), "no {term} in {page}");
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_their_flags_and_values() {
    let script = Home::new().run("completions bash", "").out;
    let complete = |line: &str| {
        let words: Vec<&str> = line.split(' ').collect();
        let (last, before) = (
            words[words.len() - 1],
            ["tictactoe1d-tui"].iter().chain(&words).rev().nth(1).unwrap(),
        );
        let ask = format!(
            "{script}\nCOMP_WORDS=(tictactoe1d-tui {line}); COMP_CWORD={}\n\
             _tictactoe1d__tui tictactoe1d-tui {last} {before}; echo \"${{COMPREPLY[@]}}\"",
            words.len()
        );
        String::from_utf8(
            std::process::Command::new("bash").args(["-c", &ask]).output().unwrap().stdout,
        )
        .unwrap()
    };
    for (line, offered) in [
        ("pu", "puzzle"),
        ("puzzle --da", "--daily --date"),
        ("config i", "init"),
        ("completions z", "zsh"),
        ("--opponent c", "careful"),
        ("config show --theme m", "mono"),
    ] {
        assert_eq!(complete(line).trim(), offered, "{line}");
    }
    for shell in ["zsh", "fish"] {
        let script = Home::new().run(&format!("completions {shell}"), "").out;
        assert!(script.contains("careful") && script.contains("mono"), "{shell}");
        // With fish, a bare `return` would pass on that `--theme` has no value yet, and offer none.
        assert!(!script.contains("or return\n"), "{shell}");
    }
}

#[test]
fn a_flag_with_no_meaning_is_named_and_changes_nothing() {
    for (flag, command) in [
        ("--size 12", "solve ....."),
        ("--name Ann", "config init"),
        ("--seed 4", "puzzle --daily --date 2027-01-01 --json"),
        ("--computer-starts", "stats"),
        ("--theme mono", "review 5:1"),
        ("--plain", "config path"),
        ("--config x", "man"),
    ] {
        let home = Home::new();
        let flagged = home.run(&format!("{flag} {command}"), "");
        flagged.says(0, &[flag.split(' ').next().unwrap(), "ignored"]);
        let _ = std::fs::remove_file(home.config());
        let bare = home.run(command, "");
        assert_eq!((bare.out, bare.err.as_str()), (flagged.out, ""));
    }
}

#[test]
fn stats_takes_the_theme_and_survives_a_bad_config() {
    let ascii = |home: Home, args| {
        home.run("--size 5 --seed 3", "3\n2\n");
        home.run(args, "").says(0, &[]).out.is_ascii()
    };
    assert!(
        ascii(Home::new(), "--theme ascii stats")
            && ascii(Home::with_config("theme = 'ascii'"), "stats")
    );
    assert!(!ascii(Home::new(), "stats"));
    let run = Home::with_config("not read =").run("stats", "");
    assert_eq!(run.says(0, &[]).out, "No game against the computer has ended yet\n");
}

/// The rows of the tables in docs/strategy.md, as cells.
fn strategy_rows() -> impl Iterator<Item = Vec<&'static str>> {
    let rows =
        include_str!("../../docs/strategy.md").lines().filter_map(|it| it.strip_prefix("| "));
    rows.map(|row| row.split('|').map(str::trim).collect())
}

#[test]
fn the_strategy_pages_worked_game_can_be_played_along() {
    let turns: Vec<_> =
        strategy_rows().filter(|row| row.len() > 6 && row[0].parse::<u8>().is_ok()).collect();
    let input: String = turns.iter().map(|turn| format!("{}\n", turn[0])).collect();
    let run = Home::new().run("--size 18 --seed 3", input);
    let replies =
        run.err.lines().filter_map(|it| it.strip_prefix("Computer took ")?.strip_suffix('.'));
    assert!(replies.chain([""]).eq(turns.iter().map(|turn| turn[3])), "{}", run.err);
    assert!(run.out.ends_with("Player wins! GG\n"));
}

#[test]
fn flags_that_conflict_are_refused_on_either_side_of_a_command() {
    for (args, flag) in [
        ("--plain play 9:1 --screen-reader", "--plain"),
        ("--screen-reader stats --plain", "--plain"),
        ("--plain --screen-reader", "--plain"),
        ("play 9:1 --position O......", "--position"),
        ("--position O...... play kqfzm 9:1", "--position"),
    ] {
        assert_eq!(Home::new().run(args, "").says(2, &[flag]).out, "");
    }
}

/// Only a machine that allows a namespace of process ids can run it.
#[cfg(target_os = "linux")]
#[test]
fn as_process_1_line_mode_and_solve_end_on_a_signal() {
    use std::io::{Read, Write};
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    let in_namespace = || {
        let mut command = Command::new("unshare");
        command.args(["--user", "--pid", "--fork", "--kill-child"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        command
    };
    if !in_namespace().arg("true").status().is_ok_and(|status| status.success()) {
        return;
    }
    for (arg, signal) in
        [("--plain", Signal::TERM), ("--screen-reader", Signal::INT), ("solve", Signal::TERM)]
    {
        let home = Home::new();
        let mut parent =
            in_namespace().args([crate::home::BINARY, arg]).envs(home.variables()).spawn().unwrap();
        let mut input = parent.stdin.take().unwrap();
        input.write_all(b".....\n").unwrap();
        parent.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let children = format!("/proc/{0}/task/{0}/children", parent.id());
        let game = std::fs::read_to_string(children).unwrap().trim().parse().unwrap();
        kill_process(Pid::from_raw(game).unwrap(), signal).unwrap();
        drop(input);
        assert_eq!(parent.wait().unwrap().code(), Some(128 + signal.as_raw()), "{arg}");
    }
}
