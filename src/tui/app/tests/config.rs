//! A config file that changes while the app runs.

use super::*;

#[test]
fn settings_reads_the_file_when_it_opens_and_a_flag_holds_for_the_other_keys() {
    let mut rig = Rig::new("..........", &[(Setting::PlayerName, "Flag")]);
    let path = rig.folder.path().join("config.toml");
    fs::write(&path, "game_plan_size = 20\n[keys]\nright = ['x']\n").unwrap();
    rig.press("s").shows("‹ 20 ›").shows("Your name Flag").press("Down x").shows("‹ 21 ›");
    assert!(fs::read_to_string(&path).unwrap().starts_with("game_plan_size = 21\n"));
    fs::write(&path, "game_plan_size = 20").unwrap();
    rig.press("Esc s").shows("‹ 20 ›").press("Esc").shows("20 cells");
}

#[test]
fn a_file_that_no_longer_loads_is_named_and_changes_nothing() {
    let mut rig = Rig::empty(10);
    fs::write(rig.folder.path().join("config.toml"), "game_plan_size = 20\nmouse = False").unwrap();
    rig.press("s").shows("does not load: line 2").shows("‹ 10 ›");
}

#[test]
fn a_file_that_is_dropped_in_mid_game_is_taken_in_at_the_next_key() {
    let mut rig = Rig::empty(10);
    rig.press("2 Enter");
    let file = "player_name = 'Robin'\ngame_plan_size = 18\nsise = 3";
    fs::write(rig.folder.path().join("config.toml"), file).unwrap();
    rig.press("Right")
        .shows("Robin's turn")
        .shows("Next game: 18 cells against the perfect computer.");
    rig.shows("unknown key").press("Left").lacks("unknown key");
    rig.press("1 Enter n").shows("0 – 1 · 18 cells");
}

#[test]
fn a_move_is_made_on_the_board_that_was_on_show() {
    let mut rig = Rig::empty(10);
    fs::write(rig.folder.path().join("config.toml"), "game_plan_size = 18").unwrap();
    rig.press("Enter Right").shows("10 cells").shows("Next game: 18 cells");
}

#[test]
fn the_menu_reaches_a_tab_whose_key_is_gone() {
    for (key, tab) in [("s", Tab::Settings), ("p", Tab::Puzzles), ("tab", Tab::Games)] {
        let mut rig = Rig::empty(10);
        let file = format!("[keys]\nhint = '{key}'");
        fs::write(rig.folder.path().join("config.toml"), file).unwrap();
        rig.press("Right Esc").click_on(&format!("Go to {}", tab.name()));
        assert_eq!(rig.app.tab, tab);
    }
}

#[cfg(unix)]
#[test]
fn a_symlink_that_turns_to_a_file_of_the_same_length_and_time_is_followed() {
    let mut rig = Rig::empty(10);
    let link = rig.folder.path().join("config.toml");
    for cells in [12, 14] {
        let target = rig.folder.path().join(format!("{cells}.toml"));
        fs::write(&target, format!("game_plan_size = {cells}")).unwrap();
        fs::File::open(&target).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        fs::remove_file(&link).unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        assert_eq!(rig.press("Right").board().size().get(), cells);
    }
}

#[test]
fn a_file_that_clashes_with_a_flag_is_not_blamed_alone() {
    let mut rig = Rig::new("..........", &[(Setting::UsedChar, "x")]);
    fs::write(rig.folder.path().join("config.toml"), "empty_position_char = 'x'").unwrap();
    rig.press("Right").shows("they must differ (--used-char sets used_position_char)");
}
