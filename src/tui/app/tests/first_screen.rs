//! The plain game comes first: the opening panel, the key bar and the buttons.

use ratatui::style::Modifier;

use super::screens::{SCREENS, at_screen};
use super::*;
use crate::settings::Command;
use crate::tui::Action;

impl Rig {
    pub fn key_bar(&self) -> String {
        self.text().lines().last().unwrap().trim().to_owned()
    }
}

#[test]
fn the_key_bar_has_what_can_be_done_now_and_always_the_settings() {
    let mut rig = Rig::empty(20);
    assert_eq!(
        rig.key_bar(),
        "←→ move  Enter place  n new game  s settings  t hint  ? help  q quit"
    );
    assert_eq!(
        rig.press("Enter").key_bar(),
        "←→ move  Enter place  u undo  t hint  g guide  s settings  ? help  q quit"
    );
    for theme in ["color", "ascii"] {
        let mut rig = Rig::new("..........", &[(Setting::Theme, theme)]);
        for keys in ["", "t", "Home 2 Enter", "t", "Home Enter"] {
            assert!(rig.press(keys).key_bar().contains("s settings"), "{}", rig.text());
        }
    }
}

#[test]
fn a_player_is_told_what_comes_next_and_one_key_goes_there() {
    Rig::empty(10)
        .shows("n Easier opponent, or another size o Take the lessons")
        .press("o")
        .shows("The course");

    let mut rig = Rig::empty(7);
    rig.win()
        .press("n")
        .shows("1 of 24 won, 1 ★. Next is rung 1: 10 cells against the random computer.");
    rig.press("p p").solve_exercise().press("@Play");
    rig.now += SignedDuration::from_hours(24);
    rig.press("Right").shows("Today's puzzle is waiting. 1 day in a row.").shows("o Play rung 1");
    rig.press("o").shows("Rung 1 · for the ★").lacks("Next is rung");

    let mut learner = Rig::empty(10).with_lessons(3);
    learner.shows("Welcome back, Player").shows("3 of 15 done. Next is lesson 4").lacks("Daily ");
    learner.press("p p").solve_exercise().press("@Play").lacks("Today's puzzle is waiting");
    learner.press("o").shows("Lesson 4 of 15");
}

#[test]
fn an_ending_has_three_buttons_in_a_row_and_enter_names_the_key_for_the_next_game() {
    let mut rig = Rig::empty(10);
    let text = rig.press("2 Enter 1 Enter").text();
    let row = text.lines().find(|row| row.contains("Rematch")).unwrap();
    assert_eq!(flowed(row), "n Rematch v Find the better move o Take the lessons");
    assert!(rig.press("Enter").shows("Press n for").board().is_over());
}

#[test]
fn a_button_is_lit_only_where_enter_presses_it() {
    let endings = [("solved", "@Lessons Enter 5 Enter"), ("lost", "@Ladder Down Enter 1 Enter")];
    for (name, keys) in SCREENS.into_iter().chain(endings) {
        let rig = at_screen(keys, &[]);
        let (buffer, map) = (rig.buffer(), rig.map());
        for at in buffer.area.positions() {
            let is_lit = buffer[at].modifier.contains(Modifier::REVERSED | Modifier::BOLD);
            if let Action::Command(command) = map.action_at(at)
                && is_lit
                // A click beside a dialog goes back, whatever is drawn there.
                && !(command == Command::Back && rig.app.stack.dialog.is_some())
            {
                assert_eq!(command, Command::Select, "{name} at {at}");
            }
        }
    }
}
