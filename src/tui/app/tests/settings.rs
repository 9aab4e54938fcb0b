//! The settings screen. Nothing is written by accident.

use super::*;

const ROBIN: &str = "player_name = \"Robin\"";

impl Rig {
    /// The lines of the config file.
    pub fn saved_settings(&self) -> Vec<String> {
        let text = fs::read_to_string(self.folder.path().join("config.toml"));
        text.unwrap_or_default().lines().map(Into::into).collect()
    }

    pub fn write_config(&mut self, text: &str) -> &mut Self {
        fs::write(self.folder.path().join("config.toml"), text).unwrap();
        self
    }
}

/// On the row of the name, which the file gives as Robin.
fn robin() -> Rig {
    let mut rig = Rig::empty(10);
    rig.write_config(ROBIN).press("s");
    rig
}

#[test]
fn a_reset_asks_first_and_takes_the_key_out_of_the_file() {
    for keys in ["Delete", "Delete Delete", "Delete Esc Delete", "Delete Enter Delete"] {
        let mut rig = robin();
        rig.press(keys).shows("Reset \"Your name\"?").shows("Its default is Player.");
        assert_eq!(rig.saved_settings(), [ROBIN], "{keys}");
        assert!(rig.press("y").shows("Your name Player").saved_settings().is_empty());
    }
}

/// A hundred first names in small letters, each as keys for [`Rig::press`].
fn first_names() -> Vec<String> {
    let names = include_str!("../../../../tests/data/first-names.txt").split_whitespace();
    names.map(|name| name.replace('_', " Space ")).collect()
}

#[test]
fn a_name_in_small_letters_changes_no_file_and_no_game_on_any_row() {
    assert_eq!(first_names().len(), 100);
    let mut rig = robin();
    let session = rig.press("Esc 2 Enter").session().clone();
    for row in 0..Setting::all().count() {
        for name in first_names() {
            rig.press("@Play s").press(&"Down ".repeat(row)).hurry(&name).press("Enter");
            assert!(rig.app.tab == Tab::Settings && rig.app.stack.dialog.is_none(), "{name}");
            assert!(rig.saved_settings() == [ROBIN] && rig.session() == &session, "{row} {name}");
        }
    }
}

#[test]
fn a_name_that_starts_with_a_capital_or_in_another_script_is_saved_whole() {
    let names = first_names().into_iter().map(|name| crate::text::capitalised(&name));
    for keys in names.chain(["юля", "山田", "42nd"].map(String::from)) {
        let mut rig = robin();
        assert_eq!(rig.hurry(&keys).saved_settings(), [ROBIN]);
        assert_eq!(
            rig.press("Enter").app.cx.settings().player_name.as_str(),
            keys.replace(" Space ", " ")
        );
    }
}

#[test]
fn a_small_letter_moves_between_rows_or_quits_or_says_what_to_press() {
    assert_eq!(robin().press("q").terminal_requests, [TerminalRequest::Quit]);
    robin().press("j").shows("› Board size").press("k").shows("› Your name");
    for letter in "a d e h l n p s ü".split(' ') {
        let mut rig = robin();
        rig.press(letter).shows("Start with a capital, or press Enter to edit.");
        rig.press("j").press(letter).shows("Press ← or → to change this.");
        assert!(rig.app.tab == Tab::Settings && rig.saved_settings() == [ROBIN]);
    }
    assert_eq!(robin().press("l Down Down Enter").saved_settings()[1], "player_starts = false");
    assert_eq!(robin().press("ann Ann Enter").saved_settings(), ["player_name = \"Ann\""]);
    robin().press("x ?").shows("Make three in a row");
}

#[test]
fn a_letter_that_the_player_has_made_a_commands_first_key_still_works() {
    let mut rig = Rig::empty(10);
    rig.write_config("[keys]\nright = ['f']")
        .press("s j")
        .shows("←/f change")
        .press("f")
        .shows("‹ 11 ›");
}

#[test]
fn a_paste_on_a_text_row_opens_its_field_unless_it_is_a_friends_line() {
    assert_eq!(robin().paste("dana").press("Enter").saved_settings(), ["player_name = \"dana\""]);
    robin().paste("tictactoe1d-tui play kqfzm 18:5").shows("took 5");
}

#[test]
fn backspace_opens_a_text_row_and_elsewhere_does_what_del_does() {
    assert_eq!(robin().press("Backspace al Enter").saved_settings(), ["player_name = \"al\""]);
    robin().press("Down Backspace").shows("Reset \"Board size\"?");
    Rig::empty(10).press("2 Enter @Games Backspace").shows("Discard this game?");
}

#[test]
fn an_alt_key_in_a_field_is_never_esc_and_a_command() {
    for (code, name) in
        [(KeyCode::Char('d'), "Al Bo"), (KeyCode::Left, "Al Bo"), (KeyCode::Backspace, "Al ")]
    {
        let mut rig = robin();
        rig.press("Enter").send(Event::Paste("Al Bo".to_owned()));
        rig.send(key(code, KeyModifiers::ALT));
        assert_eq!(rig.saved_settings(), [ROBIN]);
        assert_eq!(rig.press("Enter").saved_settings(), [format!("player_name = \"{name}\"")]);
    }
}

