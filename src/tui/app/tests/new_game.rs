//! The new game dialog, and what the screen says of the next game.

use super::*;
use crate::opponent::Opponent;

#[test]
fn the_dialog_saves_only_its_changed_rows_and_only_if_the_game_starts() {
    let mut rig = Rig::new("..........", &[(Setting::Opponent, "careful")]);
    rig.press("n").shows("‹ careful › this launch");
    rig.press("Right").shows("This is saved").press("Left").lacks("This is saved").press("Right");
    assert!(rig.press("Esc n Right Left Enter").saved_settings().is_empty());
    assert!(
        rig.press("1 Enter n 14 Enter").shows("Give up").press("Esc").saved_settings().is_empty()
    );

    rig.press("n 14 Enter y").shows("14 cells").shows("14 cells careful");
    assert_eq!(rig.saved_settings(), ["game_plan_size = 14"]);
    assert_eq!(rig.press("s j 10 Enter").board().size().get(), 10);
}

#[test]
fn the_dialog_takes_clicks_and_says_who_can_win() {
    let mut rig = Rig::empty(21);
    rig.press("n").shows("plays perfectly, but here");
    rig.click_on("yes ›").shows("‹ no ›").click_on("‹ perfect").shows("sees three moves ahead");
    rig.click_on("Start").shows("force a win only by going first").shows("Computer took");
    assert_eq!(rig.saved_settings(), ["player_starts = false", "opponent = \"strong\""]);
}

#[test]
fn the_dialog_follows_the_file_while_it_is_open() {
    let mut rig = Rig::empty(10);
    rig.press("n Right").write_config("opponent = 'random'\ngame_plan_size = 30");
    rig.press("Down").shows("Board size ‹ 11 ›").shows("‹ random ›");
    rig.write_config("opponent = 'strong'").press("Enter").shows("11 cells strong");
}

#[test]
fn nothing_is_inherited_from_a_rung() {
    let mut rig = Rig::empty(10);
    rig.press("@Ladder Enter s j Right").shows("Next game outside the ladder: 11 cells");
    assert_eq!(rig.session().setup().opponent, Opponent::Random);
    rig.press("Esc n").shows("‹ perfect ›").press("Enter").shows("11 cells perfect");
}

#[test]
fn a_game_that_differs_from_the_settings_says_what_n_starts_up_to_its_end() {
    let mut rig = Rig::empty(10);
    rig.press("2 Enter s j 18 Enter jj Left Left Esc")
        .shows("Computer took 8 · Next game: 18 cells, careful");
    rig.size = Size::new(40, 12);
    rig.shows("Next: 18").shows("n new game").size = Size::new(80, 24);
    rig.press("1 Enter")
        .shows("n Play 18 cells against the careful computer")
        .press("n")
        .shows("18 cells careful");
    assert_eq!(rig.app.cx.profile.next_setup_if_different(), None);
}

#[test]
fn a_position_lasts_until_the_size_is_set() {
    let mut rig = Rig::new("O.........", &[]);
    assert_eq!(rig.press("5 Enter n Enter y").board().to_string(), "O.........");
    rig.press("s j").shows("‹ 10 › this launch").shows("Games start from O.........");
    assert_eq!(rig.press("Enter Enter").board().to_string(), "..........");
}

#[test]
fn two_people_take_turns_to_start_and_that_stays_in_their_series() {
    let mut rig = Rig::new(".....", &[(Setting::Opponent, "human")]);
    rig.press("1 Enter 2 Enter 3 Enter").shows("n Rematch").press("n").shows("Player 2's turn");
    assert_eq!(rig.shows("1 – 0").app.cx.profile.next_setup_if_different(), None);
    rig.press("1 Enter 2 Enter 3 Enter n").shows("1 – 1").shows("Player's turn");
    rig.press("1 Enter 2 Enter 3 Enter n").shows("Player 2's turn");
    rig.press("n j Left").shows("You start ‹ yes ›").press("Enter").shows("5 cells perfect");
    assert!(rig.board().is_empty());
}

#[test]
fn a_position_from_a_review_is_introduced_as_one_and_outlasts_a_change_of_size() {
    let mut rig = Rig::empty(10);
    let position = rig.press("Enter Right Enter v t Enter o").shows("from this position").board();
    assert_eq!(rig.press("s Down Right").shows("Next game: 11 cells").board(), position);
}

#[test]
fn what_is_not_kept_says_so() {
    let mut rig = Rig::empty(10);
    rig.press("w").shows("Swapped until you quit").press("w Enter Right Enter u Enter");
    rig.shows("Only the first ending")
        .press("n Enter Right Enter")
        .shows("wins!")
        .lacks("Only the first ending");
}
