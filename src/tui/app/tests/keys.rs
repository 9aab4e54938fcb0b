//! Keys on any keyboard.

use super::screens::{SCREENS, at_screen};
use super::*;

#[test]
fn the_slovak_czech_and_full_width_digit_rows_are_digits_outside_text() {
    for row in ["+ľščťžýáíé", "+ěščřžýáíé", "+ĽŠČŤŽÝÁÍÉ", "１２３４５６７８９０"]
    {
        for (typed, cell) in row.chars().zip([11, 12, 13, 14, 15, 16, 17, 18, 19, 10]) {
            Rig::empty(20).press(&format!("+{typed}")).shows(&format!("· cell {cell} "));
        }
    }
    Rig::empty(10)
        .press("s Enter Ľuboš Enter j ľé Enter Esc")
        .shows("Ľuboš's turn")
        .shows("20 cells");
    assert_eq!(Rig::empty(10).press("s j ２５ Enter").board().size().get(), 25);
}

#[test]
fn a_key_that_does_nothing_says_so_on_every_screen() {
    for (name, keys) in SCREENS
        .into_iter()
        .filter(|(name, _)| !["settings", "share", "code", "rename"].contains(name))
    {
        let text = at_screen(keys, &[]).press("ß").text();
        assert!(
            text.contains("ß does nothing here. Press ? for help, q or Ctrl-C to quit.")
                || text.contains("ß is no answer here."),
            "{name}"
        );
    }
    Rig::empty(10).press("Up").shows("↑ does nothing").press("@Ladder u").shows("u does nothing");
    Rig::empty(10).press("s Enter PageDown").shows("Enter confirms");
    Rig::empty(10).press("\u{202e}").shows("That key does nothing");
    Rig::new(".....", &[(Setting::Theme, "ascii")]).press("й").shows("That key does nothing");
}

#[test]
fn a_key_that_changes_the_screen_is_never_said_to_do_nothing() {
    // For each key that was said to do nothing: its place, and whether the screen changed all the same.
    let mut idle_keys = Vec::new();
    for (name, keys) in SCREENS {
        let mut rig = at_screen(keys, &[]);
        for key in "Down Up End Home Right Left PageDown Delete 5 u r w t g a v o c y".split(' ') {
            rig.app.notices.clear();
            let before = rig.text();
            let notices = std::mem::take(&mut rig.press(key).app.notices);
            if notices.iter().any(|it| it.to_string().contains("does nothing")) {
                idle_keys.push((name, key, rig.text() != before));
            } else {
                rig = at_screen(keys, &[]);
            }
        }
    }
    assert!(idle_keys.contains(&("ladder", "u", false)));
    idle_keys.retain(|&(_, _, has_changed)| has_changed);
    assert_eq!(idle_keys, []);
}

#[test]
fn esc_and_ctrl_space_together_place_no_mark() {
    let mut rig = Rig::empty(10);
    rig.send(key(KeyCode::Char(' '), KeyModifiers::CONTROL | KeyModifiers::ALT));
    assert!(rig.board().is_empty());
}

#[test]
fn a_letter_of_another_alphabet_names_the_layout_and_the_menus_key() {
    for letter in ["й", "ς", "ש"] {
        let mut rig = Rig::empty(10);
        rig.press(letter)
            .shows("your keyboard's layout")
            .shows("press Esc on the board for the menu");
    }
}

#[test]
fn backspace_erases_in_a_field_with_shift_or_ctrl_held() {
    for (held, left) in [(KeyModifiers::SHIFT, "Ann Le"), (KeyModifiers::CONTROL, "Ann ")] {
        let mut rig = Rig::empty(10);
        rig.press("s Ann Space Lee").send(key(KeyCode::Backspace, held));
        assert_eq!(rig.press("Enter").app.cx.settings().player_name.as_str(), left);
    }
}

#[test]
fn the_keys_that_paste_elsewhere_say_how_to_paste_here() {
    for keys in ["", "e", "s", "s Enter", "2 Enter w"] {
        for (code, held) in
            [(KeyCode::Char('v'), KeyModifiers::CONTROL), (KeyCode::Insert, KeyModifiers::SHIFT)]
        {
            let mut rig = Rig::empty(10);
            rig.press(keys).send(key(code, held));
            rig.shows("To paste, ").shows("run in a shell");
        }
    }
}

#[test]
fn ctrl_z_suspends_or_says_that_it_does_nothing() {
    let mut rig = Rig::empty(10);
    rig.send(key(KeyCode::Char('z'), KeyModifiers::CONTROL));
    if cfg!(unix) {
        assert_eq!(rig.terminal_requests, [TerminalRequest::Suspend]);
    } else {
        rig.shows("Ctrl-Z does nothing here");
    }
}