#[test]
fn ctrl_c_abandons_a_field() {
    let mut rig = robin();
    rig.press("Dav").send(key(KeyCode::Char('c'), KeyModifiers::CONTROL));
    assert!(rig.saved_settings() == [ROBIN] && rig.terminal_requests == [TerminalRequest::Quit]);
}

#[test]
fn a_field_that_is_left_unedited_writes_nothing() {
    let mut rig = Rig::new("..........", &[(Setting::PlayerName, "Flag")]);
    assert!(rig.press("s Enter Left Home Down").shows("› Board size").saved_settings().is_empty());
    rig.press("Enter").write_config("game_plan_size = 12").press("Down").shows("‹ 12 ›");
    assert_eq!(rig.saved_settings(), ["game_plan_size = 12"]);
}

#[test]
fn an_arrow_of_a_row_that_is_not_chosen_changes_it_and_its_value_does_not() {
    let mut rig = Rig::empty(10);
    assert!(rig.press("s").click_on("perfect").saved_settings().is_empty());
    let place = rig
        .map()
        .position_of(&crate::tui::Action::ClickArrow(1, crate::tui::Direction::Next))
        .unwrap();
    assert_eq!(rig.buffer()[(place.x + 1, place.y)].symbol(), "›");
    rig.send(click(place.x + 1, place.y));
    assert_eq!(rig.shows("› Board size ‹ 11 ›").saved_settings(), ["game_plan_size = 11"]);
}

#[test]
fn a_value_for_this_launch_is_marked_until_it_is_set() {
    let flags = [(Setting::Size, "18"), (Setting::Opponent, "careful"), (Setting::Theme, "mono")];
    let mut rig = Rig::new("..........", &flags);
    rig.press("w s j").shows("‹ 18 › this launch").shows("It is 18 until you quit, and 10 after");
    rig.shows("‹ no › this launch").shows("‹ careful › this launch");
    assert!(rig.shows("‹ mono ›*").saved_settings().is_empty());
    rig.press("Enter Enter");
    assert!(!rig.app.cx.profile.config().is_for_this_launch(Setting::Size));
    assert_eq!(rig.saved_settings(), ["game_plan_size = 18"]);
}

#[test]
fn a_text_field_takes_any_script_altgr_and_paste() {
    let mut rig = Rig::empty(10);
    rig.press("s Enter").send(key(KeyCode::Char('u'), KeyModifiers::CONTROL));
    // Only Windows reports AltGr.
    let alt_gr =
        if cfg!(windows) { KeyModifiers::CONTROL | KeyModifiers::ALT } else { KeyModifiers::NONE };
    rig.press("qé山👨‍👩‍👧 Backspace").send(key(KeyCode::Char('@'), alt_gr));
    rig.send(Event::Paste("a\x1b[2J".to_owned()));
    rig.shows("Control characters").send(Event::Paste("🔥\r\n".to_owned()));
    assert_eq!(rig.press("Enter").saved_settings(), ["player_name = \"qé山@🔥\""]);
}

#[test]
fn the_name_opens_selected_so_that_typing_replaces_it() {
    for (keys, name) in [("Zuzana", "Zuzana"), ("Backspace Al", "Al"), ("End s", "Players")] {
        let mut rig = Rig::empty(10);
        assert_eq!(
            rig.press("s Enter").press(keys).press("Enter").saved_settings(),
            [format!("player_name = \"{name}\"")]
        );
    }
}

#[test]
fn the_mouse_changes_a_setting_in_either_group() {
    let mut rig = Rig::empty(10);
    rig.click_on("Settings")
        .click_on("Animations")
        .click_on("Animations")
        .click_on("Board size")
        .click_on("‹ 10");
    assert_eq!(rig.saved_settings(), ["animations = false", "game_plan_size = 9"]);
}

#[test]
fn a_refused_or_cancelled_entry_saves_nothing() {
    let mut rig = Rig::new("..........", &[(Setting::PlayerName, "FromAFlag")]);
    rig.press("s Enter x Esc Down Enter 41 Enter").shows("from 5 to 40");
    rig.press("Esc").click_on("Empty cell").press("Enter O Enter").shows("must differ");
    assert!(rig.saved_settings().is_empty());
}

#[test]
fn leaving_a_field_confirms_an_edit_or_says_why_it_cannot() {
    let ways: [fn(&mut Rig); 5] = [
        |rig| _ = rig.click_on("Opponent"),
        |rig| _ = rig.click_on("Ladder"),
        |rig| _ = rig.click_on("menu"),
        |rig| _ = rig.press("Tab"),
        |rig| _ = rig.press("Down"),
    ];
    for leave in ways {
        let mut rig = Rig::empty(10);
        leave(rig.press("s Enter Robin"));
        assert_eq!(rig.saved_settings(), ["player_name = \"Robin\""]);

        let mut rig = Rig::empty(10);
        leave(rig.press("s Down 41"));
        rig.shows("Board size is not saved.").shows("from 5 to 40").shows("Esc cancel");
        assert!(rig.saved_settings().is_empty());
    }
}

#[test]
fn the_preview_has_the_size_that_is_chosen_or_being_typed() {
    let mut rig = Rig::empty(10);
    rig.press("s Down").shows(" 9 10 ").press("Right").shows(" 10 11 ");
    rig.press("5").shows(" 4 5 ╭").press("Backspace 40").shows(" 35 40 ");
}
