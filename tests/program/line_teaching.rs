//! Lessons and puzzles, line by line.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};

use serde_json::{Value, json};

use crate::home::{Home, Run, fixture, within_one_day};

/// A player who reads standard output, and checks that it has only its documented lines.
struct Reader<'a> {
    home: &'a Home,
    child: Child,
    out: Lines<BufReader<ChildStdout>>,
    row: String,
}

impl<'a> Reader<'a> {
    fn start(home: &'a Home, args: &str) -> Self {
        let mut command = home.command(args);
        let said = std::fs::File::create(home.path().join("said")).unwrap();
        let mut child = command.stderr(said).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut reader = Self { home, child, out, row: String::new() };
        reader.listen();
        reader
    }

    /// Returns the line that ends the program's turn.
    fn listen(&mut self) -> String {
        loop {
            let line = self.out.next().unwrap().unwrap();
            if ["Player turn:", "Wrong input try again:", "Player wins! GG"].contains(&&*line) {
                return line;
            } else if line.starts_with("# ") || line.starts_with("#O") {
                self.row = line.replace('#', "").replace(' ', ".");
            } else {
                assert!(
                    line == "Computer turn:" || line.chars().all(|c| "# 0123456789".contains(c)),
                    "{line}"
                );
            }
        }
    }

    fn say(&mut self, line: impl std::fmt::Display) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.listen()
    }

    /// Wins the position, with a losing cell before each winning one if it is to `slip`.
    fn play_out(&mut self, slip: bool) {
        loop {
            let solved: Value =
                self.home.run(&format!("solve --json {}", self.row), "").out.parse().unwrap();
            let winning = solved["winning_moves"].as_array().unwrap();
            let is_wrong = |cell: &usize| {
                self.row.as_bytes()[cell - 1] == b'.' && !winning.contains(&json!(cell))
            };
            if let Some(wrong) = (1..=self.row.len()).find(is_wrong).filter(|_| slip) {
                assert!(self.say(wrong).starts_with("Wrong"));
            }
            // A lesson may turn away a win that is not its method.
            let answer =
                winning.iter().map(|cell| self.say(cell)).find(|line| !line.starts_with("Wrong"));
            if answer.unwrap().ends_with("GG") {
                return;
            }
        }
    }

    /// Returns all that was said on standard error.
    fn quit(mut self) -> String {
        let _ = writeln!(self.child.stdin.as_mut().unwrap(), "q");
        assert!(self.child.wait().unwrap().success());
        std::fs::read_to_string(self.home.path().join("said")).unwrap()
    }
}

/// Each file has the words to type on its first line, and then all that a release printed for them.
/// Scripts rely on that, so the files never change.
#[test]
fn each_lesson_prints_what_it_did_in_the_releases() {
    for number in 1..=15 {
        let record = std::fs::read_to_string(fixture(&format!("lessons/{number:02}.txt"))).unwrap();
        let (words, printed) = record.split_once('\n').unwrap();
        let args = format!("--plain --seed 1 learn {number}");
        let run = Home::new().run(&args, words.replace(' ', "\n"));
        assert_eq!(run.says(0, &[]).out, printed, "lesson {number}");

        // The lesson is solved by its last answer, and not before.
        let answers: Vec<&str> = words.split(' ').take_while(|&word| word != "board").collect();
        Home::new().run(&args, answers.join("\n")).says(0, &[]);
        Home::new().run(&args, answers[..answers.len() - 1].join("\n")).says(1, &["input ended"]);
    }
}

