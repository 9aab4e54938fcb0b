//! Playing a friend by message.

use super::*;
use crate::game::Side;

const LINE: &str = "tictactoe1d-tui play kqfzm 18:";

impl Rig {
    /// Pastes the line of the game `kqfzm` with these `moves`.
    fn receive(&mut self, moves: &str) -> &mut Self {
        self.paste(&format!("{LINE}{moves}")).wait()
    }

    /// The codes of the unfinished games, in order.
    fn saved_codes(&mut self) -> Vec<String> {
        let saves = self.app.cx.profile.save_and_list_games();
        let mut codes: Vec<String> = saves.iter().map(|save| save.session.game().code()).collect();
        codes.sort();
        codes
    }
}

#[test]
fn a_code_alone_asks_first_and_then_gives_the_player_the_side_to_move() {
    for (code, last) in [("18:5,15,8", 8), ("18:5,15", 15), ("O...O.....:8", 8)] {
        let mut rig = Rig::empty(10);
        rig.paste(&format!("Hmmmm {code}")).shows("An unfinished game").shows("› Take your turn");
        assert!(rig.board().is_empty());
        rig.press("Enter").shows(&format!("Your friend took {last}"));
        assert_eq!(rig.session().game().turn(), Side::Player);
        assert!(rig.saved_codes() == [code] && rig.saved_settings().is_empty());
    }
}

#[test]
fn the_dialog_and_the_menu_invite_a_friend_and_save_no_setting() {
    let mut rig =
        Rig::new("..........", &[(Setting::PlayerStarts, "false"), (Setting::Size, "20")]);
    rig.press("1 Enter n 14 End").shows("You start, on 14 cells").press("Enter Ann Enter");
    rig.shows("waits on the Games tab").press("c").shows("Make your first move");
    assert!(rig.terminal_requests.is_empty());
    assert!(rig.press("7 Enter").shows("Waiting for Ann").copied().ends_with(" 14:7"));
    rig.press("Esc Esc").click_on("Invite a friend").press("Enter").shows("Friend ○");
    assert_eq!(rig.session().game().code(), "20:");
    assert!(rig.saved_codes().len() == 3 && rig.saved_settings().is_empty());
}

#[test]
fn a_waiting_game_takes_no_mark_and_takes_back_only_the_players_own_move() {
    let mut rig = Rig::empty(10);
    rig.receive("5").press("u").shows("only your own last move");
    rig.press("15 Enter").shows(&format!("{LINE}5,15")).shows("waiting ▶").shows("You took 15");
    rig.press("8 Enter").shows("It is your friend's move");
    assert_eq!(rig.saved_codes(), ["18:5,15"]);
    rig.press("u").shows("may have it already").press("u");
    rig.receive("5,15").shows("Whose line").press("Enter o").receive("5");
    rig.shows("You already have that line");
    assert_eq!(rig.saved_codes(), ["18:5"]);
}

#[test]
fn no_other_game_gives_it_up_and_only_the_games_tab_discards_it() {
    let mut rig = Rig::empty(10);
    for keys in ["n Enter", "@Ladder Enter", "@Lessons End Enter"] {
        rig.receive("5").press(keys).shows("waits on the Games tab");
        assert!(rig.session().tag().is_none() && rig.saved_codes() == ["18:5"], "{keys}");
    }
    assert!(rig.receive("5").press("@Games Delete y").saved_codes().is_empty());
}

#[test]
fn an_old_line_says_why_it_changes_nothing() {
    let mut rig = Rig::empty(10);
    rig.receive("5").receive("5").shows("You already have that line");
    rig.press("15 Enter").receive("5").shows("You have already answered that line, with cell 15.");
    rig.receive("5,15").shows("That is your own line");
    rig.receive("5,15,14").receive("5,15").shows("answered it with cell 14");
    rig.press("13 Enter n");
    rig.receive("5").shows("a game that has ended").shows(&format!("{LINE}5,15,14,13"));
    assert_eq!(rig.stored().stats.recent.len(), 1);
}

