//! Whatever happens, the terminal is left as it was found.

use rustix::process::Signal;

use crate::home::{BINARY, Home};
use crate::pty::{Pty, command};

#[test]
fn quitting_restores_it_even_from_a_text_field() {
    for keys in ["q", "Q", "\x03", "s\r\x03"] {
        let home = Home::new();
        let mut pty = Pty::launch(&home, "");
        assert!(!pty.screen_is_restored());
        assert!(pty.send(keys).ends().success());
    }
}

#[test]
fn a_signal_restores_it() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut pty = Pty::launch(&home, "");
        pty.process.signal(signal);
        assert!(pty.ends().signal().is_some());
    }
}

#[cfg(debug_assertions)]
#[test]
fn an_error_or_a_panic_restores_it_and_can_be_read() {
    for (failure, status) in [("error", 1), ("panic", 101)] {
        let home = Home::new();
        let mut failing = command(&home, BINARY, "");
        failing.env("TICTACTOE1D_FAIL", failure);
        let mut pty = Pty::spawn(failing);
        assert_eq!(pty.shows("quit").send("l").ends().exit_code(), status);
        pty.shows(&format!("a requested {failure}"));
    }
}

#[test]
fn the_program_ends_when_its_terminal_goes_with_or_without_a_signal() {
    for controlling in [true, false] {
        let home = Home::new();
        let mut game = command(&home, BINARY, "");
        game.set_controlling_tty(controlling);
        let mut pty = Pty::spawn(game);
        pty.shows("quit").send("\r").shows("Computer took");
        assert!(!pty.hang_up().wait().success());
        Pty::launch(&home, "").shows("Resumed");
    }
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let home = Home::new();
    let mut shell = command(&home, "/bin/sh", "-i");
    shell.env("GAME", BINARY);
    let mut pty = Pty::spawn(shell);
    pty.send("\"$GAME\"\n").shows("quit").send("7").shows("cell 7");
    pty.send("\x1a").shows("Stopped").send("echo $((6 * 7))th\n").shows("42th");
    assert!(!pty.screen().alternate_screen());
    pty.send("fg\n").shows("Ladder").shows("cell 7").send("l").shows("cell 8");
    pty.send("q").until("the shell", |pty| !pty.screen().alternate_screen());
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_carries_on() {
    let home = Home::new();
    Pty::launch(&home, "").send("\x1a7").shows("cell 7");
}

#[test]
fn a_burst_of_keys_loses_none() {
    // Each round nets nothing and stays off the ends, so any lost key shows in the last cell.
    let round = "\x1b[Cl\x1b[D\x1b[D";
    // The terminal's buffer holds 4,095 bytes. Between them, these cut a round at every byte.
    for shift in 0..round.len() {
        Pty::launch(&Home::new(), "--size 40 --opponent human")
            .send(&format!("{}20{}\r", "x".repeat(shift), round.repeat(2500)))
            .shows("Player took 20");
    }
}

#[test]
fn pasted_text_is_not_run() {
    let home = Home::new();
    Pty::launch(&home, "").send("\x1b[200~5\rq\x1b[201~").shows("Pasted text").shows("cell 1 ");
}

#[test]
fn a_sequence_cut_after_its_escape_is_read_whole() {
    // crossterm reads two ESCs as the Esc key, and so sees these just as it sees a cut sequence.
    let home = Home::new();
    let mut pty = Pty::launch(&home, "");
    pty.send("\x1b\x1b[4~").shows("cell 10 ").send("\x1b\x1bOD").shows("cell 9 ");
    pty.send("\x1b\x1b[<64;3;22Mh").shows("cell 8 ");
    pty.send("\x1b\x1b[200~5\rq\x1b[201~").shows("Pasted text").shows("cell 8 ");
    pty.send("\x1b\x1bj\x1b[B").shows("› Redo");
}

#[test]
fn it_carries_on_through_any_resize() {
    let home = Home::new();
    let mut pty = Pty::launch(&home, "--size 40");
    pty.resize(20, 5).shows("too small");
    pty.resize(1, 1).resize(500, 200).shows("38 39 40").resize(30, 10).shows("››");
    assert!(pty.send("q").ends().success());
}