#[test]
fn the_whole_course_can_be_taken_with_a_wrong_answer_at_each_step() {
    let home = Home::new();
    let mut reader = Reader::start(&home, "learn");
    for lesson in 1..=14 {
        let answers = match lesson {
            7 => "220331",
            9 => "332710",
            _ => {
                reader.play_out(true);
                reader.say("next");
                continue;
            }
        };
        for (index, answer) in answers.char_indices() {
            assert!(reader.say(4).starts_with("Wrong"));
            let then = if index + 1 == answers.len() { "\nnext" } else { "" };
            assert!(!reader.say(format!("{answer}{then}")).starts_with("Wrong"));
        }
    }
    reader.say(9);
    for question in 1..=10 {
        let said = std::fs::read_to_string(home.path().join("said")).unwrap();
        let len = said.rsplit("What is a run of ").next().unwrap().split(' ').next().unwrap();
        let row = format!("O..{}", ".".repeat(len.parse().unwrap()));
        let solved: Value = home.run(&format!("solve --json {row}"), "").out.parse().unwrap();
        reader.say(format!("{}{}", solved["grundy"], if question == 10 { "\nnext" } else { "" }));
    }
    reader.row = ".".repeat(16);
    reader.play_out(false);
    let said = reader.quit();
    for sentence in [
        "Lesson 15 of 15",
        "Safe: cell 4.",
        "Its moves leave values 2, 2, 1 and 0.",
        "Value 3 is 2 plus 1.",
        "You will be asked again.",
    ] {
        assert!(said.contains(sentence), "{sentence}");
    }
    assert!(["cursor", "shaded", "under", "dot"].iter().all(|drawn| !said.contains(drawn)));
    let stats = home.stats();
    assert!(
        stats["practice"]["lessons_done"].as_array().unwrap().len() == 15 && stats["wins"] == 1
    );
}

#[test]
fn puzzles_and_the_daily_record_what_the_full_screen_would() {
    within_one_day(|| {
        let home = Home::new();
        let mut reader = Reader::start(&home, "puzzle --level 2 --seed 3");
        reader.play_out(false);
        reader.say("next");
        assert!(reader.quit().contains("Your streak is 1"));
        home.run("--plain puzzle --daily", "hint\nq\n")
            .says(0, &["Daily puzzle", "Win in 5 moves"]);
        let mut reader = Reader::start(&home, "puzzle --daily --plain");
        reader.play_out(false);
        let said = reader.quit();
        assert!(
            said.contains("one mistake or hint. 1 day in a row.") && said.contains(" 🟨🟩🟩🟩🟩"),
            "{said}"
        );
        assert_eq!(home.run("puzzle --daily", "").says(0, &["Solved", "Type next"]).out, "");
        let practice = &home.stats()["practice"];
        assert_eq!(
            ["puzzles_tried", "puzzles_solved", "puzzle_streak"].map(|it| &practice[it]),
            [2, 1, 1]
        );
    });
}

#[test]
fn next_skips_and_only_an_end_of_input_in_the_middle_fails() {
    let home = Home::new();
    home.run("learn 2", "next\nq\n").says(0, &["Lesson 2 of", "Lesson 3 of"]);
    home.run("learn 14", "next\nnext\nnext\nq\n").says(0, &["16 cells", "does nothing here"]);
    assert_eq!(home.stats()["practice"]["lessons_done"], json!([]));
    home.run("learn", "").says(1, &["input ended"]);
    home.run("learn", "5\n").says(0, &["Well done"]);
    home.run("learn", "q\n").says(0, &["Lesson 2 of"]);
}

#[test]
fn help_and_board_work_everywhere() {
    for (args, before, marks) in [
        ("--position O...O.....", "", "marks on 1 and 5"),
        ("learn 1", "5\n", "marks on 1, 4, 5, 6 and 10"),
        ("learn 7", "", "mark on 7"),
        ("puzzle --seed 1", "", "marks on"),
    ] {
        let [bare, asked] =
            ["", "Help\nboard\n"].map(|words| Home::new().run(args, format!("{before}{words}q\n")));
        let Run { out, .. } = asked.says(0, &["Here: ", marks]);
        assert!(out.lines().count() == bare.out.lines().count() + 5 && !out.contains("Wrong"));
    }
}
