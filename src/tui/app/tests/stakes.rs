//! A player always knows what a game counts for, and loses nothing unasked.

use super::*;

#[test]
fn g_on_the_ladder_switches_how_the_next_rung_is_played() {
    let mut rig = Rig::empty(10);
    rig.press("@Ladder")
        .shows("Without the guide, for a ★")
        .press("g")
        .shows("With the guide, for a ✓");
    rig.press("Down Enter").shows("Rung 7 · for the ✓").shows("Total").win().lacks("★");
    rig.press("@Ladder").shows("Without the guide, for a ★").click_on("Without the guide");
    rig.press("Enter").shows("Rung 7 · ✓ already yours").shows("Total");
    rig.press("@Ladder Enter").shows("for the ★").win().shows("★ Player wins! GG ★");
}

#[test]
fn help_that_costs_something_is_given_only_after_y() {
    for key in ["g", "t", "a", "u", "v"] {
        let mut rig = Rig::empty(10);
        let before = rig.press("@Ladder End Enter 1 Enter").session().clone();
        for no in ["Esc", "Enter", "n"] {
            rig.press(key).press(key).shows("Give up the ★").press(no).lacks("Give up");
            assert!(rig.app.is_on_game_board());
        }
        assert_eq!(rig.press("y").shows("for the ★").session(), &before);
        rig.press(key).press("y").lacks("Give up").press(if key == "v" { "Esc" } else { "" });
        rig.shows(if key == "g" { "for the ✓" } else { "helped, so no ✓" });
    }
    let mut guided = Rig::empty(10);
    guided.press("@Ladder g Enter g g").lacks("Give up").press("t").shows("Give up the ✓?");
    guided.click_on("Yes, give a hint").shows("helped, so no ✓").press("a").shows("+3");
}

#[test]
fn the_header_says_what_a_rung_counts_for_on_the_smallest_screen() {
    let mut rig = Rig::empty(10);
    rig.size = Size::new(30, 10);
    rig.press("@Ladder Enter").shows("for the ★").press("gy").shows("for the ✓");
    rig.press("ty").shows("helped, so no ✓");
}

#[test]
fn the_guide_over_a_review_or_a_puzzle_leaves_the_game_alone() {
    let mut rig = Rig::empty(10);
    rig.press("2 Enter").review("18:5,15,10").press("g").shows("Total").press("g").press("Esc");
    assert!(rig.session().saved_game().record.is_unguided);
    rig.press("@Ladder Enter y").press("p g").shows("Total").press("Esc");
    rig.shows("for the ★").lacks("Total");
}

#[test]
fn a_finished_daily_shows_its_result_after_a_relaunch_and_gives_way_overnight() {
    let mut earlier = Rig::empty(10);
    earlier.press("p p").solve_exercise().shows("◆").stored();
    let mut rig = Rig::launch(earlier.folder, "..........", &[]);
    rig.press("p p").shows("Solved, with no mistake").shows("Share");
    assert!(rig.app.cx.profile.puzzle().unwrap().is_counted());
    rig.press("@Play").now += SignedDuration::from_hours(12);
    rig.press("Tab Tab").shows("Daily puzzle 2026-12-26").shows("Win in 5");
}

#[test]
fn a_damaged_line_is_named_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("practice.jsonl"), "junk\n").unwrap();
    let mut rig = Rig::launch(folder, "..........", &[]);
    rig.wait().shows("Skipped").press("t").lacks("Skipped").press("@Games").lacks("Skipped");
}

#[test]
fn a_click_that_only_gives_the_window_the_focus_plays_no_move() {
    let mut rig = Rig::empty(10);
    let cell = rig.map().cursor;
    for event in [Event::FocusLost, Event::FocusGained, click(cell.x, cell.y)] {
        rig.send_after(Duration::ZERO, event);
    }
    assert!(rig.board().is_empty());
    rig.send(click(cell.x, cell.y));
    assert!(!rig.board().is_empty());
}

#[test]
fn the_wheel_moves_the_cursor_over_the_board_and_the_choice_in_a_list() {
    use MouseEventKind::{ScrollDown, ScrollUp};
    let mut rig = Rig::empty(10);
    let turn = |rig: &mut Rig, kinds: [MouseEventKind; 3]| {
        let Position { x: column, y: row } = rig.map().cursor;
        for kind in kinds {
            rig.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
        }
    };
    turn(&mut rig, [ScrollDown, ScrollDown, ScrollUp]);
    rig.shows("· cell 2 ").go(Tab::Lessons);
    turn(&mut rig, [ScrollDown, ScrollDown, ScrollUp]);
    rig.shows("› 2. Safe cells");
}

#[test]
fn a_hint_in_the_daily_asks_first_and_the_bar_always_says_what_its_key_will_do() {
    let mut rig = Rig::empty(10);
    rig.press("p p t").shows("Give up today's ◆?");
    assert!(rig.press("Enter").lacks("Give up").stored().progress().days.is_empty());
    rig.press("t y").shows("×").shows("t show cell");
    rig.press("p")
        .shows("t hint")
        .press("p")
        .shows("t show cell")
        .press("t")
        .shows("It is a win in");
    rig.press("Enter").shows("t hint").press("t").lacks("Give up").shows("t show cell");
}

#[test]
fn the_runs_are_in_the_key_bar_of_a_rung_or_puzzle_once_they_are_taught() {
    for keys in ["@Ladder Enter", "@Ladder Enter Enter", "p"] {
        Rig::empty(10).with_lessons(4).press(keys).shows("m safe cells");
        Rig::empty(10).with_lessons(3).press(keys).lacks("m safe cells");
    }
    Rig::empty(10).with_lessons(4).press("p").shows("t hint").press("t").shows("t show cell");
    Rig::empty(10).with_lessons(15).lacks("m safe cells");
}

#[test]
fn after_a_rung_is_won_the_menu_still_leads_to_a_new_game() {
    let mut rig = Rig::empty(10);
    rig.press("@Ladder Enter").win().press("Esc").shows("Next rung").click_on("New game");
    assert!(rig.press("Enter").session().plan().is_ordinary());
}

#[test]
fn swapping_who_starts_does_not_leave_a_rung() {
    let mut rig = Rig::empty(10);
    rig.press("Esc").shows("Swap who starts").press("Esc @Ladder Enter w").shows("w does nothing");
    rig.shows("Rung 1").press("Esc").lacks("Swap who starts");
}