#[test]
fn a_line_that_differs_asks_whose_it_is_and_the_sides_follow() {
    let mut rig = Rig::empty(10);
    rig.receive("")
        .press("5 Enter o Ann Enter")
        .receive("5,15")
        .press("8 Enter")
        .receive("5,15,9,12");
    rig.shows("Your game 5, 15, 8").shows("The line 5, 15, 9, 12").shows("› Keep my game");
    rig.shows("Ann's: Ann took 12, and it is my move").shows("Mine: I took 12, and wait for Ann");
    assert_eq!(rig.press("Enter").saved_codes(), ["18:5,15,8"]);
    rig.receive("5,15,9").press("Down Enter").shows("Ann took 9").lacks("wait");
    rig.receive("5,15,1").press("End Enter").shows("You took 1").shows("Waiting for Ann");
    rig.receive("5,15,1,2")
        .press("3 Enter")
        .receive("5,15,8,1")
        .shows("ended, and with other moves");
}

#[test]
fn a_mistyped_tag_forks_no_game() {
    let mut rig = Rig::empty(10);
    rig.receive("5")
        .press("15 Enter e kqfzn Space 18:5,15,12 Enter")
        .shows("You have no game kqfzn");
    rig.shows("› Cancel").shows("My friend's: they took 12, and it is my move").press("Enter");
    rig.press("e kqfam Space 18:5,15,12 Enter").shows("not a game's tag");
    assert_eq!(rig.saved_codes(), ["18:5,15"]);
}

#[test]
fn at_one_keyboard_c_gives_the_bare_code() {
    let mut rig = Rig::new("..........", &[(Setting::Opponent, "human")]);
    assert_eq!(rig.press("5 Enter").copied(), "10:5");
}

#[test]
fn a_line_with_two_games_ends_on_the_rematch_and_says_how_the_last_one_ended() {
    let mut rig = Rig::empty(10);
    rig.receive("")
        .press("5 Enter")
        .receive("5,15")
        .press("7 Enter")
        .receive("5,15,7,6 kqfzm2 18:9");
    rig.shows("Your friend won the last game with cell 6, and opens this one on cell 9.");
    rig.shows("0 – 1 · 18 cells").shows("Games (1)").click_on("Review the last game").shows("of 4");
    Rig::empty(10).receive("5,15,7,6 kqfzm2 18:").shows("it is not recorded").shows("Waiting for");
}

#[test]
fn the_coach_keeps_out_until_the_game_is_over() {
    let mut rig = Rig::empty(10);
    rig.press("g").shows("Total").receive("5").lacks("Total");
    for key in ["t", "g", "a", "v"] {
        rig.press(key).shows("only once a game by message is over").lacks("Total");
    }
    rig.press("m").shows("░").press("6 Enter").receive("5,6,7").press("v").shows("Move 1 of 3");
}

#[test]
fn a_line_on_a_narrow_screen_reads_back_whole() {
    let mut rig = Rig::empty(10);
    rig.paste("play kqfzm 40:1,40,5,36,9,32,13,28,17,24,21,22").press("Down Enter 23 Enter n");
    for keys in ["", "c"] {
        rig.press(keys);
        let line = rig.app.cx.profile.line_to_send(rig.session()).unwrap();
        for width in 30..=60 {
            rig.size = Size::new(width, 30);
            let read = crate::game::Pasted::read(&rig.text());
            assert_eq!(read, crate::game::Pasted::read(&line.to_string()), "{}", rig.text());
        }
    }
}

#[test]
fn the_games_tab_has_whose_move_it_is_the_results_and_each_games_line() {
    let mut rig = Rig::empty(10);
    rig.paste("play wdrtb 10:5").paste("play bcdfg 9:1,2").press("Down Enter 3 Enter o Cleo Enter");
    rig.receive("5")
        .press("9 Enter o Ann Enter @Games")
        .wait()
        .shows("Player beat Cleo")
        .shows("Cleo 1 0");
    rig.shows("› Friend wdrtb 10 cells your move").shows("Ann 18 cells waiting").shows("Games (1)");
    assert_eq!(rig.press("Down").copied(), format!("{LINE}5,9"));
    assert_eq!(rig.press("Down").copied(), "tictactoe1d-tui play bcdfg 9:1,2,3");
    rig.press("Esc").shows("n rematch").press("n").shows("9:1,2,3 bcdfg2 9: ").shows("1 – 0");
}
