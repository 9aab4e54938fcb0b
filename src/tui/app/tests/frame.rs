//! The tabs, the menu and the key bar.

use super::screens::{SCREENS, at_screen};
use super::*;
use crate::settings::Command;
use crate::text::capital;
use crate::tui::action::Action;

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
    // Leaving closes a dialog, and confirms a field.
    let dialogs = ["menu", "new", "confirm", "share", "code", "help", "settings"];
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
        self.buffer().area.positions().map(|at| map.target_at(at)).collect()
    }
}

#[test]
fn the_mouse_reaches_whatever_a_screen_offers() {
    for (name, keys) in SCREENS.into_iter().filter(|(name, _)| *name != "menu") {
        let mut rig = at_screen(keys, &[]);
        let (offers, mut reached) = (rig.app.offers(), rig.clickable());
        rig.size.height += 10;
        rig.click_on("menu");
        let offered = offers
            .iter()
            .flat_map(|offer| offer.commands.iter().map(move |it| (*it, offer.word.as_str())));
        let listed = offered.chain([(Command::Help, "help"), (Command::Quit, "quit")]);
        let listed =
            listed.filter(|(_, word)| rig.text().contains(&format!("│   {} ", capital(word))));
        reached.extend(listed.map(|(command, _)| Action::Command(command)));
        for command in
            offers.into_iter().flat_map(|it| it.commands).chain([Command::Help, Command::Quit])
        {
            assert!(reached.contains(&command.into()), "{command:?} on {name}");
        }
    }
}

#[test]
fn the_menu_acts_on_the_screen_under_it_and_stays_in_reach_on_the_smallest() {
    let mut rig = Rig::empty(10);
    rig.press("2 Enter").click_on("menu").click_on("Undo").lacks("took");
    rig.click_on("menu").click_on("Redo").shows("Computer took");
    rig.size = Size::new(30, 10);
    assert_eq!(rig.lacks("Ladder").click_on("›").app.tab, Tab::Ladder);
    assert_eq!(rig.click_on("menu").click_on("Go to Lessons").app.tab, Tab::Lessons);
}

#[test]
fn the_games_tab_has_the_dailies_and_no_friends_win_as_a_loss() {
    let mut rig = Rig::new("O....", &[(Setting::Opponent, "human")]);
    rig.press("2 Enter 3 Enter p p").solve_exercise().press("@Games").shows("Dailies kept 1");
    rig.shows("○ won 5 human").lacks("lost 5").lacks("0-0").lacks("Assisted").lacks("kept won");
}
