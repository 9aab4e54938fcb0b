//! Two homes play a whole game by passing lines.

use crate::home::Home;

const PROGRAM: &str = "tictactoe1d-tui ";
/// The cells that the two take in turn. The first player wins.
const MOVES: [usize; 5] = [5, 15, 10, 11, 12];

fn each_has_recorded_it_once(homes: &[Home; 2]) {
    for (home, result) in homes.iter().zip(["wins", "losses"]) {
        let games = &home.stats()["opponents"]["human"]["unassisted"];
        assert_eq!([&games["games"], &games[result]], [1, 1]);
        assert!(home.saves().is_empty() && !home.config().exists());
    }
}

#[test]
fn by_ear() {
    let homes = [Home::new(), Home::new()];
    let mut line = "play 18:".to_owned();
    for (cell, home) in MOVES.iter().zip(homes.iter().cycle()) {
        let said = home.run("--screen-reader", format!("{line}\n{cell}\n")).out;
        line = said.lines().rfind(|line| line.starts_with(PROGRAM)).unwrap().to_owned();
        assert!(home.saves().len() <= 1);
    }
    assert_eq!(line, "tictactoe1d-tui play 18:5,15,10,11,12");
    let last = format!("--screen-reader {}", line.strip_prefix(PROGRAM).unwrap());
    assert!(homes[1].run(&last, "").out.contains("Player 2 took 12.\nPlayer 2 wins."));
    assert!(homes[1].run(&last, "").out.starts_with("A game on 18 cells"));
    each_has_recorded_it_once(&homes);
}

#[cfg(unix)]
#[test]
fn in_the_full_screen() {
    use crate::pty::Pty;
    let homes = [Home::new(), Home::new()];
    let mut first = Pty::launch(&homes[0], "play --size 18 --opponent human");
    first.send("5\rc").shows("tictactoe1d-tui play 18:5 ");
    Pty::spawn(crate::pty::command(&homes[0], crate::home::BINARY, "play 18:5,15"))
        .shows("another window");
    first.quit();
    let mut code = "18:5".to_owned();
    for (cell, home) in MOVES.iter().zip(homes.iter().cycle()).skip(1) {
        let mut pty = Pty::launch(home, &format!("play {code}"));
        code += &format!(",{cell}");
        pty.shows("Your friend took")
            .send(&format!("{cell}\r"))
            .shows(&format!("play {code} "))
            .quit();
    }
    Pty::launch(&homes[1], &format!("play {code}")).shows("Player 2 wins").quit();
    each_has_recorded_it_once(&homes);
}

#[test]
fn plain_plays_on_from_a_code_and_play_alone_is_no_command() {
    let home = Home::new();
    let run = home.run("play 9:1,2", "3\n");
    assert!(
        run.says(0, &["play 9:1,2,3"]).out.ends_with("Player wins! GG\n")
            && home.saves().is_empty()
    );
    let flags = "--size 9 --seed 1";
    assert_eq!(home.run(&format!("play {flags}"), "5\nq\n").out, home.run(flags, "5\nq\n").out);
    home.run("play 9:1,1", "").says(2, &["cell 1 is taken"]);
}

#[test]
fn a_save_that_came_from_a_code_opens_with_its_line() {
    let home = Home::new();
    std::fs::create_dir_all(home.data()).unwrap();
    let sample = crate::home::fixture("stored/v1-message/game.json");
    std::fs::copy(sample, home.data().join("game.json")).unwrap();
    assert!(home.run("--screen-reader", "").out.contains("\ntictactoe1d-tui play 18:5,15,8,12\n"));
}
