//! The tabs, the menu and the key bar.

use super::screens::{SCREENS, at_screen};
use super::*;
use crate::settings::Command;
use crate::tui::Action;

#[test]
fn tab_and_shift_tab_go_round_and_a_click_goes_straight_there() {
    let mut rig = Rig::empty(10);
    rig.shows("Play Ladder Puzzles Lessons Games Settings");
    for tab in Tab::all() {
        assert_eq!(rig.app.tab, tab);
        rig.press("Tab");
    }
    assert_eq!(rig.press("BackTab").app.tab, Tab::Settings);
    for tab in Tab::all() {
        assert_eq!(rig.click_on(tab.name()).app.tab, tab);
    }
}

#[test]
fn leaving_a_tab_and_coming_back_loses_nothing() {
    let more =
        ["p t t", "@Ladder Down Right", "s Down Down", "@Lessons Enter 7", "@Games j j Enter j"];
    // Leaving closes a dialog or a question, and confirms a field.
    let dialogs = [
        "menu", "new", "confirm", "share", "code", "friend", "help", "settings", "question",
        "rename", "differs", "which",
    ];
    let screens = SCREENS.iter().filter(|(name, _)| !dialogs.contains(name)).map(|(_, keys)| *keys);
    for keys in screens.chain(more) {
        let mut rig = at_screen(keys, &[]);
        let before = rig.buffer();
        assert_eq!(rig.press(&"Tab ".repeat(Tab::all().count())).buffer(), before, "{keys}");
    }
}

#[test]
fn back_returns_to_where_a_shortcut_was_pressed() {
    let mut rig = Rig::empty(10);
    assert_eq!(rig.press("p s Esc").app.tab, Tab::Puzzles);
    assert_eq!(rig.press("Esc").app.tab, Tab::Play);
}

impl Rig {
    /// Everything that a click somewhere on the screen does.
    fn clickable(&self) -> Vec<Action> {
        let map = self.map();
        self.buffer().area.positions().map(|at| map.action_at(at)).collect()
    }
}

#[test]
fn the_mouse_reaches_whatever_a_screen_offers() {
    for (name, keys) in SCREENS.into_iter().filter(|(name, _)| *name != "menu") {
        let mut rig = at_screen(keys, &[]);
        let (key_hints, mut reached) = (rig.app.current_key_hints(), rig.clickable());
        rig.size.height += 10;
        rig.click_on("menu");
        let offered = key_hints.iter().flat_map(|key_hint| {
            key_hint.commands.iter().map(move |it| (*it, key_hint.menu_label()))
        });
        let listed =
            offered.chain([(Command::Help, "Help".into()), (Command::Quit, "Quit".into())]);
        let listed = listed.filter(|(_, word)| rig.text().contains(&format!("│   {word} ")));
        reached.extend(listed.map(|(command, _)| Action::Command(command)));
        for command in
            key_hints.into_iter().flat_map(|it| it.commands).chain([Command::Help, Command::Quit])
        {
            assert!(reached.contains(&command.into()), "{command:?} on {name}");
        }
    }
}

#[test]
fn the_menu_acts_on_the_screen_under_it_and_stays_in_reach_on_the_smallest() {
    let mut rig = Rig::empty(10);
    assert!(rig.press("2 Enter").click_on("menu").click_on("Undo").board().is_empty());
    rig.click_on("menu").click_on("Redo").shows("Computer took");
    rig.size = Size::new(30, 10);
    assert_eq!(rig.lacks("Ladder").click_on("›").app.tab, Tab::Ladder);
    assert_eq!(rig.click_on("menu").click_on("Go to Lessons").app.tab, Tab::Lessons);
}

#[test]
fn the_games_tab_has_the_dailies_and_no_friends_win_as_a_loss() {
    Rig::empty(10).with_history().press("@Games").shows("perfect, with help");
    let mut rig = Rig::new("O....", &[(Setting::Opponent, "human")]);
    rig.press("2 Enter 3 Enter p p").solve_exercise().press("@Games").shows("Daily puzzles done 1");
    rig.shows("Player 2 beat Player")
        .shows("No game against the computer")
        .lacks("perfect, with help");
}

#[test]
fn the_menu_has_what_can_be_done_now_and_all_of_it_fits() {
    Rig::empty(20).press("1 Enter 20 Enter u Esc").shows("Undo").shows("Redo").shows("Review");
    Rig::empty(10).write_config("[keys]\nsettings = []").press("Esc").shows("Go to");
    Rig::empty(10).press("Esc").lacks("Undo").lacks("Redo").lacks("Review").lacks("Go to");
    for (name, keys) in SCREENS.into_iter().filter(|(name, _)| *name != "menu") {
        let text = at_screen(keys, &[]).click_on("menu").text();
        assert!(text.contains("Quit") && !text.contains("Go to"), "{name}\n{text}");
    }
}

