//! Playing a friend by message.

use super::*;
use crate::game::Side;

impl Rig {
    fn take_turn(&mut self, line: &str) -> &mut Self {
        self.paste(line).press("Enter")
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
fn a_code_asks_first_and_then_gives_the_player_the_side_to_move() {
    for (code, last) in [("18:5,15,8", 8), ("18:5,15", 15), ("O...O.....:8", 8)] {
        let mut rig = Rig::empty(10);
        rig.paste(code).shows(&format!("The last was cell {last}.")).shows("› Take your turn");
        assert!(rig.board().is_empty());
        rig.press("Enter").shows(&format!("Your friend took cell {last}."));
        assert_eq!(rig.session().game().turn(), Side::Player);
        assert!(rig.saved_codes() == [code] && rig.saved_settings().is_empty());
    }
}

#[test]
fn the_game_on_the_board_waits_and_a_code_that_extends_no_game_overwrites_none() {
    let mut rig = Rig::empty(18);
    let mine = rig.press("5 Enter").session().game().code();
    // The first extends a game against the computer, and the last is older than one that is saved.
    let longer = format!("{mine},1");
    rig.take_turn(&longer).shows("waits on the Games tab").take_turn("18:9,1").take_turn("18:9");
    assert_eq!(rig.saved_codes(), [&mine, &longer, "18:9", "18:9,1"]);
    rig.take_turn("18:9,1,17").take_turn("18:9");
    assert_eq!(rig.saved_codes(), [&mine, &longer, "18:9", "18:9,1,17"]);
}

#[test]
fn the_players_own_line_changes_nothing_and_a_move_after_an_undo_is_still_to_be_sent() {
    let mut rig = Rig::empty(10);
    let line = rig.take_turn("18:5,15,8").press("12 Enter").shows("Send your move").copied();
    assert_eq!(line, "tictactoe1d-tui play 18:5,15,8,12");
    rig.take_turn(&line).shows("Send your move").shows("Player 2's turn");
    rig.press("u u Home Enter").shows("tictactoe1d-tui play 18:5,15,1");
}

#[test]
fn a_finished_code_ends_the_game_that_it_extends_and_otherwise_is_only_reviewed() {
    let mut rig = Rig::empty(10);
    assert!(rig.paste("9:1,2,3").shows("of 3").stored().stats.recent.is_empty());
    rig.take_turn("9:1").press("2 Enter").paste("9:1,2,3").shows("Player 2 wins");
    rig.paste("9:1,2,3").shows("of 3");
    assert!(rig.stored().stats.recent.len() == 1 && rig.saved_codes().is_empty());
}

#[test]
fn the_games_tab_lists_a_game_for_two_by_its_names_and_whose_move_it_is() {
    let mut rig = Rig::new("..........", &[(Setting::SecondName, "Sam")]);
    rig.take_turn("18:5").take_turn("20:5").press("9 Enter @Games");
    rig.shows("Player v Sam, their move").shows("Player v Sam, your move");
}
