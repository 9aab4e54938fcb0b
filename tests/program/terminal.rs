//! Whatever happens, the terminal is left as it was found.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};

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

/// An interactive shell in which `$GAME` is the program.
fn shell(home: &Home) -> Pty {
    let mut shell = command(home, "/bin/bash", "--norc -i");
    shell.env("GAME", BINARY);
    Pty::spawn(shell)
}

/// The id of the program that `shell` runs, started so that it says it.
fn job(pty: &mut Pty, home: &Home, suffix: &str) -> Pid {
    let file = home.path().join("pid");
    let read = || Pid::from_raw(fs::read_to_string(&file).ok()?.trim().parse().ok()?);
    pty.send(&format!("sh -c 'echo $$ >pid; exec \"$GAME\"' {suffix}\n"))
        .until("its id", |_| read().is_some());
    read().unwrap()
}

#[test]
fn after_sigstop_fg_takes_the_terminal_again_and_redraws() {
    let home = Home::new();
    let mut pty = shell(&home);
    let game = job(&mut pty, &home, "");
    pty.shows("quit").send("7").shows("cell 7");
    kill_process(game, Signal::STOP).unwrap();
    pty.shows("Stopped")
        .send_bytes(b"printf '\\033[2J'; echo $((6 * 7))th\n")
        .shows("42th")
        .until("no tabs", |pty| !pty.screen().contents().contains("Ladder"));
    pty.send_bytes(b"fg\n").shows("Ladder").shows("cell 7").send("l").shows("cell 8");
    pty.send("q").until("the shell", |pty| !pty.screen().alternate_screen());
}

#[test]
fn kill_ends_a_job_that_is_in_the_background_or_stopped() {
    for stop in [None, Some(Signal::TSTP), Some(Signal::STOP)] {
        let home = Home::new();
        let mut pty = shell(&home);
        let game = job(pty.send("set -b\n"), &home, if stop.is_none() { "&" } else { "" });
        if let Some(signal) = stop {
            pty.shows("quit");
            kill_process(game, signal).unwrap();
        }
        // An idle shell may not notice that a job has ended, so it is kept busy until it does.
        let wait = "while kill -0 $(cat pid); do sleep 0.01; done; echo $((6 * 7))th\n";
        // A job that is stopped in mid-frame has the shell's word for that wrap anywhere.
        pty.until("Stopped", |pty| String::from_utf8_lossy(&pty.written).contains("Stopped"));
        pty.send_bytes(b"kill %1\n").send_bytes(wait.as_bytes()).shows("42th");
        pty.until("the main screen", |pty| !pty.screen().alternate_screen());
    }
}

#[test]
fn without_an_alternate_screen_quitting_leaves_a_clean_one() {
    let home = Home::new();
    let mut pty = Pty::launch(&home, "");
    pty.quit();
    let mut plain = vt100::Parser::default();
    plain.process(String::from_utf8_lossy(&pty.written).replace("?1049", "?0").as_bytes());
    assert_eq!(plain.screen().contents().trim(), "");
}

#[test]
fn alt_with_a_key_is_esc_and_then_that_key_unless_it_is_bound() {
    let home = Home::with_config("[keys]\nundo = 'alt-u'");
    let mut pty = Pty::launch(&home, "");
    pty.send("?").shows("On the board").send("\x1bl").shows("cell 2 ");
    pty.send("\x1bu").shows("nothing to undo");
    assert!(pty.send("\x1b\x03").ends().success());
}

#[test]
fn bytes_that_are_no_key_hold_up_neither_a_resize_nor_the_next_key() {
    // What the keypad's 5 sends.
    let home = Home::new();
    let mut pty = Pty::launch(&home, "");
    pty.send("7\x1b[E").shows("cell 7").resize(20, 5).shows("too small");
    pty.resize(80, 24).shows("quit").send("p").shows("Daily puzzle");
}

#[test]
fn the_linux_consoles_shift_tab_goes_back() {
    Pty::launch(&Home::new(), "").send("\x1b\t").shows("Look and feel");
}

#[test]
fn the_row_stays_in_place_however_wide_the_terminal_draws_an_emoji() {
    for marker in ["❤️", "👍🏽", "👨‍👩‍👧", "中"] {
        let home = Home::new();
        let mut pty = Pty::launch(&home, &format!("--position O...O..... --used-char {marker}"));
        let rows = ["#", "##"].map(|drawn| {
            let mut terminal = vt100::Parser::default();
            let written = String::from_utf8_lossy(&pty.written);
            terminal.process(written.replace(marker, drawn).as_bytes());
            terminal.screen().contents().replace('#', " ")
        });
        assert_eq!(rows[0], rows[1], "{marker}");
        pty.quit();
    }
}