#[test]
fn the_terminals_cursor_is_on_what_is_chosen_or_to_be_read_first() {
    let text_at_cursor = |rig: &Rig| {
        let (buffer, at) = (rig.buffer(), rig.map().cursor);
        (at.x..rig.size.width).map(|x| buffer[(x, at.y)].symbol()).collect::<String>()
    };
    for size in [Size::new(80, 24), Size::new(40, 12), Size::new(30, 10)] {
        for (name, keys) in SCREENS {
            let mut rig = at_screen(keys, &[]);
            rig.size = size;
            let (map, text) = (rig.map(), text_at_cursor(&rig));
            let is_on_a_cell = matches!(map.action_at(map.cursor), Action::ClickCell(_));
            let is_on_text = text.starts_with(|c: char| c.is_alphanumeric() || "›✓★".contains(c));
            assert!(is_on_a_cell || is_on_text || rig.app.focus().is_typing(), "{name}: {text}");
        }
    }
    for (keys, expected) in [
        ("?", "You both"),
        ("@Games", "No game"),
        ("2 Enter 1 Enter", "Computer wins"),
        ("@Lessons Enter 5 Enter", "›Enter"),
        ("@Lessons End k Enter Enter", "Your answer"),
    ] {
        let text = text_at_cursor(Rig::empty(10).press(keys));
        assert!(text.starts_with(expected), "{keys}: {text}");
    }
}

#[test]
fn the_ladder_names_the_chosen_rung_and_a_diamond_is_only_a_clean_daily() {
    Rig::empty(10).press("@Ladder Down Down").shows("Rung 13 · 18 cells · perfect");
    Rig::empty(10).press("p p").solve_exercise().shows("◆ 1 day in a row");
    for (_, keys) in SCREENS {
        at_screen(keys, &[]).lacks("◆");
    }
}

#[test]
fn with_room_to_spare_every_tab_fills_the_same_centred_frame() {
    let mut rig = Rig::empty(40);
    for tab in Tab::all() {
        rig.go(tab).size = Size::new(124, 30);
        let page: Vec<String> = rig.text().lines().map(Into::into).collect();
        assert!(!page[2].is_empty() && page[2..28].iter().any(|row| width(row) == 123), "{tab:?}");
        assert!(rig.key_bar().split("  ").count() <= 9);
        rig.size = Size::new(200, 50);
        let text = rig.text();
        let rows = text.lines().skip(10).take(30).map(|row| row.get(38..).unwrap_or_default());
        assert!(rows.eq(&page), "{text}");
    }
}

#[test]
fn the_winner_and_a_settings_explanation_are_said_once() {
    for size in [Size::new(30, 10), Size::new(80, 24), Size::new(200, 50)] {
        let mut rig = Rig::empty(10);
        rig.size = size;
        assert_eq!(rig.press("2 Enter 1 Enter").text().matches("wins! GG").count(), 1);
        assert_eq!(rig.press("s").text().matches("What the game calls you").count(), 1);
    }
}

#[test]
fn a_review_gives_a_blunder_another_colour_than_a_good_move() {
    let colour = |keys| {
        let mut rig = Rig::empty(10);
        let text = rig.review("18:5,15,8").press(keys).text();
        let (y, row) = (0..).zip(text.lines()).find(|(_, row)| row.contains("'s mark")).unwrap();
        assert!(row.starts_with("  Player 1"), "{text}");
        rig.buffer()[(2, y)].fg
    };
    assert_ne!(colour(""), colour("Up Up"));
}

#[test]
fn nothing_in_the_header_touches_its_neighbour_at_any_width() {
    let two_people = (Setting::Opponent, "human");
    for name in ["Al", "Maximiliane Oberholzer", "ｶﾞｷﾞｸﾞｹﾞｺﾞｻﾞｼﾞｽﾞ"]
    {
        let names = [(Setting::PlayerName, name), (Setting::SecondName, name)];
        for (changes, keys) in [
            (&names[..], ""),
            (&names[..], "@Ladder End Enter"),
            (&[names[0], names[1], two_people], "1 Enter"),
            (&[names[0], names[1], two_people], "1 Enter 2 Enter 3 Enter n"),
        ] {
            let mut rig = Rig::new("..........", changes);
            rig.press(keys);
            for width in 30..=124 {
                rig.size = Size::new(width, 24);
                let text = rig.text();
                let header = text.lines().find(|row| row.contains('●')).unwrap();
                assert!(header.trim_end().ends_with('○'), "{header}");
                for middle in ["10 cells", "1 – 0 · 10 cells", "Rung 24 · for the ★", "for the ★"]
                {
                    let Some((before, after)) = header.split_once(middle) else { continue };
                    let has_gap_before = before.ends_with("  ") || before.ends_with(" · ");
                    assert!(has_gap_before && after.starts_with("  "), "{header}");
                }
            }
        }
    }
}
