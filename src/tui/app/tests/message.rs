//! Playing a friend by message.

use super::*;
use crate::game::Side;

const LINE: &str = "tictactoe1d-tui play kqfzm 18:";

impl Rig {
    /// Pastes the line of the game `kqfzm` with these `moves`.
    fn receive(&mut self, moves: &str) -> &mut Self {
        self.paste(&format!("{LINE}{moves}"))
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
        rig.paste(code).shows(&format!("The last was cell {last}.")).shows("› Take your turn");
        assert!(rig.board().is_empty());
        rig.press("Enter").shows(&format!("Friend took cell {last}."));
        assert_eq!(rig.session().game().turn(), Side::Player);
        assert!(rig.saved_codes() == [code] && rig.saved_settings().is_empty());
    }
}

#[test]
fn the_dialog_and_the_menu_invite_a_friend_and_save_no_setting() {
    let mut rig =
        Rig::new("..........", &[(Setting::PlayerStarts, "false"), (Setting::Size, "20")]);
    rig.press("1 Enter n 14 End").shows("You start, on 14 cells").press("Enter");
    rig.shows("waits on the Games tab").press("c").shows("Make your first move");
    assert!(rig.terminal_requests.is_empty());
    assert!(rig.press("7 Enter").shows("Waiting for Friend").copied().ends_with(" 14:7"));
    rig.press("Esc Esc").click_on("Invite a friend").shows("You start.");
    assert_eq!(rig.session().game().code(), "20:");
    assert!(rig.saved_codes().len() == 3 && rig.saved_settings().is_empty());
}

#[test]
fn a_waiting_game_takes_no_mark_and_takes_back_only_the_players_own_move() {
    let mut rig = Rig::empty(10);
    rig.receive("5").press("u").shows("only your own last move");
    rig.press("15 Enter").shows(&format!("{LINE}5,15")).shows("waiting ▶").shows("You took 15");
    rig.press("8 Enter").shows("It is Friend kqfzm's move").press("t a");
    assert_eq!(rig.saved_codes(), ["18:5,15"]);
    rig.press("u").shows("may have it already").press("u");
    rig.receive("5,15").shows("the move that you took back").press("Enter o").receive("5");
    rig.shows("You already have that line");
    assert_eq!(rig.saved_codes(), ["18:5"]);
}

#[test]
fn no_other_game_gives_it_up_and_only_the_games_tab_discards_it() {
    let mut rig = Rig::empty(10);
    for keys in ["n Enter", "w", "@Ladder Enter", "@Lessons End Enter"] {
        rig.receive("5").press(keys).shows("waits on the Games tab");
        assert!(rig.session().message_id().is_none() && rig.saved_codes() == ["18:5"], "{keys}");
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
    rig.shows(&format!("The line with your last move: {LINE}5,15 ")).press("13 Enter n");
    rig.receive("5").shows("a game that has ended").shows(&format!("{LINE}5,15,14,13"));
    assert_eq!(rig.stored().stats.recent.len(), 1);
}

#[test]
fn a_line_that_differs_shows_both_versions_and_keeps_the_players_game() {
    let mut rig = Rig::empty(10);
    rig.receive("5,15").press("8 Enter o Ann Enter").receive("5,15,9,12");
    rig.shows("Yours 5, 15, 8").shows("Ann's 5, 15, 9, 12").shows("They differ from move 3");
    assert_eq!(rig.shows("› Keep my game").press("Enter").saved_codes(), ["18:5,15,8"]);
    rig.receive("5,15,9")
        .shows("Go on from Ann's line")
        .press("Down Enter")
        .shows("Waiting for Ann");
    rig.receive("5,15,9,10").press("11 Enter").receive("5,15,8,1").shows("Your game has ended");
    rig.lacks("Go on from Ann's line").press("End Enter").shows("Player wins");
}

#[test]
fn a_code_that_fits_several_games_asks_which() {
    let mut rig = Rig::empty(10);
    rig.receive("5").press("15 Enter o Ann Enter").paste("wdrtb 18:5").press("15 Enter");
    rig.paste("18:5,15,8").shows("Which game").click_on("Ann: 5, 15").shows("Ann took cell 8");
    assert_eq!(rig.saved_codes(), ["18:5,15", "18:5,15,8"]);
}

#[test]
fn the_answer_to_a_code_from_one_keyboard_makes_it_a_game_by_message() {
    let mut rig = Rig::new("..........", &[(Setting::Opponent, "human")]);
    assert_eq!(rig.press("5 Enter").copied(), "tictactoe1d-tui play 10:5");
    rig.paste("10:5,9").press("1 Enter").shows("play 10:5,9,1 ").shows("Waiting for Friend");
    assert_eq!(rig.saved_codes(), ["10:5,9,1"]);
}

#[test]
fn the_games_tab_has_whose_move_it_is_and_each_games_line_under_todays_name() {
    let mut rig = Rig::empty(10);
    rig.paste("wdrtb 10:5").paste("bcdfg 9:1,2").press("3 Enter o Cleo Enter");
    rig.receive("5").press("9 Enter o Ann Enter @Games").shows("Player beat Cleo");
    rig.shows("› Friend wdrtb 10 cells your move").shows("Ann 18 cells waiting");
    assert_eq!(rig.press("Down").copied(), format!("{LINE}5,9"));
    assert_eq!(rig.press("Down").copied(), "tictactoe1d-tui play bcdfg 9:1,2,3");
    rig.press("Esc").shows("n rematch").press("n").shows("play bcdfg2 9: ").shows("1 – 0");
}