#[test]
fn the_keypad_leaves_application_mode_and_ctrl_with_a_sign_fires() {
    let home = Home::with_config("[keys]\nundo = 'ctrl-]'\nredo = 'ctrl-4'\nhint = 'ctrl-enter'");
    home.run("config show", "").says(0, &["line 4", "ctrl-enter", "never fire"]);
    for key in ["ctrl-f3", "alt-f3", "alt-[", "alt-esc"] {
        let home = Home::with_config(format!("[keys]\nhint = '{key}'"));
        home.run("config show", "").says(0, &[key, "never fire"]);
    }
    let mut pty = Pty::launch(&home, "--opponent human");
    assert!(String::from_utf8_lossy(&pty.written).contains("\x1b>"));
    pty.send("5\r")
        .shows("Player took 5")
        .send("\x1d")
        .shows("Player's turn")
        .send("\x1c")
        .shows("took 5");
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
    pty.send_bytes(b"fg\n").shows("Ladder").shows("cell 7").send("l").shows("cell 8");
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
    // The two keys before the rounds keep an ESC from ending one of crossterm's reads.
    for (round, rounds) in [("\x1b[Cl\x1b[D\x1b[D", 300), ("llhh", 2500)] {
        Pty::launch(&Home::new(), "--size 40 --opponent human")
            .send("20")
            .shows("cell 20 ")
            .send_bytes(format!("hl{}\r", round.repeat(rounds)).as_bytes())
            .shows("Player took 20");
    }
}

#[test]
fn pasted_text_is_not_run() {
    let home = Home::new();
    Pty::launch(&home, "").send("\x1b[200~5\rq\x1b[201~").shows("Pasted text").shows("cell 1 ");
}

#[test]
fn it_carries_on_through_any_resize() {
    let home = Home::new();
    let mut pty = Pty::launch(&home, "--size 40");
    pty.resize(20, 5).shows("too small");
    pty.resize(1, 1).resize(500, 200).shows("38 39 40").resize(30, 10).shows("››");
    assert!(pty.send("q").ends().success());
}

#[test]
fn ctrl_l_draws_the_whole_screen_again_unless_it_is_bound() {
    let flowed = |pty: &Pty| pty.screen().contents().split_whitespace().collect::<String>();
    let frames = |pty: &Pty| String::from_utf8_lossy(&pty.written).matches("Puzzles").count();
    let home = Home::new();
    let mut pty = Pty::launch(&home, "");
    let before = flowed(&pty);
    pty.send("\x0c").until("the same again", |pty| frames(pty) == 2 && flowed(pty) == before);
    let home = Home::with_config("[keys]\nright = ['ctrl-l']");
    assert_eq!(frames(Pty::launch(&home, "").send("\x0c").shows("cell 2")), 1);
}

/// The tests' terminal draws a heart one column wide, and a thumb with a skin tone four.
#[test]
fn an_emoji_of_any_width_leaves_the_walls_whole_and_nothing_of_an_old_frame() {
    for mark in ["❤️", "👍🏽"] {
        let home = Home::new();
        let mut pty = Pty::launch(
            &home,
            &format!("--used-char {mark} --name {mark}中n --position O.............O"),
        );
        pty.send("?").shows("Everywhere").send("?7").shows("cell 7 ");
        let row = pty.screen().rows(0, u16::MAX).nth(7).unwrap();
        assert_eq!(row.matches(['│', '┃']).count(), 16, "{row}");
        assert!(!row.contains(|c: char| c.is_ascii_alphabetic()), "{row}");
        pty.shows("中n's turn");
    }
}

#[test]
fn an_emoji_keeps_its_column_at_the_edge_and_outlasts_a_new_one_beside_it() {
    for (mark, first, second) in [("🐱", 39, 40), ("👍🏽", 20, 19)] {
        let home = Home::new();
        let mut pty = Pty::launch(&home, &format!("--size 40 --used-char {mark} --opponent human"));
        pty.send(&format!("{first}\r")).shows(&format!("took {first}"));
        pty.send(&format!("{second}\r")).shows(&format!("took {second}"));
        for cell in [first, second] {
            let drawn = pty.screen().cell(7, 2 * (cell - 1)).unwrap().contents();
            assert!(!drawn.is_empty() && mark.starts_with(drawn), "{mark} on {cell}: {drawn:?}");
        }
    }
}

#[test]
fn the_colours_are_reset_before_the_screen_is_cleared() {
    let home = Home::new();
    let mut pty = Pty::launch(&home, "");
    let first_frame = pty.written.len();
    pty.send("\x0c7").shows("cell 7");
    for start in [0, first_frame] {
        let mut terminal = vt100::Parser::default();
        terminal.process(b"\x1b[41m");
        terminal.process(&pty.written[start..]);
        assert_eq!(terminal.screen().cell(21, 40).unwrap().bgcolor(), vt100::Color::Default);
    }
}

#[test]
fn a_name_is_whole_and_the_rest_of_its_row_right_where_ratatui_would_measure_it_short() {
    for name in ["ராமா", "রাহুল", "بلال", "ᬫᬵᬤᬾ", "ꦤ꧀", "ᬓ᭄ᬱᬵ"]
    {
        let home = Home::new();
        let mut pty = Pty::launch(&home, &format!("--name {name} --opponent human"));
        pty.send("1\r7\r").shows("Player 2 took 7 ").shows("'s turn · cell 7 ");
        // Most terminals give a column to each of these vowels, as they do to this letter.
        let widened = |text: &str| {
            text.replace(['\u{bbe}', '\u{9be}', '\u{1b35}', '\u{1b44}', '\u{a9c0}'], "a")
        };
        let mut terminal = vt100::Parser::default();
        terminal.process(widened(&String::from_utf8_lossy(&pty.written)).as_bytes());
        let status = terminal.screen().rows(0, u16::MAX).nth(22).unwrap();
        assert!(status.starts_with(&widened(&format!(" {name}'s turn · cell 7  "))), "{status}");
        assert!(status.trim_end().ends_with("  Player 2 took 7"), "{status}");
    }
}
